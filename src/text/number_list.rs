//! An input made of several whole numbers, by position or by name.

use super::assign::assign;
use super::scan::trim_start;
use super::tokens::is_letter;
use super::{Bounds, Field, RawInput, read_example};
use crate::job::finish;
use crate::{Meter, Result};

const MAX_TITLE_LINES: usize = 4;

/// Reads one whole number for each of `fields`, by name or in order, and checks its range.
///
/// It takes every form in `docs/input.md`, so a problem whose input is numbers needs no reader of
/// its own.
///
/// # Errors
///
/// A value is missing, repeated or refused by [`Bounds::read`], or the text holds something else.
pub fn read_numbers(raw: &RawInput, fields: &[Bounds]) -> Result<Vec<u64>> {
    finish(read_numbers_metered(raw, fields, &Meter::default()))
}

pub(crate) async fn read_numbers_metered(
    raw: &RawInput,
    fields: &[Bounds],
    meter: &Meter,
) -> Result<Vec<u64>> {
    let names: Vec<Field> = fields.iter().map(|bounds| bounds.field).collect();
    let RawInput::Text(text) = raw else {
        return fields.iter().zip(raw.values(&names)?).map(|(f, value)| f.read(value)).collect();
    };
    let read = |text: &str| -> Result<Vec<u64>> {
        fields.iter().zip(assign(text, &names)?).map(|(field, text)| field.parse(text)).collect()
    };
    read_example(text, meter, &|body| {
        let body = body.trim();
        read(body).or_else(|error| {
            // A title may hold numbers of its own, as in "SRM 513", but not a whole input.
            let mut rest = body;
            for _ in 0..MAX_TITLE_LINES {
                match rest.split_once('\n') {
                    Some((line, below)) if is_title(line, &names) && read(line).is_err() => {
                        rest = below.trim_start();
                    }
                    _ => break,
                }
            }
            if rest.len() < body.len() { read(rest) } else { Err(error) }
        })
    })
    .await
}

fn is_title(line: &str, fields: &[Field]) -> bool {
    let mut words = line.split(|c: char| !is_letter(c)).filter(|word| word.len() > 1);
    trim_start(line, "#*\" ").starts_with(is_letter)
        && !line.contains('=')
        && words.clone().next().is_some()
        && !words.any(|word| Field::find(fields, word).is_some())
}
