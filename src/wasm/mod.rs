//! The JavaScript boundary. Nothing outside this folder names wasm-bindgen, js-sys or web-sys.
//!
//! With `--cfg lean --cfg only="ID"` the module holds one problem, for pages that show no other.
//! With `--cfg without="PART"` too, it leaves that part out.
//! With `--cfg judge` it has the judge, which no other module has.

mod convert;
mod entry;
#[cfg(any(judge, clippy))]
mod judge;
mod output;
mod problems;
mod trace;

use wasm_bindgen::prelude::*;

use self::convert::{number, raw};
use self::entry::{Entry, Request};
use self::output::{to_js, with_name};
use crate::text::{excerpt, nearest};
use crate::{Cause, Error, Job, Method, Result};

// Smaller and quicker than the standard one. A crate that uses this one keeps its own choice.
#[cfg(all(target_family = "wasm", shipped))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

macro_rules! register {
    ($($id:literal => $module:ident :: $problem:ident [$($extra:ident)*],)*) => {
        const ENTRIES: &[Entry] = &[$(
            #[cfg(any(not(lean), only = $id))]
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
        ""
    };
    ($problem:ident, judge) => {
        ""
    };
    ($problem:ident, $key:literal, $suffix:literal) => {
        concat!("    ", $key, ": ", stringify!($problem), $suffix, ";\n")
    };
}

crate::problems::registry!(register);

fn entry(id: &JsValue) -> Result<&'static Entry> {
    find(ENTRIES, |entry| entry.id, id)
}

/// The one of `entries` that has this `id`.
fn find<E>(
    entries: &'static [E],
    id_of: impl Fn(&E) -> &'static str,
    id: &JsValue,
) -> Result<&'static E> {
    if let Some(entry) = entries.iter().find(|entry| with_name(id_of(entry), |known| known == id)) {
        return Ok(entry);
    }
    let id = raw(id)?;
    let id = id.text().map_err(|cause| cause.at("problem"))?;
    let suggestion = nearest(id, entries.iter().map(id_of));
    Err(Cause::UnknownProblem { found: excerpt(id), suggestion }.at("problem"))
}

/// The error for asking a problem for what it does not offer, such as a game.
fn lacking() -> Error {
    Cause::WrongType.at("problem")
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
    Reading,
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
    let request = Request { raw: raw(input)?, method: method(how)?, seed: number(seed, "seed")? };
    Ok(Task(work(request)))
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
#[cfg(not(without = "fields"))]
#[wasm_bindgen(unchecked_return_type = "[string, string][]")]
pub fn fields(id: &JsValue, input: &JsValue) -> Result<JsValue> {
    Ok(to_js(&(entry(id)?.fields)(&raw(input)?)?))
}

/// The name of the field that holds a whole example, if one does.
#[cfg(not(without = "examples"))]
#[wasm_bindgen(js_name = exampleField)]
pub fn example_field(id: &JsValue, form: &JsValue) -> Result<Option<String>> {
    Ok((entry(id)?.example_field)(&raw(form)?).map(String::from))
}

/// Each field's name and clean text, if `text` is a whole example.
#[cfg(not(without = "examples"))]
#[wasm_bindgen(js_name = splitExample, unchecked_return_type = "[string, string][] | null")]
pub fn split_example(id: &JsValue, text: &JsValue) -> Result<JsValue> {
    Ok(to_js(&(entry(id)?.split_example)(raw(text)?.text()?)))
}

/// The numbers in a `moves` attribute.
#[cfg(not(without = "figures"))]
#[wasm_bindgen(js_name = readMoves, unchecked_return_type = "number[]")]
pub fn read_moves(moves: &JsValue) -> Result<JsValue> {
    Ok(to_js(&convert::numbers(moves, "moves")?))
}

#[cfg(not(without = "typing"))]
#[wasm_bindgen(js_name = randomFields, unchecked_return_type = "[string, string][]")]
pub fn random_fields(id: &JsValue, seed: u32) -> Result<JsValue> {
    Ok(to_js(&(entry(id)?.random)(seed)?))
}

#[cfg(not(without = "play"))]
#[wasm_bindgen]
pub fn play(id: &JsValue, input: &JsValue, seed: &JsValue, moves: &JsValue) -> Result<JsValue> {
    let play = entry(id)?.play.ok_or_else(lacking)?;
    play(&raw(input)?, number(seed, "seed")?, &convert::numbers(moves, "moves")?)
}

/// The question called `name` that `seed` stands for, and what is said of the reply at `reply`.
#[cfg(not(without = "questions"))]
#[wasm_bindgen(unchecked_return_type = "Asked | null")]
pub fn ask(id: &JsValue, name: &str, seed: u32, reply: Option<u32>) -> Result<JsValue> {
    let ask = entry(id)?.ask.ok_or_else(lacking)?;
    Ok(ask(name, seed, reply))
}
