//! A trace that JavaScript holds.

use serde::Serialize;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::convert::to_js;
use crate::{HeatMap, Result, Trace};

trait AnyTrace {
    fn outline(&self) -> JsValue;
    fn step(&self, number: u32) -> Result<JsValue>;
    fn heat_map(&self) -> Option<&HeatMap>;
}

impl<S: Clone + Serialize, C: Serialize> AnyTrace for Trace<S, C> {
    fn outline(&self) -> JsValue {
        to_js(self.outline())
    }

    fn step(&self, number: u32) -> Result<JsValue> {
        Ok(to_js(&self.step(number)?))
    }

    fn heat_map(&self) -> Option<&HeatMap> {
        self.heat_map()
    }
}

#[wasm_bindgen]
pub struct Steps(Box<dyn AnyTrace>);

impl Steps {
    pub(super) fn new<S: Clone + Serialize + 'static, C: Serialize + 'static>(
        trace: Trace<S, C>,
    ) -> Self {
        Self(Box::new(trace))
    }
}

#[wasm_bindgen]
impl Steps {
    pub fn outline(&self) -> JsValue {
        self.0.outline()
    }

    pub fn step(&self, number: &JsValue) -> Result<JsValue> {
        // Anything but a whole number in range becomes one that no trace has.
        let whole = number.as_f64().filter(|&number| number == f64::from(number as u32));
        self.0.step(whole.map_or(u32::MAX, |number| number as u32))
    }

    /// The heat map's side in pixels, or 0 where there is none.
    #[wasm_bindgen(js_name = heatMapSide)]
    pub fn heat_map_side(&self) -> usize {
        self.0.heat_map().map_or(0, |map| map.side)
    }

    /// Paints the heat map as of `step`, shaded between two colours given as 0xRRGGBB.
    pub fn paint(&self, canvas: &CanvasRenderingContext2d, step: u32, cold: u32, hot: u32) {
        let rgb = |colour: u32| [16, 8, 0].map(|shift| (colour >> shift) as u8);
        if let Some(map) = self.0.heat_map() {
            let pixels = map.pixels(step, rgb(cold), rgb(hot));
            if let Ok(image) =
                ImageData::new_with_u8_clamped_array(Clamped(&pixels), map.side as u32)
            {
                let _ = canvas.put_image_data(&image, 0.0, 0.0);
            }
        }
    }

    /// The step that fills the heat map at `x` across and `y` down, each from 0 to 1.
    #[wasm_bindgen(js_name = stepAt)]
    pub fn step_at(&self, x: f64, y: f64) -> Option<u32> {
        self.0.heat_map()?.step_at(x, y)
    }
}
