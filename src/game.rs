//! Playing a problem.

use serde::Serialize;

use crate::{Cause, Error, Problem, Result};

/// A problem that can be played.
///
/// A game is its input, a seed and its moves, and nothing else. So a link restores it, and undo is
/// a shorter list. What a move's number means must never change, since links store it.
pub trait Game: Problem {
    type Position: Serialize;

    /// The position after `moves`, or why one of them is illegal.
    fn play(input: &Self::Input, seed: u32, moves: &[u32]) -> Result<Self::Position>;
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Foul {
    #[error("That move does not fit on the board.")]
    Outside,
    #[error("That place is already taken.")]
    Taken,
    #[error("A 2×2 block must stay inside one strip: rows 1–2, 3–4 and so on.")]
    AcrossStrips,
}

impl From<Foul> for Error {
    fn from(foul: Foul) -> Self {
        Cause::IllegalMove { foul }.at("moves")
    }
}
