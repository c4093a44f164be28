//! PerfectMemory (TopCoder SRM 513): the expected turns to clear a board of face-down pairs, for a
//! player who forgets nothing.

pub mod blame;
mod blocks;
mod input;
mod judge;
#[cfg(feature = "ladders")]
pub(crate) mod ladder;
mod play;
pub mod questions;
mod solve;
mod study;
mod trace;
mod tree;

use serde::Serialize;

pub use blocks::{Deal, DealBlock, DealBlockKind};
pub use input::Deck;
pub use play::{Card, Position, Slip, TablePlace, Waste};
pub use solve::distribution::{Distribution, Sample};
pub use solve::editorial::Outcome;
use solve::{distribution, editorial, fast};
pub use study::{Details, PitfallKind};
pub use trace::editorial::{Branch, Branching, TableCell, TableStep, TableWindow};
pub use trace::fast::{CurvePoint, RecurrenceStep};
pub use trace::heat_map::HeatMap;
pub use tree::{OutcomePath, OutcomeTree, PathTurn};

use crate::text::RawInput;
use crate::{Answer, Fraction, Meter, Method, Problem, Random, Result, Trace};

/// The problem, as a [`Problem`], a [`Study`](crate::Study) and a [`Game`](crate::Game).
///
/// `editorial` takes O(cards²) time and O(cards) memory, up to 20,000 cards. `fast` takes
/// constant time.
pub struct PerfectMemory;

/// How long a game lasts on average, under best play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "PerfectMemorySolution"))]
pub struct Solution {
    /// The board as it was understood.
    pub input: Deck,
    /// The expected number of turns.
    pub answer: f64,
    /// The same exactly, up to 200 cards.
    pub fraction: Option<Fraction>,
}

/// One step of a walk-through. A trace holds steps of one method only.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "PerfectMemoryStep"))]
#[serde(untagged)]
pub enum Step {
    /// A step in filling the table.
    Editorial(TableStep),
    /// A step of the recurrence.
    Fast(RecurrenceStep),
}

/// The parts of the walk-throughs, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "PerfectMemoryChapter"))]
#[serde(rename_all = "kebab-case")]
pub enum Chapter {
    /// What the method needs to keep track of.
    Idea,
    /// The four things that can happen in a turn, in the editorial method.
    Outcomes,
    /// Filling the table, one cell a step.
    Table,
    /// Computing each number of pairs from the two before, in the fast method.
    Recurrence,
    /// The straight line that those values approach.
    Line,
    /// The expected number of turns.
    Answer,
}

impl Problem for PerfectMemory {
    type Input = Deck;
    type Solution = Solution;
    type Step = Step;
    type Chapter = Chapter;

    fn read(raw: &RawInput) -> Result<Deck> {
        Deck::read(raw)
    }

    fn write(deck: &Deck) -> Vec<(&'static str, String)> {
        vec![("rows", deck.rows().to_string()), ("cols", deck.cols().to_string())]
    }

    fn random(random: &mut Random) -> Result<Deck> {
        Deck::new(random.between(1, 6).into(), (2 * random.between(2, 4)).into())
    }

    fn answer(solution: &Solution) -> Answer {
        Answer::Number(solution.answer)
    }

    async fn solve_metered(deck: &Deck, method: Method, meter: &Meter) -> Result<Solution> {
        let answer = match method {
            Method::Editorial => {
                let pairs = editorial::pairs_within_limit(deck)?;
                editorial::expected_turns(pairs, editorial::TURNS, meter, &mut |_| {}).await
            }
            Method::Fast => fast::expected_turns(deck.pairs(), meter),
        };
        Ok(Solution { input: *deck, answer, fraction: fast::exact_turns(deck.pairs()) })
    }

    async fn trace_metered(
        deck: &Deck,
        method: Method,
        meter: &Meter,
    ) -> Result<Trace<Step, Chapter>> {
        match method {
            Method::Editorial => trace::editorial::trace(deck, meter).await,
            Method::Fast => Ok(trace::fast::trace(deck, meter)),
        }
    }
}
