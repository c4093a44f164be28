//! PerfectMemory's questions, against answers worked out from the rules.

use std::collections::BTreeSet;
use std::fmt::Debug;

use upsolve::problems::perfect_memory::questions::{
    MemoryState, PerfectMemoryQuestion, Transition,
};
use upsolve::problems::perfect_memory::{Deal, PerfectMemory, Slip, Step, TableStep};
use upsolve::{Method, Question, Quotient, Reply};

use crate::perfect_memory::{deck, turns_on};
use crate::steps;

/// Checks that each question has a right reply, a wrong one, and no label twice.
fn checked<F: Debug, V: Clone, R, L: Debug>(
    all: Vec<Question<F, V, R>>,
    label: impl Fn(&V) -> L,
) -> Vec<Question<F, V, R>> {
    for Question { replies, .. } in &all {
        assert!((1..replies.len()).contains(&right(replies).len()));
        let labels = replies.iter().map(|one| format!("{:?}", label(&one.value)));
        assert_eq!(BTreeSet::from_iter(labels).len(), replies.len());
    }
    assert!(BTreeSet::from_iter(all.iter().map(|one| format!("{:?}", one.facts))).len() > 5);
    all
}

/// Many questions of one kind.
macro_rules! asked {
    ($name:literal, $kind:ident) => {
        crate::questions!(PerfectMemory, $name, PerfectMemoryQuestion::$kind, 200)
    };
}

fn right<V: Clone, R>(replies: &[Reply<V, R>]) -> Vec<V> {
    replies.iter().filter(|one| one.is_right()).map(|one| one.value.clone()).collect()
}

#[test]
fn the_average_is_that_of_the_ten_games() {
    for Question { facts, replies } in checked(asked!("average", Average), |&mean| mean) {
        let scores = (facts.lowest..).zip(facts.counts);
        let games = scores.flat_map(|(score, count)| vec![f64::from(score); count as usize]);
        assert_eq!(games.clone().count(), 10);
        assert_eq!(right(&replies), [games.sum::<f64>() / 10.0]);
    }
}

#[test]
fn the_right_flips_are_those_of_the_optimal_strategy() {
    let mut reasons = BTreeSet::new();
    for Question { facts, replies } in checked(asked!("flip", Flip), |flip| flip.card) {
        let (raised, faces) = (facts.raised, facts.faces);
        let partner = raised.and_then(|up| (0..12).find(|&c| c != up && faces[c] == faces[up]));
        assert_eq!(replies.len(), 12 - usize::from(raised.is_some()));
        for Reply { value, reason } in replies {
            let card = value.card as usize;
            let slip = match (partner, raised) {
                (Some(partner), _) if card == partner => None,
                (Some(_), _) => Some(Slip::MissedMatch),
                _ if faces[card].is_none() => None,
                (_, Some(_)) => Some(Slip::KnownSecond),
                (_, None) => Some(Slip::KnownFirst),
            };
            assert_eq!(reason, slip);
            assert!(reason.is_none() || value.cost > 0.01);
            reasons.insert(format!("{reason:?}"));
        }
    }
    assert_eq!(reasons.len(), 4);
}

#[test]
fn the_chance_is_the_share_of_unseen_cards_that_match() {
    let chance = |&Quotient { top, bottom }: &Quotient| f64::from(top) / f64::from(bottom);
    for Question { facts, replies } in checked(asked!("chance", Chance), chance) {
        let (pairs, known) = (facts.cards / 2, facts.known);
        let unseen = Vec::from_iter((0..pairs).chain(known..pairs));
        let top = unseen.iter().filter(|&&face| face < known).count() as u32;
        assert_eq!(right(&replies), [Quotient { top, bottom: unseen.len() as u32 }]);
        assert_eq!(replies.len(), 4);
    }
}

#[test]
fn the_next_state_is_what_a_player_then_remembers() {
    for Question { facts, replies } in checked(asked!("after", After), |&step| step) {
        let MemoryState { cards, known } = facts;
        assert!(2 * known < cards);
        let mut memory = Vec::from_iter(0..known);
        // One turn flips a new symbol and symbol 0, and the next takes symbol 0.
        memory.extend([known, 0]);
        memory.retain(|&face| face != 0);
        let next = MemoryState { cards: cards - 2, known: memory.len() as u32 };
        assert_eq!(right(&replies), [Transition { turns: 2, next }]);
    }
}

#[test]
fn a_cell_is_ready_when_the_walk_through_reads_only_filled_cells_for_it() {
    let cells = steps::<PerfectMemory>(&deck(5), Method::Editorial);
    let cells = Vec::from_iter(cells.into_iter().filter_map(|step| match step {
        Step::Editorial(TableStep::Cell { state, .. }) => Some(state),
        _ => None,
    }));
    let name = |cards, known| MemoryState { cards: cards as u32, known: known as u32 };
    let names = Vec::from_iter(cells.iter().map(|cell| name(cell.rest, cell.known)));
    let place = |state| names.iter().position(|&name| name == state).unwrap();
    for Question { facts, replies } in checked(asked!("order", Order), |cell| cell.state) {
        let empty = &names[1 + place(facts.latest)..];
        assert_eq!(replies.len(), empty.len());
        for Reply { value, reason } in replies {
            assert!(empty.contains(&value.state));
            let branches = &cells[place(value.state)].branches;
            let mut read = Vec::from_iter(branches.iter().map(|to| name(to.rest, to.known)));
            read.dedup();
            let (missing, filled): (Vec<_>, Vec<_>) =
                read.into_iter().partition(|name| empty.contains(name));
            assert_eq!(reason.is_none(), missing.is_empty());
            assert_eq!(value.reads, if reason.is_none() { filled } else { missing });
        }
    }
}

#[test]
fn the_turns_are_those_of_a_simulated_player() {
    for Question { facts, replies } in checked(asked!("turns", Turns), |&turns| turns) {
        let deal = Deal::shuffled(&facts.input, facts.seed).unwrap();
        assert_eq!(right(&replies), [turns_on(&deal.faces)]);
    }
}
