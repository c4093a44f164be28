//! Exact fractions.

use std::fmt;

use serde::Serialize;

/// A fraction in lowest terms, in decimal digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Fraction {
    /// The number above the line. It is text because it may have thousands of digits.
    pub numerator: String,
    /// The number below the line, which is at least 1.
    pub denominator: String,
}

impl Fraction {
    /// The caller has cancelled common factors.
    pub(crate) fn new(numerator: impl fmt::Display, denominator: impl fmt::Display) -> Self {
        Self { numerator: numerator.to_string(), denominator: denominator.to_string() }
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.denominator.as_str() {
            "1" => f.write_str(&self.numerator),
            denominator => write!(f, "{}/{denominator}", self.numerator),
        }
    }
}
