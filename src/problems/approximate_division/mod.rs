//! ApproximateDivision (TopCoder SRM 389): a/b from the first terms of 1/b = 1/t + c/t² + c²/t³ + …,
//! where t is the smallest power of two that is at least b, and c = t − b.

mod input;
mod judge;
mod play;
mod progress;
pub mod questions;
mod solve;
mod study;
mod trace;

use serde::Serialize;

pub use input::Division;
pub use play::{FewestTerms, Guess, Position, Slowest, read_guess};
pub use progress::{Convergence, DigitRow, DigitTable, PartialSum};
pub use solve::accuracy::{Accuracy, BinaryDigits, Scientific};
use solve::{accuracy, editorial, fast};
pub use study::{Details, PitfallKind};
pub use trace::{Round, Series, Step};

use crate::text::RawInput;
use crate::{Answer, Fraction, Meter, Method, Problem, Random, Result, Trace};

/// The problem, as a [`Problem`], a [`Study`](crate::Study) and a [`Game`](crate::Game).
///
/// `editorial` takes O(terms) time and `fast` O(log terms), apart from the exact fraction.
pub struct ApproximateDivision;

/// The sum of a division's terms.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ApproximateDivisionSolution"))]
pub struct Solution {
    /// The division as it was understood.
    pub input: Division,
    /// a times the sum of the terms, as a double.
    pub answer: f64,
    /// The answer exactly.
    pub fraction: Fraction,
}

/// The parts of the walk-throughs, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ApproximateDivisionChapter"))]
#[serde(rename_all = "kebab-case")]
pub enum Chapter {
    /// Why a series in powers of two helps.
    Idea,
    /// Finding t, c and their ratio.
    Power,
    /// Adding the terms one by one, in the editorial method.
    Terms,
    /// Doubling the terms covered, in the fast method.
    Doubling,
    /// The sum and its accuracy.
    Answer,
}

impl Problem for ApproximateDivision {
    type Input = Division;
    type Solution = Solution;
    type Step = Step;
    type Chapter = Chapter;

    fn read(raw: &RawInput) -> Result<Division> {
        Division::read(raw)
    }

    fn write(division: &Division) -> Vec<(&'static str, String)> {
        let (a, b, terms) = (division.a(), division.b(), u64::from(division.terms()));
        vec![("a", a.to_string()), ("b", b.to_string()), ("terms", terms.to_string())]
    }

    fn random(random: &mut Random) -> Result<Division> {
        let b = random.between(3, 200);
        Division::new(random.between(1, b - 1).into(), b.into(), random.between(3, 12).into())
    }

    fn answer(solution: &Solution) -> Answer {
        Answer::Number(solution.answer)
    }

    async fn solve_metered(division: &Division, method: Method, meter: &Meter) -> Result<Solution> {
        let answer = match method {
            Method::Editorial => editorial::sum(division, division.t(), meter, |_| {}),
            Method::Fast => fast::sum(division, meter, |_| {}),
        };
        Ok(Solution { input: *division, answer, fraction: accuracy::fraction(division) })
    }

    async fn trace_metered(
        division: &Division,
        method: Method,
        meter: &Meter,
    ) -> Result<Trace<Step, Chapter>> {
        Ok(match method {
            Method::Editorial => trace::editorial(*division, meter),
            Method::Fast => trace::fast(*division, meter),
        })
    }
}
