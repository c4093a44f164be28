//! Whether a solution's reply is the right answer.

use serde::Serialize;

use super::{ValueType, Verdict};
use crate::Answer;

/// How much of a wrong output is quoted, in characters.
const QUOTED: usize = 200;

/// What a solution answered.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "JudgeValue"))]
#[serde(untagged)]
pub enum Value {
    /// Of any type.
    Number(f64),
    /// A string.
    Text(String),
    /// Anything else, such as a list, or nothing.
    Other,
}

/// What came of calling a solution.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// A method returned this.
    Returned(Value),
    /// A program wrote this on its standard output. Space around the answer does not count.
    Wrote(String),
    /// There was no answer, for this reason.
    Failed(Verdict),
}

/// What is amiss with the form of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "JudgeMismatch"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mismatch {
    /// It is NaN.
    Nan,
    /// It is not of the type that the method returns.
    WrongType,
    /// It is the right answer, rounded to too few digits.
    FewDigits,
}

/// Whether `reply` is right, from a method that `returns` that type.
pub fn passes(reply: Reply, expected: Answer, returns: ValueType) -> bool {
    reply.into_value(returns).is_ok_and(|value| value.is(expected, returns))
}

/// What is amiss with the form of `reply`, if it is more than merely wrong.
pub fn mismatch(reply: Reply, expected: Answer, returns: ValueType) -> Option<Mismatch> {
    reply.into_value(returns).ok()?.mismatch(expected, returns)
}

/// Whether `got` is `right` to as many decimals as it has. A number as short as 0.5 may be so by chance.
fn is_rounded(got: f64, right: f64) -> bool {
    let mut scales = std::iter::successors(Some(1.0), |scale| Some(scale * 10.0)).take(10);
    scales.find(|scale| (got * scale).round() / scale == got).is_some_and(|scale| {
        let is_long = (got * scale).abs() >= 1e3 || scale >= 1e5;
        is_long && (got - right).abs() * scale < 0.500_001
    })
}

/// `text`, or its start if it is long.
pub(super) fn quoted(text: &str) -> String {
    let more = text.chars().nth(QUOTED).map(|_| '…');
    text.chars().take(QUOTED).chain(more).collect()
}

impl Reply {
    /// The answer, or the verdict that stands in its place.
    pub(super) fn into_value(self, returns: ValueType) -> Result<Value, Verdict> {
        match self {
            Self::Returned(value) => Ok(value),
            Self::Wrote(output) => Ok(Value::read(output.trim(), returns)),
            // A call that gave no answer never counts as a pass.
            Self::Failed(Verdict::Accepted) => Err(Verdict::RuntimeError),
            Self::Failed(verdict) => Err(verdict),
        }
    }
}

impl Value {
    fn read(output: &str, returns: ValueType) -> Self {
        match (returns, output.parse()) {
            (ValueType::Int | ValueType::Double, Ok(number)) => Self::Number(number),
            _ => Self::Text(quoted(output)),
        }
    }

    pub(super) fn is(&self, answer: Answer, returns: ValueType) -> bool {
        match (self, answer) {
            (Self::Number(got), Answer::Number(right)) if returns == ValueType::Int => {
                *got == right
            }
            (Self::Number(got), _) => answer.accepts(Answer::Number(*got)),
            (Self::Text(got), Answer::Word(right)) => got == right,
            _ => false,
        }
    }

    pub(super) fn mismatch(&self, answer: Answer, returns: ValueType) -> Option<Mismatch> {
        match (self, returns) {
            (Self::Number(got), ValueType::Int | ValueType::Double) if got.is_nan() => {
                Some(Mismatch::Nan)
            }
            (Self::Number(got), ValueType::Int) if got.trunc() == *got => None,
            (Self::Number(got), ValueType::Double) => {
                let is_near = matches!(answer, Answer::Number(right) if is_rounded(*got, right));
                (is_near && !self.is(answer, returns)).then_some(Mismatch::FewDigits)
            }
            (Self::Text(_), ValueType::String) => None,
            _ => Some(Mismatch::WrongType),
        }
    }
}

macro_rules! from_numbers {
    ($($number:ty)*) => {$(
        impl From<$number> for Reply {
            fn from(number: $number) -> Self {
                Self::Returned(Value::Number(number as f64))
            }
        }
    )*};
}
from_numbers!(f32 f64 i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl From<String> for Reply {
    fn from(text: String) -> Self {
        Self::Returned(Value::Text(text))
    }
}

impl From<&str> for Reply {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Number(number) => number.into(),
            Answer::Word(word) => word.into(),
        }
    }
}
