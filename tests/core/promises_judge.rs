//! A program written against the release that added `Judge` and `Quiz`: each of their public names.
//!
//! As in `promises.rs`, patterns list every field and variant that a user's program may.
//! Never edit this file to follow a rename.

use serde_json::json;
use upsolve::judge::{
    Argument, Call, Failure, JudgeError, Mismatch, Parameter, Phase, Reply, Report, Request,
    Session, Signature, Test, Value, ValueType, Verdict, all_tests_text, judge_output, lower,
    mismatch, passes,
};
use upsolve::problems::approximate_division::ApproximateDivision;
use upsolve::problems::guitar_chords::GuitarChords;
use upsolve::problems::little_squares::LittleSquares;
use upsolve::problems::perfect_memory::PerfectMemory;
use upsolve::{Answer, Ask, Feedback, Judge, Question, Quiz, Random};

use crate::outside::RangeSum;

/// Only what the trait requires, so a new requirement stops this compiling.
impl Judge for RangeSum {
    type PitfallKind = ();

    const SIGNATURE: Signature = Signature {
        class_name: "RangeSum",
        method: "sum",
        parameters: &[
            Parameter { name: "low", value_type: ValueType::Int },
            Parameter { name: "high", value_type: ValueType::Int },
        ],
        returns: ValueType::Int,
    };

    fn admit(input: (u64, u64)) -> Result<(u64, u64), JudgeError> {
        JudgeError::unless(input.1 <= 100, "high", "it is at most 100").map(|()| input)
    }

    fn call(&(low, high): &(u64, u64)) -> Call {
        Call::of_numbers(&[low, high])
    }

    fn size(&(low, high): &(u64, u64)) -> Vec<usize> {
        vec![high as usize, low as usize]
    }

    fn sample_inputs() -> Vec<(u64, u64)> {
        vec![(1, 4)]
    }

    fn test_inputs(_: &mut Random) -> Vec<(&'static str, (u64, u64))> {
        vec![("large", (1, 100))]
    }

    fn simpler_inputs(&(low, high): &(u64, u64)) -> Vec<(u64, u64)> {
        lower(high, low).map(|high| (low, high)).collect()
    }
}

impl Quiz for RangeSum {
    const QUESTIONS: &'static [(&'static str, Ask<(u64, u64)>)] = &[("sum", |_| Question {
        input: Some((1, 4)),
        facts: vec![4.0],
        replies: vec![
            upsolve::Reply::right(&[10.0], &[]),
            upsolve::Reply::wrong(&[6.0], "stops-short", &[4.0]),
        ],
    })];
}

#[test]
fn tests_and_reports() {
    let Test { input, expected, group } = RangeSum::samples().remove(0);
    assert_eq!((input, expected, group), ((1, 4), Answer::Number(10.0), "sample"));
    let Call { args, stdin } = RangeSum::call(&input);
    assert_eq!((json!(args), stdin.as_str()), (json!([1.0, 4.0]), "1 4\n"));
    assert!(RangeSum::small_inputs(&mut Random::new(1)).is_empty());
    assert!(RangeSum::wrong_solutions(&input).is_empty());
    assert!(matches!(
        RangeSum::test((1, 101)),
        Err(JudgeError::OutsideConstraints { field: "high", rule: "it is at most 100" })
    ));

    let Report { verdict, passed, total, skipped, failure, .. } =
        RangeSum::judge(|&(low, high)| (low..high).sum::<u64>());
    assert_eq!((verdict, passed, total, skipped), (Verdict::WrongAnswer, 0, 2, 0));
    let Failure { input, expected, got, why, pitfall, .. } = failure.unwrap();
    assert_eq!(json!((input, expected, got, why, pitfall)), json!([[1, 1], 1.0, 0.0, null, null]));
}

#[test]
fn sessions_and_pasted_output() {
    let mut session = Session::<RangeSum>::new();
    let Request { input, limit_ms, phase, done, total, .. } = session.request().unwrap();
    assert_eq!((*input, limit_ms, phase, done, total), ((1, 4), None, Phase::Testing, 0, 2));
    assert!(!session.reply(Reply::Wrote("10\n".into()), 1.0));
    assert!(!session.reply(Reply::Returned(Value::Number(5050.0)), 1.0));
    assert_eq!((session.report().verdict, session.tests().len()), (Verdict::Accepted, 2));

    assert_eq!(all_tests_text::<RangeSum>(), "2\n1 4\n1 100\n");
    let judged = judge_output::<RangeSum>;
    assert!(matches!(judged("10"), Err(JudgeError::TooFewAnswers { found: 1, needed: 2 })));
    assert!(matches!(judged("1 2 3"), Err(JudgeError::TooManyAnswers { found: 3, needed: 2 })));

    let one = Answer::Number(1.0);
    assert!(passes(1.into(), one, ValueType::Int));
    assert!(!passes(Reply::Failed(Verdict::TimeLimit), one, ValueType::Int));
    assert_eq!(mismatch("one".into(), one, ValueType::Int), Some(Mismatch::WrongType));
}

/// Checks that an enum has exactly these variants, which serialize as this array.
macro_rules! variants {
    ($name:ident { $($variant:ident $(($value:expr))?),* } => $json:tt) => {{
        let _ = |value| match value { $($name::$variant { .. } => ()),* };
        assert_eq!(json!([$($name::$variant $(($value))?),*]), json!($json));
    }};
}

#[test]
fn the_enums() {
    variants!(Verdict {
        Accepted, WrongAnswer, RuntimeError, TimeLimit, MemoryLimit, OutputLimit, CompileError
    } => [
        "accepted", "wrong-answer", "runtime-error", "time-limit", "memory-limit", "output-limit",
        "compile-error"
    ]);
    variants!(Phase { Testing, Shrinking } => ["testing", "shrinking"]);
    variants!(ValueType { Int, Double, String, Strings } => ["int", "double", "string", "string[]"]);
    variants!(Value { Number(1.5), Text("a".into()), Other } => [1.5, "a", null]);
    variants!(Argument { Number(1.5), String("a".into()), Strings(vec![]) } => [1.5, "a", []]);
    let reasons = [Mismatch::Nan, Mismatch::WrongType, Mismatch::FewDigits];
    assert_eq!(json!(reasons), json!(["nan", "wrong-type", "few-digits"]));
}

#[test]
fn questions() {
    let Question { input, facts, mut replies } = RangeSum::question("sum", 0).unwrap();
    assert_eq!((input, facts), (Some((1, 4)), vec![4.0]));
    let upsolve::Reply { values, feedback: Feedback { is_right, reason, evidence } } =
        replies.remove(1);
    assert_eq!((values, is_right, reason, evidence), (vec![6.0], false, "stops-short", vec![4.0]));
}

#[test]
fn every_problem_has_a_judge_and_questions() {
    fn check<P: Judge + Quiz>(method: &str, question: &str) {
        assert_eq!(P::SIGNATURE.method, method);
        assert!(P::question(question, 0).is_some(), "{question}");
    }
    check::<PerfectMemory>("getExpectation", "flip");
    check::<ApproximateDivision>("quotient", "power");
    check::<GuitarChords>("stretch", "note");
    check::<LittleSquares>("winner", "mex");
}
