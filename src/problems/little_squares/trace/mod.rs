//! Both walk-throughs. They open and close alike, and differ in how a strip gets its value.

mod step;

pub use step::{Split, Step, StripMove};

use super::board::Strip;
use super::editorial::Table;
use super::fast::{Pieces, pieces, value_after};
use super::{Board, Chapter, GrundyValues, PERIOD, PERIOD_FROM, Solution, run_value};
use crate::{Cause, Result, Trace, Unit};

const MAX_ROWS: usize = 12;
const MAX_COLUMNS: usize = 20;
/// The table's simplest strips, each with its width: from no empty cell to four.
const SAMPLES: [(usize, &str); 5] = [(1, "##"), (1, ".#"), (1, ".."), (2, "...#"), (2, "....")];
const TABLE_SHOWN: usize = 32;
/// Runs up to this long are always worked out, since shorter ones show no pattern.
const RUNS_SHOWN: usize = 4;
const PERIODS_SHOWN: usize = 10;

/// Whether a board of this size is small enough to be drawn, walked through and played.
pub fn is_drawable(rows: usize, columns: usize) -> bool {
    rows <= MAX_ROWS && columns <= MAX_COLUMNS
}

/// The limit, if any, by which `board` is too large to draw.
pub(crate) fn undrawable(board: &Board) -> Option<(u64, Unit)> {
    let sides =
        [(board.height(), MAX_ROWS, Unit::Rows), (board.width(), MAX_COLUMNS, Unit::Columns)];
    sides
        .into_iter()
        .find(|(side, limit, _)| side > limit)
        .map(|(_, limit, unit)| (limit as u64, unit))
}

pub(super) fn check_drawable(board: &Board) -> Result<()> {
    match undrawable(board) {
        Some((limit, unit)) => Err(Cause::TraceLimit { limit, unit }.at("board")),
        None => Ok(()),
    }
}

pub(crate) fn editorial(board: &Board, table: &Table) -> Trace<Step, Chapter> {
    let mut trace = opening(board);
    trace.chapter(Chapter::Table);
    for (width, cells) in SAMPLES.into_iter().filter(|(width, _)| *width <= board.width()) {
        let sample = Board::from_cells(width, cells);
        for strip in sample.strips() {
            let (replies, value) = (replies(table, strip), table.value(strip));
            trace.highlight(0).push(Step::Sample { input: sample.clone(), replies, value });
        }
    }
    let first = table.values().iter().take(TABLE_SHOWN).copied().collect();
    trace.push(Step::Table { input: board.clone(), strips: table.values().len(), first });

    let solution = Solution::find(board, table);
    trace.chapter(Chapter::Strips);
    for (strip, cells) in board.strips().enumerate() {
        let (input, replies) = (board.clone(), replies(table, cells));
        let values = solution.strips[..strip].to_vec();
        trace.push(Step::Replies { input: input.clone(), values, strip, replies: replies.clone() });
        let values = solution.strips[..=strip].to_vec();
        trace.highlight(0).push(Step::Mex { input, values, strip, replies });
    }
    with_ending(trace, solution)
}

pub(crate) fn fast(board: &Board) -> Trace<Step, Chapter> {
    let mut trace = opening(board);
    let all: Vec<_> = board.strips().flat_map(pieces).collect();
    trace.highlight(0).push(Step::Pieces { input: board.clone(), pieces: all.clone() });

    trace.chapter(Chapter::Runs);
    let longest = all.iter().map(|piece| piece.columns).fold(RUNS_SHOWN, usize::max);
    for columns in 1..=longest {
        let mut splits = Vec::new();
        for size in 1..=columns.min(2) {
            for left in 0..=(columns - size) / 2 {
                let value = value_after(columns, left, size);
                splits.push(Split { size, left, right: columns - size - left, value });
            }
        }
        trace.push(Step::Run { columns, splits, runs: (0..=columns).map(run_value).collect() });
    }
    let runs = (0..PERIODS_SHOWN * PERIOD).map(run_value).collect();
    trace.highlight(0).push(Step::Period { runs, from: PERIOD_FROM, period: PERIOD });

    let solution = Solution::find(board, &Pieces);
    trace.chapter(Chapter::Strips);
    for strip in 0..solution.strips.len() {
        let values = solution.strips[..=strip].to_vec();
        trace.highlight(0).push(Step::Sum {
            input: board.clone(),
            values,
            strip,
            pieces: all.clone(),
        });
    }
    with_ending(trace, solution)
}

pub(super) fn replies(grundy: &dyn GrundyValues, strip: Strip) -> Vec<StripMove> {
    let mut replies = Vec::new();
    grundy.moves(strip, &mut |played, value| {
        replies.push(StripMove { played, value });
        false
    });
    replies
}

fn opening(board: &Board) -> Trace<Step, Chapter> {
    let mut trace = Trace::new();
    trace.chapter(Chapter::Idea).push(Step::Idea { input: board.clone() });
    trace.push(Step::Apart { input: board.clone() });
    trace
}

fn with_ending(mut trace: Trace<Step, Chapter>, solution: Solution) -> Trace<Step, Chapter> {
    let Solution { input, answer, strips: values, xor, winning_move } = solution;
    trace.chapter(Chapter::Xor).push(Step::Xor {
        input: input.clone(),
        values: values.clone(),
        xor,
    });
    if let Some(played) = winning_move {
        let strip = played.row / 2;
        let (input, values, after) = (input.clone(), values.clone(), values[strip] ^ xor);
        trace.highlight(0).push(Step::Move { input, values, xor, strip, played, after });
    }
    trace.chapter(Chapter::Answer).push(Step::Answer { input, values, xor, answer, winning_move });
    trace
}
