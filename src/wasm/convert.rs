//! Values from JavaScript, and errors to it.

use js_sys::{JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::output::to_js;
use crate::text::{Bounds, Field, MAX_TEXT_BYTES, RawInput};
use crate::{Cause, Error, Result, Unit};

/// Room for the largest board, as lists of one cell each.
const MAX_VALUES: u32 = 8_000_064;
const SHORT_TEXT: u32 = 8;
const LONG_TEXT: u32 = 4_096;
const MAX_KEYS: u32 = 256;
const MAX_NUMBERS: usize = 10_000;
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

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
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
            let length = text.length();
            let too_long = Cause::TextTooLong { megabytes: (MAX_TEXT_BYTES >> 20) as u32 };
            self.text = self.text.checked_sub(length as usize).ok_or(too_long)?;
            copy_text(text, length).map(RawInput::Text)
        } else if let Some(number) = value.as_f64() {
            Some(RawInput::Number(number))
        } else if value.is_null_or_undefined() {
            Some(RawInput::Nothing)
        } else if value.is_bigint() {
            Some(RawInput::Number(to_number(value)))
        } else if depth < MAX_DEPTH && is_array(value).map_err(unreadable)? {
            let length = Reflect::get(value, &"length".into()).map_err(unreadable)?;
            let length = length.as_f64().ok_or(Cause::WrongType)? as u32;
            let too_many = Cause::OverLimit { limit: 4_000_000, unit: Unit::Values };
            self.values =
                self.values.checked_sub(length).filter(|_| length <= 4_000_000).ok_or(too_many)?;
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

/// Each of three ways is the quickest for some lengths.
fn copy_text(text: &JsString, length: u32) -> Option<String> {
    if length > LONG_TEXT && !cfg!(without = "long texts") {
        return String::from_utf8(TextEncoder::new().encode(text)).ok();
    }
    let ascii = |at| Some(text.char_code_at(at) as u32).filter(|&code| code < 128);
    let short = (0..length).map(|at| char::from_u32(ascii(at).filter(|_| length <= SHORT_TEXT)?));
    short.collect::<Option<_>>().or_else(|| text.as_string())
}

fn whole(raw: &RawInput, name: &'static str, max: u32) -> Result<u32> {
    Ok(Bounds { field: Field { name, aliases: "" }, min: 0, max: max.into() }.read(raw)? as u32)
}

/// A whole number up to `max`, unless `value` is absent.
pub(super) fn optional(value: &JsValue, name: &'static str, max: u32) -> Result<Option<u32>> {
    if value.is_null_or_undefined() {
        return Ok(None);
    }
    let raw = raw(value).map_err(|error| error.cause.at(name))?;
    whole(&raw, name, max).map(Some)
}

/// A whole number, which is 0 where it is absent.
pub(super) fn number(value: &JsValue, name: &'static str) -> Result<u32> {
    Ok(optional(value, name, u32::MAX)?.unwrap_or(0))
}

/// Whole numbers, as a list or as text with dots between them.
pub(super) fn numbers(value: &JsValue, name: &'static str) -> Result<Vec<u32>> {
    let items = match raw(value).map_err(|error| error.cause.at(name))? {
        RawInput::Nothing => Vec::new(),
        RawInput::List(items) => items,
        RawInput::Text(text) => {
            let parts = text.split(['.', ',', ' ']).filter(|part| !part.is_empty());
            parts.take(MAX_NUMBERS + 1).map(RawInput::from).collect()
        }
        _ => return Err(Cause::WrongType.at(name)),
    };
    if items.len() > MAX_NUMBERS {
        return Err(Cause::OverLimit { limit: MAX_NUMBERS as u64, unit: Unit::Values }.at(name));
    }
    items.iter().map(|item| whole(item, name, u32::MAX)).collect()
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
