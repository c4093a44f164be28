//! Reading a graph from the steps. A value's inputs are what its frame read, or had returned to it,
//! since the value before.

use std::collections::BTreeSet;
use std::mem::{swap, take};

use super::graph::{Graph, Node, Place, Seen, Source};
use super::key::parts;
use super::recording::{Cell, Kind, Step};
use super::{Holder, Recording, Value};

/// No state needs this many others.
const MOST_INPUTS: usize = 128;

#[derive(Default)]
struct Frame<'a> {
    call: Option<&'a Step>,
    inputs: Vec<Seen<'a>>,
    lines: BTreeSet<u32>,
    is_partial: bool,
    /// The last cell's node that it wrote.
    last: Option<usize>,
    stored: Option<(&'a Cell, usize)>,
    unwritten: Option<&'a Value>,
}

struct Builder<'a> {
    recording: &'a Recording,
    source: Source<'a>,
    graph: Graph<'a>,
    frame: Frame<'a>,
    outer: Vec<Frame<'a>>,
    written: BTreeSet<Place<'a>>,
    /// JavaScript's `undefined` is recorded as no value, and so is a return that was skipped.
    nothing: Option<&'a Value>,
}

impl Frame<'_> {
    /// Whether its call was for the cell at `key`. Any other returns that cell's value by chance.
    fn is_for(&self, key: &[Value]) -> bool {
        let arguments = self.call.map(|call| parts(&call.variables.values)).unwrap_or_default();
        parts(key).iter().all(|part| arguments.contains(part))
    }
}

impl<'a> Graph<'a> {
    pub fn of(recording: &'a Recording, source: Source<'a>) -> Self {
        let is_plain =
            recording.language == "javascript" && recording.is_whole() && !recording.is_thinned();
        let mut builder = Builder {
            recording,
            source,
            graph: Self::default(),
            frame: Frame::default(),
            outer: Vec::new(),
            written: BTreeSet::new(),
            nothing: is_plain.then_some(&Value::Empty),
        };
        for (at, step) in recording.steps.iter().enumerate() {
            builder.take_step(at, step);
        }
        builder.finish()
    }
}

/// Each value once. A memo's cell is also read before it is filled, which does not count.
fn distinct(mut all: Vec<Seen>, holder: Holder) -> Vec<Seen> {
    all.sort_by_key(|seen| seen.step);
    let (mut places, mut values) = (BTreeSet::new(), BTreeSet::new());
    let counts = |seen: &Seen| holder == Holder::Call || !seen.value.is_some_and(Value::is_blank);
    let mut kept = Vec::new();
    for seen in all.into_iter().rev() {
        if (places.insert(seen.place()) || counts(&seen))
            && values.insert((seen.place(), seen.value))
        {
            kept.push(seen);
        }
    }
    kept.reverse();
    kept
}

impl<'a> Builder<'a> {
    fn holds(&self, table: usize) -> bool {
        self.source.0 == Holder::Cell && self.recording.table_name(table) == Some(self.source.1)
    }

    fn own_call(&self, frame: &Frame<'a>) -> Option<&'a Step> {
        frame.call.filter(|call| self.source == (Holder::Call, &*call.name))
    }

    fn take_step(&mut self, at: usize, step: &'a Step) {
        step.reads.iter().for_each(|cell| self.read(at, cell));
        if !matches!(step.kind, Kind::Call | Kind::Skip | Kind::End) {
            self.frame.lines.insert(step.line);
        }
        match step.kind {
            Kind::Call => {
                self.outer.push(take(&mut self.frame));
                self.frame.call = Some(step);
            }
            Kind::Return => self.leave(at, step.value.as_ref()),
            Kind::Write => step.cells.iter().for_each(|cell| self.write(at, cell)),
            Kind::Fill if self.holds(step.table) => self.frame.lines.clear(),
            // A loop's work is skipped a whole cell at a time, and a recursion's is not.
            Kind::Skip => {
                let name = |frame: &Frame<'a>| frame.call.map(|call| &call.name);
                let is_recursive = self.outer.last().map(name) == Some(name(&self.frame));
                self.frame.is_partial |= is_recursive || self.source.0 == Holder::Call;
            }
            _ => {}
        }
    }

    fn read(&mut self, step: usize, Cell { table, indices, value }: &'a Cell) {
        let place = (*table, &**indices);
        if self.holds(*table) {
            let node = self.graph.latest.get(&place).copied();
            let seen = Seen { table: *table, key: indices, value: Some(value), step, node };
            self.frame.inputs.push(seen);
        } else if self.own_call(&self.frame).is_some() {
            let is_unwritten = value.is_blank() && !self.written.contains(&place);
            let is_own = self.frame.call.is_some_and(|call| call.variables.values == *indices);
            self.frame.unwritten = (is_unwritten && is_own).then_some(value);
        }
    }

    fn write(&mut self, step: usize, cell: &'a Cell) {
        let place = (cell.table, &*cell.indices);
        if let Some(call) = self.own_call(&self.frame) {
            self.written.insert(place);
            if call.variables.values == cell.indices && cell.value.number().is_some() {
                (self.frame.stored, self.frame.unwritten) = (Some((cell, step)), None);
            }
        }
        if !self.holds(cell.table) {
            return;
        }
        let Self { graph, frame, .. } = self;
        let (mut inputs, others): (Vec<_>, Vec<_>) =
            frame.inputs.drain(..).partition(|seen| seen.table == cell.table);
        graph.roots.extend(others);
        let adds = inputs.iter().any(|seen| seen.place() == place);
        inputs.retain(|seen| seen.place() != place);
        let mut lines = take(&mut frame.lines);
        let before = graph.latest.get(&place).copied();
        let goes_on = before.is_some() && before == frame.last;
        if let Some(before) = before.map(|before| &graph.nodes[before]) {
            if !goes_on && !before.inputs.is_empty() {
                graph.revisited.insert(place);
            }
            if goes_on || (adds && !before.is_unwritten) {
                inputs.extend(&before.inputs);
                lines.extend(&before.lines);
            }
        }
        let id = before.filter(|_| goes_on).unwrap_or(graph.nodes.len());
        let made = Seen {
            table: cell.table,
            key: place.1,
            value: Some(&cell.value),
            step,
            node: Some(id),
        };
        let mut node = Node::new(made, distinct(inputs, Holder::Cell), lines, frame.is_partial);
        // A loop that marks cells sets little else, whereas 0 / 0 comes of several lines' work.
        let is_mark = cell.value != Value::Text("NaN".into()) || node.lines.len() <= 3;
        node.is_unwritten = node.inputs.is_empty() && cell.value.is_sentinel() && is_mark;
        match graph.nodes.get_mut(id) {
            Some(old) => *old = node,
            None => graph.nodes.push(node),
        }
        graph.latest.insert(place, id);
        frame.last = Some(id);
    }

    fn leave(&mut self, step: usize, value: Option<&'a Value>) {
        let Some(outer) = self.outer.pop() else { return };
        let mut inner = std::mem::replace(&mut self.frame, outer);
        if let Some(call) = self.own_call(&inner) {
            let (key, value) = (&*call.variables.values, value.or(self.nothing));
            let seen = self.finish_call(Seen { table: 0, key, value, step, node: None }, inner);
            self.frame.inputs.push(seen);
            return;
        }
        match inner.last.map(|last| self.graph.nodes[last].made) {
            // A memoised call hands its cell back, without the caller reading it.
            Some(made)
                if made.value == value && inner.inputs.is_empty() && inner.is_for(made.key) =>
            {
                inner.inputs.push(Seen { step, ..made });
            }
            Some(_) => {}
            None => self.frame.lines.append(&mut inner.lines),
        }
        if inner.inputs.len() > self.frame.inputs.len() {
            swap(&mut inner.inputs, &mut self.frame.inputs);
        }
        self.frame.inputs.append(&mut inner.inputs);
        self.frame.is_partial |= inner.is_partial && inner.last.is_none();
    }

    fn finish_call(&mut self, seen: Seen<'a>, frame: Frame<'a>) -> Seen<'a> {
        let graph = &mut self.graph;
        let before = graph.latest.get(&seen.place()).copied();
        if frame.inputs.is_empty()
            && before.is_some_and(|before| graph.nodes[before].made.value == seen.value)
        {
            return Seen { node: before, ..seen };
        }
        let made = Seen { node: Some(graph.nodes.len()), ..seen };
        let inputs = distinct(frame.inputs, Holder::Call);
        let mut node = Node::new(made, inputs, frame.lines, frame.is_partial);
        node.is_unwritten =
            node.inputs.is_empty() && made.value.is_some() && frame.unwritten == made.value;
        node.stored = frame.stored;
        match before.map(|before| &graph.nodes[before]) {
            // The memo has another value than the first call returned, and that call made both.
            Some(first) if node.inputs.is_empty() => {
                (node.inputs, node.stored) = (first.inputs.clone(), first.stored);
                node.lines.extend(&first.lines);
                node.is_partial |= first.is_partial;
            }
            _ => drop(graph.latest.insert(made.place(), graph.nodes.len())),
        }
        graph.nodes.push(node);
        made
    }

    fn finish(mut self) -> Graph<'a> {
        let mut frames = take(&mut self.outer);
        frames.push(take(&mut self.frame));
        let mut is_inside = false;
        for frame in frames {
            self.graph.unfinished.extend(frame.last);
            if let Some(call) = self.own_call(&frame).filter(|_| !is_inside) {
                let (key, step) = (&*call.variables.values, self.recording.steps.len() - 1);
                self.graph.roots.push(Seen { table: 0, key, value: None, step, node: None });
                is_inside = true;
            }
            let is_root =
                !is_inside && (self.source.0 == Holder::Call || self.recording.is_whole());
            if is_root { &mut self.graph.roots } else { &mut self.graph.loose }
                .extend(frame.inputs);
        }
        self.graph.roots = distinct(self.graph.roots, self.source.0);
        self.graph
    }
}

impl<'a> Node<'a> {
    fn new(
        made: Seen<'a>,
        mut inputs: Vec<Seen<'a>>,
        lines: BTreeSet<u32>,
        is_partial: bool,
    ) -> Self {
        let is_partial = is_partial || inputs.len() > MOST_INPUTS;
        inputs.truncate(MOST_INPUTS);
        Self { made, inputs, lines, is_partial, is_unwritten: false, stored: None }
    }
}
