//! How well one meaning explains the runs.

use std::collections::{BTreeMap, BTreeSet};

use super::graph::{Graph, Node, Seen};
use super::key::parts;
use super::recording::Kind;
use super::{Blame, Holder, Meaning, Recording, Value};

/// Of each run's values. The first are the simplest, and so the likeliest to be right.
const SAMPLE: usize = 160;

/// One run, as a meaning sees it.
pub(super) struct View<'a, P: Blame> {
    pub input: &'a P::Input,
    pub recording: &'a Recording,
    pub truth: &'a dyn Fn(P::State) -> f64,
    pub graph: &'a Graph<'a>,
    pub meaning: &'a Meaning<P::Indexing>,
}

/// Whether the states that the answer read are those that the input starts from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Anchor {
    #[default]
    Elsewhere,
    Alike,
    Exact,
}

/// Counts over the runs.
#[derive(Debug, Default)]
pub(super) struct Fit {
    /// Inputs that their state needs, that it does not, that are impossible, and that are left out.
    pub needed: usize,
    pub extra: usize,
    pub impossible: usize,
    pub missing: usize,
    pub right: usize,
    pub wrong: usize,
    /// The different values among the right ones, as bits.
    pub variety: BTreeSet<u64>,
    /// Values that were made from all the states that they need.
    pub made: usize,
    /// Those that are right, as their inputs are: for the truth, and then for each lookalike.
    pub sound: Vec<usize>,
    /// Those that are truly so, and have too many inputs to be so by chance.
    pub telling: usize,
    /// States with two values, under indices that differ where the meaning does not look.
    pub clashes: usize,
    /// One for each run that read a state for its answer.
    pub anchors: Vec<Anchor>,
    /// For each run that can tell, whether the answer is the starting state's value.
    pub answers: Vec<bool>,
    /// Whether the last reads were of the starting states, and found nothing but blanks.
    pub is_idle: bool,
}

pub(super) fn is_close(got: f64, expected: f64) -> bool {
    (got - expected).abs() <= 1e-9 * expected.abs().max(1.0)
}

impl<P: Blame> View<'_, P> {
    pub fn state(&self, key: &[Value]) -> Option<P::State> {
        let (all, Meaning { places, indexing, parts: count, .. }) = (parts(key), self.meaning);
        let taken = || places.iter().map(|&place| all[place].clone()).collect::<Vec<_>>();
        (all.len() == *count).then(taken).and_then(|taken| P::decode(*indexing, self.input, &taken))
    }

    pub fn starts(&self) -> Vec<P::State> {
        P::starts(self.meaning.indexing, self.input)
    }

    /// The states that it gives the first values, which tell it from another meaning.
    pub fn fingerprint(&self) -> impl Iterator<Item = Option<P::State>> {
        let made = self.sample().map(|node| &node.made);
        self.graph.roots.iter().take(8).chain(made.take(32)).map(|seen| self.state(seen.key))
    }

    fn sample(&self) -> impl Iterator<Item = &Node<'_>> {
        let Graph { nodes, latest, .. } = self.graph;
        let is_last = |node: &&Node| latest.get(&node.made.place()).copied() == node.made.node;
        nodes.iter().filter(is_last).filter(|node| !node.is_unwritten).take(4 * SAMPLE)
    }

    /// Whether `seen` is the true value, and whether it is each lookalike.
    fn agreements(&self, seen: &Seen, state: P::State) -> Vec<bool> {
        let value = (self.truth)(state);
        let all = [value].into_iter().chain(P::lookalikes(state, value));
        all.map(|value| seen.number().is_some_and(|got| is_close(got, value))).collect()
    }

    /// Whether the answer is the starting state's value, if the run can tell.
    fn answers_with_start(&self) -> Option<bool> {
        let start = self.starts().first().copied();
        let mut roots = self.graph.roots.iter().rev().take(SAMPLE);
        let root = roots.find(|root| self.state(root.key) == start)?;
        match (root.number()?, self.recording.answer().parse::<f64>()) {
            // It may have been printed with few digits.
            (value, Ok(answer)) if value.is_normal() => Some((answer / value - 1.0).abs() <= 1e-3),
            // Half of 0 or of NaN is the same, so only the code can tell.
            _ => self.hands_on(root).then_some(true),
        }
    }

    /// Whether the run ended with no arithmetic after `root` was read.
    fn hands_on(&self, root: &Seen) -> bool {
        let Recording { code, steps, .. } = self.recording;
        let after = root.step + usize::from(self.meaning.holder == Holder::Call);
        let lines: BTreeSet<_> = steps.iter().skip(after).map(|step| step.line as usize).collect();
        let mut texts = code.lines().zip(1..).filter(|(_, line)| lines.contains(line));
        // A table may be read through a helper, whose arguments are then its indices.
        let helper = steps.iter().take(after).rfind(|step| step.kind == Kind::Call);
        let helper = helper.filter(|_| self.meaning.holder == Holder::Cell).map(|call| &call.name);
        let own = &self.meaning.name;
        let name_in = |text: &str| helper.filter(|_| !text.contains(own)).unwrap_or(own);
        self.recording.is_whole() && texts.all(|(text, _)| !has_arithmetic(text, name_in(text)))
    }
}

/// Leaves out a comment, and the brackets that follow `name`.
fn has_arithmetic(line: &str, name: &str) -> bool {
    let line = line.split("//").next().filter(|_| line.contains(';')).unwrap_or(line);
    let (before, after) = line.rsplit_once(name).unwrap_or((line, ""));
    let mut depth = 0;
    let outside = after.chars().skip_while(|&letter| {
        let was_inside = depth > 0;
        depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
        was_inside || depth > 0
    });
    before.chars().chain(outside).any(|letter| "+-*/".contains(letter))
}

impl Fit {
    pub fn of<'a, P: Blame + 'a>(views: impl Iterator<Item = View<'a, P>>) -> Self {
        let mut fit = Self { is_idle: true, ..Self::default() };
        for view in views {
            fit.add_roots(&view);
            let mut values = BTreeMap::new();
            let states = view.sample().filter_map(|node| Some((node, view.state(node.made.key)?)));
            for (node, state) in states.take(SAMPLE) {
                let first = *values.entry(state).or_insert(node.made);
                if first.key == node.made.key {
                    fit.add_node(&view, node, state);
                } else if first.value != node.made.value {
                    fit.clashes += 1;
                }
            }
        }
        fit
    }

    fn add_node<P: Blame>(&mut self, view: &View<P>, node: &Node, state: P::State) {
        let next = P::next(state);
        let mut sound = view.agreements(&node.made, state);
        let is_right = sound[0];
        let mut read = Vec::new();
        for input in &node.inputs {
            match view.state(input.key) {
                None => self.impossible += 1,
                Some(other) if next.iter().any(|&next| P::is_like(next, other)) => {
                    read.push(other);
                    let agreements = view.agreements(input, other);
                    sound.iter_mut().zip(agreements).for_each(|(sound, agrees)| *sound &= agrees);
                }
                Some(_) => self.extra += 1,
            }
        }
        self.needed += read.len();
        let is_read = |next: P::State| read.iter().any(|&other| P::is_like(next, other));
        let missing = next.iter().filter(|&&next| !is_read(next)).count();
        if !node.inputs.is_empty() && !node.is_partial {
            self.missing += missing;
        }
        if !next.is_empty() && node.made.value.is_some() {
            *if is_right { &mut self.right } else { &mut self.wrong } += 1;
        }
        self.variety.extend(node.made.number().filter(|_| is_right).map(f64::to_bits));
        self.telling += usize::from(sound[0] && read.len() > 1 && next.len() > 1);
        self.sound.resize(sound.len(), 0);
        if missing == 0 {
            self.made += 1;
            self.sound.iter_mut().zip(sound).for_each(|(count, is)| *count += usize::from(is));
        }
    }

    fn add_roots<P: Blame>(&mut self, view: &View<P>) {
        let roots: Vec<_> = view.graph.roots.iter().rev().take(SAMPLE).collect();
        let states: Vec<_> = roots.iter().filter_map(|root| view.state(root.key)).collect();
        let starts = view.starts();
        if roots.is_empty() || starts.is_empty() {
            return;
        }
        let has = |is_same: fn(P::State, P::State) -> bool| {
            let is_read = |&start: &P::State| states.iter().any(|&state| is_same(start, state));
            let mut starts = starts.iter();
            if view.recording.is_whole() { starts.all(is_read) } else { starts.any(is_read) }
        };
        self.anchors.push(match () {
            () if has(|one, other| one == other) => Anchor::Exact,
            () if has(P::is_like) => Anchor::Alike,
            () => Anchor::Elsewhere,
        });
        let is_wanted = |state: &P::State| starts.contains(state) || P::next(*state).is_empty();
        let last: Vec<_> = states.iter().copied().take_while(is_wanted).collect();
        self.is_idle &= starts.iter().all(|start| last.contains(start))
            && roots.iter().all(|root| root.value.is_some_and(Value::is_blank));
        if P::IS_ANSWER {
            self.answers.extend(view.answers_with_start());
        }
    }

    /// The least of the runs' anchors. One alone may be chance, unless the states' inputs agree.
    pub fn anchor(&self) -> Anchor {
        let is_enough = self.anchors.len() > 1 || self.needed >= 40 + 10 * self.extra;
        self.anchors.iter().copied().min().filter(|_| is_enough).unwrap_or_default()
    }

    /// Whether the answer is always the starting state's value, if any run can tell.
    pub fn is_answer(&self) -> Option<bool> {
        self.answers.iter().copied().min()
    }

    /// Whether nothing says that the states hold something else, or depend on another index too.
    pub fn holds_values(&self) -> bool {
        let truly = self.sound.first().copied().unwrap_or(0);
        // A slip may make a few values look like others. The answer shows that they are not meant so.
        let most = if self.is_answer() == Some(true) { truly.max(self.made / 2) } else { truly };
        self.clashes == 0 && self.sound.iter().all(|&sound| sound <= most)
    }

    /// Whether so many values are right that they alone show the meaning.
    pub fn is_evident(&self) -> bool {
        let are_many = self.telling >= 4 && self.variety.len() >= 3;
        are_many && 20 * self.wrong <= self.right && self.holds_values()
    }

    pub fn score(&self) -> f64 {
        let (good, bad) = (self.needed + self.right + self.telling, self.extra + self.clashes);
        good as f64 - bad as f64 - 0.25 * self.missing as f64
    }
}
