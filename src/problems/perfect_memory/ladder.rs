//! The lesson's exercises: the chance of a match, one cell of the table, and any state's value.

use std::iter::successors;

use super::editorial::{Row, TURNS, ways};
use crate::Random;
use crate::ladder::{Exercise, Test};

const MOST_PAIRS: usize = 50;
const RANDOM_TESTS: usize = 12;
const TOLERANCE: f64 = 1e-6;

/// Pairs and known cards: the lesson's example, and then states where some outcome cannot happen.
const CHOSEN: [(usize, usize); 10] =
    [(3, 1), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (3, 0), (3, 2), (50, 0), (50, 50)];

pub(crate) fn exercises() -> [Exercise; 3] {
    let mut random = Random::new(513);
    let mut states = CHOSEN.to_vec();
    for _ in 0..RANDOM_TESTS {
        let pairs = random.between(4, MOST_PAIRS as u32);
        states.push((pairs as usize, random.between(0, pairs) as usize));
    }
    let table: Vec<_> =
        successors(Some(Row::first()), |row| Some(row.next(TURNS))).take(MOST_PAIRS + 1).collect();
    // A state that cannot exist is given as 0.
    let turns = |pairs: usize, known: Option<usize>| {
        decimal(
            known.filter(|&known| known <= pairs).map_or(0.0, |known| table[pairs].turns(known)),
        )
    };
    let state = |pairs: usize, known: usize| format!("{} {known}", 2 * pairs);

    let chance = states.iter().map(|&(pairs, known)| {
        let ([remembered, lucky, ..], total) = ways(pairs as f64, known as f64);
        Test::new(&state(pairs, known), decimal((remembered + lucky) / total))
    });
    let cell = states.iter().map(|&(pairs, known)| {
        let next = [
            turns(pairs - 1, known.checked_sub(1)),
            turns(pairs - 1, Some(known)),
            turns(pairs, Some(known + 2)),
        ];
        let input = format!("{}\n{}", state(pairs, known), next.join(" "));
        Test::new(&input, turns(pairs, Some(known)))
    });
    let value = states
        .iter()
        .map(|&(pairs, known)| Test::new(&state(pairs, known), turns(pairs, Some(known))));
    [Exercise::new("chance", chance), Exercise::new("cell", cell), Exercise::new("state", value)]
        .map(|exercise| exercise.within(TOLERANCE))
}

/// Nine places at most, with no zeros at the end.
fn decimal(number: f64) -> String {
    ((number * 1e9).round() / 1e9).to_string()
}
