//! Reading a board: `titles` says what is not the grid, `size` checks a size before it, `rows`
//! cuts it into rows, and `cells` reads those.

mod cells;
mod rows;
mod size;
mod titles;

use self::cells::{Cells, is_blank, shows_empty};
use super::Board;
use crate::text::{Field, Label, RawInput, Reader, Value, excerpt, normalize};
use crate::{Cause, Result};

const BOARD: Field = Field { name: "board", aliases: "state grid 판 보드" };

pub(crate) fn read(raw: &RawInput) -> Result<Board> {
    let raw = if let RawInput::Fields(_) = raw { raw.values(&[BOARD])?[0] } else { raw };
    let board = match raw {
        RawInput::Text(text) => BoardReader.read(text).map_err(|error| *error.cause),
        RawInput::List(rows) => from_list(rows),
        RawInput::Nothing => Err(Cause::Missing),
        RawInput::Number(_) | RawInput::Fields(_) => Err(Cause::WrongType),
    };
    board.map_err(|cause| cause.at(BOARD.name))
}

/// Rows that are texts, or lists of cells.
fn from_list(rows: &[RawInput]) -> std::result::Result<Board, Cause> {
    let mut cells = Cells::new(rows.iter().any(|row| row.text().is_ok_and(shows_empty)));
    for row in rows {
        let RawInput::List(items) = row else {
            cells.exact_row(&normalize(row.text()?)?)?;
            continue;
        };
        for item in items {
            match item {
                RawInput::Number(0.0) => cells.item("0")?,
                RawInput::Number(1.0) => cells.item("1")?,
                _ => cells.item(&normalize(item.text()?)?)?,
            }
        }
        cells.end_row()?;
    }
    cells.finish()
}

struct BoardReader;

impl Reader for BoardReader {
    type Input = Board;

    fn fields(&self) -> &[Field] {
        &[BOARD]
    }

    fn is_data(&self, line: &str, below: &str) -> bool {
        let states_size = line.split_once(':').is_some_and(|(_, size)| size::is_size(size));
        states_size || !titles::is_words(line) || titles::is_like_row(line, below)
    }

    /// The grid is the last value. Only words or a size may stand before it.
    fn sort(&self, values: &[Value]) -> Result<Vec<String>> {
        // YAML's `---` and a bullet may stand there too.
        let is_punctuation = |text: &str| is_blank(text.trim_matches(|c| "(){}-* \n".contains(c)));
        let is_end = |value: &Value| {
            value.label == Label::None && value.text.trim_matches(['}', ';', ' ', '\n']).is_empty()
        };
        let last = values.iter().rposition(|value| !is_end(value)).unwrap_or(0);
        let mut text = String::new();
        for line in values[..last].iter().flat_map(|value| value.text.lines()) {
            if size::is_size(line) {
                text.extend([line, "\n"]);
            } else if !is_punctuation(line) && !titles::is_lead(line) {
                return Err(Cause::StrayText { found: excerpt(line) }.into());
            }
        }
        // The object or the call around the grid closes after it.
        let mut grid = titles::without_lead(&values[last].text);
        if values.iter().any(|value| value.call.is_some())
            || (last > 0 && values[0].text.contains('{'))
        {
            grid = grid.trim_end_matches([')', '}', ',', ';', ' ', '\n']);
        }
        // A string in code has its line ends escaped.
        text += &grid.replace("\\r", "").replace("\\n", "\n");
        Ok(vec![text])
    }

    fn parse(&self, texts: &[String]) -> Result<Board> {
        Ok(size::sized_grid(&texts[0])?)
    }
}
