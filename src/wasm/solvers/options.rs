//! The whole numbers that a call takes beside its input, such as a seed or moves.

use wasm_bindgen::JsValue;

use crate::text::{Bounds, RawInput};
use crate::wasm::convert::raw;
use crate::{Cause, Result, Unit};

const MAX_NUMBERS: usize = 10_000;

fn whole(raw: &RawInput, name: &'static str, max: u32) -> Result<u32> {
    Ok(Bounds::new(name, 0, max.into()).read(raw)? as u32)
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
