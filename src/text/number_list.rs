//! An input made of several whole numbers, by position or by name.

use super::assign::assign;
use super::tokens::{Token, tokens};
use super::{Bounds, Field, RawInput, Reader, Value};
use crate::Result;

/// Reads one whole number for each of `fields`, by name or in order, and checks its range.
///
/// It takes every form in `docs/input.md`, so a problem whose input is numbers needs no reader of
/// its own.
///
/// # Errors
///
/// A value is missing, repeated or refused by [`Bounds::read`], or the text holds something else.
pub fn read_numbers(raw: &RawInput, fields: &[Bounds]) -> Result<Vec<u64>> {
    let names: Vec<Field> = fields.iter().map(|bounds| bounds.field).collect();
    match raw {
        RawInput::Text(text) => Numbers { bounds: fields, names }.read(text),
        _ => {
            fields.iter().zip(raw.values(&names)?).map(|(field, value)| field.read(value)).collect()
        }
    }
}

struct Numbers<'a> {
    bounds: &'a [Bounds],
    names: Vec<Field>,
}

impl Reader for Numbers<'_> {
    type Input = Vec<u64>;

    const HASH_COMMENTS: bool = true;

    fn fields(&self) -> &[Field] {
        &self.names
    }

    /// A title may hold numbers of its own, as in "SRM 513", but does not start with one.
    fn is_data(&self, line: &str, _: &str) -> bool {
        let mut words = line.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
        !line.trim_start_matches(['#', '*', '"', ' ']).starts_with(char::is_alphabetic)
            || words.any(|word| Field::find(&self.names, word).is_some())
    }

    fn sort(&self, values: &[Value]) -> Result<Vec<String>> {
        let mut tokens = tokens(values, &self.names)?;
        // Numbers both inside and after a call's brackets, as in `pow(2, 10), 3`, are a calculation.
        if let Some(call) = values.iter().find_map(|value| value.call) {
            let text: String = values.iter().map(|value| value.text.as_str()).collect();
            let after = text.split_once(')').map_or("", |(_, after)| after);
            let is_alone = !tokens.iter().any(|token| matches!(token, Token::Stray(_)));
            if is_alone && after.contains(|c: char| c.is_ascii_digit()) {
                tokens.insert(0, Token::Stray(call));
            }
        }
        assign(&tokens, &self.names)
    }

    fn parse(&self, texts: &[String]) -> Result<Vec<u64>> {
        self.bounds.iter().zip(texts).map(|(bounds, text)| bounds.parse_plain(text)).collect()
    }
}
