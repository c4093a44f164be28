//! A size written before the grid, as in `2 4⏎...#⏎..##` or `2 ...# ..##`.

use super::cells::{cells_are_apart, is_cell};
use super::titles::without_column_names;
use super::{Board, rows};
use crate::{Cause, Unit};

/// The rows, and perhaps the columns.
type Size = (u64, Option<u64>);

/// Reads the grid in `text`, and checks any size before it.
pub(super) fn sized_grid(text: &str) -> Result<Board, Cause> {
    let grid = |text| rows::read(without_column_names(text));
    let Some((size, written, rest)) = split_size(text.trim_start()) else { return grid(text) };
    let sized = grid(rest).and_then(|board| check(board, size));
    // Among digits, a line such as `10` or `1021` is a row, unless it can only be the size.
    let next = rest.split_whitespace().next().unwrap_or_default();
    let could_be_row = !rest.contains(|c: char| is_cell(c) && !c.is_ascii_digit())
        && (!written.contains(|c| ('2'..='9').contains(&c))
            || (next.len() > 2 && next.len() == written.trim().len()));
    if could_be_row { grid(text).or_else(|cause| sized.or(Err(cause))) } else { sized }
}

pub(super) fn is_size(text: &str) -> bool {
    size(text).is_some()
}

/// The size that is the first line of `text` or its first words, its spelling, and the rest.
fn split_size(text: &str) -> Option<(Size, &str, &str)> {
    let line = text.lines().next()?;
    let word_end = |from: usize| {
        let word = line[from..].trim_start();
        line.len() - word.trim_start_matches(|c: char| !c.is_whitespace()).len()
    };
    let (one, two) = (word_end(0), word_end(word_end(0)));
    // In `2 10 01` the second word is a row, like the third.
    let (second, third) = (line[one..two].trim(), line[two..word_end(two)].trim());
    let is_row =
        second.len() == third.len() && [second, third].concat().trim_matches(['0', '1']).is_empty();
    [line.len(), if is_row { one } else { two }, one].into_iter().find_map(|end| {
        let (written, rest) = text.split_at(end);
        // Among spaced cells, a number is more likely a wrong cell than a size.
        let among_cells = end < line.len() && cells_are_apart(&line[end..]);
        Some((size(written).filter(|_| !among_cells && !rest.trim().is_empty())?, written, rest))
    })
}

fn size(text: &str) -> Option<Size> {
    let numbers =
        text.split([' ', '\t', ',', ';', 'x', 'X', '×', '*']).filter(|part| !part.is_empty());
    let mut numbers = numbers.map(|part| part.parse().ok().filter(|_| !part.starts_with('0')));
    match (numbers.next()??, numbers.next(), numbers.next()) {
        (rows, None, _) => Some((rows, None)),
        (rows, Some(cols), None) => Some((rows, Some(cols?))),
        _ => None,
    }
}

fn check(board: Board, (rows, cols): Size) -> Result<Board, Cause> {
    let sides = [(Some(rows), board.height(), Unit::Rows), (cols, board.width(), Unit::Columns)];
    for (stated, found, unit) in sides {
        if let Some(stated) = stated.filter(|&stated| stated != found as u64) {
            return Err(Cause::SizeMismatch { stated, found, unit });
        }
    }
    Ok(board)
}
