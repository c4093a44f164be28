//! The count of a run through tests that go from small to large.

use super::Verdict;

/// A crash can cost a runner seconds to recover from. Testing ends when crashes have taken this.
const MAX_CRASHING_MS: f64 = 2_000.0;

pub(super) struct Tally {
    pub run: usize,
    pub passed: usize,
    /// That of the smallest failure so far.
    pub verdict: Verdict,
    /// Whether the tests that remain should be skipped.
    pub is_over: bool,
    crashing_ms: f64,
}

impl Tally {
    pub fn new() -> Self {
        Self { run: 0, passed: 0, verdict: Verdict::Accepted, is_over: false, crashing_ms: 0.0 }
    }

    /// Counts a test that took `ms`. Returns whether it is now the failure to report.
    pub fn count(&mut self, verdict: Verdict, ms: f64) -> bool {
        self.run += 1;
        match verdict {
            Verdict::Accepted => self.passed += 1,
            Verdict::WrongAnswer => {}
            Verdict::RuntimeError | Verdict::NotJudged => self.crashing_ms += ms,
            // The tests that remain are larger, and would each take as long to break the limit.
            _ => self.is_over = true,
        }
        self.is_over |= self.crashing_ms >= MAX_CRASHING_MS;
        let is_reported = match verdict {
            Verdict::Accepted => false,
            Verdict::NotJudged => self.verdict == Verdict::Accepted,
            // A real failure says more than a test that could not be judged.
            _ => matches!(self.verdict, Verdict::Accepted | Verdict::NotJudged),
        };
        if is_reported {
            self.verdict = verdict;
        }
        is_reported
    }
}
