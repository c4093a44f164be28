//! Judging a solution: tests, comparison, the smallest failing input and the name of the mistake.
//!
//! [`Judge::judge`] takes a closure. A program that runs elsewhere is judged through a
//! [`Session`], or by [`judge_output`]. A [`TextSession`] judges one on any problem's tests.

mod batch;
mod compare;
mod diagnose;
mod error;
mod report;
mod session;
mod shrink;
mod signature;
mod tally;
mod texts;
mod tokens;

use std::collections::BTreeSet;
use std::iter::once;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;

pub use batch::{all_tests_text, judge_output};
pub use compare::{Mismatch, Reply, Value, mismatch, passes};
pub use error::JudgeError;
pub use report::{Failure, Report, Verdict};
pub use session::{Phase, Request, Session};
pub use shrink::lower;
pub use signature::{Argument, Call, Parameter, Signature, ValueType};
pub use texts::{TextReport, TextSession, TextTest};
pub use tokens::{Difference, difference};

use crate::text::RawInput;
use crate::{Answer, Method, Pitfall, Problem, Random};

/// Fixed, so that a solution meets the same tests on every run.
const SEED: u32 = 389;

/// An input with its right answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "JudgeTest"))]
pub struct Test<I> {
    /// Within the contest's constraints.
    pub input: I,
    /// What the fast method answers.
    pub expected: Answer,
    /// What kind of test it is, such as `sample`.
    pub group: &'static str,
}

/// A problem whose solutions can be judged.
///
/// Callers want [`judge`](Self::judge) and [`tests`](Self::tests). The lists that a problem gives
/// may be in any order, and may hold repeats and inputs outside the constraints, which are dropped.
pub trait Judge: Problem + Sized {
    /// Names the known wrong solutions. `()` where there are none.
    type PitfallKind: Clone + Serialize;

    /// The class and method that the contest asks for.
    const SIGNATURE: Signature;

    /// Reads a test of one's own. By default, as any other input.
    ///
    /// # Errors
    ///
    /// As for [`Problem::read`].
    fn read_test(raw: &RawInput) -> crate::Result<Self::Input> {
        Self::read(raw)
    }

    /// `input` as the contest would give it. By default, the contest may give any input.
    ///
    /// # Errors
    ///
    /// [`JudgeError::OutsideConstraints`], if the contest would never give it.
    fn admit(input: Self::Input) -> Result<Self::Input, JudgeError> {
        Ok(input)
    }

    /// `input` as a solution receives it.
    fn call(input: &Self::Input) -> Call;

    /// Orders inputs from small to large, compared number by number. By default, by the length of
    /// their text and then by their numbers.
    fn size(input: &Self::Input) -> Vec<usize> {
        let Call { args, stdin } = Self::call(input);
        let numbers = args.into_iter().filter_map(|argument| match argument {
            Argument::Number(number) => Some(number as usize),
            _ => None,
        });
        once(stdin.len()).chain(numbers).collect()
    }

    /// The statement's examples, in its order.
    fn sample_inputs() -> Vec<Self::Input>;

    /// The other tests, each with its group.
    fn test_inputs(random: &mut Random) -> Vec<(&'static str, Self::Input)>;

    /// Inputs like `input` but smaller, on which a solution that fails on it may fail too. By
    /// default, those in which one field that is a whole number is lower.
    fn simpler_inputs(input: &Self::Input) -> Vec<Self::Input> {
        shrink::with_a_lower_field::<Self>(input)
    }

    /// Up to about 2,000 of the smallest inputs, which are tried when no simpler one fails.
    fn small_inputs(_random: &mut Random) -> Vec<Self::Input> {
        Vec::new()
    }

    /// The known wrong solutions run on `input`, always in the same order. A mistake that can be
    /// made in several ways may be listed once for each.
    fn wrong_solutions(_input: &Self::Input) -> Vec<Pitfall<Self::PitfallKind>> {
        Vec::new()
    }

    /// A test of one's own.
    ///
    /// # Errors
    ///
    /// As for [`admit`](Self::admit).
    fn test(input: Self::Input) -> Result<Test<Self::Input>, JudgeError> {
        solved::<Self>(input, "own")
    }

    /// The statement's examples, in its order.
    fn samples() -> Vec<Test<Self::Input>> {
        let inputs = Self::sample_inputs().into_iter();
        inputs.filter_map(|input| solved::<Self>(input, "sample").ok()).collect()
    }

    /// Every test, the samples among them, from small to large.
    fn tests() -> Vec<Test<Self::Input>> {
        let inputs = Self::test_inputs(&mut Random::new(SEED)).into_iter();
        let mut tests = Self::samples();
        tests.extend(inputs.filter_map(|(group, input)| solved::<Self>(input, group).ok()));
        let mut seen = BTreeSet::new();
        tests.retain(|test| seen.insert(Self::call(&test.input).stdin));
        tests.sort_by_cached_key(|test| Self::size(&test.input));
        tests
    }

    /// Runs `solution` on every test, and shrinks its first failure.
    ///
    /// It may return a number or a string. A panic is a runtime error. There is no time limit.
    fn judge<R: Into<Reply>>(
        mut solution: impl FnMut(&Self::Input) -> R,
    ) -> Report<Self::Input, Self::PitfallKind> {
        let mut session = Session::<Self>::new();
        while let Some(Request { input, .. }) = session.request() {
            let reply = catch_unwind(AssertUnwindSafe(|| solution(input).into()));
            session.reply(reply.unwrap_or(Reply::Failed(Verdict::RuntimeError)), 0.0);
        }
        session.report()
    }
}

fn solved<P: Judge>(input: P::Input, group: &'static str) -> Result<Test<P::Input>, JudgeError> {
    let input = P::admit(input)?;
    let solution = P::solve(&input, Method::Fast).expect("the fast method never fails");
    Ok(Test { input, expected: P::answer(&solution), group })
}
