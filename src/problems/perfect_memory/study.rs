use serde::Serialize;

use super::distribution::{self, Distribution, Sample};
use super::editorial::{self, cells_to};
use super::trace::editorial::outcome_step;
use super::{Deck, Outcome, PerfectMemory, fast};
use crate::{Answer, Divergence, Meter, Method, Pitfall, Result, Study};

/// How the length of a game varies around its mean.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "PerfectMemoryDetails"))]
pub struct Details {
    /// The exact chance of each length, for up to 400 cards.
    pub distribution: Option<Distribution>,
    /// A simulation at growing sizes, where there is a distribution.
    pub samples: Vec<Sample>,
}

/// The known wrong solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "PerfectMemoryPitfallKind"))]
#[serde(rename_all = "kebab-case")]
pub enum PitfallKind {
    /// Naming both cards before seeing either.
    BothAtOnce,
    /// Charging one turn for a pair that is collected next turn.
    FreeCollection,
}

impl Study for PerfectMemory {
    type Details = Details;
    type Mistake = PitfallKind;

    async fn details_metered(deck: &Deck, seed: u32, meter: &Meter) -> Details {
        if deck.pairs() > distribution::MAX_PAIRS {
            return Details { distribution: None, samples: Vec::new() };
        }
        let pairs = deck.pairs() as usize;
        let distribution = Some(distribution::exact(pairs, meter).await);
        Details { distribution, samples: distribution::simulate(pairs, seed, meter).await }
    }

    fn divergence(deck: &Deck, kind: &PitfallKind) -> Option<Divergence> {
        editorial::pairs_within_limit(deck).ok()?;
        let outcome = match kind {
            PitfallKind::BothAtOnce => Outcome::Remembered,
            PitfallKind::FreeCollection => Outcome::Deferred,
        };
        Some(Divergence { method: Method::Editorial, step: outcome_step(outcome) })
    }

    async fn pitfalls_metered(deck: &Deck, meter: &Meter) -> Result<Vec<Pitfall<PitfallKind>>> {
        let right = Answer::Number(fast::expected_turns(deck.pairs(), &Meter::default()));
        let (mut at_once, mut free) = (None, None);
        if let Ok(pairs) = editorial::pairs_within_limit(deck) {
            meter.plan(2 * cells_to(pairs) as u64);
            free = Some(editorial::expected_turns(pairs, [1.0; 4], meter, &mut |_| {}).await);
            at_once = Some(both_at_once(pairs, meter).await);
        }
        Ok(vec![
            Pitfall::new(PitfallKind::BothAtOnce, at_once.map(Answer::Number), right, "2 2"),
            Pitfall::new(PitfallKind::FreeCollection, free.map(Answer::Number), right, "2 3"),
        ])
    }
}

/// Best play when both cards of a turn are named together: two unseen, or an unseen and a known.
async fn both_at_once(pairs: usize, meter: &Meter) -> f64 {
    // Rows are indexed by known + 2, so that impossible outcomes read zeros.
    let [mut row, mut above, mut two_above] = [(); 3].map(|()| vec![0.0; pairs + 5]);
    for row_pairs in 1..=pairs {
        (row, above, two_above) = (two_above, row, above);
        for at in (2..=row_pairs + 2).rev() {
            let known = (at - 2) as f64;
            let unseen = 2.0 * row_pairs as f64 - known;
            let fresh = unseen - known;
            let two_unseen = (known * (known - 1.0) * (2.0 + two_above[at - 2])
                + 2.0 * known * fresh * (1.0 + above[at])
                + fresh * above[at]
                + fresh * (fresh - 2.0) * row[at + 2])
                / (unseen * (unseen - 1.0));
            let one_known = (known * above[at - 1] + (known - 1.0) + fresh * row[at + 1]) / unseen;
            row[at] = 1.0
                + match (known > 0.0, unseen > 1.0) {
                    (true, true) => two_unseen.min(one_known),
                    (true, false) => one_known,
                    (false, _) => two_unseen,
                };
        }
        meter.spend(2 * (row_pairs as u64 + 1)).await;
    }
    row[2]
}
