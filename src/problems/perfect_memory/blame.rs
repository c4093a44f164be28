//! Solutions name a state by any two quantities that together give the pairs and the known cards.

use serde::Serialize;

use super::solve::editorial::{Outcome, Row, TURNS, ways};
use super::{Deck, PerfectMemory};
use crate::blame::{Blame, Part};

/// A solution may start from a larger board than it was given.
const SPARE_PAIRS: u64 = 40;
/// The contest's largest board.
const MOST_PAIRS: u64 = 1_250;

/// The board between two turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "PerfectMemoryState"))]
pub struct State {
    /// The cards left.
    pub cards: usize,
    /// Those of them that have been seen. No two are a pair.
    pub known: usize,
}

/// What an index may count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Quantity {
    /// The cards left.
    Cards,
    /// The pairs left.
    Pairs,
    /// The cards that have not been seen.
    Unseen,
    /// The pairs of which neither card has been seen.
    UnseenPairs,
    /// The cards of those pairs.
    UnseenPairCards,
    /// The pairs removed.
    RemovedPairs,
    /// The cards removed.
    RemovedCards,
    /// The cards that have been seen, and are still there.
    Known,
}

/// What the two indices count.
#[cfg_attr(feature = "wasm", tsify::declare)]
pub type PerfectMemoryIndexing = [Quantity; 2];

impl Quantity {
    const ALL: [Self; 8] = [
        Self::Cards,
        Self::Pairs,
        Self::Unseen,
        Self::UnseenPairs,
        Self::UnseenPairCards,
        Self::RemovedPairs,
        Self::RemovedCards,
        Self::Known,
    ];

    /// What it counts for each pair left, each known card and each pair that was dealt.
    fn weights(self) -> [i64; 3] {
        match self {
            Self::Cards => [2, 0, 0],
            Self::Pairs => [1, 0, 0],
            Self::Unseen => [2, -1, 0],
            Self::UnseenPairs => [1, -1, 0],
            Self::UnseenPairCards => [2, -2, 0],
            Self::RemovedPairs => [-1, 0, 1],
            Self::RemovedCards => [-2, 0, 2],
            Self::Known => [0, 1, 0],
        }
    }
}

/// It is 0 where the two say the same thing.
fn determinant(quantities: [Quantity; 2]) -> i64 {
    let [[a, b, _], [c, d, _]] = quantities.map(Quantity::weights);
    a * d - b * c
}

fn most_pairs(deck: &Deck) -> usize {
    deck.pairs().clamp(SPARE_PAIRS, MOST_PAIRS) as usize
}

impl Blame for PerfectMemory {
    type State = State;
    type Indexing = [Quantity; 2];

    const IS_ANSWER: bool = true;

    fn probes() -> Vec<Deck> {
        // Recursion with no memo still ends in a few thousand calls.
        [(5, 2), (3, 4)].into_iter().filter_map(|(rows, cols)| Deck::new(rows, cols).ok()).collect()
    }

    fn indexings() -> Vec<([Quantity; 2], usize)> {
        let all = Quantity::ALL;
        let twos = (0..all.len()).rev().flat_map(|b| (0..b).map(move |a| [all[a], all[b]]));
        twos.filter(|&two| determinant(two) != 0).map(|two| (two, 2)).collect()
    }

    fn decode(quantities: [Quantity; 2], deck: &Deck, parts: &[Part]) -> Option<State> {
        let &[Part::Whole(x), Part::Whole(y)] = parts else { return None };
        let [[a, b, e], [c, d, f]] = quantities.map(Quantity::weights);
        let (dealt, scale) = (deck.pairs() as i64, determinant(quantities));
        let (x, y) = (x - e * dealt, y - f * dealt);
        let whole = |scaled: i64| {
            usize::try_from(scaled.checked_div(scale)?).ok().filter(|_| scaled % scale == 0)
        };
        let (pairs, known) = (whole(x * d - b * y)?, whole(a * y - x * c)?);
        (known <= pairs && pairs <= most_pairs(deck)).then(|| State { cards: 2 * pairs, known })
    }

    fn encode(quantities: [Quantity; 2], deck: &Deck, State { cards, known }: State) -> Vec<Part> {
        let count = |[a, b, c]: [i64; 3]| {
            Part::Whole(a * (cards / 2) as i64 + b * known as i64 + c * deck.pairs() as i64)
        };
        quantities.map(Quantity::weights).map(count).into()
    }

    fn starts(_: [Quantity; 2], deck: &Deck) -> Vec<State> {
        vec![State { cards: 2 * deck.pairs() as usize, known: 0 }]
    }

    fn next(State { cards, known }: State) -> Vec<State> {
        let (ways, _) = ways((cards / 2) as f64, known as f64);
        let possible = Outcome::ALL.into_iter().zip(ways).filter(|(_, ways)| *ways > 0.0);
        let after = possible.map(|(outcome, _)| outcome.next(cards / 2, known));
        let mut next: Vec<_> =
            after.map(|(pairs, known)| State { cards: 2 * pairs, known }).collect();
        next.dedup();
        next
    }

    fn values(deck: &Deck) -> impl Fn(State) -> f64 {
        let rows = std::iter::successors(Some(Row::first()), |row| Some(row.next(TURNS)));
        let rows: Vec<_> = rows.take(most_pairs(deck) + 1).collect();
        move |State { cards, known }| rows[cards / 2].turns(known)
    }

    fn lookalikes(State { cards, known }: State, turns: f64) -> Vec<f64> {
        // Flips, the turns that miss, and the turns without those that known cards will take.
        vec![2.0 * turns, turns - (cards / 2) as f64, turns - known as f64]
    }
}
