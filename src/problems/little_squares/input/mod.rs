//! Finding the grid in what was typed, pasted or passed.
//!
//! Every character is a cell, stands between cells, or is known to be a title, a label or code.
//!
//! A text may be megabytes long, so each loop over its lines reports to a meter, which can pause it.

mod heading;
mod literal;
mod rows;
mod size;
mod spreadsheet;

use std::pin::Pin;

use self::heading::without_heading;
use self::rows::{
    BETWEEN_CELLS, Rows, cells_are_apart, from_clean, from_rows, is_blank, shows_empty,
};
use super::Board;
use crate::text::scan::{
    Slice, Trimmed, has_any, has_twice, pieces, starts_with_any, trim, trim_end, trim_start, until,
};
use crate::text::{Example, Field, MAX_TEXT_BYTES, RawInput, normalize};
use crate::{Cause, Meter};

const BOARD: Field = Field { name: "board", aliases: "state grid 판 보드" };

type Read<T = Board> = Result<T, Cause>;

pub(crate) async fn read(raw: &RawInput, meter: &Meter) -> crate::Result<Board> {
    let raw = if let RawInput::Fields(_) = raw { raw.values(&[BOARD])?[0] } else { raw };
    let board = match raw {
        RawInput::Text(text) => from_text(text, meter).await,
        RawInput::List(rows) => from_list(rows),
        RawInput::Nothing => Err(Cause::Missing),
        RawInput::Number(_) | RawInput::Fields(_) => Err(Cause::WrongType),
    };
    board.map_err(|cause| cause.at(BOARD.name))
}

/// Rows that are texts, or lists of cells.
fn from_list(list: &[RawInput]) -> Read {
    let shows_empty = list.iter().any(|row| row.text().is_ok_and(shows_empty));
    let mut rows = Rows::default();
    for row in list {
        let RawInput::List(cells) = row else {
            rows.quoted_row(&normalize(row.text()?)?, shows_empty)?;
            continue;
        };
        for cell in cells {
            match cell {
                RawInput::Number(0.0) => rows.cell('0')?,
                RawInput::Number(1.0) => rows.cell('1')?,
                _ => rows.field(&normalize(cell.text()?)?)?,
            }
        }
        rows.end_row()?;
    }
    rows.finish()
}

async fn from_text(text: &str, meter: &Meter) -> Read {
    if let Some(board) = from_clean(trim(text, "\n")).filter(|_| text.len() <= MAX_TEXT_BYTES) {
        return Ok(board);
    }
    // Among nothing but cells and slashes, `//` starts no comment.
    let is_slashed = text.starts_with('/') && trim_start(text, "/.#").is_empty();
    let text = if is_slashed { trim_start(text, "/") } else { text };
    let example = Example::read(text, meter).await?;
    for extra in example.extras() {
        if !extra.is_empty() && from_body(extra, meter).await.is_ok() {
            return Err(Cause::SeveralExamples);
        }
    }
    from_body(&example.body, meter).await
}

async fn from_body(text: &str, meter: &Meter) -> Read {
    // A string in code has its line ends escaped.
    let (start, escapes) = until(text, "\\");
    let mut body = String::from(start);
    for piece in pieces(escapes, "\\").skip(1) {
        let (meant, rest) = match piece.as_bytes().first() {
            Some(b'r') => ("", piece.slice(1..)),
            Some(b'n') => ("\n", piece.slice(1..)),
            _ => ("\\", piece),
        };
        body.push_str(meant);
        body.push_str(rest);
        meter.read(piece).await;
    }
    meter.read(start).await;
    let body = without_heading(&body, meter).await?;
    meter.read(body).await;
    if let Some(board) = from_clean(trim(body, "\n")) {
        return Ok(board);
    }
    match grid(body, meter).await {
        Err(cause) => size::sized_grid(body, cause, meter).await,
        board => board,
    }
}

/// Boxed, since a list's rows are a grid in their turn.
fn grid<'a>(text: &'a str, meter: &'a Meter) -> Pin<Box<dyn Future<Output = Read> + 'a>> {
    Box::pin(async move {
        meter.read(text).await;
        let bare = text.trimmed();
        if !starts_with_any(bare, "{[(") {
            if let Some(list) = literal::without_bullets(bare, meter).await {
                return grid(&list, meter).await;
            }
            if let Some(board) = spreadsheet::read(text, "\n", meter).await {
                return board;
            }
            let has_lines = has_any(bare, "\n");
            if !has_any(bare, "\"'") || (has_lines && cells_are_apart(bare)) {
                return if has_lines {
                    from_lines(text, meter).await
                } else {
                    from_line(bare, meter).await
                };
            }
        }
        literal::read(bare, meter).await
    })
}

async fn from_line(line: &str, meter: &Meter) -> Read {
    meter.read(line).await;
    let is_apart = cells_are_apart(line);
    let mark = ["/", ";", "|"].into_iter().find(|mark| has_any(trim(line, mark), mark));
    let (separators, padding) = match mark {
        Some(mark) if mark != "|" || !is_apart => {
            if let Some(board) = spreadsheet::read(line, mark, meter).await {
                return board;
            }
            (mark, "")
        }
        _ if is_apart => ("", ""),
        _ => (BETWEEN_CELLS, "/"),
    };
    from_rows(line, separators, padding, meter).await
}

async fn from_lines(text: &str, meter: &Meter) -> Read {
    let is_row = |line: &str| !line.trimmed().is_empty() && !spreadsheet::is_rule(line);
    // If no cell is shown as empty, a wide gap or an uneven margin is more likely cells than spacing.
    let (mut margin, mut widest, mut has_gap) = (usize::MAX, 0, false);
    if !shows_empty(text) {
        for line in pieces(text, "\n") {
            meter.read(line).await;
            if is_row(line) {
                let indent = line.len() - line.trimmed_start().len();
                (margin, widest) = (margin.min(indent), widest.max(indent));
                has_gap |= has_twice(line.trimmed(), b' ');
            }
        }
    }
    let mut rows = Rows::default();
    for line in pieces(text, "\n") {
        meter.read(line).await;
        if !is_row(line) {
            continue;
        }
        let cells = trim_end(line.trimmed_end(), "/\\");
        if has_gap || widest > margin {
            rows.quoted_row(line.get(margin..).unwrap_or(line).trimmed_end(), false)?;
        } else if !is_blank(cells) {
            rows.row(cells)?;
        }
    }
    rows.finish()
}
