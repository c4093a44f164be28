//! Who plays a game: whose turn it is, who made each move, and what pressing a cell means.

use serde::Serialize;

use super::{Choice, Position};
use crate::problems::little_squares::{Board, LittleSquares};
use crate::{Game, Result};

/// Who plays against the reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    /// A computer that never misses a win.
    #[default]
    Perfect,
    /// A computer that moves at random half the time, until the end is in sight.
    Fallible,
    /// Another person.
    Friend,
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    /// The person who plays against the computer.
    You,
    /// The computer.
    Computer,
    /// Of two people, the one who starts.
    First,
    /// Of two people, the other.
    Second,
}

/// The players of a game.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Match {
    /// Who the reader plays against.
    pub opponent: Opponent,
    /// Whether the computer makes the first move. It means nothing between two people.
    pub computer_starts: bool,
}

/// A position, with all that depends on who is playing.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MatchState {
    /// Who is playing.
    pub players: Match,
    /// The board, the moves made and the moves that are legal.
    #[cfg_attr(feature = "wasm", tsify(type = "LittleSquaresPosition"))]
    pub position: Position,
    /// The cells, row by row.
    pub cells: Vec<Vec<CellState>>,
    /// Whose turn it is. Nobody's when the board is full.
    pub to_move: Option<Player>,
    /// Who made each move. The last of them has won if the board is full.
    pub movers: Vec<Player>,
    /// The computer's move, when it is its turn.
    pub reply: Option<u32>,
    /// The index of one of the last two moves, if by it a person gave the win away.
    pub recent_blunder: Option<usize>,
    /// In a finished game, the index of the last move by which the loser gave the win away.
    pub losing_move: Option<usize>,
}

/// A cell, and the moves that a player means by pressing it.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CellState {
    /// Whether it is filled, from the start or by a move.
    pub filled: bool,
    /// The move that fills it alone, if it is empty.
    pub single: Option<Choice>,
    /// A block that covers it, if one fits. Where two do, it is the one on the right.
    pub block: Option<Choice>,
}

impl Match {
    /// Who makes the move at `index`, from 0.
    fn player(self, index: usize) -> Player {
        let is_starter = index.is_multiple_of(2);
        match self.opponent {
            Opponent::Friend if is_starter => Player::First,
            Opponent::Friend => Player::Second,
            _ if is_starter == self.computer_starts => Player::Computer,
            _ => Player::You,
        }
    }

    /// The state after `moves`. `seed` fixes the computer's choice among equally good moves.
    ///
    /// # Errors
    ///
    /// As for [`Game::play`].
    pub fn play(self, start: &Board, seed: u32, moves: &[u32]) -> Result<MatchState> {
        let position = LittleSquares::play(start, seed, moves)?;
        let count = moves.len();
        let to_move = (!position.choices.is_empty()).then(|| self.player(count));
        let reply =
            if self.opponent == Opponent::Fallible { position.fallible } else { position.perfect };
        let by_person = |index: &usize| self.player(*index) != Player::Computer;
        let blunders = || position.blunders.iter().copied().filter(by_person);
        Ok(MatchState {
            players: self,
            cells: cells(&position),
            to_move,
            movers: (0..count).map(|index| self.player(index)).collect(),
            reply: reply.filter(|_| to_move == Some(Player::Computer)),
            recent_blunder: blunders().rfind(|index| index + 2 >= count),
            losing_move: blunders().rfind(|index| to_move.is_none() && index % 2 == count % 2),
            position,
        })
    }
}

fn cells(Position { now, choices, .. }: &Position) -> Vec<Vec<CellState>> {
    let cell = |row, col, symbol| {
        let covering = |size| {
            let all = choices.iter().copied();
            all.rev().find(|Choice { played, .. }| played.size == size && played.covers(row, col))
        };
        CellState { filled: symbol == '#', single: covering(1), block: covering(2) }
    };
    let row = |(row, cells): (usize, &str)| {
        cells.char_indices().map(|(col, symbol)| cell(row, col, symbol)).collect()
    };
    now.input.rows().enumerate().map(row).collect()
}
