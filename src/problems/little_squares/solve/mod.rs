//! The two methods.

pub(super) mod editorial;
pub(super) mod fast;
mod runs;

pub use fast::Piece;
pub use runs::{PERIOD, PERIOD_FROM, run_value};

use super::board::Strip;
use super::{Board, Move, Solution, Winner};

/// A way to find the Grundy values of strips. The two methods differ in nothing else.
pub(super) trait GrundyValues {
    fn value(&self, strip: Strip) -> u8;

    /// Calls `visit` with each move and the strip's value after it, until it returns `true`.
    fn moves(&self, strip: Strip, visit: &mut dyn FnMut(Move, u8) -> bool);
}

impl Solution {
    pub(super) fn find(board: &Board, grundy: &dyn GrundyValues) -> Self {
        let (mut strips, mut xor) = (vec![0; board.height().div_ceil(2)], 0);
        let (values, mut index) = (strips.as_mut_slice(), 0);
        while index < values.len() {
            values[index] = grundy.value(board.strip(index));
            (xor, index) = (xor ^ values[index], index + 1);
        }
        // A strip can move to every value below its own. So the winning move is in any strip whose
        // value gets smaller when XORed with the total.
        let mut winning_move = None;
        if xor != 0
            && let Some(index) = strips.iter().position(|&value| value ^ xor < value)
        {
            grundy.moves(board.strip(index), &mut |candidate, after| {
                winning_move = Some(candidate);
                after == strips[index] ^ xor
            });
        }
        Self { input: board.clone(), answer: Winner::first_if(xor != 0), strips, xor, winning_move }
    }
}
