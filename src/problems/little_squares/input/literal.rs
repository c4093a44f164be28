//! A board written as a list, in a programming language, JSON or YAML.

use super::rows::{Rows, between_cells, cells_are_apart, from_rows, is_blank, shows_empty};
use super::{BOARD, Read, grid};
use crate::text::scan::{
    Slice, Trimmed, has_any, is_in, pieces, starts_with_any, trim, trim_end, until,
};
use crate::text::{Field, innermost_groups};
use crate::{Cause, Meter};

const BRACKETS: &str = "{}[]()";

/// The board's value, if `text` is a JSON object that has one. Its other keys are ignored, as they
/// are in an object passed to `solve`.
pub(super) async fn json_value<'a>(text: &'a str, meter: &Meter) -> Read<Option<&'a str>> {
    let object =
        trim_end(text.trimmed(), ";").strip_prefix('{').and_then(|text| text.strip_suffix('}'));
    let Some(object) = object else { return Ok(None) };
    let (mut value, mut is_board) = (None, false);
    // Each piece but the last is a value and then the next key.
    let mut pieces = pieces(object, ":").peekable();
    while let Some(piece) = pieces.next() {
        meter.read(piece).await;
        let named = trim_end(piece, " \"'");
        let key = named.rsplit(|c| is_in(c, "\"', \n\t")).next().unwrap_or_default();
        let key = if pieces.peek().is_some() { key } else { "" };
        let before = if key.is_empty() {
            piece
        } else {
            trim_end(named.slice(..named.len() - key.len()), "\"'")
        };
        if is_board && value.replace(trim_end(before, ", \n\t")).is_some() {
            return Err(Cause::RepeatedField);
        }
        is_board = Field::find(&[BOARD], key).is_some();
    }
    Ok(value)
}

/// A YAML list as plain lines, or as nested brackets if its rows are lists too.
pub(super) async fn without_bullets(text: &str, meter: &Meter) -> Option<String> {
    // In `- - X` the dashes may be the empty cells.
    let may_be_list = text.starts_with("- ")
        && (shows_empty(text) || has_any(text, "\"'[") || !cells_are_apart(text));
    if !may_be_list {
        return None;
    }
    let is_nested = text.starts_with("- - ");
    let mut list = String::from(if is_nested { "[[" } else { "" });
    for line in pieces(text, "\n") {
        meter.read(line).await;
        let line = line.trimmed();
        if line.is_empty() {
            continue;
        }
        let item = line.strip_prefix("- ")?;
        let (starts_row, item) = item.strip_prefix("- ").map_or((false, item), |item| (true, item));
        if (starts_row && !is_nested) || item.starts_with('-') {
            return None;
        }
        list.push_str(if starts_row && list.len() > 2 { "][" } else { "" });
        list.push_str(item);
        list.push(if is_nested { ',' } else { '\n' });
    }
    list.push_str(if is_nested { "]]" } else { "" });
    Some(list)
}

/// Each inner list is a row, or else each quoted text is.
pub(super) async fn read(text: &str, meter: &Meter) -> Read {
    let mut groups = innermost_groups(text, "{[(");
    let (first, second) = (groups.next(), groups.next());
    meter.read(text).await;
    let is_nested = starts_with_any(text, "{[(")
        && starts_with_any(text.slice(1..).trimmed_start(), "{[(")
        && first.is_none_or(|group| cells_are_apart(text.slice(group.start + 1..group.end - 1)));
    if is_nested || second.is_some() {
        return nested(text, meter).await;
    }
    let inner = trim(text, "{}[]() \n\t;");
    if has_any(inner, "\"'") {
        return quoted(inner, meter).await;
    }
    let is_listed = has_any(inner, ",") && !has_any(inner, "\n") && !cells_are_apart(inner);
    if is_listed || has_any(inner, BRACKETS) {
        from_rows(inner, ",", "", meter).await
    } else {
        grid(inner, meter).await
    }
}

async fn nested(text: &str, meter: &Meter) -> Read {
    let (mut rows, mut rest, mut is_open) = (Rows::default(), text, false);
    loop {
        let (piece, after) = until(rest, BRACKETS);
        meter.read(piece).await;
        if is_open
            && starts_with_any(after, "}])")
            && !piece.trimmed().is_empty()
            && cells_are_apart(piece)
        {
            list_of_cells(&mut rows, piece)?;
        } else if !is_blank(piece) {
            // Anything between the lists is read too, so that it is refused and not lost.
            rows.row(piece)?;
        }
        if after.is_empty() {
            return rows.finish();
        }
        (rest, is_open) = (after.slice(1..), starts_with_any(after, "{[("));
    }
}

/// Adds a row such as `"", " ", "X"`. A blank in quotes is an empty cell, and one without is a fault.
fn list_of_cells(rows: &mut Rows, list: &str) -> Read<()> {
    let (mut in_quotes, mut has_cell) = (false, false);
    for symbol in list.chars() {
        match symbol {
            '"' | '\'' => {
                if in_quotes && !has_cell {
                    rows.field("")?;
                }
                (has_cell, in_quotes) = (in_quotes, !in_quotes);
            }
            ',' if has_cell => has_cell = false,
            _ if symbol != ',' && between_cells(symbol) => {}
            _ => {
                rows.cell(symbol)?;
                has_cell = true;
            }
        }
    }
    rows.end_row()
}

async fn quoted(text: &str, meter: &Meter) -> Read {
    let (mut rows, shows_empty) = (Rows::default(), shows_empty(text));
    let (mut rest, mut is_quoted) = (text, false);
    loop {
        let (piece, after) = until(rest, "\"'");
        let is_one_row = is_quoted && !has_any(piece, "\n/");
        for line in pieces(piece, "\n/") {
            meter.read(line).await;
            if is_one_row || !(is_blank(line) || line.trimmed() == "+") {
                rows.quoted_row(line, shows_empty || !is_quoted)?;
            }
        }
        // Python's triple quotes hold lines, and are not two empty rows.
        let quotes = match after.as_bytes() {
            [] => return rows.finish(),
            [first, second, third, ..] if first == second && first == third => 3,
            _ => 1,
        };
        (rest, is_quoted) = (after.slice(quotes..), !is_quoted);
    }
}
