//! Collecting cells into equal rows.

use super::Board;
use crate::Cause;
use crate::problems::little_squares::board::{MAX_CELLS, TOO_MANY_CELLS};

pub(super) const BETWEEN_CELLS: [char; 8] = [' ', '\t', '\n', ',', ';', '|', '"', '\''];
const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];

fn is_empty(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '□' | '·' | '⬜' | '◻' | '☐')
}

pub(super) fn is_cell(symbol: char) -> bool {
    is_empty(symbol) || matches!(symbol, '#' | '1' | 'X' | 'x' | '■' | '⬛' | '◼' | '█')
}

/// Whether `text` marks any cell as empty.
pub(super) fn shows_empty(text: &str) -> bool {
    text.contains(is_empty)
}

/// Whether `text` has only what stands between cells.
pub(super) fn is_blank(text: &str) -> bool {
    text.trim_start_matches(BETWEEN_CELLS).is_empty()
}

/// Whether no two cells stand side by side.
pub(super) fn cells_are_apart(text: &str) -> bool {
    text.split(BETWEEN_CELLS).all(|run| run.chars().nth(1).is_none())
}

/// A board being read.
#[derive(Default)]
pub(super) struct Cells {
    /// Whether the board marks its empty cells, so that a space cannot be meant as one.
    pub shows_empty: bool,
    cells: String,
    width: usize,
    height: usize,
    /// Whether the cells are digits. A 0 among dots is a typo, not a cell.
    digits: Option<bool>,
    /// How many blank columns stand left of the first row.
    margin: Option<usize>,
}

impl Cells {
    pub fn new(shows_empty: bool) -> Self {
        Self { shows_empty, ..Self::default() }
    }

    /// Adds a row whose cells are either all run together or all apart.
    pub fn row(&mut self, text: &str) -> Result<(), Cause> {
        let row = text.trim_matches(BETWEEN_CELLS);
        let is_apart = cells_are_apart(row);
        // Blank columns may stand left of the whole table. A blank in only some rows is a lost cell.
        let before = &text[..text.len() - text.trim_start_matches(BETWEEN_CELLS).len()];
        let delimiter = row.chars().find(|c| DELIMITERS.contains(c)).unwrap_or(',');
        let margin = if is_apart { before.matches(delimiter).count() } else { 0 };
        if *self.margin.get_or_insert(margin) != margin {
            let row = if Some(margin) < self.margin { 1 } else { self.height + 1 };
            return Err(Cause::BadCell { found: " ".into(), row, col: 1 });
        }
        let mut previous = ' ';
        for symbol in row.chars().filter(|c| !(is_apart && matches!(c, ' ' | '"' | '\''))) {
            // Two delimiters in a row hold a blank, which must not vanish.
            let is_blank = symbol == previous && DELIMITERS.contains(&symbol);
            if is_blank || !(is_apart && BETWEEN_CELLS.contains(&symbol)) {
                self.cell(symbol)?;
            }
            previous = symbol;
        }
        self.end_row()
    }

    /// Adds a row whose ends are known, so that a space in it may have been meant as a cell.
    pub fn exact_row(&mut self, text: &str) -> Result<(), Cause> {
        let is_padded = text.contains(' ') || text.trim_matches(BETWEEN_CELLS) != text;
        if is_blank(text) || (is_padded && !self.shows_empty) {
            text.chars().try_for_each(|symbol| self.cell(symbol))?;
            return self.end_row();
        }
        self.row(text)
    }

    /// Adds a row such as `"", " ", "X"`. A blank in quotes is an empty cell, and one without is a fault.
    pub fn list_row(&mut self, list: &str) -> Result<(), Cause> {
        let (mut is_quoted, mut has_cell) = (false, false);
        for symbol in list.chars() {
            match symbol {
                '"' | '\'' => {
                    if is_quoted && !has_cell {
                        self.push('.')?;
                    }
                    (has_cell, is_quoted) = (is_quoted, !is_quoted);
                }
                ',' if has_cell => has_cell = false,
                _ if symbol != ',' && BETWEEN_CELLS.contains(&symbol) => {}
                _ => {
                    self.cell(symbol)?;
                    has_cell = true;
                }
            }
        }
        self.end_row()
    }

    /// Adds a table's or a list's item, which is an empty cell if it is blank.
    pub fn item(&mut self, text: &str) -> Result<(), Cause> {
        match text.trim() {
            "" => self.push('.'),
            cells => cells.chars().try_for_each(|symbol| self.cell(symbol)),
        }
    }

    pub fn end_row(&mut self) -> Result<(), Cause> {
        let found = self.in_row();
        if self.height > 0 && found != self.width {
            return Err(Cause::RaggedRow { row: self.height + 1, found, expected: self.width });
        }
        (self.width, self.height) = (found, self.height + 1);
        Ok(())
    }

    pub fn finish(self) -> Result<Board, Cause> {
        if self.cells.is_empty() {
            return Err(Cause::Missing);
        }
        Ok(Board::from_cells(self.width, &self.cells))
    }

    fn cell(&mut self, symbol: char) -> Result<(), Cause> {
        let is_digit = symbol.is_ascii_digit();
        if !is_cell(symbol) || *self.digits.get_or_insert(is_digit) != is_digit {
            return Err(Cause::BadCell {
                found: symbol.into(),
                row: self.height + 1,
                col: self.in_row() + 1,
            });
        }
        self.push(if is_empty(symbol) { '.' } else { '#' })
    }

    fn push(&mut self, cell: char) -> Result<(), Cause> {
        if self.cells.len() == MAX_CELLS {
            return Err(TOO_MANY_CELLS);
        }
        self.cells.push(cell);
        Ok(())
    }

    fn in_row(&self) -> usize {
        self.cells.len() - self.height * self.width
    }
}
