//! Why an input was refused.
//!
//! Callers match on one enum, [`Cause`], but each problem keeps its own variants in its folder, as
//! an `errors!` macro. `gather!` joins those to the shared ones.

mod shared;

use std::fmt;

use serde::Serialize;

use crate::part::part;

/// A value, or the reason why there is none.
pub type Result<T> = std::result::Result<T, Error>;

/// A refusal: its cause and, where one is at fault, the field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The name of the input or option to change. Nothing where no single one is at fault.
    pub field: Option<&'static str>,
    /// What went wrong. It is boxed to keep every `Result` small.
    pub cause: Box<Cause>,
}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.field {
            Some(field) => write!(f, "{field}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        part!("typing");
        Self { field: None, cause: Box::new(cause) }
    }
}

/// Calls each listed `errors!` macro in turn, and then defines the three enums from their variants.
macro_rules! gather {
    ([$next:path, $($rest:tt)*] $($gathered:tt)*) => { $next! { [$($rest)*] $($gathered)* } };
    ([] $(causes { $($cause:tt)* } units { $($unit:tt)* } move_errors { $($rule:tt)* })*) => {
        /// What went wrong. A variant's name in kebab case is its stable `code` in JavaScript.
        ///
        /// Rows, columns and positions count from 1 here, because people read them.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        #[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
        #[non_exhaustive]
        pub enum Cause {
            $($($cause)*)*
            /// An error of a problem outside this crate.
            #[error("{message}")]
            #[serde(untagged)]
            #[cfg_attr(feature = "wasm", serde(skip))]
            Custom {
                /// A stable name for it, in kebab case.
                code: &'static str,
                /// The cause and its remedy, in English.
                message: String,
            },
        }

        /// What a limit counts.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Unit { $($($unit)*)* }

        /// The rule that a move breaks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum MoveError { $($($rule)*)* }
    };
}
pub(crate) use gather;

crate::problems::gather_errors!(shared::errors);

impl From<MoveError> for Error {
    fn from(foul: MoveError) -> Self {
        Cause::IllegalMove { foul }.at("moves")
    }
}

impl Cause {
    /// This cause, blamed on `field`.
    pub fn at(self, field: &'static str) -> Error {
        part!("typing");
        Error { field: Some(field), cause: Box::new(self) }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // serde writes a unit variant to a formatter as its name.
        self.serialize(f)
    }
}

/// Prints a suggestion as a sentence, or nothing if there is none.
struct Hint<'a>(&'a Option<String>);

impl fmt::Display for Hint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |near| write!(f, " Did you mean “{near}”?"))
    }
}

/// Prints a number with commas between its thousands.
struct Grouped(u64);

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(f, "{small}"),
            large => write!(f, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}
