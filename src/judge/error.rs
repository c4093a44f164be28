//! What the judge refuses.

use serde::Serialize;

/// Why something could not be judged. A variant's name in kebab case is its `code` in JavaScript.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "JudgeCause"))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum JudgeError {
    /// The input can be solved here, but the contest would never give it.
    #[error("{field}: In the contest, {rule}.")]
    OutsideConstraints {
        /// The field to change.
        field: &'static str,
        /// The constraint that it breaks, in English.
        rule: &'static str,
    },
    /// A pasted output ends before the tests do.
    #[error("The output answers {found} of the {needed} tests. Print one answer for each.")]
    TooFewAnswers {
        /// How many words the output has.
        found: usize,
        /// How many tests there are.
        needed: usize,
    },
    /// A pasted output has more words than there are tests.
    #[error("The output has {found} values for {needed} tests. Print nothing but the answers.")]
    TooManyAnswers {
        /// How many words the output has.
        found: usize,
        /// How many tests there are.
        needed: usize,
    },
}

impl JudgeError {
    /// Checks one of a contest's constraints.
    ///
    /// # Errors
    ///
    /// [`Self::OutsideConstraints`] unless it `holds`.
    pub fn unless(holds: bool, field: &'static str, rule: &'static str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::OutsideConstraints { field, rule }) }
    }
}
