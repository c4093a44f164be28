//! The judge's exports for finding the first wrong state.

use std::hint::black_box;

use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;

use super::convert::{raw, to_js};
use super::{find, lacking};
use crate::Result;
use crate::blame::{self, Blame, Recording};
use crate::judge::Call;

/// Room for a recording that has as many steps and cells as it may.
const MOST_BYTES: usize = 64 << 20;

/// A [`Blame`] with its types erased.
struct Finder {
    probes: fn() -> Vec<Call>,
    find: fn(&JsValue, &Array, Option<usize>) -> std::result::Result<JsValue, JsValue>,
}

macro_rules! register {
    ($($id:literal => $module:ident :: $problem:ident [$($extra:ident)*],)*) => {
        const FINDERS: &[(&str, Option<Finder>)] =
            &[$(($id, finder_of!(crate::problems::$module::$problem, $($extra)*))),*];
    };
}

macro_rules! finder_of {
    ($problem:ty,) => { None };
    ($problem:ty, blame $($rest:ident)*) => {
        Some(Finder { probes: probes_of::<$problem>, find: find_in::<$problem> })
    };
    ($problem:ty, $other:ident $($rest:ident)*) => { finder_of!($problem, $($rest)*) };
}

crate::problems::registry!(register);

fn finder_for(id: &JsValue) -> Result<Option<&'static Finder>> {
    Ok(find(FINDERS, |(id, _)| id, id)?.1.as_ref())
}

fn probes_of<P: Blame>() -> Vec<Call> {
    P::probes().iter().map(P::call).collect()
}

/// One that cannot be read shows nothing, as an empty one does.
fn read(recording: &JsValue) -> Recording {
    // Text crosses the boundary several times faster than a hundred thousand objects do.
    let text = JSON::stringify(recording).ok().and_then(|text| text.as_string());
    let text = text.filter(|text| text.len() <= MOST_BYTES).unwrap_or_default();
    // Each growth of the memory makes the browser collect garbage, so it grows once.
    drop(black_box(Vec::<u8>::with_capacity(4 * text.len())));
    serde_json::from_str(&text).unwrap_or_default()
}

fn find_in<P: Blame>(
    input: &JsValue,
    recordings: &Array,
    picked: Option<usize>,
) -> std::result::Result<JsValue, JsValue> {
    let inputs = [P::admit(P::read_test(&raw(input)?)?)?].into_iter().chain(P::probes());

    let runs: Vec<_> = inputs.zip(recordings.iter().map(|recording| read(&recording))).collect();
    Ok(to_js(&blame::first_wrong::<P>(&runs, picked)))
}

/// The other calls to record. Null for a problem that has no states to check.
#[wasm_bindgen(unchecked_return_type = "Call[] | null")]
pub fn probes(id: &JsValue) -> Result<JsValue> {
    Ok(to_js(&finder_for(id)?.map(|finder| (finder.probes)())))
}

/// `recordings` are of `input`, and then of each probe.
#[wasm_bindgen(js_name = firstWrong)]
pub fn first_wrong(
    id: &JsValue,
    input: &JsValue,
    recordings: &Array,
    picked: Option<usize>,
) -> std::result::Result<JsValue, JsValue> {
    (finder_for(id)?.ok_or_else(lacking)?.find)(input, recordings, picked)
}
