//! Values from JavaScript, and results and errors to it.

use js_sys::{JsString, Object, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::text::{MAX_TEXT_BYTES, RawInput};
use crate::{Cause, Error, Result, Unit};

/// The most items in one list.
const MAX_ITEMS: u32 = 4_000_000;
/// Room for that many lists of one item each, and a few fields beside them.
const MAX_VALUES: u32 = 2 * MAX_ITEMS + 64;
const MAX_KEYS: u32 = 256;
/// Fields hold lists of lists, and nothing deeper.
const MAX_DEPTH: u32 = 3;

#[wasm_bindgen]
extern "C" {
    // A proxy can throw from either, and an exception must not unwind through Rust.
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> std::result::Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object)]
    fn keys(value: &JsValue) -> std::result::Result<js_sys::Array, JsValue>;
    #[wasm_bindgen(js_name = Number)]
    fn to_number(value: &JsValue) -> f64;
}

/// `value` as plain objects, arrays and numbers, with `null` for `None`.
pub(super) fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("every integer is below 2⁵³")
}

/// A copy of `value`. Sizes are checked before anything is copied.
pub(super) fn raw(value: &JsValue) -> Result<RawInput> {
    let mut copier = Copier { values: MAX_VALUES, text: MAX_TEXT_BYTES };
    Ok(copier.copy(value, 0)?.ok_or(Cause::WrongType)?)
}

/// What may still be copied.
struct Copier {
    values: u32,
    text: usize,
}

impl Copier {
    /// Returns `None` for a kind of value that no reader takes, such as a function.
    fn copy(
        &mut self,
        value: &JsValue,
        depth: u32,
    ) -> std::result::Result<Option<RawInput>, Cause> {
        let unreadable = |_| Cause::WrongType;
        Ok(if let Some(text) = value.dyn_ref::<JsString>() {
            let too_long = Cause::TextTooLong { megabytes: (MAX_TEXT_BYTES >> 20) as u32 };
            self.text = self.text.checked_sub(text.length() as usize).ok_or(too_long)?;
            text.as_string().map(RawInput::Text)
        } else if let Some(number) = value.as_f64() {
            Some(RawInput::Number(number))
        } else if value.is_null_or_undefined() {
            Some(RawInput::Nothing)
        } else if value.is_bigint() {
            Some(RawInput::Number(to_number(value)))
        } else if depth < MAX_DEPTH && is_array(value).map_err(unreadable)? {
            let length = Reflect::get(value, &"length".into()).map_err(unreadable)?;
            let length = length.as_f64().ok_or(Cause::WrongType)? as u32;
            let too_many = Cause::OverLimit { limit: MAX_ITEMS.into(), unit: Unit::Values };
            self.values =
                self.values.checked_sub(length).filter(|_| length <= MAX_ITEMS).ok_or(too_many)?;
            let mut items = Vec::with_capacity(length as usize);
            for index in 0..length {
                items.push(self.part(&Reflect::get_u32(value, index).map_err(unreadable)?, depth)?);
            }
            Some(RawInput::List(items))
        } else if depth == 0 && value.is_object() {
            let mut fields = Vec::new();
            for key in keys(value).map_err(unreadable)?.iter().take(MAX_KEYS as usize) {
                let field = self.part(&Reflect::get(value, &key).map_err(unreadable)?, depth)?;
                if let Some(RawInput::Text(name)) = self.copy(&key, depth)? {
                    fields.push((name, field));
                }
            }
            Some(RawInput::Fields(fields))
        } else {
            None
        })
    }

    /// Copies an item or a field. An unreadable one becomes an empty `Fields`, which no field
    /// accepts, so it is an error only if a reader uses it.
    fn part(&mut self, value: &JsValue, depth: u32) -> std::result::Result<RawInput, Cause> {
        Ok(self.copy(value, depth + 1)?.unwrap_or(RawInput::Fields(Vec::new())))
    }
}

/// An `Error` that carries `code`, `field` and the cause's own members.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        Object::assign(&thrown, to_js(&error.cause).unchecked_ref::<Object>());
        if let Some(field) = error.field {
            let _ = Reflect::set(&thrown, &"field".into(), &field.into());
        }
        thrown.into()
    }
}
