//! The judge, from the crate. `tests/node/judge-strength.test.js` measures what its tests catch.

use std::collections::BTreeSet;
use std::fmt::Debug;

use upsolve::judge::{
    JudgeError, Mismatch, Phase, Reply, Session, Value, ValueType, Verdict, all_tests_text,
    judge_output, passes,
};
use upsolve::problems::approximate_division::{ApproximateDivision, Division};
use upsolve::problems::guitar_chords::{GuitarChords, GuitarInput};
use upsolve::problems::little_squares::{Board, LittleSquares};
use upsolve::problems::perfect_memory::{Deck, PerfectMemory};
use upsolve::{Answer, Judge, Method, Problem, Random, Study};

fn answer<P: Problem>(input: &P::Input) -> Answer {
    P::answer(&P::solve(input, Method::Fast).unwrap())
}

macro_rules! for_each_problem {
    ($check:ident) => {
        $check::<PerfectMemory>();
        $check::<ApproximateDivision>();
        $check::<GuitarChords>();
        $check::<LittleSquares>();
    };
}

#[test]
fn tests_are_few_ordered_and_legal_and_the_editorial_method_agrees() {
    fn check<P: Judge<Input: PartialEq + Debug>>() {
        let tests = P::tests();
        assert!((40..=200).contains(&tests.len()));
        assert!(tests.is_sorted_by(|one, next| P::size(&one.input) < P::size(&next.input)));
        assert_eq!(tests.iter().filter(|test| test.group == "sample").count(), 4);
        assert_eq!(P::samples().len(), 4);
        // Nothing that a problem lists is silently dropped as illegal.
        for (_, input) in P::test_inputs(&mut Random::new(389)) {
            assert!(tests.iter().any(|test| test.input == input), "{input:?}");
        }
        let report = P::judge(|input| P::answer(&P::solve(input, Method::Editorial).unwrap()));
        assert_eq!((report.verdict, report.passed), (Verdict::Accepted, tests.len()));
    }
    for_each_problem!(check);
}

#[test]
fn guitar_tests_have_every_stretch_and_squares_tests_are_mostly_lost() {
    let stretch = |input| GuitarChords::solve(&input, Method::Fast).unwrap().answer;
    let stretches: BTreeSet<u8> =
        GuitarChords::tests().into_iter().map(|test| stretch(test.input)).collect();
    assert!(stretches.into_iter().eq(0..=11));

    let xor = |board| LittleSquares::solve(&board, Method::Fast).unwrap().xor;
    let xors: Vec<u8> = LittleSquares::tests().into_iter().map(|test| xor(test.input)).collect();
    assert!((0..=7).all(|value| xors.contains(&value)));
    assert!(2 * xors.iter().filter(|&&xor| xor == 0).count() > xors.len());
}

#[test]
fn each_pitfall_is_named_and_loses_its_name_if_it_differs_once() {
    fn check<P: Judge<PitfallKind = K> + Study<Mistake = K>, K: PartialEq + Debug>() {
        let tests = P::tests();
        let odd_one = P::call(&tests[tests.len() / 2].input);
        for (place, known) in P::pitfalls(&tests[0].input).unwrap().into_iter().enumerate() {
            let wrong = |input: &P::Input| P::pitfalls(input).unwrap()[place].answer.unwrap();
            assert_eq!(P::judge(wrong).failure.unwrap().pitfall, Some(known.mistake));
            let nearly = |input: &P::Input| {
                if P::call(input) == odd_one { Answer::Number(-1.0) } else { wrong(input) }
            };
            assert_eq!(P::judge(nearly).failure.unwrap().pitfall, None);
        }
    }
    check::<PerfectMemory, _>();
    check::<ApproximateDivision, _>();
    check::<GuitarChords, _>();
    check::<LittleSquares, _>();
    // This one shares every wrong answer of "the XOR is 1".
    assert_eq!(LittleSquares::judge(|_| "second").failure.unwrap().pitfall, None);
}

/// The input that is reported for a solution that is wrong exactly where `is_wrong`.
fn shrunk<P: Judge>(is_wrong: impl Fn(&P::Input) -> bool) -> String {
    let mut calls = 0;
    let mut all_legal = true;
    let report = P::judge(|input| {
        calls += 1;
        all_legal &= P::admit(input.clone()).is_ok();
        if is_wrong(input) { Answer::Number(-1.0) } else { answer::<P>(input) }
    });
    assert!(all_legal && calls <= report.total + 2_000);
    P::call(&report.failure.unwrap().input).stdin
}

#[test]
fn shrinking_finds_the_least_input_though_it_is_no_test() {
    assert_eq!(shrunk::<PerfectMemory>(|deck| deck.pairs() > 1_000), "42 48\n");
    assert_eq!(shrunk::<PerfectMemory>(|deck| deck.cols() > 30 && deck.rows() > 2), "3 32\n");
    assert_eq!(shrunk::<ApproximateDivision>(|d| d.b() > 777 && d.terms() > 6), "1 778 7\n");
    assert_eq!(shrunk::<ApproximateDivision>(|d| d.a() > 4_321), "4322 4322 1\n");
    assert_eq!(shrunk::<GuitarChords>(|input| input.strings().len() > 4), "C C C C C\nC\n");
    assert_eq!(shrunk::<GuitarChords>(|input| input.chord().notes().len() > 2), "C C C\nC C# D\n");
    assert_eq!(shrunk::<LittleSquares>(|board| board.width() > 8), "##########\n".repeat(2));
    let is_tall = |board: &Board| board.height() > 6 && board.empty_cells() > 0;
    assert_eq!(shrunk::<LittleSquares>(is_tall).matches(['.', '#']).count(), 16);
}

#[test]
fn answers_are_compared_as_the_contest_does() {
    let real = |reply: Reply, right| passes(reply, Answer::Number(right), ValueType::Double);
    assert!(real(0.9e-9.into(), 0.0) && !real(1.1e-9.into(), 0.0));
    assert!(real(2_000.000_001.into(), 2000.0) && !real(2_000.000_003.into(), 2000.0));
    assert!(real(Reply::Wrote(" 2.5E-1\r\n".into()), 0.25) && !real("0.25".into(), 0.25));
    assert!(!real(f64::NAN.into(), 0.0) && !real(f64::INFINITY.into(), 0.0));
    assert!(!real(Reply::Wrote("debug\n0.25".into()), 0.25) && !real(Reply::Wrote("".into()), 0.0));
    assert!(!real(Reply::Failed(Verdict::Accepted), 0.0));

    let whole = |reply: Reply| passes(reply, Answer::Number(3.0), ValueType::Int);
    assert!(whole(3.into()) && !whole(3.000_000_000_1.into()));
    let word = |reply: Reply| passes(reply, Answer::Word("first"), ValueType::String);
    assert!(
        word(Reply::Wrote("first\n".into())) && !word("first\n".into()) && !word("First".into())
    );

    assert_eq!(PerfectMemory::judge(|_| f64::NAN).failure.unwrap().why, Some(Mismatch::Nan));
    assert_eq!(GuitarChords::judge(|_| 0.5).failure.unwrap().why, Some(Mismatch::WrongType));
    assert_eq!(LittleSquares::judge(|_| "third").failure.unwrap().why, None);
}

#[test]
fn a_panic_is_a_runtime_error() {
    let report = PerfectMemory::judge(|deck| {
        // Unlike `panic!`, this prints nothing.
        if deck.pairs() > 100 {
            std::panic::resume_unwind(Box::new(()));
        }
        answer::<PerfectMemory>(deck)
    });
    let failure = report.failure.unwrap();
    assert_eq!((report.verdict, report.skipped), (Verdict::RuntimeError, 0));
    assert_eq!((failure.input.pairs(), failure.got), (102, None));
}

/// Runs a session against a program whose calls take the time that it says. Gives the time of each phase.
fn timed(
    program: impl Fn(&Deck, Option<f64>) -> (Reply, f64),
) -> (Session<PerfectMemory>, [f64; 2]) {
    let (mut session, mut times) = (Session::new(), [0.0; 2]);
    while let Some(request) = session.request() {
        let (reply, ms) = program(request.input, request.limit_ms);
        times[usize::from(request.phase == Phase::Shrinking)] += ms;
        session.reply(reply, ms);
    }
    (session, times)
}

#[test]
fn a_test_that_cannot_be_judged_gives_way_to_a_real_failure() {
    let wrong_above = |most| {
        let (session, times) = timed(|deck, _| match deck.pairs() {
            2 => (Reply::Failed(Verdict::NotJudged), 1.0),
            pairs if pairs > most => (0.into(), 1.0),
            _ => (answer::<PerfectMemory>(deck).into(), 1.0),
        });
        (session.report(), times[1])
    };
    let (report, shrinking_ms) = wrong_above(9_999);
    assert_eq!((report.verdict, report.skipped, shrinking_ms), (Verdict::NotJudged, 0, 0.0));
    assert_eq!(report.failure.unwrap().input.pairs(), 2);
    assert_eq!(wrong_above(200).0.verdict, Verdict::WrongAnswer);
}

#[test]
fn a_slow_program_costs_little_time() {
    let right = |deck: &Deck| Reply::from(answer::<PerfectMemory>(deck));
    let endless = |limit: Option<f64>| (Reply::Failed(Verdict::TimeLimit), limit.unwrap_or(1e4));

    let (session, times) =
        timed(|deck, limit| if deck.pairs() > 200 { endless(limit) } else { (right(deck), 0.0) });
    let report = session.report();
    assert_eq!((report.verdict, report.skipped, times), (Verdict::TimeLimit, 3, [1e4, 0.0]));

    // Wrong on the large tests, and endless on all that is no test.
    let tests = PerfectMemory::tests();
    let (session, times) = timed(|deck, limit| match deck.pairs() {
        _ if tests.iter().all(|test| test.input != *deck) => endless(limit),
        200.. => (0.into(), 0.0),
        _ => (right(deck), 0.0),
    });
    assert_eq!((session.report().verdict, times[1]), (Verdict::WrongAnswer, 3_500.0));

    let (session, times) = timed(|_, _| (Reply::Failed(Verdict::RuntimeError), 1_500.0));
    assert_eq!((session.report().skipped, times), (tests.len() - 2, [3_000.0, 0.0]));
}

#[test]
fn an_input_outside_the_constraints_names_its_field() {
    fn field<T>(result: Result<T, JudgeError>) -> &'static str {
        match result {
            Err(JudgeError::OutsideConstraints { field, .. }) => field,
            _ => "",
        }
    }
    let deck = |rows, cols| field(PerfectMemory::test(Deck::new(rows, cols).unwrap()));
    assert_eq!([deck(50, 50), deck(51, 2), deck(2, 51)], ["", "rows", "cols"]);
    let sum = |a, b, terms| field(ApproximateDivision::test(Division::new(a, b, terms).unwrap()));
    assert_eq!([sum(10_000, 10_000, 20), sum(0, 1, 1), sum(2, 1, 1)], ["", "a", "a"]);
    assert_eq!([sum(1, 10_001, 1), sum(1, 1, 21)], ["b", "terms"]);
    for board in ["../../..", ".../...", "............/............"] {
        assert_eq!(field(LittleSquares::test(LittleSquares::parse(board).unwrap())), "board");
    }
    let guitar = |strings: &str| {
        GuitarChords::test(
            GuitarInput::new(strings.parse().unwrap(), "Bb".parse().unwrap()).unwrap(),
        )
    };
    assert_eq!(field(guitar("B E A D G B E")), "strings");
    assert_eq!(GuitarChords::call(&guitar("Eb Cb E#").unwrap().input).stdin, "D# B F\nA# D F\n");
}

#[test]
fn all_the_tests_can_be_read_from_one_text_and_answered_in_one() {
    let text = all_tests_text::<LittleSquares>();
    let (count, boards) = text.split_once('\n').unwrap();
    let boards: Vec<Board> =
        boards.split_terminator("\n\n").map(|rows| LittleSquares::parse(rows).unwrap()).collect();
    assert_eq!(count.parse(), Ok(boards.len()));
    let xor = |board| LittleSquares::solve(board, Method::Fast).unwrap().xor;
    let output = |wins: fn(u8) -> bool| -> String {
        boards
            .iter()
            .map(|board| if wins(xor(board)) { "first\r\n" } else { "second\r\n" })
            .collect()
    };
    let (right, needed) = (output(|xor| xor != 0), boards.len());
    let judged = |output: &str| judge_output::<LittleSquares>(output);
    assert_eq!(judged(&format!("\u{feff}{right}")).unwrap().verdict, Verdict::Accepted);
    let failure = judged(&output(|xor| xor == 1)).unwrap().failure.unwrap();
    assert_eq!(
        (failure.input.to_string().as_str(), failure.got),
        ("../..", Some(Value::Text("second".into())))
    );
    assert!(failure.pitfall.is_some());
    assert_eq!(judged("").unwrap_err(), JudgeError::TooFewAnswers { found: 0, needed });
    let more = JudgeError::TooManyAnswers { found: needed + 1, needed };
    assert_eq!(judged(&format!("{right}done")).unwrap_err(), more);

    assert_eq!(
        all_tests_text::<GuitarChords>().lines().count(),
        1 + 2 * GuitarChords::tests().len()
    );
}
