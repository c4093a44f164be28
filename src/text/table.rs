//! A table that names the fields across its first row, or down its first column.

use super::{Field, Label, Value};
use crate::{Cause, Result};

const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];

/// Each field's value. `None` if `body` is no such table.
pub(super) fn values(body: &str, fields: &[Field]) -> Result<Option<Vec<Value<'static>>>> {
    let labelled = |(field, text): (usize, &str)| Value {
        label: Label::Field(field),
        text: text.into(),
        call: None,
    };
    let mut lines = body.lines().filter(|line| !is_blank(line));
    let (Some(first), Some(second)) = (lines.next(), lines.next()) else { return Ok(None) };
    let Some((names, delimiter)) = header(first, fields) else {
        let rows = [first, second].into_iter().chain(lines).map(|line| named_row(line, fields));
        return Ok(rows.take(fields.len() + 1).map(|row| row.map(labelled)).collect());
    };
    let mut row = cells(second, delimiter);
    // Numbers need not be laid out as their names are, as in `N, M⏎4 6`.
    let is_loose = row.len() < names.len() && second.trim_start().starts_with(char::is_numeric);
    if names.len() < fields.len() || is_loose {
        return Ok(None);
    }
    if lines.next().is_some() {
        return Err(Cause::SeveralExamples.into());
    }
    // Blank cells are a frame or padding, unless a value is missing.
    let margin = cells(first, delimiter)
        .iter()
        .zip(&row)
        .take_while(|(a, b)| is_blank(a) && is_blank(b))
        .count();
    row.drain(..margin);
    let found = row.iter().filter(|cell| !is_blank(cell)).count();
    if found > names.len() {
        return Err(Cause::TooManyValues { found, needed: names.len() }.into());
    }
    row.retain(|cell| found < names.len() || !is_blank(cell));
    Ok(Some(names.into_iter().zip(row).map(labelled).collect()))
}

/// Whether `line` is a table's header, even a faulty one, or a row that starts with a field's name.
pub(super) fn names_fields(line: &str, fields: &[Field]) -> bool {
    let mut names =
        line.split(|c: char| !c.is_alphanumeric()).filter_map(|name| field(name, fields));
    (line.contains(DELIMITERS) && names.nth(1).is_some()) || named_row(line, fields).is_some()
}

/// The fields that `line` names and the delimiter between them, if it holds nothing else.
fn header(line: &str, fields: &[Field]) -> Option<(Vec<usize>, char)> {
    let inner = line.trim_matches(|c| c == ' ' || DELIMITERS.contains(&c));
    let delimiter = inner.chars().find(|c| DELIMITERS.contains(c))?;
    let names = inner.split(delimiter).filter(|name| !is_blank(name));
    Some((names.map(|name| field(name, fields)).collect::<Option<_>>()?, delimiter))
}

fn named_row<'a>(line: &'a str, fields: &[Field]) -> Option<(usize, &'a str)> {
    let (name, value) = line.split_once(DELIMITERS).filter(|_| fields.len() > 1)?;
    Some((field(name, fields)?, value)).filter(|_| !value.contains([':', '=']))
}

fn field(name: &str, fields: &[Field]) -> Option<usize> {
    Field::find(fields, name.trim_matches([' ', '\t', '"', '\'', '*']))
}

fn is_blank(text: &str) -> bool {
    !text.contains(char::is_alphanumeric)
}

/// The cells of `row`. A delimiter inside double quotes or brackets parts nothing.
fn cells(row: &str, delimiter: char) -> Vec<&str> {
    let (mut is_quoted, mut depth) = (false, 0);
    let parts_cells = |character| {
        match character {
            '"' => is_quoted = !is_quoted,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
        character == delimiter && !is_quoted && depth == 0
    };
    row.split(parts_cells).collect()
}
