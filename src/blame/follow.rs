//! From the answer, down the wrong values that matter, to one whose own inputs were right.

use std::collections::{BTreeMap, BTreeSet};

use super::fit::{View, is_close};
use super::graph::{Graph, Node, Seen};
use super::{Blame, Fault, Holder, Mention, Value, Verdict, WrongState, key};

/// A recording has fewer states than this.
const MOST_NEEDED: usize = 50_000;

/// A value that is wrong through no other.
struct Suspect<'a, S> {
    seen: Seen<'a>,
    state: S,
    fault: Fault,
    reader: Option<Seen<'a>>,
    /// Whether even the inputs that it did not need were right.
    is_clean: bool,
}

/// A node's inputs, against those that its state needs.
struct Inputs<'a, S> {
    needed: Vec<Seen<'a>>,
    extra: Vec<Seen<'a>>,
    missing: Vec<S>,
}

impl<'a, P: Blame> View<'a, P> {
    pub fn follow(&self) -> (Verdict, Option<WrongState<P::State>>) {
        let graph = self.graph;
        let starts = self.starts();
        let is_start = |root: &&Seen| self.state(root.key).is_some_and(|s| starts.contains(&s));
        // A table that is printed is read all over, and only the answer's cell matters.
        let has_start = P::IS_ANSWER && graph.roots.iter().any(|root| is_start(&root));
        let roots = graph.roots.iter().filter(|root| !has_start || is_start(root));
        // Nothing says that an unfinished state needed what it read, so that must have been made.
        let loose = graph.loose.iter().filter(|seen| self.maker(seen).is_ok());
        let mut open: Vec<_> = roots.chain(loose).map(|seen| (*seen, None)).collect();
        open.extend(self.made_on_the_way().into_iter().map(|seen| (seen, None)));
        let (mut suspects, mut visited) = (Vec::new(), BTreeSet::new());
        let mut is_all_right = self.recording.is_whole();
        let is_thinned = self.recording.is_thinned();
        while let Some((seen, reader)) = open.pop() {
            is_all_right &= seen.number().is_some();
            let Some(state) = self.wrong_state(&seen) else { continue };
            is_all_right = false;
            let (fault, causes, is_clean) = match self.maker(&seen) {
                Ok(node) if visited.insert(seen.node) => {
                    let Some((causes, is_clean)) = self.causes(node, state) else { continue };
                    (Fault::Computed, causes, is_clean)
                }
                // The write may be among those that were left out.
                Err(Some(Fault::NeverWritten)) if is_thinned || !self.recording.is_whole() => {
                    (Fault::ReadEarly, self.wrong_below(&seen, state), true)
                }
                Err(Some(fault)) => (fault, self.wrong_below(&seen, state), true),
                _ => continue,
            };
            if causes.is_empty() {
                let seen = self.maker(&seen).map_or(seen, |node| node.made);
                suspects.push(Suspect { seen, state, fault, reader, is_clean });
            }
            open.extend(causes.into_iter().map(|cause| (cause, Some(seen))));
        }
        match suspects.iter().min_by_key(|suspect| (!suspect.is_clean, suspect.seen.step)) {
            Some(first) => (Verdict::Wrong, Some(self.describe(first))),
            None if is_all_right => (Verdict::Right, None),
            None => (Verdict::Incomplete, None),
        }
    }

    /// Where a run ends before it reads its answer, the finished cells that the answer would need.
    fn made_on_the_way(&self) -> Vec<Seen<'a>> {
        if self.recording.is_whole() || self.meaning.holder == Holder::Call {
            return Vec::new();
        }
        let (mut open, mut needed) = (self.starts(), BTreeSet::new());
        while let Some(state) = open.pop().filter(|_| needed.len() < MOST_NEEDED) {
            if needed.insert(state) {
                open.extend(P::next(state));
            }
        }
        let Graph { nodes, latest, unfinished, .. } = self.graph;
        let finished = latest.values().filter(|id| !unfinished.contains(id)).map(|&id| &nodes[id]);
        let made = finished.filter(|node| !node.inputs.is_empty()).map(|node| node.made);
        made.filter(|seen| self.state(seen.key).is_some_and(|s| needed.contains(&s))).collect()
    }

    fn wrong_state(&self, seen: &Seen) -> Option<P::State> {
        let (state, got) = (self.state(seen.key)?, seen.number()?);
        (!is_close(got, (self.truth)(state))).then_some(state)
    }

    /// The node that made the value, or else why there is none, if that is known.
    fn maker(&self, seen: &Seen<'a>) -> Result<&'a Node<'a>, Option<Fault>> {
        let node = seen.node.map(|node| &self.graph.nodes[node]);
        if self.meaning.holder == Holder::Call {
            let node = node.ok_or(None)?;
            return if node.is_unwritten { Err(Some(Fault::ReadEarly)) } else { Ok(node) };
        }
        let last = self.graph.latest.get(&seen.place()).map(|&last| &self.graph.nodes[last]);
        let later = last.filter(|last| last.made.step > seen.step && !last.is_unwritten);
        let is_mended = later.is_some_and(|last| self.wrong_state(&last.made).is_none());
        match node.filter(|node| !node.is_unwritten) {
            Some(node) if node.made.step > seen.step => Err(Some(Fault::ReadEarly)),
            Some(node) if node.made.value != seen.value => Err(None),
            Some(node) if later.is_none() || !(is_mended || node.inputs.is_empty()) => Ok(node),
            _ if later.is_some() => Err(Some(Fault::ReadEarly)),
            _ => Err(seen.value.is_some_and(Value::is_blank).then_some(Fault::NeverWritten)),
        }
    }

    fn inputs(&self, node: &Node<'a>, state: P::State) -> Inputs<'a, P::State> {
        let mut missing = P::next(state);
        let is_for = |seen: &Seen, next| self.state(seen.key).is_some_and(|s| P::is_like(next, s));
        let (needed, extra): (Vec<_>, _) =
            node.inputs.iter().partition(|seen| missing.iter().any(|&next| is_for(seen, next)));
        missing.retain(|&next| !needed.iter().any(|seen| is_for(seen, next)));
        Inputs { needed, extra, missing }
    }

    /// The wrong inputs that matter, and whether the others are right. Nothing if that is unknown.
    fn causes(&self, node: &Node<'a>, state: P::State) -> Option<(Vec<Seen<'a>>, bool)> {
        let Inputs { needed, mut extra, missing } = self.inputs(node, state);
        let is_wrong = |seen: &Seen| self.wrong_state(seen).is_some();
        let wrong: Vec<_> = needed.iter().copied().filter(is_wrong).collect();
        if !wrong.is_empty() {
            return Some((wrong, false));
        }
        if needed.iter().any(|seen| seen.number().is_none())
            || (node.is_partial && !missing.is_empty())
        {
            return None;
        }
        extra.retain(is_wrong);
        let is_clean = extra.is_empty();
        // One that stands in for a missing input matters. Any other may have had no probability.
        extra.retain(|seen| !missing.is_empty() && self.maker(seen).is_ok());
        Some((extra, is_clean))
    }

    /// A cell that is counted up from 0 may go unwritten because of wrong values before it.
    fn wrong_below(&self, unwritten: &Seen<'a>, state: P::State) -> Vec<Seen<'a>> {
        let made = |next| {
            let key = self.key_of(unwritten.key, next);
            let latest: &BTreeMap<(usize, &[Value]), usize> = &self.graph.latest;
            let node = &self.graph.nodes[*latest.get(&(unwritten.table, &*key))?];
            (node.made.step < unwritten.step && !node.is_unwritten).then_some(node.made)
        };
        let below = P::next(state).into_iter().filter_map(made);
        below.filter(|seen| self.wrong_state(seen).is_some()).collect()
    }

    /// The indices of `state`, written as `model` is.
    fn key_of(&self, model: &[Value], state: P::State) -> Vec<Value> {
        key::with(model, &self.meaning.places, &P::encode(self.meaning.indexing, self.input, state))
    }

    fn mention(&self, key: &[Value], seen: Option<&Seen>) -> Mention<P::State> {
        let state = self.state(key);
        Mention {
            indices: key.iter().filter(|value| key::is_shown(value)).cloned().collect(),
            got: seen.and_then(|seen| seen.value).cloned().unwrap_or(Value::Empty),
            state,
            expected: state.map(self.truth),
            step: seen.map(|seen| seen.step),
        }
    }

    fn describe(&self, suspect: &Suspect<'a, P::State>) -> WrongState<P::State> {
        let Suspect { seen, state, fault, reader, .. } = *suspect;
        let node = self.maker(&seen).ok();
        let stored =
            node.and_then(|node| node.stored).filter(|(cell, _)| Some(&cell.value) == seen.value);
        let table = stored.and_then(|(cell, _)| self.recording.table_name(cell.table));
        let step = stored.map_or(seen.step, |(_, step)| step);
        let line = self.recording.steps[step].line;
        let none = || Inputs { needed: Vec::new(), extra: Vec::new(), missing: Vec::new() };
        let Inputs { needed, extra, missing } = node.map_or_else(none, |n| self.inputs(n, state));
        let of = |seen: &Seen| self.mention(seen.key, Some(seen));
        let absent = |next| self.mention(&self.key_of(seen.key, next), None);
        let Mention { indices, got, .. } = of(&seen);
        WrongState {
            name: table.unwrap_or(&self.meaning.name).into(),
            holder: table.map_or(self.meaning.holder, |_| Holder::Cell),
            indices,
            line,
            got,
            expected: (self.truth)(state),
            state,
            step,
            fault,
            lines: node.map_or(vec![line], |node| node.lines.iter().copied().collect()),
            reads: needed.iter().map(of).collect(),
            extra: extra.iter().map(of).collect(),
            missing: missing.into_iter().map(absent).collect(),
            read_by: reader.as_ref().map(of),
        }
    }
}
