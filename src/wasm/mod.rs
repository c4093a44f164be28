//! The JavaScript boundary. Nothing outside this folder names wasm-bindgen, js-sys or web-sys.
//!
//! Cargo's features choose what a module holds: one for each problem, and one for the judge.

#[cfg(feature = "judge")]
mod blame;
mod convert;
#[cfg(feature = "judge")]
mod judge;
#[cfg(feature = "ladders")]
mod ladders;
#[cfg(feature = "solvers")]
mod solvers;

use wasm_bindgen::JsValue;

use self::convert::raw;
use crate::text::{excerpt, nearest};
use crate::{Cause, Error, Result};

/// The one of `entries` that has this `id`.
fn find<E>(
    entries: &'static [E],
    id_of: impl Fn(&E) -> &'static str,
    id: &JsValue,
) -> Result<&'static E> {
    let id = raw(id)?;
    let id = id.text().map_err(|cause| cause.at("problem"))?;
    entries.iter().find(|entry| id_of(entry) == id).ok_or_else(|| {
        let suggestion = nearest(id, entries.iter().map(&id_of));
        Cause::UnknownProblem { found: excerpt(id), suggestion }.at("problem")
    })
}

/// The error for asking a problem for what it does not offer, such as a game.
fn lacking() -> Error {
    Cause::WrongType.at("problem")
}
