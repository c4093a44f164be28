//! Settling what the indices mean. A false accusation is far worse than none.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::fit::{Anchor, Fit, View};
use super::graph::{Graph, Source};
use super::key::parts;
use super::recording::Kind;
use super::{Blame, Finding, Holder, Meaning, Recording, Value, Verdict};
use crate::judge::{Reply, passes};

const MOST_SOURCES: usize = 12;
const MOST_PARTS: usize = 6;
const MOST_OFFERED: usize = 12;

/// A table or a function, in each run.
struct Holding<'a> {
    source: Source<'a>,
    graphs: Vec<Graph<'a>>,
    parameters: &'a [String],
    parts: usize,
}

struct Candidate<P: Blame> {
    holding: usize,
    meaning: Meaning<P::Indexing>,
    fit: Fit,
    score: f64,
}

struct Case<'a, P: Blame, T> {
    runs: &'a [(P::Input, Recording)],
    truths: Vec<T>,
    holdings: Vec<Holding<'a>>,
}

/// The first wrong state in the first of `runs`. The others are on [`Blame::probes`].
///
/// `picked` is a place in an earlier finding's `meanings`, which is then taken on trust.
pub fn first_wrong<P: Blame>(
    runs: &[(P::Input, Recording)],
    picked: Option<usize>,
) -> Finding<P::State, P::Indexing> {
    let truths = runs.iter().map(|(input, _)| P::values(input)).collect();
    let case = Case::<P, _> { runs, truths, holdings: holdings(runs) };
    let all = case.candidates();
    let sure = case.sure(&all);
    let offered = case.offered(sure.first().copied().into_iter().chain(&all));
    let follow = |candidate: &Candidate<P>| case.view(candidate, 0).follow();
    let found = match picked {
        Some(picked) => offered.get(picked).map(|candidate| (picked, follow(candidate))),
        None => {
            let mut all = sure.iter().map(|candidate| follow(candidate));
            let gist = |(kind, wrong): &(_, Option<super::WrongState<_>>)| {
                (*kind, wrong.as_ref().map(|wrong| (wrong.state, wrong.step)))
            };
            let first = all.next().filter(|first| all.all(|other| gist(&other) == gist(first)));
            let may_blame = runs.iter().any(fails::<P>);
            first.filter(|(_, wrong)| wrong.is_none() || may_blame).map(|first| (0, first))
        }
    };
    let meanings = offered.into_iter().map(|candidate| candidate.meaning.clone()).collect();
    match found {
        Some((meaning, (kind, wrong))) => Finding { kind, meanings, meaning: Some(meaning), wrong },
        None => Finding { kind: Verdict::Doubt, meanings, meaning: None, wrong: None },
    }
}

/// Running out of the recorder's time or memory is no fault.
fn fails<P: Blame>((input, recording): &(P::Input, Recording)) -> bool {
    match &*recording.ending.name {
        "finished" => P::test(input.clone()).is_ok_and(|test| {
            !passes(Reply::Wrote(recording.answer()), test.expected, P::SIGNATURE.returns)
        }),
        ending => matches!(ending, "crash" | "bad-index" | "recursion"),
    }
}

/// The busiest tables and functions.
fn holdings<I>(runs: &[(I, Recording)]) -> Vec<Holding<'_>> {
    let mut uses: BTreeMap<Source, (usize, &[Value], &[String])> = BTreeMap::new();
    for (_, recording) in runs {
        for step in &recording.steps {
            if step.kind == Kind::Call {
                let first = (0, &*step.variables.values, &*step.variables.names);
                uses.entry((Holder::Call, &step.name)).or_insert(first).0 += 1;
            }
            for cell in
                step.reads.iter().chain(&step.cells).filter(|cell| cell.value.number().is_some())
            {
                if let Some(name) = recording.table_name(cell.table) {
                    uses.entry((Holder::Cell, name)).or_insert((0, &cell.indices, &[])).0 += 1;
                }
            }
        }
    }
    let mut uses: Vec<_> = uses.into_iter().collect();
    uses.retain(|(_, (_, key, _))| (1..=MOST_PARTS).contains(&parts(key).len()));
    uses.sort_by_key(|(_, (count, ..))| Reverse(*count));
    let holding = |(source, (_, key, parameters))| {
        let graphs = runs.iter().map(|(_, recording)| Graph::of(recording, source)).collect();
        Holding { source, graphs, parameters, parts: parts(key).len() }
    };
    uses.into_iter().take(MOST_SOURCES).map(holding).collect()
}

/// Every way to take `count` of `parts` places, in order.
fn arrangements(parts: usize, count: usize) -> Vec<Vec<usize>> {
    let longer = |start: &Vec<usize>| {
        let free = (0..parts).filter(|place| !start.contains(place));
        free.map(|place| [start, &[place][..]].concat()).collect::<Vec<_>>()
    };
    (0..count).fold(vec![Vec::new()], |starts, _| starts.iter().flat_map(longer).collect())
}

impl Holding<'_> {
    fn values(&self) -> impl Iterator<Item = &Value> {
        let made = self.graphs.iter().flat_map(|graph| &graph.nodes).map(|node| &node.made);
        made.chain(self.graphs.iter().flat_map(|graph| &graph.roots)).filter_map(|seen| seen.value)
    }

    /// A cell that is read whatever the input, such as the first, says nothing of the meaning.
    fn has_moving_root(&self) -> bool {
        let keys = self.graphs.iter().filter_map(|graph| Some(graph.roots.last()?.key));
        keys.collect::<BTreeSet<_>>().len() > 1
    }

    /// Whether its cells are used for more than one state, or are added to from all sides.
    fn is_reused(&self) -> bool {
        let revisited: usize = self.graphs.iter().map(|graph| graph.revisited.len()).sum();
        let nodes = self.graphs.iter().flat_map(|graph| {
            graph.latest.values().filter(|&&node| !graph.nodes[node].inputs.is_empty())
        });
        4 * revisited > nodes.count()
    }
}

impl<P: Blame, T: Fn(P::State) -> f64> Case<'_, P, T> {
    fn view<'a>(&'a self, candidate: &'a Candidate<P>, run: usize) -> View<'a, P> {
        let (input, recording) = &self.runs[run];
        let graph = &self.holdings[candidate.holding].graphs[run];
        View { input, recording, truth: &self.truths[run], graph, meaning: &candidate.meaning }
    }

    fn views<'a>(&'a self, candidate: &'a Candidate<P>) -> impl Iterator<Item = View<'a, P>> {
        (0..self.runs.len()).map(move |run| self.view(candidate, run))
    }

    /// Each meaning that names some state, the best first.
    fn candidates(&self) -> Vec<Candidate<P>> {
        let mut all = Vec::new();
        for (at, holding) in self.holdings.iter().enumerate() {
            // A function that only fills a table returns nothing.
            let is_void =
                |value: &Value| holding.source.0 == Holder::Call && *value == Value::Empty;
            if !holding.values().any(|value| value.number().is_some() && !is_void(value)) {
                continue;
            }
            let Holding { source: (holder, name), parameters, parts, .. } = *holding;
            for (indexing, count) in P::indexings() {
                for places in arrangements(parts, count) {
                    let (name, parameters) = (name.into(), parameters.to_vec());
                    let meaning = Meaning { name, holder, parameters, parts, places, indexing };
                    let mut one =
                        Candidate { holding: at, meaning, fit: Fit::default(), score: 0.0 };
                    if self.views(&one).any(|view| view.fingerprint().any(|state| state.is_some()))
                    {
                        one.fit = Fit::of(self.views(&one));
                        // A function also has the states that its memo leaves out.
                        one.score =
                            one.fit.score() * if holder == Holder::Call { 1.1 } else { 1.0 };
                        all.push(one);
                    }
                }
            }
        }
        all.sort_by(|one, other| {
            other.score.total_cmp(&one.score).then(other.fit.anchor().cmp(&one.fit.anchor()))
        });
        all
    }

    /// The meanings that the evidence leaves, which must then agree. None if it is too weak.
    fn sure<'a>(&self, all: &'a [Candidate<P>]) -> Vec<&'a Candidate<P>> {
        let is_near = |one: &Candidate<P>, best: &Candidate<P>, share: f64| {
            one.score + 3.0 >= share * best.score
        };
        let Some(top) = all.first() else { return Vec::new() };
        let mut sure: Vec<_> = all.iter().filter(|one| is_near(one, top, 0.6)).collect();
        sure.retain(|one| one.fit.is_evident() || self.is_anchored(one));
        if sure.iter().any(|one| one.fit.is_evident() && one.fit.wrong == 0) {
            sure.retain(|one| one.fit.is_evident());
        }
        let Some(&best) = sure.first() else { return sure };
        sure.retain(|one| one.holding == best.holding && is_near(one, best, 0.8));
        let anchor = sure.iter().map(|one| one.fit.anchor()).max();
        sure.retain(|one| Some(one.fit.anchor()) == anchor);
        // A slip that reads a wrong state everywhere costs the true meaning much of its score.
        sure.extend(all.iter().filter(|one| {
            let explains_more = one.fit.needed > best.fit.needed && !best.fit.is_evident();
            one.holding == best.holding && Some(one.fit.anchor()) >= anchor && explains_more
        }));
        sure
    }

    /// Whether the answer's states and what they read show the meaning, though the values do not.
    fn is_anchored(&self, candidate: &Candidate<P>) -> bool {
        let (fit, holding) = (&candidate.fit, &self.holdings[candidate.holding]);
        let has_values = fit.telling >= 4;
        let reads_right = match fit.needed + fit.extra + fit.impossible {
            0 => (fit.is_idle || P::IS_ANSWER) && holding.has_moving_root(),
            _ => fit.needed >= fit.extra && 3 * fit.needed >= fit.impossible.max(fit.missing),
        };
        let is_answer = fit.is_answer().unwrap_or(has_values);
        // Probabilities that go forward have a table of their own, beside that of the turns.
        let is_chance = |value: &Value| {
            value.number().is_some_and(|number| number > 0.0 && (number < 1.0 || fit.needed == 0))
        };
        let is_twin = |other: &Holding| {
            (other.source.0, other.parts) == (Holder::Cell, holding.parts)
                && other.source != holding.source
                && other.values().any(is_chance)
        };
        let is_alone = || holding.source.0 == Holder::Call || !self.holdings.iter().any(is_twin);
        fit.anchor() > Anchor::Elsewhere
            && reads_right
            && fit.holds_values()
            && !holding.is_reused()
            && (!P::IS_ANSWER || (is_answer && (has_values || is_alone())))
    }

    /// The first of those that differ.
    fn offered<'a>(&self, all: impl Iterator<Item = &'a Candidate<P>>) -> Vec<&'a Candidate<P>> {
        let mut seen = BTreeSet::new();
        let is_new = |one: &&Candidate<P>| {
            let states = self.views(one).flat_map(|view| view.fingerprint().collect::<Vec<_>>());
            seen.insert((one.holding, states.collect::<Vec<_>>()))
        };
        all.filter(is_new).take(MOST_OFFERED).collect()
    }
}
