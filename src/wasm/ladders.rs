//! An export that only the build calls.

use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;

use super::convert::to_js;

/// The lessons' exercises, by their problem's id.
#[wasm_bindgen]
pub fn ladders() -> JsValue {
    to_js(&BTreeMap::from(crate::problems::ladders()))
}
