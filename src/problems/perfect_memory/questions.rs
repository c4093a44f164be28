//! The lesson's questions.

use serde::Serialize;

use super::{Deal, DealBlockKind, Deck, Outcome, PerfectMemory, Slip, editorial};
use crate::{Ask, Game, Question, Quiz, Quotient, Random, Reply};

/// A question of any kind.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "name", rename_all = "kebab-case")]
pub enum PerfectMemoryQuestion {
    /// What is the expected value of three scores in a row?
    Average(Question<AverageFacts, f64, AverageReason>),
    /// Which card should be flipped next?
    Flip(Question<FlipFacts, Flip, Slip>),
    /// What is the probability that an unseen card matches a known one?
    Chance(Question<MemoryState, Quotient, ChanceReason>),
    /// What follows when the second card matches a known one?
    After(Question<MemoryState, Transition, AfterReason>),
    /// Which empty cell of a table can be filled now?
    Order(Question<OrderFacts, EmptyCell, OrderReason>),
    /// How many turns does one deal take?
    Turns(Question<TurnsFacts, usize, TurnsReason>),
}

impl Quiz for PerfectMemory {
    type AnyQuestion = PerfectMemoryQuestion;

    const QUESTIONS: &'static [(&'static str, Ask<Self::AnyQuestion>)] = &[
        ("average", |random| PerfectMemoryQuestion::Average(average(random))),
        ("flip", |random| PerfectMemoryQuestion::Flip(flip(random))),
        ("chance", |random| PerfectMemoryQuestion::Chance(chance(random))),
        ("after", |random| PerfectMemoryQuestion::After(after(random))),
        ("order", |random| PerfectMemoryQuestion::Order(order(random))),
        ("turns", |random| PerfectMemoryQuestion::Turns(turns(random))),
    ];
}

/// The scores of ten games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AverageFacts {
    /// The lowest score.
    pub lowest: u32,
    /// How many games have each score, from the lowest up.
    pub counts: [u32; 3],
}

/// Why a number is not the expected value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum AverageReason {
    /// It takes the scores to be equally likely.
    Unweighted,
    /// It is the likeliest score.
    Likeliest,
    /// It is the expected value, divided by the number of scores.
    DividedAgain,
}

fn average(random: &mut Random) -> Question<AverageFacts, f64, AverageReason> {
    use AverageReason::*;
    let lowest = random.between(2, 4);
    let (most, middle) = (random.between(5, 7), random.between(1, 2));
    let (counts, likeliest) = match random.below(2) {
        0 => ([most, middle, 10 - most - middle], lowest),
        _ => ([10 - most - middle, middle, most], lowest + 2),
    };
    let total: u32 = counts.iter().zip(lowest..).map(|(count, score)| count * score).sum();
    let mean = f64::from(total) / 10.0;
    let wrong = [
        (Unweighted, (lowest + 1).into()),
        (Likeliest, likeliest.into()),
        (DividedAgain, mean / 3.0),
    ];
    Question::shuffled(random, AverageFacts { lowest, counts }, mean, wrong)
}

/// A game in progress, in which no pair is gone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FlipFacts {
    /// The place of the card that is face up, if one is.
    pub raised: Option<usize>,
    /// Each card's symbol, once it has been seen.
    pub faces: Vec<Option<usize>>,
}

/// Flipping a card.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Flip {
    /// Its place.
    pub card: u32,
    /// The turns that it adds to the game, on average. A best flip adds 0.
    pub cost: f64,
}

fn flip(random: &mut Random) -> Question<FlipFacts, Flip, Slip> {
    const CARDS: u32 = 12;
    let flips = random.between(2, 5) as usize;
    loop {
        let (seed, mut moves) = (random.below(u32::MAX), Vec::from_iter(0..CARDS));
        random.shuffle(&mut moves);
        moves.truncate(flips);
        let play = |moves: &[u32]| {
            PerfectMemory::play(&Deck::new(1, CARDS.into()).ok()?, seed, moves).ok()
        };
        // The finished turns must have shown only new symbols, so that no pair is gone or waiting.
        let finished = flips / 2 * 2;
        let is_fair = play(&moves[..finished]).is_some_and(|at| at.table_place().known == finished);
        let Some(position) = play(&moves).filter(|_| is_fair) else { continue };
        let mut replies = Vec::new();
        for card in 0..CARDS {
            moves.push(card);
            replies.extend(play(&moves).map(|next| Reply {
                value: Flip { card, cost: next.waste.map_or(0.0, |waste| waste.cost) },
                reason: next.waste.map(|waste| waste.slip),
            }));
            moves.pop();
        }
        let faces = position.cards.iter().map(|card| card.face).collect();
        return Question { facts: FlipFacts { raised: position.raised, faces }, replies };
    }
}

/// A state of the game, which is also a cell of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MemoryState {
    /// Cards on the board.
    pub cards: u32,
    /// Those of them that have been seen.
    pub known: u32,
}

/// A state with at least two cards known, and one symbol never seen.
fn random_state(random: &mut Random) -> MemoryState {
    let pairs = random.between(4, 6);
    MemoryState { cards: 2 * pairs, known: random.between(2, pairs - 1) }
}

/// Why a fraction is not the probability of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ChanceReason {
    /// It chooses among the known cards too.
    AllCards,
    /// It counts the partner of only one known card.
    OnePartner,
    /// It counts the known cards as matches too.
    WholePairs,
}

fn chance(random: &mut Random) -> Question<MemoryState, Quotient, ChanceReason> {
    use ChanceReason::*;
    let state @ MemoryState { cards, known } = random_state(random);
    let (unseen, over) = (cards - known, |top, bottom| Quotient { top, bottom });
    let wrong = [
        (AllCards, over(known, cards)),
        (OnePartner, over(1, unseen)),
        (WholePairs, over(2 * known, cards)),
    ];
    Question::shuffled(random, state, over(known, unseen), wrong)
}

/// A step from one state to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Transition {
    /// The turns that it takes.
    pub turns: u32,
    /// The state afterwards.
    pub next: MemoryState,
}

/// What a transition overlooks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum AfterReason {
    /// Taking the pair needs another turn.
    FreeCollection,
    /// The first card becomes known.
    FirstForgotten,
    /// A known card leaves with its partner.
    TakenCounted,
}

fn after(random: &mut Random) -> Question<MemoryState, Transition, AfterReason> {
    use AfterReason::*;
    let state @ MemoryState { cards, known } = random_state(random);
    let to = |turns, known| Transition { turns, next: MemoryState { cards: cards - 2, known } };
    let wrong = [
        (FreeCollection, to(1, known)),
        (FirstForgotten, to(2, known - 1)),
        (TakenCounted, to(2, known + 1)),
    ];
    Question::shuffled(random, state, to(2, known), wrong)
}

/// A table that is partly filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct OrderFacts {
    /// The cards of its last row.
    pub cards: u32,
    /// The cell that was filled last.
    pub latest: MemoryState,
}

/// A cell that is still to be filled.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct EmptyCell {
    /// Which cell it is.
    pub state: MemoryState,
    /// The cells that it reads: all of them if it can be filled now, and the empty ones if not.
    pub reads: Vec<MemoryState>,
}

/// Where the first empty cell that a cell reads is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum OrderReason {
    /// In the row above.
    RowAbove,
    /// Further right in its own row.
    SameRow,
}

fn order(random: &mut Random) -> Question<OrderFacts, EmptyCell, OrderReason> {
    use OrderReason::*;
    const PAIRS: usize = 5;
    let row = random.between(2, 4) as usize;
    let from = [0, row, row - 1][random.below(3) as usize];
    let is_empty = |pairs: usize, known: usize| pairs > row || (pairs == row && known < from);
    let cell = |pairs, known| MemoryState { cards: 2 * pairs as u32, known: known as u32 };
    let mut replies = Vec::new();
    for pairs in row..=PAIRS {
        for known in (0..=pairs).filter(|&known| is_empty(pairs, known)) {
            let (ways, _) = editorial::ways(pairs as f64, known as f64);
            let (mut filled, mut missing) = (Vec::new(), Vec::new());
            // Lucky leads where Deferred does, and can happen whenever it can.
            for outcome in [Outcome::Remembered, Outcome::Lucky, Outcome::Fresh] {
                if ways[outcome as usize] > 0.0 {
                    let (pairs, known) = outcome.next(pairs, known);
                    let cells = if is_empty(pairs, known) { &mut missing } else { &mut filled };
                    cells.push(cell(pairs, known));
                }
            }
            let state = cell(pairs, known);
            let (reason, reads) = match missing.first() {
                None => (None, filled),
                Some(first) if first.cards < state.cards => (Some(RowAbove), missing),
                Some(_) => (Some(SameRow), missing),
            };
            replies.push(Reply { value: EmptyCell { state, reads }, reason });
        }
    }
    Question { facts: OrderFacts { cards: 2 * PAIRS as u32, latest: cell(row, from) }, replies }
}

/// What [`Deal::shuffled`] needs to make a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TurnsFacts {
    /// The board.
    pub input: Deck,
    /// The seed of its shuffle.
    pub seed: u32,
}

/// How the turns were miscounted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum TurnsReason {
    /// A pair that a second card locates is taken at no cost.
    FreeCollection,
    /// Only the turns that take a pair count.
    NoMisses,
    /// Every card is seen before any pair is taken.
    LookFirst,
}

fn turns(random: &mut Random) -> Question<TurnsFacts, usize, TurnsReason> {
    use TurnsReason::*;
    let pairs = random.between(4, 5) as usize;
    let input = Deck::new(2, pairs as u64).expect("two short rows hold whole pairs");
    loop {
        let seed = random.below(u32::MAX);
        let Some(deal) = Deal::shuffled(&input, seed) else { continue };
        let even = deal.blocks.iter().filter(|block| block.kind == DealBlockKind::Even).count();
        if even == 0 || deal.turns - even == pairs {
            continue;
        }
        let wrong =
            [(FreeCollection, deal.turns - even), (NoMisses, pairs), (LookFirst, 2 * pairs)];
        return Question::shuffled(random, TurnsFacts { input, seed }, deal.turns, wrong);
    }
}
