//! Reading input as people type and paste it.
//!
//! Every form either gives the same input as its clean spelling or is refused with the cause.
//! Nothing is guessed where two readings are likely.

mod example;
mod given;
mod groups;
mod near;
mod number;
mod numbers;
mod tidy;

pub use example::Claim;
pub(crate) use example::Example;
pub(crate) use given::Field;
pub use given::{Given, MAX_TEXT_BYTES};
pub(crate) use groups::innermost_groups;
pub(crate) use near::{excerpt, nearest};
pub(crate) use number::Bounds;
pub(crate) use numbers::read_numbers;
pub(crate) use tidy::{strip_prefix_in_any_case, tidy};
