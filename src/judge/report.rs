//! What came of judging.

use serde::Serialize;

use super::{Mismatch, Value};
use crate::Answer;

/// The judge's word on a solution: that of the smallest test that it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "JudgeVerdict"))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It passed every test.
    Accepted,
    /// It answered, but not rightly.
    WrongAnswer,
    /// It threw, crashed or exited.
    RuntimeError,
    /// It did not end in time.
    TimeLimit,
    /// It ran out of memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// It could not be run at all.
    CompileError,
    /// It met a limit of the judge's own, and failed no test that could be judged.
    NotJudged,
}

/// A verdict with its evidence. `I` is a problem's input, and `K` names its pitfalls.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "JudgeReport"))]
#[non_exhaustive]
pub struct Report<I, K> {
    /// Accepted, or why not.
    #[cfg_attr(feature = "wasm", tsify(type = "JudgeVerdict"))]
    pub verdict: Verdict,
    /// How many tests it passed.
    pub passed: usize,
    /// How many tests there are.
    pub total: usize,
    /// How many were not run, because it broke a limit or its crashes took too long.
    pub skipped: usize,
    /// Nothing where it was accepted.
    #[cfg_attr(feature = "wasm", tsify(type = "JudgeFailure<I, K> | null"))]
    pub failure: Option<Failure<I, K>>,
}

/// The smallest input that was found to fail.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "JudgeFailure"))]
#[non_exhaustive]
pub struct Failure<I, K> {
    /// Within the contest's constraints.
    pub input: I,
    /// The right answer.
    pub expected: Answer,
    /// The solution's answer, if it gave one.
    #[cfg_attr(feature = "wasm", tsify(type = "JudgeValue | null"))]
    pub got: Option<Value>,
    /// What is amiss with its form, where it is not merely wrong.
    #[cfg_attr(feature = "wasm", tsify(type = "JudgeMismatch | null"))]
    pub why: Option<Mismatch>,
    /// The known wrong solution that it agreed with on every input.
    #[cfg_attr(feature = "wasm", tsify(type = "K | null"))]
    pub pitfall: Option<K>,
}
