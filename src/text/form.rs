//! A form with one text field for each of a problem's inputs.
//!
//! People paste a whole example into whichever field has the focus, so any field may hold one.

use serde::Serialize;

use super::RawInput;
use super::number::is_one_number;
use crate::{Cause, Problem};

/// A text in a form that stands for the whole input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FormExample {
    /// The name of the field that holds it.
    pub field: String,
    /// What to read in place of the form.
    pub text: String,
}

/// The clean text of every field, if `text` is a whole example.
///
/// `1,200` is one number before it is two, so it is not an example. Nor is a text with a field that
/// cannot be read. Leave that in the form, where [`example_in`] finds it.
pub fn split_example<P: Problem>(text: &str) -> Option<Vec<(&'static str, String)>> {
    if is_one_number(text) { None } else { P::clean_fields(&text.into()).ok() }
}

/// The whole example in one field of `form`, whose fields are in the problem's order.
///
/// The example may be a faulty one. Reading its text then gives its real fault. A form's only field
/// always holds one. A fraction in the first of three or more fields stands for the first two.
pub fn example_in<P: Problem>(form: &RawInput) -> Option<FormExample> {
    let RawInput::Fields(fields) = form else { return None };
    let texts = fields.iter().map(|(_, value)| value.text().unwrap_or_default());
    let texts: Vec<&str> = texts.collect();
    let example = |index: usize, text| FormExample { field: fields[index].0.clone(), text };
    match texts[..] {
        [only] if fields[0].1.text().is_ok() => return Some(example(0, only.into())),
        [first, _, ref rest @ ..] if !rest.is_empty() && is_fraction(first) => {
            return Some(example(0, format!("{first} {}", rest.join(" "))));
        }
        _ => {}
    }
    let fault = P::clean_fields(form).err()?;
    let holds_example = |&index: &usize| {
        let (text, is_blamed) = (texts[index].trim(), fault.field == Some(&fields[index].0));
        // A blank field is reported first, and may hide an example in a later one.
        (is_blamed || *fault.cause == Cause::Missing)
            && !is_one_number(text)
            // No single value has a label or a `Returns:`.
            && (text.contains([':', '：', '=']) || (is_blamed && text.contains('\n')) || P::is_example(text))
    };
    (0..texts.len()).find(holds_example).map(|index| example(index, texts[index].into()))
}

fn is_fraction(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|c| c.is_ascii_digit());
    text.split_once('/').is_some_and(|(a, b)| is_digits(a.trim()) && is_digits(b.trim()))
}
