//! What only ApproximateDivision has: guesses at its challenges, and the sums that its figures draw.

use wasm_bindgen::prelude::*;

use crate::problems::approximate_division::{self, ApproximateDivision, Convergence, DigitTable};
use crate::wasm::convert::{raw, to_js};
use crate::{Problem, Result};

#[wasm_bindgen(js_name = readGuess)]
pub fn read_guess(text: &JsValue) -> Result<u32> {
    approximate_division::read_guess(raw(text)?.text()?)
}

/// See [`Convergence::of`].
#[wasm_bindgen(unchecked_return_type = "Convergence")]
pub fn convergence(input: &JsValue) -> Result<JsValue> {
    Ok(to_js(&Convergence::of(&ApproximateDivision::read(&raw(input)?)?)))
}

/// See [`DigitTable::of`].
#[wasm_bindgen(js_name = digitTable, unchecked_return_type = "DigitTable")]
pub fn digit_table(input: &JsValue, first: u32, last: u32, columns: u8) -> Result<JsValue> {
    Ok(to_js(&DigitTable::of(&ApproximateDivision::read(&raw(input)?)?, first, last, columns)?))
}
