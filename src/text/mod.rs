//! Reading input as people type and paste it.
//!
//! A form either gives the same input as its clean spelling or is refused with the cause. Every
//! text takes one route, which `reader.rs` follows:
//!
//! 1. `normalize` makes its characters plain.
//! 2. `example` takes off headings, fences, comments and the stated answer.
//! 3. `reader` takes off titles.
//! 4. `labels` cuts the rest into values, and leaves out the code around them.
//! 5. The problem sorts the values into its fields, and parses each field.

mod assign;
mod claim;
mod code;
mod example;
mod form;
mod headings;
mod labels;
mod normalize;
mod number;
mod number_list;
mod raw_input;
mod reader;
mod suggest;
mod table;
mod tokens;
mod value;
mod words;

pub use claim::Claim;
pub use form::{FormExample, example_in, split_example};
pub(crate) use normalize::{is_invisible, normalize};
pub use number::Bounds;
pub use number_list::read_numbers;
pub use raw_input::{Field, MAX_TEXT_BYTES, RawInput};
pub(crate) use reader::Reader;
pub(crate) use suggest::{excerpt, nearest};
pub(crate) use value::{Label, Value};
pub(crate) use words::{has_word, is_among, strip_prefix_in_any_case};
