//! Comparing two outputs token by token. A token is what lies between spaces and line ends.

use serde::Serialize;

use super::compare::quoted;

/// Reading a decimal rounds it. This keeps an error of exactly the tolerance within it.
const ROUNDING: f64 = 1e-15;

/// The first token at which an output is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "JudgeDifference"))]
#[non_exhaustive]
pub struct Difference {
    /// Which token it is, from 1.
    pub token: usize,
    /// Its line in the output, from 1, or in the right output if the other has ended.
    pub line: usize,
    /// The right token, cut short if it is long. Empty where the output should have ended.
    pub expected: String,
    /// The output's token, likewise. Empty where the output has ended too soon.
    pub got: String,
}

/// Where `output` first differs from `expected`, or nothing if it is right.
///
/// Tokens must be the same text. With a `tolerance`, a finite number also passes if its absolute or
/// relative error is at most that, but two integers, of any size, must be equal.
///
/// ```
/// use upsolve::judge::difference;
///
/// assert_eq!(difference("1  0.3334\r\n", "1\n0.3333", Some(1e-3)), None);
/// assert_eq!(difference("1 0.3334", "1 0.3333", None).map(|found| found.token), Some(2));
/// ```
pub fn difference(output: &str, expected: &str, tolerance: Option<f64>) -> Option<Difference> {
    let (mut written, mut wanted) = (tokens(output), tokens(expected));
    let mut token = 0;
    loop {
        token += 1;
        let (got, right) = (written.next(), wanted.next());
        let (line, _) = got.or(right)?;
        let [got, right] = [got, right].map(|found| found.map_or("", |(_, text)| text));
        if got != right && !tolerance.is_some_and(|tolerance| is_near(got, right, tolerance)) {
            return Some(Difference { token, line, expected: quoted(right), got: quoted(got) });
        }
    }
}

/// Each with its line.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    lines.flat_map(|(number, line)| line.split_whitespace().map(move |token| (number, token)))
}

fn is_near(got: &str, right: &str, tolerance: f64) -> bool {
    if let (Some(got), Some(right)) = (integer(got), integer(right)) {
        return got == right;
    }
    let finite = |token: &str| token.parse().ok().filter(|number: &f64| number.is_finite());
    finite(got).zip(finite(right)).is_some_and(|(got, right)| {
        (got - right).abs() <= (tolerance + ROUNDING) * right.abs().max(1.0)
    })
}

/// Whether it is below zero, and its digits. Parsing a million of them would take too long.
fn integer(token: &str) -> Option<(bool, &str)> {
    let digits = token.strip_prefix(['-', '+']).unwrap_or(token);
    let significant = digits.trim_start_matches('0');
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then_some((token.starts_with('-') && !significant.is_empty(), significant))
}
