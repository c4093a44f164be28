//! The recurrence's walk-through: one step for each number of pairs.

use std::rc::Rc;

use serde::Serialize;

use crate::problems::perfect_memory::solve::fast::{self, INTERCEPT, SLOPE};
use crate::problems::perfect_memory::{Chapter, Deck, Step};
use crate::trace::landmarks;
use crate::{Meter, Trace};

/// The line is off by about 0.039/n, which from here on is below 3e-12 of the answer.
const LINE_FROM: u64 = 100_000;
/// Where the line gives the answer, this many values are shown approaching it.
const SHOWN_BEFORE_LINE: u64 = 24;
const CURVE_POINTS: usize = 48;

/// One step of the fast method's walk-through. E(n) is the answer for n pairs.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum RecurrenceStep {
    /// Only the table's first column is wanted.
    Idea {
        /// The pairs on the input's board.
        pairs: u64,
        /// An even sample of the values of E to plot at this step.
        curve: Vec<CurvePoint>,
    },
    /// E(1) and E(2), or the one of them that is needed.
    Start {
        /// An even sample of the values of E to plot at this step.
        curve: Vec<CurvePoint>,
    },
    /// `value` = (`last_weight`·`last` + `before_weight`·`before` + `constant`) / `divisor`.
    Term {
        /// The n being computed, from 3.
        pairs: u64,
        /// E(n).
        value: f64,
        /// E(n − 1).
        last: f64,
        /// E(n − 2).
        before: f64,
        /// (2n − 3)(8n³ − 22n² − 25n + 21).
        last_weight: f64,
        /// 2(n − 1)(2n − 3)(2n² − 3n − 3).
        before_weight: f64,
        /// 68n³ − 346n² + 502n − 207.
        constant: f64,
        /// 3(2n − 3)(2n − 1)(2n² − 7n + 2).
        divisor: f64,
        /// An even sample of the values of E to plot at this step.
        curve: Vec<CurvePoint>,
    },
    /// E approaches a straight line: `line` = `slope`·`pairs` + `intercept`.
    Line {
        /// The pairs on the input's board.
        pairs: u64,
        /// 3 − 2 ln 2.
        slope: f64,
        /// 7/8 − 2 ln 2.
        intercept: f64,
        /// The line's height at the input's pairs.
        line: f64,
        /// An even sample of the values of E to plot at this step.
        curve: Vec<CurvePoint>,
    },
    /// The value for the input's board.
    Answer {
        /// The pairs on the input's board.
        pairs: u64,
        /// The expected number of turns.
        answer: f64,
        /// Whether the board is so large that the line alone is as good as the answer.
        by_line: bool,
        /// An even sample of the values of E to plot at this step.
        curve: Vec<CurvePoint>,
    },
}

impl From<RecurrenceStep> for Step {
    fn from(step: RecurrenceStep) -> Self {
        Self::Fast(step)
    }
}

/// A point on the plot of expected turns against pairs.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CurvePoint {
    /// The size of a board.
    pub pairs: u64,
    /// The expected turns on it.
    pub value: f64,
    /// The line's height here.
    pub line: f64,
}

impl CurvePoint {
    /// The point for a board of `pairs` pairs, or of one if `pairs` is 0.
    pub fn at(pairs: u64) -> Self {
        let pairs = pairs.max(1);
        let value = fast::expected_turns(pairs, &Meter::default());
        Self { pairs, value, line: fast::line(pairs) }
    }
}

/// An even sample of `values`, which start at E(1), that ends on the last three.
fn curve(values: &[f64]) -> Vec<CurvePoint> {
    let stride = values.len().div_ceil(CURVE_POINTS).max(1);
    let spread = (0..values.len().saturating_sub(3)).step_by(stride);
    let point = |index: usize| {
        let pairs = index as u64 + 1;
        CurvePoint { pairs, value: values[index], line: fast::line(pairs) }
    };
    spread.chain(values.len().saturating_sub(3)..values.len()).map(point).collect()
}

fn term(values: &[f64], pairs: usize) -> RecurrenceStep {
    let weights = fast::weights(pairs as f64);
    RecurrenceStep::Term {
        pairs: pairs as u64,
        value: values[pairs - 1],
        last: values[pairs - 2],
        before: values[pairs - 3],
        last_weight: weights.last,
        before_weight: weights.before,
        constant: weights.constant,
        divisor: weights.divisor,
        curve: curve(&values[..pairs]),
    }
}

pub(crate) fn trace(deck: &Deck, meter: &Meter) -> Trace<Step, Chapter> {
    let pairs = deck.pairs();
    let by_line = pairs >= LINE_FROM;
    let mut values = Vec::new();
    let answer = fast::expected_turns(pairs, meter);
    let shown = if by_line { SHOWN_BEFORE_LINE } else { pairs };
    fast::recurrence(shown, &mut |value| values.push(value));
    let values = Rc::new(values);
    let computed = values.len() as u32;

    let mut trace = Trace::new();
    trace.chapter(Chapter::Idea).push(RecurrenceStep::Idea { pairs, curve: curve(&values) });
    let start = curve(&values[..values.len().min(2)]);
    trace.chapter(Chapter::Recurrence).push(RecurrenceStep::Start { curve: start });
    for pairs in landmarks(3, computed) {
        trace.highlight(pairs - 3);
    }
    let terms = values.clone();
    trace.push_computed(computed.saturating_sub(2), move |n| term(&terms, n as usize + 3).into());

    let curve = curve(&values);
    trace.chapter(Chapter::Line).push(RecurrenceStep::Line {
        pairs,
        slope: SLOPE,
        intercept: INTERCEPT,
        line: fast::line(pairs),
        curve: curve.clone(),
    });
    trace.chapter(Chapter::Answer).push(RecurrenceStep::Answer { pairs, answer, by_line, curve });
    trace
}
