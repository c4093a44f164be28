use serde::Serialize;

use crate::problems::little_squares::{Board, Move, Piece, Winner};

/// One step of either method's walk-through. A strip is a pair of rows.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "LittleSquaresStep"))]
#[serde(tag = "kind")]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Step {
    /// No move crosses the line between two strips.
    Idea {
        /// The board being solved.
        input: Board,
    },
    /// The board is therefore several independent games.
    Apart {
        /// The board being solved.
        input: Board,
    },

    /// One of the table's simplest strips is worked out.
    Sample {
        /// The sample strip, as a board of two rows.
        input: Board,
        /// Every move in the strip, with the value that it leaves.
        replies: Vec<StripMove>,
        /// The least value that no reply has, which is called their mex.
        value: u8,
    },
    /// The rest of the table is filled in the same way.
    Table {
        /// The board being solved.
        input: Board,
        /// How many strips the table holds: 4^width.
        strips: usize,
        /// The values of its first 32, or of all if there are fewer.
        first: Vec<u8>,
    },
    /// The positions one move away from `strip`.
    Replies {
        /// The board being solved.
        input: Board,
        /// The Grundy values of the strips that have one so far, from the top.
        values: Vec<u8>,
        /// The strip's index, from 0 at the top.
        strip: usize,
        /// Every move in the strip, with the value that it leaves.
        replies: Vec<StripMove>,
    },
    /// The strip's value, the last of `values`, is the least that no reply has.
    Mex {
        /// The board being solved.
        input: Board,
        /// The Grundy values of the strips that have one so far, from the top.
        values: Vec<u8>,
        /// The strip's index, from 0 at the top.
        strip: usize,
        /// Every move in the strip, with the value that it leaves.
        replies: Vec<StripMove>,
    },

    /// Strips come apart again, into runs and loose cells.
    Pieces {
        /// The board being solved.
        input: Board,
        /// The pieces of the whole board, strip by strip from the left.
        pieces: Vec<Piece>,
    },
    /// The value of a run of empty columns is the least that none of its splits has.
    Run {
        /// The run's length.
        columns: usize,
        /// The moves in it.
        splits: Vec<Split>,
        /// The values of runs from length 0 up to this one.
        runs: Vec<u8>,
    },
    /// The values of long runs repeat.
    Period {
        /// The values of runs from length 0 on.
        runs: Vec<u8>,
        /// The length at which the repetition starts.
        from: usize,
        /// How many lengths apart equal values are.
        period: usize,
    },
    /// The XOR of the values of the pieces in `strip` is the last of `values`.
    Sum {
        /// The board being solved.
        input: Board,
        /// The Grundy values of the strips that have one so far, from the top.
        values: Vec<u8>,
        /// The strip's index, from 0 at the top.
        strip: usize,
        /// The pieces of the whole board, strip by strip from the left.
        pieces: Vec<Piece>,
    },

    /// The strips' values are combined.
    Xor {
        /// The board being solved.
        input: Board,
        /// The Grundy values of the strips that have one so far, from the top.
        values: Vec<u8>,
        /// The XOR of all the strips' values.
        xor: u8,
    },
    /// `played` changes the value of `strip` to `after`, which makes the XOR 0.
    Move {
        /// The board being solved.
        input: Board,
        /// The Grundy values of the strips that have one so far, from the top.
        values: Vec<u8>,
        /// The XOR of all the strips' values.
        xor: u8,
        /// The strip's index, from 0 at the top.
        strip: usize,
        /// The winning move.
        played: Move,
        /// The strip's value once it is made.
        after: u8,
    },
    /// The first player wins unless the XOR is 0.
    Answer {
        /// The board being solved.
        input: Board,
        /// The Grundy values of the strips that have one so far, from the top.
        values: Vec<u8>,
        /// The XOR of all the strips' values.
        xor: u8,
        /// The winner.
        answer: Winner,
        /// How the first player should start, if they win.
        winning_move: Option<Move>,
    },
}

/// A move in a strip, and the strip's value after it.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct StripMove {
    /// The square that it fills.
    pub played: Move,
    /// The strip's Grundy value afterwards.
    pub value: u8,
}

/// A move of `size` in a run, which leaves runs of `left` and `right` columns. Mirror images are
/// left out.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Split {
    /// 1 for a single cell, or 2 for a block.
    pub size: usize,
    /// The empty columns left before the move.
    pub left: usize,
    /// The empty columns left after it.
    pub right: usize,
    /// The XOR of those two runs' values, and of 1 if a loose cell remains.
    pub value: u8,
}
