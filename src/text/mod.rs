//! Reading input as people type and paste it.
//!
//! Every form either gives the same input as its clean spelling or is refused with the cause.
//! Nothing is guessed where two readings are likely, and nothing is skipped unless it is known to
//! be decoration.

mod assign;
mod claim;
mod example;
mod form;
mod groups;
mod headings;
mod normalize;
mod number;
mod number_list;
mod raw_input;
pub(crate) mod scan;
mod suggest;
mod tokens;

pub use claim::Claim;
#[cfg(feature = "wasm")]
pub(crate) use claim::stated_answer;
pub(crate) use example::{Example, read_example};
pub use form::{example_field, split_example};
pub(crate) use groups::innermost_groups;
pub(crate) use normalize::normalize;
pub use number::Bounds;
pub use number_list::read_numbers;
pub(crate) use number_list::read_numbers_metered;
pub use raw_input::{Field, MAX_TEXT_BYTES, RawInput};
pub(crate) use suggest::{excerpt, nearest};
