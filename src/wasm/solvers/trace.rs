//! A trace that JavaScript holds.

use std::any::Any;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::wasm::convert::to_js;
use crate::{Result, Trace};

trait AnyTrace {
    fn outline(&self) -> JsValue;
    fn step(&self, number: u32) -> Result<JsValue>;
    fn attachment(&self) -> Option<&dyn Any>;
}

impl<S: Clone + Serialize, C: Serialize> AnyTrace for Trace<S, C> {
    fn outline(&self) -> JsValue {
        to_js(self.outline())
    }

    fn step(&self, number: u32) -> Result<JsValue> {
        Ok(to_js(&self.step(number)?))
    }

    fn attachment(&self) -> Option<&dyn Any> {
        self.any_attachment()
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

    #[allow(dead_code, reason = "only some problems attach anything to a trace")]
    pub(super) fn attachment<T: Any>(&self) -> Option<&T> {
        self.0.attachment()?.downcast_ref()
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
}
