//! LittleSquares' questions, against searches that know nothing of pieces or XOR.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Debug;

use upsolve::problems::little_squares::questions::{
    CountedMove, HeapsReason, LittleSquaresQuestion, MexReason, MoveReason, PiecesReason,
};
use upsolve::problems::little_squares::{Board, LittleSquares, Move, Take, Winner};
use upsolve::{Question, Reply};

use crate::squares_figures::wins_nim;

const SEEDS: u32 = 60;

/// Grundy values by their definition. A position is the set of a board's empty cells.
struct Search {
    width: usize,
    moves: Vec<u32>,
    known: HashMap<u32, u32>,
}

impl Search {
    /// The search, and the board's position.
    fn new(board: &Board) -> (Self, u32) {
        let (width, cells) = (board.width(), board.rows().collect::<String>());
        let mut search = Self { width, moves: Vec::new(), known: HashMap::new() };
        for (row, col) in (0..cells.len()).map(|at| (at / width, at % width)) {
            search.moves.push(search.square(Move { row, col, size: 1 }));
            if row % 2 == 0 && col + 1 < width {
                search.moves.push(search.square(Move { row, col, size: 2 }));
            }
        }
        (search, cells.match_indices('.').map(|(at, _)| 1 << at).sum())
    }

    fn square(&self, Move { row, col, size }: Move) -> u32 {
        let shape = if size == 1 { 1 } else { 0b11 | 0b11 << self.width };
        shape << (row * self.width + col)
    }

    /// Plays a move, and checks that it is legal and leaves as many cells as it says.
    fn after(&self, empty: u32, CountedMove { played, left }: CountedMove) -> u32 {
        let square = self.square(played);
        assert!(self.moves.contains(&square) && empty & square == square);
        assert_eq!((empty ^ square).count_ones() as usize, left);
        empty ^ square
    }

    fn fits_block(&self, empty: u32) -> bool {
        self.moves.iter().any(|&cells| cells.count_ones() == 4 && empty & cells == cells)
    }

    fn reachable(&mut self, empty: u32) -> BTreeSet<u32> {
        let legal = self.moves.clone().into_iter().filter(|&cells| empty & cells == cells);
        legal.map(|cells| self.value(empty ^ cells)).collect()
    }

    fn value(&mut self, empty: u32) -> u32 {
        if !self.known.contains_key(&empty) {
            let seen = self.reachable(empty);
            self.known.insert(empty, (0..).find(|value| !seen.contains(value)).unwrap());
        }
        self.known[&empty]
    }
}

/// Checks that each question has distinct labels, both right and wrong, and that they differ.
fn checked<F: PartialEq, V: PartialEq, R: PartialEq, L: Debug>(
    all: Vec<Question<F, V, R>>,
    label: impl Fn(&V) -> L,
) -> Vec<Question<F, V, R>> {
    for Question { replies, .. } in &all {
        let labels = replies.iter().map(|one| format!("{:?}", label(&one.value)));
        let right = replies.iter().filter(|reply| reply.is_right()).count();
        assert_eq!(BTreeSet::from_iter(labels).len(), replies.len());
        assert!(0 < right && right < replies.len());
    }
    assert!(all.iter().any(|question| question != &all[0]));
    all
}

/// The first questions of one kind.
macro_rules! asked {
    ($name:literal, $kind:ident, $seeds:expr) => {
        crate::questions!(LittleSquares, $name, LittleSquaresQuestion::$kind, $seeds)
    };
}

#[test]
fn counting_cells_explains_each_move() {
    for Question { facts, replies } in checked(asked!("move", Move, SEEDS), |one| one.own) {
        let (mut search, empty) = Search::new(&facts);
        for Reply { value, reason } in replies {
            let after = search.after(empty, value.own);
            assert_eq!(reason.is_none(), search.value(after) == 0);
            assert_eq!(reason == Some(MoveReason::Open), search.fits_block(after));
            assert_eq!(reason == Some(MoveReason::Open), value.counter.is_some());
            let end = value.counter.map_or(after, |counter| search.after(after, counter));
            assert!(!search.fits_block(end));
            assert_eq!(end.count_ones() % 2 == 1, reason == Some(MoveReason::Odd));
        }
    }
}

#[test]
fn a_pair_of_winning_strips_is_won_by_counting_or_lost_to_copying() {
    for Question { facts, replies } in checked(asked!("pair", Pair, SEEDS), |&winner| winner) {
        let (mut search, empty) = Search::new(&facts.input);
        let strips = [empty & 0o77, empty >> 6];
        assert!(strips.iter().all(|&strip| search.value(strip) != 0));
        let first_wins = search.value(empty) != 0;
        assert_eq!((replies[0].value, replies[0].is_right()), (Winner::First, first_wins));
        assert_eq!(facts.winning.is_some(), first_wins);
        if let Some(winning) = facts.winning {
            let after = search.after(empty, winning);
            assert!(!search.fits_block(after) && search.value(after) == 0);
        } else {
            let [upper, lower] = strips.map(|strip| strip >> strip.trailing_zeros());
            assert_eq!(upper, lower);
        }
    }
}

#[test]
fn every_take_is_offered_and_each_wrong_one_is_punished() {
    let kinds = [asked!("two-heaps", TwoHeaps, 20), asked!("three-heaps", ThreeHeaps, 12)];
    for Question { facts, replies } in kinds.map(|all| checked(all, |one| one.own)).concat() {
        let with = |heaps: &[u8], take: Take| {
            let mut heaps = heaps.to_vec();
            assert!(take.left < heaps[take.heap]);
            heaps[take.heap] = take.left;
            heaps
        };
        assert_eq!(replies.len(), usize::from(facts.heaps.iter().sum::<u8>()));
        for Reply { value, reason } in &replies {
            let after = with(&facts.heaps, value.own);
            assert_eq!(reason.is_none(), !wins_nim(&after));
            assert!(reason.is_none() || !wins_nim(&with(&after, value.counter.unwrap())));
            let wins_here =
                replies.iter().any(|one| one.is_right() && one.value.own.heap == value.own.heap);
            assert_eq!(*reason == Some(HeapsReason::Heap), !wins_here);
        }
    }
}

#[test]
fn the_mex_is_never_just_the_largest_plus_one() {
    for Question { facts, replies } in checked(asked!("mex", Mex, SEEDS), |&number| number) {
        let (mut search, empty) = Search::new(&facts.input);
        assert_eq!(facts.mex, search.value(empty));
        assert_eq!(replies.last().unwrap().reason, Some(MexReason::Skips));
        for Reply { value, reason } in replies {
            assert_eq!(reason.is_none(), value == search.value(empty));
            assert_eq!(reason == Some(MexReason::Listed), search.reachable(empty).contains(&value));
        }
    }
}

#[test]
fn the_pieces_give_the_strips_value_and_each_slip_gives_another() {
    for Question { facts, replies } in checked(asked!("pieces", Pieces, 12), |&number| number) {
        let (mut search, empty) = Search::new(&facts.input);
        let length: usize = facts.pieces.iter().map(|piece| piece.columns).sum();
        let loose = (empty.count_ones() - 2 * length as u32) % 2;
        for Reply { value, reason } in replies {
            let expected = match reason {
                Some(PiecesReason::Sum) => {
                    facts.pieces.iter().map(|one| u32::from(one.value)).sum()
                }
                Some(PiecesReason::Loose) => search.value(empty) ^ loose,
                Some(PiecesReason::Wall) => u32::from(facts.runs[length]) ^ loose,
                None => search.value(empty),
            };
            assert_eq!(u32::from(value), expected);
        }
    }
}
