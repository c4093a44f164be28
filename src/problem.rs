//! What every problem offers.

use serde::Serialize;

use crate::job::finish;
use crate::text::{self, RawInput};
use crate::{Cause, Error, Meter, Random, Result, Trace};

/// A way to solve a problem. Both give the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// The one that contestants learn.
    Editorial,
    /// The quickest we know.
    #[default]
    Fast,
}

impl std::str::FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let is = |known: &str| name.trim().eq_ignore_ascii_case(known);
        if is("editorial") {
            Ok(Self::Editorial)
        } else if is("fast") {
            Ok(Self::Fast)
        } else {
            Err(Cause::UnknownMethod { found: text::excerpt(name) }.at("method"))
        }
    }
}

/// An answer to any problem, for code that compares answers without knowing the problem.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Answer {
    /// A whole or real number.
    Number(f64),
    /// One of a few fixed words, such as `first`.
    Word(&'static str),
}

impl Answer {
    /// Whether the contest's judge would accept `other`: within 1e-9, absolute or relative.
    pub fn accepts(self, other: Self) -> bool {
        match (self, other) {
            (Self::Number(right), Self::Number(other)) => {
                (right - other).abs() <= 1e-9 * right.abs().max(1.0)
            }
            _ => self == other,
        }
    }
}

/// A problem, with its reader, its two methods and their traces.
///
/// Callers want [`parse`](Self::parse), [`solve`](Self::solve) and [`trace`](Self::trace).
#[expect(async_fn_in_trait, reason = "jobs run on one thread, so no future needs to be Send")]
pub trait Problem: 'static {
    /// Valid input: it can only be made through a constructor that checks it.
    type Input: Clone + Serialize;
    /// The input, the answer and its evidence.
    type Solution: Serialize;
    /// One moment of a method's run, with all that is needed to draw it.
    type Step: Clone + Serialize;
    /// The name of a part of a trace.
    type Chapter: Copy + Serialize;

    /// Reads input as it was typed, pasted or passed.
    ///
    /// # Errors
    ///
    /// The input cannot be understood, could mean two things, or is outside the problem's limits.
    fn read(raw: &RawInput) -> Result<Self::Input>;

    /// Each field's name and a text that reads back as this input.
    fn write(input: &Self::Input) -> Vec<(&'static str, String)>;

    /// An input worth looking at, within the contest's limits.
    ///
    /// # Errors
    ///
    /// Only if the chosen values fail the input's own checks, which the problems here never do.
    fn random(random: &mut Random) -> Result<Self::Input>;

    /// The part of `solution` that the contest's judge checks.
    fn answer(solution: &Self::Solution) -> Answer;

    /// Solves, counting the work on `meter` and pausing when it says so.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    async fn solve_metered(
        input: &Self::Input,
        method: Method,
        meter: &Meter,
    ) -> Result<Self::Solution>;

    /// Traces, pausing when `meter` says so.
    ///
    /// # Errors
    ///
    /// As for [`trace`](Self::trace).
    async fn trace_metered(
        input: &Self::Input,
        method: Method,
        meter: &Meter,
    ) -> Result<Trace<Self::Step, Self::Chapter>>;

    /// Each field's clean text, for an input in any form.
    ///
    /// A problem overrides this where fields that each read well may still not fit one another.
    ///
    /// # Errors
    ///
    /// A field cannot be read.
    fn clean_fields(raw: &RawInput) -> Result<Vec<(&'static str, String)>> {
        Ok(Self::write(&Self::read(raw)?))
    }

    /// Whether `text`, typed into one field, gives several fields. They may be faulty.
    ///
    /// This suits fields that are numbers. A problem with other fields overrides it.
    fn is_example(text: &str) -> bool {
        let fault = Self::clean_fields(&text.into()).err();
        fault.is_none_or(|fault| !matches!(*fault.cause, Cause::Missing | Cause::NotANumber { .. }))
    }

    /// Reads a whole input from text, such as an example pasted from the statement.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    fn parse(text: &str) -> Result<Self::Input> {
        Self::read(&RawInput::from(text))
    }

    /// Finds the answer and its evidence. Each problem's type gives its methods' complexity.
    ///
    /// # Errors
    ///
    /// [`Cause::EditorialLimit`] if the input is too large for the editorial method. The fast
    /// method never fails.
    fn solve(input: &Self::Input, method: Method) -> Result<Self::Solution> {
        finish(Self::solve_metered(input, method, &Meter::default()))
    }

    /// The steps by which `method` finds the answer.
    ///
    /// # Errors
    ///
    /// [`Cause::TraceLimit`] if the input is too large to draw, or as for [`solve`](Self::solve).
    fn trace(input: &Self::Input, method: Method) -> Result<Trace<Self::Step, Self::Chapter>> {
        finish(Self::trace_metered(input, method, &Meter::default()))
    }
}
