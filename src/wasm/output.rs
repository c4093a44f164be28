//! Results, as JavaScript values.
//!
//! This is a serializer that cannot fail. With serde-wasm-bindgen's, which can, every member of
//! every result brings code to clean up after an error.

use std::cell::RefCell;

use js_sys::{Array, Object};
use serde::ser::{self, Impossible, Serialize};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Object)]
    type Members;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Members, key: &JsValue, value: &JsValue);

    #[wasm_bindgen(js_namespace = Array, js_name = from)]
    fn array_from(bytes: &[u8]) -> JsValue;
}

pub(super) fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    let Ok(value) = value.serialize(ToJs);
    value
}

/// A prime, so that addresses spread over the slots.
const SLOTS: usize = 1021;

/// Calls `then` with `name` as a JavaScript string. Decoding is slow, so names are remembered.
pub(super) fn with_name<T>(name: &'static str, then: impl FnOnce(&JsValue) -> T) -> T {
    type Names = [Option<(&'static str, JsValue)>; SLOTS];
    thread_local!(static NAMES: RefCell<Names> = const { RefCell::new([const { None }; SLOTS]) });
    NAMES.with_borrow_mut(|names| {
        let slot = &mut names[name.as_ptr().addr() % SLOTS];
        slot.take_if(|(known, _)| !std::ptr::eq(*known, name));
        then(&slot.get_or_insert_with(|| (name, name.into())).1)
    })
}

impl Members {
    #[inline(never)]
    fn add(&self, name: &'static str, value: JsValue) {
        with_name(name, |key| self.set(key, &value));
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        unreachable!("no result refuses to be serialized")
    }
}

type Done<T = JsValue> = Result<T, Never>;
type Unused = Impossible<JsValue, Never>;

struct ToJs;

macro_rules! numbers {
    ($($method:ident: $number:ty),*) => {$(
        fn $method(self, number: $number) -> Done {
            self.serialize_f64(number as f64)
        }
    )*};
}

macro_rules! unused {
    ($($method:ident($($argument:ty),*) -> $result:ty;)*) => {$(
        fn $method(self, $(_: $argument),*) -> Done<$result> {
            unimplemented!("no result has this shape")
        }
    )*};
}

impl ser::Serializer for ToJs {
    type Ok = JsValue;
    type Error = Never;
    type SerializeSeq = Items;
    type SerializeTuple = Items;
    type SerializeStruct = Members;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeMap = Unused;
    type SerializeStructVariant = Unused;

    // The problems' limits keep every integer under 2⁵³.
    numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);
    numbers!(serialize_f32: f32);

    unused! {
        serialize_char(char) -> JsValue;
        serialize_unit_struct(&str) -> JsValue;
        serialize_tuple_struct(&str, usize) -> Unused;
        serialize_tuple_variant(&str, u32, &str, usize) -> Unused;
        serialize_map(Option<usize>) -> Unused;
        serialize_struct_variant(&str, u32, &str, usize) -> Unused;
    }

    fn serialize_f64(self, number: f64) -> Done {
        Ok(number.into())
    }

    fn serialize_bool(self, is_true: bool) -> Done {
        Ok(is_true.into())
    }

    fn serialize_str(self, text: &str) -> Done {
        Ok(text.into())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Done {
        Ok(array_from(bytes))
    }

    fn serialize_unit(self) -> Done {
        Ok(JsValue::NULL)
    }

    fn serialize_none(self) -> Done {
        Ok(JsValue::NULL)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Done {
        value.serialize(self)
    }

    #[inline(never)]
    fn serialize_unit_variant(self, _: &str, _: u32, name: &'static str) -> Done {
        Ok(with_name(name, JsValue::clone))
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        name: &'static str,
        value: &T,
    ) -> Done {
        let members = self.serialize_struct("", 1)?;
        members.add(name, to_js(value));
        Ok(members.into())
    }

    fn serialize_seq(self, _: Option<usize>) -> Done<Items> {
        Ok(Items { list: Array::new(), length: 0 })
    }

    fn serialize_tuple(self, _: usize) -> Done<Items> {
        self.serialize_seq(None)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Done<Members> {
        Ok(Object::new().unchecked_into())
    }
}

impl ser::SerializeStruct for Members {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        name: &'static str,
        value: &T,
    ) -> Done<()> {
        self.add(name, to_js(value));
        Ok(())
    }

    fn end(self) -> Done {
        Ok(self.into())
    }
}

struct Items {
    list: Array,
    length: u32,
}

impl ser::SerializeSeq for Items {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Done<()> {
        self.list.set(self.length, to_js(item));
        self.length += 1;
        Ok(())
    }

    fn end(self) -> Done {
        Ok(self.list.into())
    }
}

impl ser::SerializeTuple for Items {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Done<()> {
        ser::SerializeSeq::serialize_element(self, item)
    }

    fn end(self) -> Done {
        ser::SerializeSeq::end(self)
    }
}
