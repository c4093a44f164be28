//! The calls that every problem has. A file named after a problem has the calls that only it needs.

#[cfg(feature = "approximate-division")]
mod approximate_division;
mod entry;
#[cfg(feature = "guitar-chords")]
mod guitar_chords;
#[cfg(feature = "little-squares")]
mod little_squares;
mod options;
#[cfg(feature = "perfect-memory")]
mod perfect_memory;
mod trace;

use wasm_bindgen::prelude::*;

use self::entry::{Entry, TaskInput};
use self::options::{number, numbers};
use super::convert::{raw, to_js};
use super::{find, lacking};
use crate::{Job, Method, Result};

macro_rules! register {
    ($($id:literal => $module:ident :: $problem:ident [$($extra:ident)*],)*) => {
        const ENTRIES: &[Entry] = &[$(
            #[cfg(feature = $id)]
            Entry::of::<crate::problems::$module::$problem>($id)
                $(.$extra::<crate::problems::$module::$problem>())*
        ),*];

        // A problem's types are named after it, so TypeScript can look them up by its id.
        #[wasm_bindgen(typescript_custom_section)]
        const PROBLEMS: &str = concat!("export interface Problems {\n", $(
            "  \"", $id, "\": {\n",
            member!($problem, "solution", "Solution"),
            member!($problem, "step", "Step"),
            member!($problem, "chapter", "Chapter"),
            $(member!($problem, $extra),)*
            "  };\n",
        )* "}");
    };
}

macro_rules! member {
    ($problem:ident, study) => {
        concat!(
            member!($problem, "details", "Details"),
            member!($problem, "mistake", "PitfallKind")
        )
    };
    ($problem:ident, play) => {
        member!($problem, "position", "Position")
    };
    ($problem:ident, quiz) => {
        member!($problem, "question", "Question")
    };
    ($problem:ident, judge) => {
        ""
    };
    ($problem:ident, blame) => {
        concat!(member!($problem, "state", "State"), member!($problem, "indexing", "Indexing"))
    };
    ($problem:ident, $key:literal, $suffix:literal) => {
        concat!("    ", $key, ": ", stringify!($problem), $suffix, ";\n")
    };
}

crate::problems::registry!(register);

fn entry(id: &JsValue) -> Result<&'static Entry> {
    find(ENTRIES, |entry| entry.id, id)
}

/// Nothing means the fast method.
fn method(name: &JsValue) -> Result<Method> {
    if name.is_null_or_undefined() {
        return Ok(Method::default());
    }
    raw(name)?.text().map_err(|cause| cause.at("method"))?.parse()
}

/// What a [`Task`] works out.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Goal {
    Solution,
    Trace,
    Details,
    Pitfalls,
}

/// Work that JavaScript advances in slices.
#[wasm_bindgen]
pub struct Task(Job<Result<JsValue>>);

#[wasm_bindgen]
impl Task {
    /// Does about `budget` more operations. It returns `undefined` until the result is there.
    pub fn advance(&mut self, budget: f64) -> Result<JsValue> {
        self.0.advance(budget as u64).unwrap_or(Ok(JsValue::UNDEFINED))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}

#[wasm_bindgen]
pub fn start(
    id: &JsValue,
    goal: Goal,
    input: &JsValue,
    how: &JsValue,
    seed: &JsValue,
) -> Result<Task> {
    let work = entry(id)?.work[goal as usize].ok_or_else(lacking)?;
    let input = TaskInput { raw: raw(input)?, method: method(how)?, seed: number(seed, "seed")? };
    Ok(Task(work(input)))
}

/// A whole task in one call.
#[wasm_bindgen]
pub fn finish(
    id: &JsValue,
    goal: Goal,
    input: &JsValue,
    how: &JsValue,
    seed: &JsValue,
) -> Result<JsValue> {
    start(id, goal, input, how, seed)?.advance(f64::INFINITY)
}

/// Each field's name and clean text, for an input in any form.
#[wasm_bindgen(unchecked_return_type = "[string, string][]")]
pub fn fields(id: &JsValue, input: &JsValue) -> Result<JsValue> {
    Ok(to_js(&(entry(id)?.fields)(&raw(input)?)?))
}

/// The whole example in one field of `form`, if there is one.
#[wasm_bindgen(js_name = exampleIn, unchecked_return_type = "FormExample | null")]
pub fn example_in(id: &JsValue, form: &JsValue) -> Result<JsValue> {
    Ok(to_js(&(entry(id)?.example_in)(&raw(form)?)))
}

/// Each field's name and clean text, if `text` is a whole example.
#[wasm_bindgen(js_name = splitExample, unchecked_return_type = "[string, string][] | null")]
pub fn split_example(id: &JsValue, text: &JsValue) -> Result<JsValue> {
    Ok(to_js(&(entry(id)?.split_example)(raw(text)?.text()?)))
}

/// The numbers in a `moves` attribute.
#[wasm_bindgen(js_name = readMoves, unchecked_return_type = "number[]")]
pub fn read_moves(moves: &JsValue) -> Result<JsValue> {
    Ok(to_js(&numbers(moves, "moves")?))
}

#[wasm_bindgen(js_name = randomFields, unchecked_return_type = "[string, string][]")]
pub fn random_fields(id: &JsValue, seed: u32) -> Result<JsValue> {
    Ok(to_js(&(entry(id)?.random)(seed)?))
}

#[wasm_bindgen]
pub fn play(id: &JsValue, input: &JsValue, seed: &JsValue, moves: &JsValue) -> Result<JsValue> {
    let play = entry(id)?.play.ok_or_else(lacking)?;
    play(&raw(input)?, number(seed, "seed")?, &numbers(moves, "moves")?)
}

/// The question called `name` that `seed` stands for, or null if there is no such kind.
#[wasm_bindgen]
pub fn ask(id: &JsValue, name: &str, seed: u32) -> Result<JsValue> {
    let ask = entry(id)?.ask.ok_or_else(lacking)?;
    Ok(ask(name, seed))
}
