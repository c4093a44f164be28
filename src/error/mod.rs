//! Why an input was refused.

mod cause;

use std::fmt;

pub use cause::{Cause, MoveError, Unit};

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
        Self { field: None, cause: Box::new(cause) }
    }
}

impl From<MoveError> for Error {
    fn from(foul: MoveError) -> Self {
        Cause::IllegalMove { foul }.at("moves")
    }
}

impl Cause {
    /// This cause, blamed on `field`.
    pub fn at(self, field: &'static str) -> Error {
        Error { field: Some(field), cause: Box::new(self) }
    }
}
