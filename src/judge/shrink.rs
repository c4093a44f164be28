//! Choosing the inputs to try, in search of a smaller one that fails.
//!
//! Simpler forms of the failing input come first, again and again while any of them fails. That can
//! end far from the least, so the problem's smallest inputs are then tried in order.

use std::collections::BTreeSet;
use std::iter::successors;

use super::{Judge, SEED, Test, solved};
use crate::text::RawInput;
use crate::{Problem, Random};

pub(super) const MAX_CALLS: usize = 2_000;
const MAX_MS: f64 = 3_500.0;
/// A call that is stopped costs its runner a restart, so none is stopped sooner than this.
const LEAST_LIMIT_MS: f64 = 500.0;

/// Numbers from `least` to just below `value`, ever closer to it, as in a binary search.
///
/// ```
/// assert!(upsolve::judge::lower(17, 1).eq([1, 9, 13, 15, 16]));
/// ```
pub fn lower(value: u64, least: u64) -> impl Iterator<Item = u64> + Clone {
    let gaps = successors(Some(value.saturating_sub(least)), |gap| Some(gap / 2));
    gaps.take_while(|&gap| gap > 0).map(move |gap| value - gap)
}

/// The valid inputs that differ from `input` in one field, which holds a lower number.
pub(super) fn with_a_lower_field<P: Problem>(input: &P::Input) -> Vec<P::Input> {
    let fields = P::write(input);
    let mut inputs = Vec::new();
    for (changed, text) in &fields {
        for value in lower(text.parse().unwrap_or(0), 0) {
            let named = fields.iter().map(|(name, text)| {
                let text = if name == changed { value.to_string() } else { text.clone() };
                (name.to_string(), RawInput::Text(text))
            });
            inputs.extend(P::read(&RawInput::Fields(named.collect())));
        }
    }
    inputs
}

pub(super) struct Shrinker<P: Judge> {
    /// That of the smallest input known to fail.
    size: Vec<usize>,
    /// The next to try is last.
    waiting: Vec<P::Input>,
    has_swept: bool,
    tried: BTreeSet<String>,
    calls: usize,
    ms: f64,
}

impl<P: Judge> Shrinker<P> {
    pub fn new(failing: &P::Input, tests: &[Test<P::Input>]) -> Self {
        let tried = tests.iter().map(|test| P::call(&test.input).stdin).collect();
        let (size, waiting) = (Vec::new(), Vec::new());
        let mut shrinker = Self { size, waiting, has_swept: false, tried, calls: 0, ms: 0.0 };
        shrinker.restart_from(failing);
        shrinker
    }

    pub fn restart_from(&mut self, failing: &P::Input) {
        self.size = P::size(failing);
        self.wait_for(P::simpler_inputs(failing));
    }

    fn wait_for(&mut self, mut inputs: Vec<P::Input>) {
        inputs.retain(|input| P::size(input) < self.size);
        inputs.sort_by_cached_key(P::size);
        inputs.reverse();
        self.waiting = inputs;
    }

    /// Nothing once the candidates, the calls or the time have run out.
    pub fn candidate(&mut self) -> Option<Test<P::Input>> {
        while self.spent() < MAX_CALLS {
            if self.waiting.is_empty() && !self.has_swept {
                self.has_swept = true;
                self.wait_for(P::small_inputs(&mut Random::new(SEED)));
            }
            if let Ok(test) = solved::<P>(self.waiting.pop()?, "shrunk")
                && self.tried.insert(P::call(&test.input).stdin)
            {
                return Some(test);
            }
        }
        None
    }

    pub fn count_call(&mut self, ms: f64) {
        self.calls += 1;
        self.ms += ms;
    }

    /// How much of the budget is gone, out of [`MAX_CALLS`], by calls or by time.
    pub fn spent(&self) -> usize {
        self.calls.max((self.ms / MAX_MS * MAX_CALLS as f64) as usize)
    }

    pub fn limit_ms(&self) -> f64 {
        (MAX_MS - self.ms).max(LEAST_LIMIT_MS).ceil()
    }
}
