//! Collecting cells into equal rows.

use super::Board;
use crate::problems::little_squares::board::{MAX_CELLS, TOO_MANY_CELLS};
use crate::text::scan::{Slice, Trimmed, has_any, pieces, trim, trim_end, trim_start, until};
use crate::{Cause, Meter};

pub(crate) const BETWEEN_CELLS: &str = " \t\n,;|\"'";

#[inline(always)]
pub(crate) fn is_empty(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '□' | '·' | '⬜' | '◻' | '☐')
}

#[inline(always)]
pub(crate) fn is_cell(symbol: char) -> bool {
    is_empty(symbol) || matches!(symbol, '#' | '1' | 'X' | 'x' | '■' | '⬛' | '◼' | '█')
}

pub(crate) fn shows_empty(text: &str) -> bool {
    has_any(text, ".0") || (!text.is_ascii() && text.chars().any(is_empty))
}

/// A board being read.
#[derive(Default)]
pub(crate) struct Rows {
    cells: String,
    width: usize,
    done: usize,
    /// Whether the cells are digits. A 0 among dots is a typo, not a cell.
    digits: Option<bool>,
    /// How many blank cells stand before the first row.
    margin: Option<usize>,
}

impl Rows {
    fn in_row(&self) -> usize {
        self.cells.len() - self.done * self.width
    }

    fn bad_cell(&self, found: char) -> Cause {
        Cause::BadCell { found: found.into(), row: self.done + 1, col: self.in_row() + 1 }
    }

    pub fn cell(&mut self, symbol: char) -> Result<(), Cause> {
        let digit = symbol.is_ascii_digit();
        if !is_cell(symbol) || *self.digits.get_or_insert(digit) != digit {
            return Err(self.bad_cell(symbol));
        }
        if self.cells.len() == MAX_CELLS {
            return Err(TOO_MANY_CELLS);
        }
        self.cells.push(if is_empty(symbol) { '.' } else { '#' });
        Ok(())
    }

    /// Adds cells that are already `.` and `#`.
    fn append(&mut self, cells: &str) -> Result<(), Cause> {
        if self.cells.len() + cells.len() > MAX_CELLS {
            return Err(TOO_MANY_CELLS);
        }
        self.cells.push_str(cells);
        Ok(())
    }

    /// Adds a table's or a list's item, which is an empty cell if it is blank.
    pub fn field(&mut self, text: &str) -> Result<(), Cause> {
        match text.trimmed() {
            "" => self.append("."),
            cells => cells.chars().try_for_each(|symbol| self.cell(symbol)),
        }
    }

    /// Adds a row whose ends are known, so that a space in it may have been meant as a cell.
    ///
    /// Spaces are only spacing if the board `shows_empty` cells in some other way.
    pub fn quoted_row(&mut self, text: &str, shows_empty: bool) -> Result<(), Cause> {
        if is_blank(text)
            || (!shows_empty
                && (has_any(text, " ") || trim(text, BETWEEN_CELLS).len() < text.len()))
        {
            text.chars().try_for_each(|symbol| self.cell(symbol))?;
            return self.end_row();
        }
        self.row(text)
    }

    /// Adds a row whose cells are either all run together or all apart.
    pub fn row(&mut self, text: &str) -> Result<(), Cause> {
        if is_plain(text) && self.digits != Some(true) && self.margin.unwrap_or(0) == 0 {
            (self.digits, self.margin) = (Some(false), Some(0));
            self.append(text)?;
            return self.end_row();
        }
        let cells = trim_start(text, BETWEEN_CELLS);
        let before = text.slice(..text.len() - cells.len());
        let cells = trim_end(cells, BETWEEN_CELLS);
        let apart = cells_are_apart(cells);
        // Blank columns may stand left of the whole table. A blank in only some rows is a lost cell.
        let delimiter = until(cells, ",;|\t").1.chars().next().unwrap_or(',');
        let margin = if apart { before.matches(delimiter).count() } else { 0 };
        if *self.margin.get_or_insert(margin) != margin {
            let row = if Some(margin) < self.margin { 1 } else { self.done + 1 };
            return Err(Cause::BadCell { found: " ".into(), row, col: 1 });
        }
        let mut previous = ' ';
        for symbol in cells.chars().filter(|&symbol| !(apart && matches!(symbol, ' ' | '"' | '\'')))
        {
            // Two delimiters in a row hold a blank, which must not vanish.
            let blank = symbol == previous && matches!(symbol, ',' | ';' | '|' | '\t');
            if blank || !(apart && between_cells(symbol)) {
                self.cell(symbol)?;
            }
            previous = symbol;
        }
        self.end_row()
    }

    pub fn end_row(&mut self) -> Result<(), Cause> {
        let found = self.in_row();
        if self.done > 0 && found != self.width {
            return Err(Cause::RaggedRow { row: self.done + 1, found, expected: self.width });
        }
        (self.width, self.done) = (found, self.done + 1);
        Ok(())
    }

    pub fn finish(self) -> Result<Board, Cause> {
        if self.cells.is_empty() {
            Err(Cause::Missing)
        } else {
            Ok(Board::from_cells(self.width, &self.cells))
        }
    }
}

/// A board of the pieces between `separators`, leaving out those that hold no cell.
///
/// `padding` is trimmed from each.
pub(crate) async fn from_rows(
    text: &str,
    separators: &str,
    padding: &str,
    meter: &Meter,
) -> Result<Board, Cause> {
    let mut rows = Rows::default();
    for line in pieces(text, separators) {
        meter.read(line).await;
        let line = trim(line, padding);
        if !is_blank(line) {
            rows.row(line)?;
        }
    }
    rows.finish()
}

/// The board, if `text` is its clean form: equal rows of `.` and `#`, on lines or between slashes.
pub(crate) fn from_clean(text: &str) -> Option<Board> {
    let width = text.len() - trim_start(text, ".#").len();
    let bytes = text.as_bytes();
    let separator = if bytes.get(width) == Some(&b'/') { b'/' } else { b'\n' };
    if width == 0 || bytes.len() > 2 * MAX_CELLS {
        return None;
    }
    // There may be millions of rows, so nothing is called for each.
    let mut cells = vec![0; bytes.len()];
    let (slots, mut at, mut count) = (cells.as_mut_slice(), 0, 0);
    while at < bytes.len() {
        let end = at + width;
        if end > bytes.len() || (end < bytes.len() && bytes[end] != separator) {
            return None;
        }
        while at < end {
            // A product, since a branch on the cells of a random board cannot be predicted.
            if (bytes[at] ^ b'.') as u32 * (bytes[at] ^ b'#') as u32 != 0 {
                return None;
            }
            slots[count] = bytes[at];
            (at, count) = (at + 1, count + 1);
        }
        at += 1;
    }
    let cells = str::from_utf8(&cells[..count]).ok()?;
    (count <= MAX_CELLS).then(|| Board::from_cells(width, cells))
}

fn is_plain(text: &str) -> bool {
    trim_start(text, ".#").is_empty()
}

/// Whether `text` has only what stands between cells.
pub(crate) fn is_blank(text: &str) -> bool {
    trim_start(text, BETWEEN_CELLS).is_empty()
}

#[inline(always)]
pub(crate) fn between_cells(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '\n' | ',' | ';' | '|' | '"' | '\'')
}

/// Whether no two characters of cells stand side by side.
pub(crate) fn cells_are_apart(text: &str) -> bool {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while at < bytes.len() {
        let starts_cell = !matches!(bytes[at], 0x80..0xc0) && !between_cells(bytes[at] as char);
        if starts_cell && !between_cells(bytes[at - 1] as char) {
            return false;
        }
        at += 1;
    }
    true
}
