use serde::Serialize;

use crate::text::{Bounds, Field, RawInput, read_numbers};
use crate::{Cause, Result};

const MAX_SIDE: u64 = 1_000_000;
const ROWS: Bounds = side(Field { name: "rows", aliases: "n r row h height 행 세로" });
const COLS: Bounds =
    side(Field { name: "cols", aliases: "m c col column columns w width 열 가로" });

const fn side(field: Field) -> Bounds {
    Bounds { field, min: 1, max: MAX_SIDE }
}

/// A board of face-down pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Deck {
    rows: u64,
    cols: u64,
}

impl Deck {
    /// Checks the board's size.
    ///
    /// # Errors
    ///
    /// A side is not from 1 to 1,000,000, or both are odd.
    pub fn new(rows: u64, cols: u64) -> Result<Self> {
        let cards = ROWS.check(rows)? * COLS.check(cols)?;
        if cards % 2 == 1 {
            return Err(Cause::OddCards { cards }.into());
        }
        Ok(Self { rows, cols })
    }

    pub(crate) fn read(raw: &RawInput) -> Result<Self> {
        let sides = read_numbers(raw, &[ROWS, COLS])?;
        Self::new(sides[0], sides[1])
    }

    /// The board's height in cards.
    pub fn rows(&self) -> u64 {
        self.rows
    }

    /// The board's width in cards.
    pub fn cols(&self) -> u64 {
        self.cols
    }

    /// Half the number of cards. The answer depends on nothing else.
    pub fn pairs(&self) -> u64 {
        self.rows * self.cols / 2
    }
}
