//! Judging one call at a time, so that the solution can run anywhere.

use serde::Serialize;

use super::shrink::{MAX_CALLS, Shrinker};
use super::tally::Tally;
use super::{Failure, Judge, Reply, Report, Test, Value, Verdict, diagnose};

/// What a session is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "JudgePhase"))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Running the tests, from small to large.
    Testing,
    /// Looking for a smaller input that fails in the same way.
    Shrinking,
}

/// The call that a session needs next.
#[derive(Debug)]
#[non_exhaustive]
pub struct Request<'a, I> {
    /// What to run the solution on.
    pub input: &'a I,
    /// The most time that is worth giving this call, where that is less than a test gets.
    pub limit_ms: Option<f64>,
    /// Why it is needed.
    pub phase: Phase,
    /// How much of the phase is done.
    pub done: usize,
    /// What `done` goes up to. Shrinking usually ends long before that.
    pub total: usize,
}

/// The judging of one solution. It asks for a call, is told what came of it, and at last reports.
///
/// Every test is run, unless one breaks a limit. The smallest that fails is then shrunk, in at most
/// 2,000 calls and about 3.5 seconds.
///
/// ```
/// use upsolve::Judge;
/// use upsolve::judge::{Reply, Session, Verdict};
///
/// /// `run` gives a program its standard input, and returns its standard output.
/// fn verdict<P: Judge>(run: impl Fn(&str) -> String) -> Verdict {
///     let mut session = Session::<P>::new();
///     while let Some(request) = session.request() {
///         let start = std::time::Instant::now();
///         let output = run(&P::call(request.input).stdin);
///         session.reply(Reply::Wrote(output), start.elapsed().as_secs_f64() * 1e3);
///     }
///     session.report().verdict
/// }
/// ```
pub struct Session<P: Judge> {
    tests: Vec<Test<P::Input>>,
    tally: Tally,
    /// What the reply that is awaited is about.
    current: Option<Test<P::Input>>,
    shrinker: Option<Shrinker<P>>,
    /// The smallest failure so far, and the answer given to it.
    failure: Option<(Test<P::Input>, Option<Value>)>,
    answers: Vec<(P::Input, Value)>,
}

impl<P: Judge> Default for Session<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Judge> Session<P> {
    /// Generates the tests, and asks for the first.
    pub fn new() -> Self {
        let tests = P::tests();
        Self {
            current: tests.first().cloned(),
            tests,
            tally: Tally::new(),
            shrinker: None,
            failure: None,
            answers: Vec::new(),
        }
    }

    /// The call to make now, or nothing when the report is ready.
    pub fn request(&self) -> Option<Request<'_, P::Input>> {
        let input = &self.current.as_ref()?.input;
        let limit_ms = self.shrinker.as_ref().map(Shrinker::limit_ms);
        let (phase, done, total) = match &self.shrinker {
            None => (Phase::Testing, self.tally.run, self.tests.len()),
            Some(shrinker) => (Phase::Shrinking, shrinker.spent(), MAX_CALLS),
        };
        Some(Request { input, limit_ms, phase, done, total })
    }

    /// Takes what came of the requested call, which took `ms` milliseconds.
    ///
    /// Returns whether this is now the failure to report, for a caller that knows more about it.
    pub fn reply(&mut self, reply: Reply, ms: f64) -> bool {
        let Some(test) = self.current.take() else { return false };
        let got = reply.into_value(P::SIGNATURE.returns);
        let verdict = match &got {
            Ok(got) if got.is(test.expected, P::SIGNATURE.returns) => Verdict::Accepted,
            Ok(_) => Verdict::WrongAnswer,
            Err(verdict) => *verdict,
        };
        self.answers.extend(got.clone().map(|got| (test.input.clone(), got)));
        let is_smallest = match self.shrinker {
            None => self.tally.count(verdict, ms),
            Some(_) => verdict == self.tally.verdict,
        };
        if let Some(shrinker) = &mut self.shrinker {
            shrinker.count_call(ms);
            if is_smallest {
                shrinker.restart_from(&test.input);
            }
        }
        if is_smallest {
            self.failure = Some((test, got.ok()));
        }
        self.current = match &mut self.shrinker {
            None => self.next_test().or_else(|| self.start_shrinking()),
            Some(shrinker) => shrinker.candidate(),
        };
        is_smallest
    }

    fn next_test(&self) -> Option<Test<P::Input>> {
        self.tests.get(self.tally.run).filter(|_| !self.tally.is_over).cloned()
    }

    fn start_shrinking(&mut self) -> Option<Test<P::Input>> {
        // Only the whole time limit shows that a smaller input breaks it too. The other two
        // are no fault of an input.
        if matches!(
            self.tally.verdict,
            Verdict::TimeLimit | Verdict::CompileError | Verdict::NotJudged
        ) {
            return None;
        }
        let (failing, _) = self.failure.as_ref()?;
        self.shrinker.insert(Shrinker::new(&failing.input, &self.tests)).candidate()
    }

    /// The tests, from small to large.
    pub fn tests(&self) -> &[Test<P::Input>] {
        &self.tests
    }

    /// What is known so far. It is final once there is no [`request`](Self::request).
    pub fn report(&self) -> Report<P::Input, P::PitfallKind> {
        let failure = self.failure.clone().map(|(Test { input, expected, .. }, got)| Failure {
            input,
            expected,
            why: got.as_ref().and_then(|got| got.mismatch(expected, P::SIGNATURE.returns)),
            pitfall: got.as_ref().and_then(|_| diagnose::pitfall::<P>(&self.answers)),
            got,
        });
        let total = self.tests.len();
        Report {
            verdict: self.tally.verdict,
            passed: self.tally.passed,
            total,
            skipped: total - self.tally.run,
            failure,
        }
    }
}
