//! What the figures show that no walk-through does.

mod graph;
mod nim;

pub use graph::{GraphNode, game_graph};
pub use nim::{NimState, Take, nim, nim_with_heaps};

use super::fast::Pieces;
use super::trace::{check_drawable, replies};
use super::{Board, StripMove};
use crate::Result;

/// For each strip, every move in it and the Grundy value that the move leaves.
///
/// # Errors
///
/// [`Cause::TraceLimit`](crate::Cause::TraceLimit) if the board is too large to draw.
pub fn strip_replies(board: &Board) -> Result<Vec<Vec<StripMove>>> {
    check_drawable(board)?;
    Ok(board.strips().map(|strip| replies(&Pieces, strip)).collect())
}
