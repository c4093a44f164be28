//! Finding the first state that a solution got wrong, in a recording of its run.
//!
//! `build` reads which states were made from which, `fit` weighs each meaning that their indices
//! could have, `choose` keeps those that are beyond doubt, and `follow` walks down from the answer.

mod build;
mod choose;
mod finding;
mod fit;
mod follow;
mod graph;
mod key;
mod recording;

use serde::Serialize;

pub use choose::first_wrong;
pub use finding::{Fault, Finding, Holder, Meaning, Mention, Verdict, WrongState};
pub use key::Part;
pub use recording::{Recording, Value};

use crate::Judge;

/// A problem that is solved by giving each state a value, from the values of the states after it.
pub trait Blame: Judge {
    /// A state, in our own notation.
    type State: Copy + Ord + Serialize;
    /// One way in which solutions name a state.
    type Indexing: Copy + Serialize;

    /// Whether the answer is the value of the only starting state.
    const IS_ANSWER: bool;

    /// Two or three small inputs, whose starting states tell the indexings apart.
    fn probes() -> Vec<Self::Input>;

    /// Each with the number of indices that it takes. They are tried in every order, and the
    /// plainest should come first.
    fn indexings() -> Vec<(Self::Indexing, usize)>;

    /// The state that `parts` name, unless it is impossible.
    fn decode(indexing: Self::Indexing, input: &Self::Input, parts: &[Part])
    -> Option<Self::State>;

    /// The inverse of [`decode`](Self::decode).
    fn encode(indexing: Self::Indexing, input: &Self::Input, state: Self::State) -> Vec<Part>;

    /// The states whose values the answer needs.
    fn starts(indexing: Self::Indexing, input: &Self::Input) -> Vec<Self::State>;

    /// The states whose values `state` needs, each once.
    fn next(state: Self::State) -> Vec<Self::State>;

    /// The true value of each state that can be decoded for `input`.
    fn values(input: &Self::Input) -> impl Fn(Self::State) -> f64;

    /// What else a solution may rightly keep for a state that is worth `value`, always in the same
    /// order. One that does so is not blamed.
    fn lookalikes(_state: Self::State, _value: f64) -> Vec<f64> {
        Vec::new()
    }

    /// Whether a solution may rightly use one for the other, such as a mirror image.
    fn is_like(one: Self::State, other: Self::State) -> bool {
        one == other
    }
}
