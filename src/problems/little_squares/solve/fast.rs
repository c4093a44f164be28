//! Splitting a strip into runs of wholly empty columns and loose cells.

use serde::Serialize;

use super::{GrundyValues, Move, run_value};
use crate::problems::little_squares::board::Strip;

/// A part of a strip that is a game of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Piece {
    /// The board row of its top left cell, from 0.
    pub row: usize,
    /// The column of that cell.
    pub col: usize,
    /// The length of a run, or 0 for a loose cell.
    pub columns: usize,
    /// Its Grundy value, which is 1 for a loose cell.
    pub value: u8,
}

/// The pieces of `strip`, from the left.
pub(crate) fn pieces(strip: Strip) -> impl Iterator<Item = Piece> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let col = (next..strip.width()).find(|&col| strip.column(col) != 0)?;
        let columns = strip.empty_columns_from(col);
        next = col + columns.max(1);
        let row = strip.row + usize::from(strip.column(col) == 0b10);
        Some(Piece { row, col, columns, value: if columns == 0 { 1 } else { run_value(columns) } })
    })
}

/// What is left of a run of `columns` when a square of `size` is filled after `left` of them.
pub(crate) fn value_after(columns: usize, left: usize, size: usize) -> u8 {
    run_value(left) ^ run_value(columns - left - size) ^ u8::from(size == 1)
}

/// Values strips by their pieces.
pub(crate) struct Pieces;

impl GrundyValues for Pieces {
    fn value(&self, strip: Strip) -> u8 {
        // The XOR of `pieces`, in a plain loop, since a tall board has millions of strips.
        let (mut value, mut run, mut col) = (0, 0, 0);
        while col < strip.width() {
            match strip.column(col) {
                0b11 => run += 1,
                loose => (value, run) = (value ^ run_value(run) ^ u8::from(loose != 0), 0),
            }
            col += 1;
        }
        value ^ run_value(run)
    }

    fn moves(&self, strip: Strip, visit: &mut dyn FnMut(Move, u8) -> bool) {
        let value = self.value(strip);
        for Piece { row, col, columns, value: own } in pieces(strip) {
            let others = value ^ own;
            if columns == 0 && visit(Move { row, col, size: 1 }, others) {
                return;
            }
            for left in 0..columns {
                for (down, size) in [(0, 1), (1, 1), (0, 2)] {
                    let played = Move { row: row + down, col: col + left, size };
                    if left + size <= columns
                        && visit(played, others ^ value_after(columns, left, size))
                    {
                        return;
                    }
                }
            }
        }
    }
}
