use serde::Serialize;

use super::fast::Pieces;
use super::{Board, LittleSquares, Move, Solution, Valuer, Winner};
use crate::{Meter, Pitfall, Result, Study};

/// Enough for every move on any board that is drawn.
const MAX_LISTED: usize = 2_000;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "LittleSquaresDetails"))]
#[serde(rename_all = "camelCase")]
pub struct Details {
    /// How many moves there are, and how many of them win.
    pub moves: usize,
    pub wins: usize,
    /// The first 2,000 of those.
    pub winning_moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "LittleSquaresMistake"))]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// Testing for an XOR of 1.
    XorIsOne,
    /// Combining strips by win or loss instead of by value.
    WinOrLoss,
    /// Going by the parity of the empty cells.
    Parity,
}

impl Study for LittleSquares {
    type Details = Details;
    type Mistake = Mistake;

    async fn details_metered(board: &Board, _seed: u32, meter: &Meter) -> Details {
        let Solution { strips, xor, .. } = Solution::find(board, &Pieces);
        let mut details = Details { moves: 0, wins: 0, winning_moves: Vec::new() };
        meter.plan((strips.len() * board.width()) as u64);
        for (strip, value) in board.strips().zip(strips) {
            Pieces.moves(strip, &mut |played, after| {
                details.moves += 1;
                if after == value ^ xor {
                    details.wins += 1;
                    details.winning_moves.extend((details.wins <= MAX_LISTED).then_some(played));
                }
                false
            });
            meter.spend(board.width() as u64).await;
        }
        details
    }

    async fn pitfalls_metered(board: &Board, _meter: &Meter) -> Result<Vec<Pitfall<Mistake>>> {
        let Solution { answer, strips, xor, .. } = Solution::find(board, &Pieces);
        let won_strips = strips.iter().filter(|&&value| value != 0).count();
        let run = |mistake, first_wins, example| {
            Pitfall::new(
                mistake,
                Some(Winner::first_if(first_wins).answer()),
                answer.answer(),
                example,
            )
        };
        Ok(vec![
            run(Mistake::XorIsOne, xor == 1, "...#/..##"),
            run(Mistake::WinOrLoss, won_strips % 2 == 1, "..##/..##/..../...."),
            run(Mistake::Parity, board.empty_cells() % 2 == 1, "../.."),
        ])
    }
}
