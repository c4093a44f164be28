//! A size written before the grid, as in `2 4⏎...#⏎..##` or `2 ...# ..##`.

use super::heading::without_heading;
use super::rows::cells_are_apart;
use super::{Board, Read, grid};
use crate::text::scan::{Slice, Trimmed, has_any, is_in, starts_with_any, trim, until};
use crate::{Cause, Meter, Unit};

/// Reads `body` as a size and a grid. If it starts with no size, the error stays `cause`.
pub(super) async fn sized_grid(body: &str, mut cause: Cause, meter: &Meter) -> Read {
    let body = body.trimmed_start();
    let line = until(body, "\n").0;
    let one_word = until(line, " \t").0.len();
    let two_words = line.len() - until(line.slice(one_word..).trimmed_start(), " \t").1.len();
    let mut is_first_reading = true;
    for length in [line.len(), two_words, one_word] {
        meter.read(line).await;
        let (size, rest) = body.cut_at(length);
        let next = until(rest.trimmed_start(), "\n").0.trimmed_end();
        // Among spaced cells, a number is more likely a wrong cell than a size.
        let among_cells = length < line.len() && cells_are_apart(line.slice(length..));
        let Some(stated) = stated_size(size).filter(|_| !next.is_empty() && !among_cells) else {
            continue;
        };
        let rest = if length == line.len() { without_heading(rest, meter).await } else { Ok(rest) };
        let board = match rest {
            Ok(rest) => grid(rest, meter).await,
            Err(cause) => Err(cause),
        };
        match board.and_then(|board| check_size(board, stated)) {
            Ok(board) => return Ok(board),
            // A short row of ones and zeros looks like a size too. Its own fault is then reported.
            Err(other) => {
                let next = until(next, " ").0;
                let could_be_row = trim(size, "01 ").is_empty() && !size.trimmed().contains(' ')
                    || (next.len() == size.trimmed().len()
                        && next.len() > 2
                        && starts_with_any(next, "01"));
                if is_first_reading && !could_be_row {
                    cause = other;
                }
                is_first_reading = false;
            }
        }
    }
    Err(cause)
}

/// The rows, and perhaps the columns, that a text such as `2 4` states.
fn stated_size(text: &str) -> Option<(u64, Option<u64>)> {
    // This spares a search of a whole board on one line.
    if !has_any(text, "123456789") {
        return None;
    }
    let numbers = text.split(|c| is_in(c, " \t,;xX×*")).filter(|part| !part.is_empty());
    let mut numbers = numbers.map(|part| part.parse().ok().filter(|_| !part.starts_with('0')));
    match (numbers.next()??, numbers.next(), numbers.next()) {
        (rows, None, _) => Some((rows, None)),
        (rows, Some(cols), None) => Some((rows, Some(cols?))),
        _ => None,
    }
}

fn check_size(board: Board, (rows, cols): (u64, Option<u64>)) -> Read {
    let sides = [(Some(rows), board.height(), Unit::Rows), (cols, board.width(), Unit::Columns)];
    for (stated, found, unit) in sides {
        if let Some(stated) = stated.filter(|&stated| stated != found as u64) {
            return Err(Cause::SizeMismatch { stated, found, unit });
        }
    }
    Ok(board)
}
