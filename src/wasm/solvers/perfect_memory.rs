//! What only PerfectMemory has: the data of its figures, and a game's place in the table.

use wasm_bindgen::prelude::*;

use super::options::numbers;
use super::trace::Steps;
use crate::problems::perfect_memory::{
    CurvePoint, Deal, HeatMap, OutcomeTree, PerfectMemory, TableCell,
};
use crate::wasm::convert::{raw, to_js};
use crate::{Game, Problem, Result};

/// See [`HeatMap::layers`].
#[wasm_bindgen(js_name = heatMapLayers)]
pub fn heat_map_layers(steps: &Steps, step: u32, layers: u16) -> Vec<u16> {
    steps.attachment::<HeatMap>().map(|map| map.layers(step, layers)).unwrap_or_default()
}

/// See [`HeatMap::step_at`].
#[wasm_bindgen(js_name = heatMapStepAt)]
pub fn heat_map_step_at(steps: &Steps, x: f64, y: f64) -> Option<u32> {
    steps.attachment::<HeatMap>()?.step_at(x, y)
}

#[wasm_bindgen(js_name = tablePlace, unchecked_return_type = "TablePlace")]
pub fn table_place(input: &JsValue, seed: u32, moves: &JsValue) -> Result<JsValue> {
    let deck = PerfectMemory::read(&raw(input)?)?;
    Ok(to_js(&PerfectMemory::play(&deck, seed, &numbers(moves, "moves")?)?.table_place()))
}

/// See [`TableCell::step_in_last_row`].
#[wasm_bindgen(js_name = stepInLastRow)]
pub fn step_in_last_row(input: &JsValue, known: usize) -> Result<Option<u32>> {
    Ok(TableCell::step_in_last_row(&PerfectMemory::read(&raw(input)?)?, known))
}

/// See [`OutcomeTree::new`].
#[wasm_bindgen(js_name = outcomeTree, unchecked_return_type = "OutcomeTree | null")]
pub fn outcome_tree(input: &JsValue) -> Result<JsValue> {
    Ok(to_js(&OutcomeTree::new(&PerfectMemory::read(&raw(input)?)?)))
}

/// See [`Deal::shuffled`].
#[wasm_bindgen(js_name = shuffledDeal, unchecked_return_type = "Deal | null")]
pub fn shuffled_deal(input: &JsValue, seed: u32) -> Result<JsValue> {
    Ok(to_js(&Deal::shuffled(&PerfectMemory::read(&raw(input)?)?, seed)))
}

/// See [`Deal::all`].
#[wasm_bindgen(js_name = allDeals, unchecked_return_type = "Deal[] | null")]
pub fn all_deals(input: &JsValue) -> Result<JsValue> {
    Ok(to_js(&Deal::all(&PerfectMemory::read(&raw(input)?)?)))
}

/// See [`CurvePoint::at`].
#[wasm_bindgen(js_name = curvePoint, unchecked_return_type = "CurvePoint")]
pub fn curve_point(pairs: f64) -> JsValue {
    to_js(&CurvePoint::at(pairs as u64))
}
