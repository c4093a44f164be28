//! Which values of one table or function were made from which, before anything is known of their
//! meaning.

use std::collections::{BTreeMap, BTreeSet};

use super::recording::Cell;
use super::{Holder, Value};

/// A table or a function, by its name.
pub(super) type Source<'a> = (Holder, &'a str);
/// A table's number, which is 0 for a call, and the indices.
pub(super) type Place<'a> = (usize, &'a [Value]);

/// A value at a step.
#[derive(Clone, Copy)]
pub(super) struct Seen<'a> {
    pub table: usize,
    pub key: &'a [Value],
    pub value: Option<&'a Value>,
    pub step: usize,
    /// The node that last gave it a value.
    pub node: Option<usize>,
}

/// The making of one value.
pub(super) struct Node<'a> {
    pub made: Seen<'a>,
    pub inputs: Vec<Seen<'a>>,
    pub lines: BTreeSet<u32>,
    /// Whether some of its work was not recorded.
    pub is_partial: bool,
    /// Whether it only marks a cell as empty, or hands back what an unwritten cell holds.
    pub is_unwritten: bool,
    /// The cell that a call wrote under its own arguments, and the step.
    pub stored: Option<(&'a Cell, usize)>,
}

#[derive(Default)]
pub(super) struct Graph<'a> {
    pub nodes: Vec<Node<'a>>,
    /// The last node of each cell or call.
    pub latest: BTreeMap<Place<'a>, usize>,
    /// What was read for no other state.
    pub roots: Vec<Seen<'a>>,
    /// What was read for states that the recording does not finish.
    pub loose: Vec<Seen<'a>>,
    /// The cells' nodes that may still have been in the making when the recording ended.
    pub unfinished: BTreeSet<usize>,
    /// Cells that were worked on again after another, as when rows roll or values are pushed.
    pub revisited: BTreeSet<Place<'a>>,
}

impl<'a> Seen<'a> {
    pub fn place(&self) -> Place<'a> {
        (self.table, self.key)
    }

    pub fn number(&self) -> Option<f64> {
        self.value?.number()
    }
}
