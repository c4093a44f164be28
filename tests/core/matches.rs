//! A LittleSquares match, against a replay that keeps a plain grid and a log of who moved.

use proptest::prelude::*;
use proptest::sample::select;
use upsolve::problems::little_squares::{
    Board, LittleSquares, Match, Move, Opponent, Player, Winner,
};
use upsolve::{Method, Problem};

use crate::little_squares::boards;
use crate::seeded;

fn cells_of(Move { row, col, size }: Move) -> Vec<(usize, usize)> {
    (row..row + size).flat_map(|row| (col..col + size).map(move |col| (row, col))).collect()
}

fn is_empty(board: &Board, (row, col): (usize, usize)) -> bool {
    board.rows().nth(row).and_then(|cells| cells.as_bytes().get(col)) == Some(&b'.')
}

fn legal_moves(board: &Board) -> Vec<Move> {
    let cells = cells_of(Move { row: 0, col: 0, size: board.width().max(board.height()) });
    let all = cells.into_iter().flat_map(|(row, col)| [1, 2].map(|size| Move { row, col, size }));
    all.filter(|played| played.size == 1 || played.row % 2 == 0)
        .filter(|&played| cells_of(played).into_iter().all(|cell| is_empty(board, cell)))
        .collect()
}

fn after(board: &Board, played: Move) -> Board {
    let filled = |row, col| !is_empty(board, (row, col)) || cells_of(played).contains(&(row, col));
    Board::from_fn(board.height(), board.width(), filled).unwrap()
}

fn mover_wins(board: &Board) -> bool {
    LittleSquares::solve(board, Method::Editorial).unwrap().answer == Winner::First
}

fn number(board: &Board, Move { row, col, size }: Move) -> u32 {
    (2 * (row * board.width() + col) + size - 1) as u32
}

struct Turn {
    player: Player,
    played: Move,
    gave_away_the_win: bool,
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_match_agrees_with_a_plain_replay(
        start in boards(4, 4),
        opponent in select(&[Opponent::Perfect, Opponent::Fallible, Opponent::Friend][..]),
        computer_starts: bool,
        picks: [usize; 17],
    ) {
        let [mut next, mut waiting] = match (opponent, computer_starts) {
            (Opponent::Friend, _) => [Player::First, Player::Second],
            (_, true) => [Player::Computer, Player::You],
            (_, false) => [Player::You, Player::Computer],
        };
        let (mut board, mut log) = (start.clone(), Vec::<Turn>::new());
        for pick in picks {
            let moves: Vec<u32> = log.iter().map(|turn| number(&start, turn.played)).collect();
            let state = Match { opponent, computer_starts }.play(&start, 3, &moves).unwrap();
            let legal = legal_moves(&board);
            let by_person = |turn: &Turn| turn.player != Player::Computer;
            let blunder = |turn: &Turn| by_person(turn) && turn.gave_away_the_win;

            prop_assert_eq!(state.to_move, legal.first().map(|_| next));
            prop_assert_eq!(state.movers, log.iter().map(|turn| turn.player).collect::<Vec<_>>());
            let recent = log.iter().rposition(blunder).filter(|index| index + 2 >= log.len());
            prop_assert_eq!(state.recent_blunder, recent);
            let lost_by = |turn: &Turn| legal.is_empty() && turn.player == next && blunder(turn);
            prop_assert_eq!(state.losing_move, log.iter().rposition(lost_by));

            for (row, cells) in state.cells.iter().enumerate() {
                for (col, cell) in cells.iter().enumerate() {
                    prop_assert_eq!(cell.filled, !is_empty(&board, (row, col)));
                    for (size, choice) in [(1, cell.single), (2, cell.block)] {
                        let covering = legal.iter().filter(|m| m.size == size && cells_of(**m).contains(&(row, col)));
                        let expected = covering.max_by_key(|played| played.col)
                            .map(|&played| (played, number(&board, played), !mover_wins(&after(&board, played))));
                        prop_assert_eq!(choice.map(|choice| (choice.played, choice.number, choice.wins)), expected);
                    }
                }
            }

            let reply = legal.iter().find(|&&played| Some(number(&start, played)) == state.reply);
            prop_assert_eq!(reply.is_some(), state.to_move == Some(Player::Computer));
            if let Some(&reply) = reply.filter(|_| opponent == Opponent::Perfect && mover_wins(&board)) {
                prop_assert!(!mover_wins(&after(&board, reply)));
            }

            let Some(&played) = legal.get(pick % legal.len().max(1)) else { break };
            let gave_away_the_win = mover_wins(&board) && mover_wins(&after(&board, played));
            log.push(Turn { player: next, played, gave_away_the_win });
            (board, next, waiting) = (after(&board, played), waiting, next);
        }
    }
}
