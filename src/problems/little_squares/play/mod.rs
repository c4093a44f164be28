//! The game and its opponents. A move's number is 2·(row·width + col) + size − 1.

mod players;

use serde::Serialize;

pub use self::players::{CellState, Match, MatchState, Opponent, Player};
use super::fast::Pieces;
use super::trace::undrawable;
use super::{Board, GrundyValues, LittleSquares, Move, Solution};
use crate::{Cause, Game, Random, Result};

/// With at most this many moves to choose from, the fallible opponent plays perfectly.
const ENDGAME_MOVES: usize = 4;

/// A game after some moves, whoever is playing it. [`Match`] adds the players.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "LittleSquaresPosition"))]
#[serde(rename_all = "camelCase")]
pub struct Position {
    /// The board as it stands, solved for the player to move.
    #[cfg_attr(feature = "wasm", tsify(type = "LittleSquaresSolution"))]
    pub now: Solution,
    /// The same as text.
    pub board: String,
    /// The moves so far, in order.
    pub played: Vec<Move>,
    /// The places in `played` of moves that turned a win into a loss.
    pub blunders: Vec<usize>,
    /// Every legal move. There is none when the game is over.
    pub choices: Vec<Choice>,
    /// The number of the move that [`Opponent::Perfect`] would make, until the game is over.
    pub perfect: Option<u32>,
    /// The same for [`Opponent::Fallible`].
    pub fallible: Option<u32>,
}

/// A legal move, and whether it is a good one.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Choice {
    /// What to add to the game's moves: 2·(row·width + col) + size − 1.
    pub number: u32,
    /// The square that it fills.
    pub played: Move,
    /// Whether it leaves the opponent a lost position.
    pub wins: bool,
}

fn choices(board: &Board) -> Vec<Choice> {
    let Solution { strips, xor, .. } = Solution::find(board, &Pieces);
    let mut choices = Vec::new();
    for (strip, value) in board.strips().zip(strips) {
        Pieces.moves(strip, &mut |played, after| {
            let number = 2 * (played.row * board.width() + played.col) + played.size - 1;
            choices.push(Choice { number: number as u32, played, wins: after == value ^ xor });
            false
        });
    }
    choices
}

/// A winning move. Failing that, the move after which the smallest share of replies win.
fn perfect(board: &Board, options: &[Choice], random: &mut Random) -> Option<u32> {
    let mut best: Vec<Choice> = options.iter().copied().filter(|choice| choice.wins).collect();
    if best.is_empty() {
        let risk = |choice: &Choice| {
            let replies = choices(&board.after(choice.played));
            (replies.iter().filter(|reply| reply.wins).count() << 20) / replies.len().max(1)
        };
        let risks: Vec<usize> = options.iter().map(risk).collect();
        let least = risks.iter().min();
        best.extend(options.iter().zip(&risks).filter(|(_, r)| Some(*r) == least).map(|(c, _)| c));
    }
    random.pick(&best).map(|choice| choice.number)
}

impl Game for LittleSquares {
    type Position = Position;

    fn play(start: &Board, seed: u32, moves: &[u32]) -> Result<Position> {
        if let Some((limit, unit)) = undrawable(start) {
            return Err(Cause::PlayLimit { limit, unit }.at("board"));
        }
        let mut now = Solution::find(start, &Pieces);
        let (mut played, mut blunders) = (Vec::new(), Vec::new());
        for &number in moves {
            let (cell, size) = (number as usize / 2, number as usize % 2 + 1);
            let next = Move { row: cell / start.width(), col: cell % start.width(), size };
            now.input.check(next)?;
            let after = Solution::find(&now.input.after(next), &Pieces);
            if now.xor != 0 && after.xor != 0 {
                blunders.push(played.len());
            }
            played.push(next);
            now = after;
        }
        let choices = choices(&now.input);
        let mut random = Random::new(seed.wrapping_mul(1_000).wrapping_add(moves.len() as u32));
        let perfect = perfect(&now.input, &choices, &mut random);
        let careless = choices.len() > ENDGAME_MOVES && random.below(2) == 0;
        let fallible =
            if careless { random.pick(&choices).map(|choice| choice.number) } else { perfect };
        Ok(Position {
            board: now.input.to_string(),
            now,
            played,
            blunders,
            choices,
            perfect,
            fallible,
        })
    }
}
