//! Judging a program on anyone's tests, each an input and its output as text.

use std::cmp::Reverse;

use serde::Serialize;

use super::tally::Tally;
use super::{Difference, Reply, Verdict, difference};

/// A test over standard input and output.
#[derive(Clone, Debug)]
pub struct TextTest {
    /// What the program reads.
    pub input: String,
    /// What it should print.
    pub output: String,
}

/// A verdict on [`TextTest`]s.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "JudgeTextReport"))]
#[non_exhaustive]
pub struct TextReport {
    /// Accepted, or the verdict of the shortest failing test.
    #[cfg_attr(feature = "wasm", tsify(type = "JudgeVerdict"))]
    pub verdict: Verdict,
    /// How many tests it passed.
    pub passed: usize,
    /// How many tests there are.
    pub total: usize,
    /// How many were not run, because it broke a limit or its crashes took too long.
    pub skipped: usize,
    /// The index of the shortest failing test, in the order that they were given.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub failing: Option<usize>,
    /// Where that test's output is wrong, if it gave one.
    #[cfg_attr(feature = "wasm", tsify(type = "JudgeDifference | null"))]
    pub difference: Option<Difference>,
}

/// As a [`Session`](super::Session), but with nothing to shrink: the shortest input is run first.
pub struct TextSession {
    /// With their indices. The next is the last.
    waiting: Vec<(usize, TextTest)>,
    tolerance: Option<f64>,
    tally: Tally,
    failure: Option<(usize, Option<Difference>)>,
}

impl TextSession {
    /// Outputs are compared by [`difference`], with this `tolerance`.
    pub fn new(tests: impl IntoIterator<Item = TextTest>, tolerance: Option<f64>) -> Self {
        let mut waiting: Vec<_> = tests.into_iter().enumerate().collect();
        waiting.sort_by_cached_key(|(index, test)| Reverse((test.input.chars().count(), *index)));
        Self { waiting, tolerance, tally: Tally::new(), failure: None }
    }

    /// The input to run now, or nothing when the report is ready.
    pub fn request(&self) -> Option<&str> {
        self.waiting.last().filter(|_| !self.tally.is_over).map(|(_, test)| test.input.as_str())
    }

    /// Takes what came of the requested input. Returns whether this is now the failure to report.
    pub fn reply(&mut self, reply: Reply, ms: f64) -> bool {
        let Some((index, test)) = self.waiting.pop() else { return false };
        let (verdict, found) = match reply {
            Reply::Wrote(output) => match difference(&output, &test.output, self.tolerance) {
                None => (Verdict::Accepted, None),
                found => (Verdict::WrongAnswer, found),
            },
            // Only an output can pass.
            Reply::Returned(_) | Reply::Failed(Verdict::Accepted) => (Verdict::RuntimeError, None),
            Reply::Failed(verdict) => (verdict, None),
        };
        let is_reported = self.tally.count(verdict, ms);
        if is_reported {
            self.failure = Some((index, found));
        }
        is_reported
    }

    /// What is known so far. It is final once there is no [`request`](Self::request).
    pub fn report(&self) -> TextReport {
        let (failing, difference) = self.failure.clone().unzip();
        TextReport {
            verdict: self.tally.verdict,
            passed: self.tally.passed,
            total: self.tally.run + self.waiting.len(),
            skipped: self.waiting.len(),
            failing,
            difference: difference.flatten(),
        }
    }
}
