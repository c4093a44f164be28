//! The answer depends only on the number of cards, so the tests vary the shape while it is cheap.

use super::{Deck, PerfectMemory, PitfallKind};
use crate::judge::{Call, JudgeError, Parameter, Signature, ValueType, lower};
use crate::{Judge, Pitfall, Random, Study};

const MAX_SIDE: u64 = 50;

fn decks(sides: impl IntoIterator<Item = (u64, u64)>) -> Vec<Deck> {
    sides.into_iter().filter_map(|(rows, cols)| Deck::new(rows, cols).ok()).collect()
}

/// Every board whose sides are at most `side`.
fn decks_to(side: u64) -> Vec<Deck> {
    decks((1..=side).flat_map(|rows| (1..=side).map(move |cols| (rows, cols))))
}

impl Judge for PerfectMemory {
    type PitfallKind = PitfallKind;

    const SIGNATURE: Signature = Signature {
        class_name: "PerfectMemory",
        method: "getExpectation",
        parameters: &[Parameter::int("N"), Parameter::int("M")],
        returns: ValueType::Double,
    };

    fn admit(deck: Deck) -> Result<Deck, JudgeError> {
        JudgeError::unless(deck.rows() <= MAX_SIDE, "rows", "N is at most 50")?;
        JudgeError::unless(deck.cols() <= MAX_SIDE, "cols", "M is at most 50")?;
        Ok(deck)
    }

    fn call(deck: &Deck) -> Call {
        Call::of_numbers(&[deck.rows(), deck.cols()])
    }

    fn size(deck: &Deck) -> Vec<usize> {
        // Of boards with as many cards, the squarest is the easiest to look at.
        let (rows, cols) = (deck.rows() as usize, deck.cols() as usize);
        vec![rows * cols, rows.max(cols), rows]
    }

    fn sample_inputs() -> Vec<Deck> {
        decks([(1, 2), (2, 2), (2, 3), (4, 4)])
    }

    fn test_inputs(_: &mut Random) -> Vec<(&'static str, Deck)> {
        let thin =
            [(1, 14), (22, 1), (1, 26), (1, 50), (50, 1), (2, 49), (47, 2), (3, 50), (50, 5)];
        let medium = [(4, 13), (7, 8), (8, 8), (9, 10), (10, 10), (14, 9), (16, 16), (17, 20)];
        // Tables are often sized for 500, 1,000 or 2,000 cards, or just too small for 2,500.
        let large = [(26, 21), (32, 33), (49, 50), (50, 50)];
        let groups = [
            ("small", decks_to(6)),
            ("thin", decks(thin)),
            ("medium", decks(medium)),
            ("large", decks(large)),
        ];
        let named = |(group, decks): (_, Vec<_>)| decks.into_iter().map(move |deck| (group, deck));
        groups.into_iter().flat_map(named).collect()
    }

    fn simpler_inputs(deck: &Deck) -> Vec<Deck> {
        // Most faults begin at some number of cards, which a search of all the boards finds.
        let mut smaller = decks_to(MAX_SIDE);
        smaller.retain(|other| Self::size(other) < Self::size(deck));
        smaller.sort_by_cached_key(Self::size);
        let by_cards = lower(smaller.len() as u64, 0).map(|place| smaller[place as usize]);
        let (rows, cols) = (deck.rows(), deck.cols());
        let sides = |side| lower(side, 1).flat_map(|side| [side, side - 1]);
        let shorter = sides(rows).map(|rows| (rows, cols));
        let narrower = sides(cols).map(|cols| (rows, cols));
        by_cards.chain(decks(shorter.chain(narrower))).collect()
    }

    fn small_inputs(_: &mut Random) -> Vec<Deck> {
        decks_to(MAX_SIDE).into_iter().filter(|deck| deck.pairs() <= 50).collect()
    }

    fn wrong_solutions(deck: &Deck) -> Vec<Pitfall<PitfallKind>> {
        Self::pitfalls(deck).unwrap_or_default()
    }
}
