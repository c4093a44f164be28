//! A form with one text field for each of a problem's inputs.
//!
//! People paste a whole example into whichever field has the focus, so any field may hold one.

use super::RawInput;
use super::number::is_one_number;
use super::scan::has_any;
use crate::{Cause, Problem, Result};

type Fields = Vec<(&'static str, String)>;

/// The clean text of every field, if `text` is a whole example.
///
/// `1,200` is one number before it is two, so it is not an example. Nor is a text with a field that
/// cannot be read. Leave that in the form, where [`example_field`] finds it.
pub fn split_example<P: Problem>(text: &str) -> Option<Vec<(&'static str, String)>> {
    if is_one_number(text) { None } else { P::clean_fields(&text.into()).ok() }
}

/// The name of the field of `form` that holds a whole example, which then stands for the input.
///
/// The example may be a faulty one. Reading it as the whole input then gives its real fault.
pub fn example_field<P: Problem>(form: &RawInput) -> Option<&str> {
    find_example(form, P::clean_fields)
}

fn find_example(form: &RawInput, read: fn(&RawInput) -> Result<Fields>) -> Option<&str> {
    let RawInput::Fields(fields) = form else { return None };
    let fault = read(form).err()?;
    let holds_example = |(name, value): &&(String, RawInput)| {
        // A blank field is reported first, and may hide an example in a later one.
        let is_blamed = fault.field == Some(name);
        let may_hold = is_blamed || matches!(*fault.cause, Cause::Missing);
        let Some(text) = value.text().ok().filter(|text| may_hold && !is_one_number(text)) else {
            return false;
        };
        let Err(error) = read(value) else { return true };
        // No single value has a label or a `Returns:`.
        if has_any(text.trim(), if is_blamed { "\n:=" } else { ":=" }) || text.contains('：') {
            return true;
        }
        // If the same fault shows in the first field alone, the text was not split into several.
        let alone = read(&RawInput::List(vec![text.into()])).err();
        let same_fault = alone.is_some_and(|alone| alone.to_string() == error.to_string());
        !same_fault && !matches!(*error.cause, Cause::Missing | Cause::NotANumber { .. })
    };
    fields.iter().find(holds_example).map(|(name, _)| name.as_str())
}
