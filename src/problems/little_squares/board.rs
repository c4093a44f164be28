//! The grid, its strips and its moves.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use serde::ser::SerializeStruct;

use crate::{Cause, MoveError, Result, Unit};

pub(crate) const MAX_CELLS: usize = 4_000_000;
pub(crate) const TOO_MANY_CELLS: Cause =
    Cause::OverLimit { limit: MAX_CELLS as u64, unit: Unit::Cells };

/// A grid of from 1 to 4,000,000 cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type = "{ board: string[] }"))]
pub struct Board {
    width: usize,
    /// Row by row, `.` or `#`. Shared, since every solution and step holds its board.
    cells: Arc<str>,
}

/// Filling the square of `size` 1 or 2 whose top left cell is at `row` and `col`, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Move {
    /// The top row. It is even for a block.
    pub row: usize,
    /// The left column.
    pub col: usize,
    /// 1 for a single cell, or 2 for a 2×2 block.
    pub size: usize,
}

impl Move {
    pub(crate) fn covers(self, row: usize, col: usize) -> bool {
        (self.row..self.row + self.size).contains(&row)
            && (self.col..self.col + self.size).contains(&col)
    }
}

impl Board {
    /// A board whose cells are filled where `filled(row, col)` says so.
    ///
    /// # Errors
    ///
    /// A side is 0, or there are more than 4,000,000 cells.
    pub fn from_fn(
        height: usize,
        width: usize,
        filled: impl Fn(usize, usize) -> bool,
    ) -> Result<Self> {
        match height.saturating_mul(width) {
            0 => Err(Cause::Missing.at("board")),
            cells @ ..=MAX_CELLS => {
                let cell = |at| if filled(at / width, at % width) { '#' } else { '.' };
                Ok(Self::from_cells(width, &(0..cells).map(cell).collect::<String>()))
            }
            _ => Err(TOO_MANY_CELLS.at("board")),
        }
    }

    /// `cells` is whole rows of `.` and `#`.
    pub(crate) fn from_cells(width: usize, cells: &str) -> Self {
        Self { width, cells: cells.into() }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows. It may be odd.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// Each row, as `.` and `#`.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        (0..self.height()).map(|row| &self.cells[row * self.width..][..self.width])
    }

    /// Counts the cells that are still free, in one pass over the board.
    pub fn empty_cells(&self) -> usize {
        self.cells.bytes().filter(|&cell| cell == b'.').count()
    }

    /// Whether `played` is legal here.
    pub(crate) fn check(
        &self,
        Move { row, col, size }: Move,
    ) -> std::result::Result<(), MoveError> {
        if row.saturating_add(size) > self.height() || col.saturating_add(size) > self.width {
            Err(MoveError::Outside)
        } else if size == 2 && row % 2 == 1 {
            Err(MoveError::AcrossStrips)
        } else if self.rows().skip(row).take(size).any(|row| row[col..col + size].contains('#')) {
            Err(MoveError::Taken)
        } else {
            Ok(())
        }
    }

    /// The board after `played`, which lies inside it.
    pub(crate) fn after(&self, played: Move) -> Self {
        let mut cells = String::from(&*self.cells);
        for row in played.row..played.row + played.size {
            let start = row * self.width + played.col;
            cells.replace_range(start..start + played.size, &"##"[..played.size]);
        }
        Self::from_cells(self.width, &cells)
    }

    pub(crate) fn strips(&self) -> impl Iterator<Item = Strip<'_>> {
        (0..self.height().div_ceil(2)).map(|index| self.strip(index))
    }

    pub(crate) fn strip(&self, index: usize) -> Strip<'_> {
        let (top, below) = self.cells.as_bytes()[2 * index * self.width..].split_at(self.width);
        Strip { row: 2 * index, top, bottom: below.get(..self.width).unwrap_or_default() }
    }
}

impl fmt::Display for Board {
    /// The rows, with `/` between them.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.rows().collect::<Vec<_>>().join("/"))
    }
}

impl Serialize for Board {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Board", 1)?;
        fields.serialize_field("board", &self.rows().collect::<Vec<_>>())?;
        fields.end()
    }
}

/// A pair of rows: a game of its own, since no move touches two.
#[derive(Clone, Copy)]
pub(crate) struct Strip<'a> {
    /// Its top row on the board.
    pub row: usize,
    top: &'a [u8],
    /// Empty under an unpaired last row.
    bottom: &'a [u8],
}

impl Strip<'_> {
    pub fn width(self) -> usize {
        self.top.len()
    }

    /// How many columns in a row, from `col` on, are wholly empty.
    pub fn empty_columns_from(self, col: usize) -> usize {
        let columns = self.top[col..].iter().zip(self.bottom.get(col..).unwrap_or_default());
        columns.take_while(|(top, bottom)| **top == b'.' && **bottom == b'.').count()
    }

    /// Which cells of column `col` are empty: 1 for the top, 2 for the bottom.
    pub fn column(self, col: usize) -> u8 {
        u8::from(self.top.get(col) == Some(&b'.'))
            | u8::from(self.bottom.get(col) == Some(&b'.')) << 1
    }
}
