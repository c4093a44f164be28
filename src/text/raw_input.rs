//! Input before it is understood.

use super::{excerpt, is_among, nearest};
use crate::{Cause, Result};

/// The most text that one input may hold.
pub const MAX_TEXT_BYTES: usize = 16 << 20;

/// An input, or a part of one, in the shape that the caller had it.
#[derive(Clone, Debug, PartialEq)]
pub enum RawInput {
    /// No value, like JavaScript's `null` and `undefined`.
    Nothing,
    /// A number that has not yet been checked to be whole.
    Number(f64),
    /// A whole pasted example, or one field as it was typed.
    Text(String),
    /// The fields in order, or the items of one field.
    List(Vec<RawInput>),
    /// Values by name, in any order.
    Fields(Vec<(String, RawInput)>),
}

impl From<&str> for RawInput {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl<V: Into<RawInput>, const N: usize> From<[(&str, V); N]> for RawInput {
    fn from(fields: [(&str, V); N]) -> Self {
        Self::Fields(fields.map(|(name, value)| (name.to_owned(), value.into())).into())
    }
}

impl RawInput {
    pub(crate) fn text(&self) -> std::result::Result<&str, Cause> {
        match self {
            Self::Text(text) => Ok(text),
            _ => Err(Cause::WrongType),
        }
    }

    /// The values of `fields`, in order, from named fields or from a list of them all.
    pub(crate) fn values(&self, fields: &[Field]) -> Result<Vec<&RawInput>> {
        let mut values = vec![&Self::Nothing; fields.len()];
        match self {
            Self::Nothing => return Err(Cause::Missing.into()),
            Self::Number(_) | Self::Text(_) => return Err(Cause::WrongType.into()),
            Self::List(items) if items.len() > fields.len() => {
                let (found, needed) = (items.len(), fields.len());
                return Err(Cause::TooManyValues { found, needed }.into());
            }
            Self::List(items) => values.iter_mut().zip(items).for_each(|(to, item)| *to = item),
            Self::Fields(named) => {
                let mut unknown = None;
                for (name, value) in named.iter().filter(|(_, value)| *value != Self::Nothing) {
                    match Field::find(fields, name) {
                        Some(index) if *values[index] == Self::Nothing => values[index] = value,
                        Some(index) => return Err(Cause::RepeatedField.at(fields[index].name)),
                        None => unknown = unknown.or(Some(name)),
                    }
                }
                // An extra key is harmless, unless it looks like a missing one misspelt.
                let missing = values.iter().position(|value| **value == Self::Nothing);
                if let (Some(name), Some(index)) = (unknown, missing)
                    && nearest(name, [fields[index].name]).is_some()
                {
                    return Err(Field::unknown(fields, name).at(fields[index].name));
                }
            }
        }
        Ok(values)
    }
}

/// One of a problem's inputs, and what else people call it.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// The name that errors and links use.
    pub name: &'static str,
    /// Other names that are accepted, separated by spaces. Case does not matter.
    pub aliases: &'static str,
}

impl Field {
    /// The place in `fields` of the one called `name`.
    pub(crate) fn find(fields: &[Self], name: &str) -> Option<usize> {
        fields.iter().position(|field| is_among(name, field.name) || is_among(name, field.aliases))
    }

    pub(crate) fn unknown(fields: &[Self], name: &str) -> Cause {
        let suggestion = nearest(name, fields.iter().map(|field| field.name));
        Cause::UnknownField { found: excerpt(name), suggestion }
    }
}
