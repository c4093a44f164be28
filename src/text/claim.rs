//! The answer that a pasted example states, and whether it is a given one.

use serde::Serialize;

use super::example::Example;
use super::number::{Decimal, is_grouped};
use super::words::{is_among, is_caption};
use super::{RawInput, excerpt};
use crate::Answer;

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
        let example = Example::read(raw.text().ok()?).ok()?;
        let lines = example.answers.iter().map(|line| line.trim_matches(['"', '\'', '`', ' ']));
        // A copy button's caption may stand beside the answer, and an answer may look like one.
        let stated = lines
            .filter(|line| !line.is_empty())
            .min_by_key(|line| (is_caption(line), !states(line, answer)))?;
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

fn states(text: &str, answer: Answer) -> bool {
    let text = text.trim_start_matches(['≈', '~', ' ']);
    let (first, rest) = text.split_at(text.find([' ', '\t', '"', '/']).unwrap_or(text.len()));
    let stated = first.trim_end_matches(['.', '…', ';', ',']);
    let right = match answer {
        Answer::Word(word) => return stated.eq_ignore_ascii_case(word),
        Answer::Number(right) => right,
    };
    let unsigned = stated.trim_start_matches(['+', '-']);
    if !right.is_finite() {
        return is_among(unsigned, if right.is_nan() { "nan" } else { "inf infinity" });
    }
    let right = if stated.starts_with('-') { -right } else { right };
    let is_right = |value| Answer::Number(right).accepts(Answer::Number(value));
    if let Some(below) = rest.trim_start().strip_prefix('/') {
        let below =
            below.split_whitespace().next().unwrap_or_default().trim_end_matches(['.', ';', ',']);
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
    rounds_to(".")
        || (is_grouped(unsigned.split('.').next().unwrap_or_default(), ',') && rounds_to(""))
}
