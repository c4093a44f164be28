//! Solutions name a strip by its cells, in one of many orders, or by the length of a run.

use serde::Serialize;
use serde::ser::SerializeStruct;

use super::{Board, LittleSquares, run_value};
use crate::Problem;
use crate::blame::{Blame, Part};

/// The contest's widest board.
const WIDEST: usize = 10;
const LONGEST_RUN: i64 = 30;

/// A pair of rows, or a run of wholly empty columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "wasm",
    tsify(rename = "LittleSquaresState", type = "{ strip: [string, string] }")
)]
pub struct State {
    /// Bit c is set where column c is empty.
    rows: [u32; 2],
    /// The board's, or 0 for a run.
    width: usize,
}

/// How a solution names a strip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "LittleSquaresIndexing"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Indexing {
    /// By the length of a run.
    Run,
    /// By its cells.
    Cells(Cells),
}

/// Where each cell is, from the lowest bit or the first character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Cells {
    /// Their order.
    pub order: CellOrder,
    /// What stands for a cell.
    pub mark: CellMark,
    /// The room that a row has.
    pub room: RowRoom,
    /// Whether the last column comes first.
    pub is_mirrored: bool,
    /// Whether the bottom row comes first.
    pub is_flipped: bool,
}

/// The order of a strip's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CellOrder {
    /// One index: a row, and then the other.
    Rows,
    /// One index: a column at a time.
    Columns,
    /// Two indices: the top row's, and the bottom row's.
    EachRow,
}

/// What stands for a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CellMark {
    /// A bit, which is 1 where it is filled.
    Filled,
    /// A bit, which is 1 where it is empty.
    Empty,
    /// `#` or `.`.
    Text,
}

/// The room that a row has in an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum RowRoom {
    /// As many cells as the board is wide.
    Board,
    /// Ten cells, of which those past the board should be filled.
    Ten,
    /// Ten bits, of which those past the board are 0 and go unused.
    TenBits,
}

impl State {
    fn run(length: u32) -> Self {
        Self { rows: [(1 << length) - 1; 2], width: 0 }
    }

    /// The lengths of its runs.
    fn runs(self) -> impl Iterator<Item = u32> {
        let mut columns = self.rows[0] & self.rows[1];
        std::iter::from_fn(move || {
            columns = columns.checked_shr(columns.trailing_zeros())?;
            let length = columns.trailing_ones();
            columns >>= length;
            Some(length)
        })
    }

    fn loose_cells(self) -> u32 {
        (self.rows[0] ^ self.rows[1]).count_ones()
    }
}

impl Serialize for State {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let width = self.width.max(32 - (self.rows[0] | self.rows[1]).leading_zeros() as usize);
        let cell = |row: u32, col| if row >> col & 1 == 1 { '.' } else { '#' };
        let strip = self.rows.map(|row| (0..width).map(|col| cell(row, col)).collect::<String>());
        let mut fields = serializer.serialize_struct("State", 1)?;
        fields.serialize_field("strip", &strip)?;
        fields.end()
    }
}

impl Cells {
    /// The columns that are part of the game, and the length of an index.
    fn sizes(self, width: usize) -> (usize, usize) {
        let room = if self.room == RowRoom::Board { width } else { WIDEST };
        let columns = if self.room == RowRoom::Ten { WIDEST } else { width };
        (columns, if self.order == CellOrder::EachRow { room } else { 2 * room })
    }

    /// Each cell's row and column, with its index and its place there.
    fn places(self, width: usize) -> impl Iterator<Item = [usize; 4]> {
        let (columns, length) = self.sizes(width);
        (0..2 * columns).map(move |cell| {
            let (row, col) = (cell % 2, cell / 2);
            let down = row ^ usize::from(self.is_flipped);
            let along = if self.is_mirrored { columns - 1 - col } else { col };
            match self.order {
                CellOrder::Rows => [row, col, 0, down * length / 2 + along],
                CellOrder::Columns => [row, col, 0, 2 * along + down],
                CellOrder::EachRow => [row, col, row, along],
            }
        })
    }

    fn bits(self, part: &Part, length: usize) -> Option<u32> {
        match (part, self.mark) {
            (Part::Whole(bits), CellMark::Filled | CellMark::Empty) => (*bits).try_into().ok(),
            (Part::Text(text), CellMark::Text) if text.len() == length => {
                let bit = |cell| b".#".iter().position(|&mark| mark == cell);
                text.bytes().rev().try_fold(0, |bits, cell| Some(2 * bits + bit(cell)? as u32))
            }
            _ => None,
        }
    }
}

impl Blame for LittleSquares {
    type State = State;
    type Indexing = Indexing;

    const IS_ANSWER: bool = false;

    fn probes() -> Vec<Board> {
        // A table for six columns is too long to record. These strips are unlike their own images.
        let boards = ["#.../..../..#./..##/..../....", "##../#.../...#/.#.#"];
        boards.into_iter().filter_map(|text| Self::parse(text).ok()).collect()
    }

    fn indexings() -> Vec<(Indexing, usize)> {
        use {CellMark::*, CellOrder::*, RowRoom::*};
        let mut all = vec![(Indexing::Run, 1)];
        let rooms = [(Filled, Board), (Empty, Board), (Text, Board), (Empty, Ten), (Filled, Ten)];
        for (is_mirrored, is_flipped) in
            [(false, false), (false, true), (true, false), (true, true)]
        {
            for (mark, room) in rooms.into_iter().chain([(Filled, TenBits)]) {
                for (order, count) in [(Rows, 1), (Columns, 1), (EachRow, 2)] {
                    // Two indices are tried in both orders anyway.
                    if (order != EachRow || !is_flipped) && (order == Rows || room != TenBits) {
                        let cells = Cells { order, mark, room, is_mirrored, is_flipped };
                        all.push((Indexing::Cells(cells), count));
                    }
                }
            }
        }
        all
    }

    fn decode(indexing: Indexing, board: &Board, parts: &[Part]) -> Option<State> {
        let width = Some(board.width()).filter(|&width| width <= WIDEST)?;
        let cells = match (indexing, parts) {
            (Indexing::Cells(cells), _) => cells,
            (_, &[Part::Whole(length @ 0..=LONGEST_RUN)]) => {
                return Some(State::run(length as u32));
            }
            _ => return None,
        };
        let (mut masks, mut rows) = ([0; 2], [0; 2]);
        for (mask, part) in masks.iter_mut().zip(parts) {
            *mask = cells.bits(part, cells.sizes(width).1)?;
        }
        for [row, col, index, place] in cells.places(width) {
            let is_set = masks[index] >> place & 1 == 1;
            rows[row] |= u32::from(is_set == (cells.mark == CellMark::Empty)) << col;
            masks[index] &= !(1 << place);
        }
        (masks == [0; 2]).then_some(State { rows, width })
    }

    fn encode(indexing: Indexing, _: &Board, State { rows, width }: State) -> Vec<Part> {
        let Indexing::Cells(cells) = indexing else {
            return vec![Part::Whole(rows[0].count_ones().into())];
        };
        let mut masks = vec![0; if cells.order == CellOrder::EachRow { 2 } else { 1 }];
        for [row, col, index, place] in cells.places(width) {
            let is_empty = rows[row] >> col & 1 == 1;
            masks[index] |= i64::from(is_empty == (cells.mark == CellMark::Empty)) << place;
        }
        let text = |mask: i64| {
            (0..cells.sizes(width).1).map(|at| ['.', '#'][(mask >> at & 1) as usize]).collect()
        };
        let part = |mask| match cells.mark {
            CellMark::Text => Part::Text(text(mask)),
            _ => Part::Whole(mask),
        };
        masks.into_iter().map(part).collect()
    }

    fn starts(indexing: Indexing, board: &Board) -> Vec<State> {
        let width = board.width().min(WIDEST);
        let strips = board.strips().map(|strip| {
            let bits =
                |row| (0..width).map(move |col| u32::from(strip.column(col) >> row & 1) << col);
            State { rows: [0, 1].map(|row: u8| bits(row).sum()), width }
        });
        match indexing {
            Indexing::Run => strips.flat_map(State::runs).map(State::run).collect(),
            Indexing::Cells(_) => strips.filter(|strip| strip.rows != [0; 2]).collect(),
        }
    }

    fn next(State { rows: [top, bottom], width }: State) -> Vec<State> {
        if width == 0 {
            return (0..top.count_ones()).map(State::run).collect();
        }
        let moves = (0..WIDEST).flat_map(|col| [[1 << col, 0], [0, 1 << col], [3 << col; 2]]);
        let legal =
            moves.filter(|[above, below]| top & above == *above && bottom & below == *below);
        legal.map(|[above, below]| State { rows: [top ^ above, bottom ^ below], width }).collect()
    }

    fn values(_: &Board) -> impl Fn(State) -> f64 {
        |state: State| {
            let runs = state.runs().map(|length| run_value(length as usize));
            runs.fold(state.loose_cells() as u8 & 1, |all, run| all ^ run).into()
        }
    }

    fn lookalikes(_: State, value: f64) -> Vec<f64> {
        // Win or lose, one more so that 0 can mean unknown, and the value as a bit.
        vec![value.min(1.0), value + 1.0, f64::from(1 << value as u8)]
    }

    /// The same pieces are the same game, wherever they lie.
    fn is_like(one: State, other: State) -> bool {
        let lengths = |state: State| state.runs().map(|run| 1u128 << (4 * run)).sum::<u128>();
        one == other || (one.loose_cells() == other.loose_cells() && lengths(one) == lengths(other))
    }
}
