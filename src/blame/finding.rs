//! What the page is told.

use serde::Serialize;

use super::Value;

/// What a recording shows. `S` is a state, and `I` an indexing.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "BlameFinding"))]
pub struct Finding<S, I> {
    /// What the states say.
    #[cfg_attr(feature = "wasm", tsify(type = "BlameVerdict"))]
    pub kind: Verdict,
    /// The meanings that the reader may pick from, the likeliest first. There may be none.
    #[cfg_attr(feature = "wasm", tsify(type = "BlameMeaning<I>[]"))]
    pub meanings: Vec<Meaning<I>>,
    /// The place in `meanings` of the one that was used, unless it is in doubt.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub meaning: Option<usize>,
    /// The state to blame, if `kind` says that there is one.
    #[cfg_attr(feature = "wasm", tsify(type = "BlameWrongState<S> | null"))]
    pub wrong: Option<WrongState<S>>,
}

/// The kinds of [`Finding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "BlameVerdict"))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// A state is wrong, though all that it needs is right.
    Wrong,
    /// Every state that the answer used is right. A slip is in reading or in combining.
    Right,
    /// The meaning is known, but the recording ends or has a gap where the slip may be.
    Incomplete,
    /// The meaning is in doubt, or there are no such states.
    Doubt,
}

/// Where a solution has its states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "BlameHolder"))]
#[serde(rename_all = "kebab-case")]
pub enum Holder {
    /// In the calls of a function.
    Call,
    /// In the cells of a table.
    Cell,
}

/// What a table's indices or a function's arguments stand for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "BlameMeaning"))]
pub struct Meaning<I> {
    /// The table or the function.
    pub name: String,
    /// Which of the two it is.
    #[cfg_attr(feature = "wasm", tsify(type = "BlameHolder"))]
    pub holder: Holder,
    /// A function's parameters. None for a table.
    pub parameters: Vec<String>,
    /// How many indices or arguments it has. A key such as "4,1" counts as two.
    pub parts: usize,
    /// Which of those the indexing takes, in its own order and from 0.
    pub places: Vec<usize>,
    /// What they stand for.
    pub indexing: I,
}

/// How a state came to be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "BlameFault"))]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// The code worked it out wrongly.
    Computed,
    /// It was read before it was written.
    ReadEarly,
    /// It was read, and never written.
    NeverWritten,
}

/// The first wrong state.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "BlameWrongState"))]
#[serde(rename_all = "camelCase")]
pub struct WrongState<S> {
    /// Its table or function. A call that stored its value under its own arguments is that cell.
    pub name: String,
    /// Which of the two that is.
    #[cfg_attr(feature = "wasm", tsify(type = "BlameHolder"))]
    pub holder: Holder,
    /// A cell's indices, or those of a call's arguments that are whole numbers or text.
    #[cfg_attr(feature = "wasm", tsify(type = "(number | string)[]"))]
    pub indices: Vec<Value>,
    /// The line of `step`.
    pub line: u32,
    /// Its value in the run.
    #[cfg_attr(feature = "wasm", tsify(type = "BlameValue"))]
    pub got: Value,
    /// Its true value.
    pub expected: f64,
    /// What it stands for.
    pub state: S,
    /// The step that finished it, or that read it unwritten.
    pub step: usize,
    /// How it came to be wrong.
    #[cfg_attr(feature = "wasm", tsify(type = "BlameFault"))]
    pub fault: Fault,
    /// The lines that ran to make it, in the code's order.
    pub lines: Vec<u32>,
    /// The states that the code read for it, and should have.
    #[cfg_attr(feature = "wasm", tsify(type = "BlameMention<S>[]"))]
    pub reads: Vec<Mention<S>>,
    /// Those that it read, and does not need. One may be harmless, if its probability was zero.
    #[cfg_attr(feature = "wasm", tsify(type = "BlameMention<S>[]"))]
    pub extra: Vec<Mention<S>>,
    /// Those that it needs, and did not read.
    #[cfg_attr(feature = "wasm", tsify(type = "BlameMention<S>[]"))]
    pub missing: Vec<Mention<S>>,
    /// The state that was being worked out from it, unless that was the answer.
    #[cfg_attr(feature = "wasm", tsify(type = "BlameMention<S> | null"))]
    pub read_by: Option<Mention<S>>,
}

/// Another state of the same table or function.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "BlameMention"))]
pub struct Mention<S> {
    /// In the solution's notation.
    #[cfg_attr(feature = "wasm", tsify(type = "(number | string)[]"))]
    pub indices: Vec<Value>,
    /// Its value in the run. Empty for one that is missing.
    #[cfg_attr(feature = "wasm", tsify(type = "BlameValue"))]
    pub got: Value,
    /// Nothing if the indices name an impossible state.
    #[cfg_attr(feature = "wasm", tsify(type = "S | null"))]
    pub state: Option<S>,
    /// The true value of `state`.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub expected: Option<f64>,
    /// The step that read it. Nothing for one that is missing.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub step: Option<usize>,
}
