//! The answer that a pasted example states, and whether it is a given one.

use serde::Serialize;

use super::example::Example;
use super::number::{Decimal, is_grouped};
use super::scan::{is_among, trim, trim_end, trim_start, until};
use super::{RawInput, excerpt};
use crate::job::finish;
use crate::{Answer, Meter};

/// The answer that a pasted example states after `Returns:` or `Output:`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Claim {
    /// The answer as it was written, without quotes and cut to 32 characters.
    pub text: String,
    /// Whether it [matches](Self::matches) our answer.
    pub agrees: bool,
}

impl Claim {
    /// Compares the answer that `raw` states, if it states one, with `answer`.
    pub fn check(raw: &RawInput, answer: Answer) -> Option<Self> {
        let RawInput::Text(text) = raw else { return None };
        Self::of(&finish(stated_answer(text, &Meter::default())), answer)
    }

    pub(crate) fn of(stated: &str, answer: Answer) -> Option<Self> {
        let stated = trim(stated, "\"'` ");
        if stated.is_empty() {
            return None;
        }
        Some(Self { text: excerpt(stated), agrees: states(stated, answer) })
    }

    /// Whether the text is `answer`: exactly, as a fraction, or rounded to the decimals that it shows.
    ///
    /// Asking this of each [`Pitfall`](crate::Pitfall)'s answer tells which mistake a wrong claim made.
    ///
    /// ```
    /// use upsolve::Answer;
    /// use upsolve::text::Claim;
    ///
    /// let claim = Claim::check(&"2 5 2\nReturns: 0.38".into(), Answer::Number(0.34375)).unwrap();
    /// assert!(!claim.agrees && claim.matches(Answer::Number(0.375)));
    /// ```
    pub fn matches(&self, answer: Answer) -> bool {
        states(&self.text, answer)
    }
}

/// The answer that `text` states. Empty if there is none.
pub(crate) async fn stated_answer(text: &str, meter: &Meter) -> String {
    // A clean board may be megabytes long, and has no heading.
    if trim_start(text, ".#/\n").is_empty() {
        return String::new();
    }
    Example::read(text, meter).await.map(|example| example.answer).unwrap_or_default()
}

fn states(text: &str, answer: Answer) -> bool {
    let (first, rest) = until(text.trim_start_matches(['≈', '~', ' ']), " \t\"/");
    let stated = first.trim_end_matches(['.', '…', ';', ',']);
    let right = match answer {
        Answer::Word(word) => return stated.eq_ignore_ascii_case(word),
        Answer::Number(right) => right,
    };
    let unsigned = trim_start(stated, "+-");
    if !right.is_finite() {
        return is_among(unsigned, if right.is_nan() { "nan" } else { "inf infinity" });
    }
    let right = if stated.starts_with('-') { -right } else { right };
    let is_right = |value| Answer::Number(right).accepts(Answer::Number(value));
    if let Some(below) = rest.trim_start().strip_prefix('/') {
        let below = trim_end(until(below.trim_start(), " \t").0, ".;,");
        let parts = Decimal::parse(unsigned).zip(Decimal::parse(below));
        return parts.is_some_and(|(above, below)| is_right(above.value() / below.value()));
    }
    let is_cut_short = first.ends_with("...") || first.ends_with('…');
    let rounds_to = |comma| {
        Decimal::parse(&unsigned.replace(',', comma)).is_some_and(|stated| {
            // A whole number is never taken for a rounded one.
            let unit = if stated.last_place() < 0.5 { stated.last_place() } else { 0.0 };
            let (above, slack) = (right - stated.value(), unit * (0.5 + 1e-9));
            is_right(stated.value())
                || (-slack <= above && above <= if is_cut_short { unit } else { slack })
        })
    };
    // A comma is a decimal point, or stands between thousands.
    rounds_to(".") || (is_grouped(until(unsigned, ".").0, ',') && rounds_to(""))
}
