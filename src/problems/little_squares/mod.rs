//! LittleSquares (TopCoder SRM 389): who wins a game of filling single cells and 2×2 blocks, where
//! a block's top row is row 0, 2, 4, …

pub mod blame;
mod board;
mod figures;
mod input;
mod judge;
#[cfg(feature = "ladders")]
pub(crate) mod ladder;
mod play;
pub mod questions;
mod solve;
mod study;
mod trace;

use serde::Serialize;

pub use board::{Board, Move};
pub use figures::{GraphNode, NimState, Take, game_graph, nim, nim_with_heaps, strip_replies};
pub use play::{CellState, Choice, Match, MatchState, Opponent, Player, Position};
use solve::{GrundyValues, editorial, fast};
pub use solve::{PERIOD, PERIOD_FROM, Piece, run_value};
pub use study::{Details, PitfallKind};
pub use trace::{Split, Step, StripMove, is_drawable};

use crate::text::RawInput;
use crate::{Answer, Meter, Method, Problem, Random, Result, Trace};

/// The problem, as a [`Problem`], a [`Study`](crate::Study) and a [`Game`](crate::Game).
///
/// `editorial` takes O(width · 4^width) time and 4^width bytes, up to width 12. `fast` takes one
/// pass over the board.
pub struct LittleSquares;

/// Who wins a board, and the Grundy values that prove it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "LittleSquaresSolution"))]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// The board as it was understood.
    pub input: Board,
    /// Who fills the last cell under optimal play.
    pub answer: Winner,
    /// The Grundy value of each pair of rows.
    pub strips: Vec<u8>,
    /// Their XOR.
    pub xor: u8,
    /// A move that leaves an XOR of 0, where the first player wins.
    pub winning_move: Option<Move>,
}

/// The player who can force a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Winner {
    /// The player to move.
    First,
    /// The other player, who also wins a board that is already full.
    Second,
}

impl Winner {
    fn first_if(wins: bool) -> Self {
        if wins { Self::First } else { Self::Second }
    }

    fn answer(self) -> Answer {
        Answer::Word(if self == Self::First { "first" } else { "second" })
    }
}

/// The parts of the walk-throughs, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "LittleSquaresChapter"))]
#[serde(rename_all = "kebab-case")]
pub enum Chapter {
    /// Why each pair of rows is a game of its own.
    Idea,
    /// Valuing every possible strip, in the editorial method.
    Table,
    /// Valuing runs of empty columns, in the fast method.
    Runs,
    /// Valuing this board's strips.
    Strips,
    /// Combining their values, and finding a winning move.
    Xor,
    /// Who wins.
    Answer,
}

impl Problem for LittleSquares {
    type Input = Board;
    type Solution = Solution;
    type Step = Step;
    type Chapter = Chapter;

    fn read(raw: &RawInput) -> Result<Board> {
        input::read(raw)
    }

    fn write(board: &Board) -> Vec<(&'static str, String)> {
        vec![("board", board.to_string())]
    }

    fn random(random: &mut Random) -> Result<Board> {
        let (rows, cols) = (2 * random.between(2, 3), 2 * random.between(2, 4));
        let filled: Vec<bool> = (0..rows * cols).map(|_| random.below(4) == 0).collect();
        Board::from_fn(rows as usize, cols as usize, |row, col| filled[row * cols as usize + col])
    }

    fn answer(solution: &Solution) -> Answer {
        solution.answer.answer()
    }

    async fn solve_metered(board: &Board, method: Method, meter: &Meter) -> Result<Solution> {
        Ok(match method {
            Method::Editorial => {
                Solution::find(board, &editorial::Table::fill(board, meter).await?)
            }
            Method::Fast => {
                let solution = Solution::find(board, &fast::Pieces);
                meter.spend((solution.strips.len() * board.width()) as u64).await;
                solution
            }
        })
    }

    async fn trace_metered(
        board: &Board,
        method: Method,
        meter: &Meter,
    ) -> Result<Trace<Step, Chapter>> {
        trace::check_drawable(board)?;
        Ok(match method {
            Method::Editorial => {
                trace::editorial(board, &editorial::Table::fill(board, meter).await?)
            }
            Method::Fast => trace::fast(board),
        })
    }
}
