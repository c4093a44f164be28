//! What is needed here of the page's recording. Nothing in it is trusted.

use std::cmp::Ordering;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// One run of a solution, read from its JSON.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Recording {
    pub(super) language: String,
    pub(super) code: String,
    output: String,
    answer: Option<Value>,
    pub(super) ending: Named,
    is_cut: bool,
    pub(super) tables: Vec<Named>,
    pub(super) steps: Vec<Step>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Named {
    #[serde(alias = "kind")]
    pub name: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Kind {
    Call,
    Return,
    Write,
    Fill,
    Skip,
    End,
    #[default]
    #[serde(other)]
    Other,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Step {
    pub kind: Kind,
    pub line: u32,
    pub name: String,
    #[serde(deserialize_with = "present")]
    pub value: Option<Value>,
    pub table: usize,
    pub cells: Vec<Cell>,
    pub reads: Vec<Cell>,
    pub variables: Variables,
}

#[derive(Debug, Deserialize)]
pub(super) struct Cell {
    pub table: usize,
    pub indices: Vec<Value>,
    pub value: Value,
}

/// In the order of the code.
#[derive(Debug, Default)]
pub(super) struct Variables {
    pub names: Vec<String>,
    pub values: Vec<Value>,
}

/// What a cell, an index or an argument holds.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "BlameValue"))]
#[serde(untagged)]
pub enum Value {
    /// A finite number.
    Number(f64),
    /// True or false.
    Flag(bool),
    /// A string, or a number such as `NaN`.
    Text(String),
    /// Nothing.
    Empty,
}

impl Recording {
    /// Whether it has the run's last step.
    pub(super) fn is_whole(&self) -> bool {
        self.ending.name == "finished" && !self.is_cut
    }

    pub(super) fn is_thinned(&self) -> bool {
        self.steps.iter().any(|step| step.kind == Kind::Skip)
    }

    pub(super) fn table_name(&self, table: usize) -> Option<&str> {
        self.tables.get(table).map(|table| &*table.name)
    }

    /// What it returned, or else the last word that it wrote.
    pub(super) fn answer(&self) -> String {
        match &self.answer {
            Some(Value::Number(number)) => number.to_string(),
            Some(Value::Text(text)) => text.clone(),
            _ => self.output.split_whitespace().next_back().unwrap_or_default().into(),
        }
    }
}

impl Value {
    /// An empty cell is NaN. Nothing for what no state could be worth.
    pub(super) fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Empty => Some(f64::NAN),
            Self::Text(text) => text.parse().ok().filter(|number: &f64| !number.is_finite()),
            Self::Flag(_) => None,
        }
    }

    /// Whether it is of the kind that marks a cell as not yet worked out.
    pub(super) fn is_sentinel(&self) -> bool {
        self.number().is_some_and(|number| !(0.0..1e9).contains(&number))
    }

    pub(super) fn is_blank(&self) -> bool {
        self.is_sentinel() || self.number() == Some(0.0)
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |value: &Self| match value {
            Self::Flag(flag) => u8::from(*flag),
            Self::Number(_) => 2,
            Self::Text(_) => 3,
            Self::Empty => 4,
        };
        match (self, other) {
            (Self::Number(one), Self::Number(other)) => (one + 0.0).total_cmp(&(other + 0.0)),
            (Self::Text(one), Self::Text(other)) => one.cmp(other),
            _ => rank(self).cmp(&rank(other)),
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Value {}

/// Keeps a null apart from no value at all.
fn present<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(from).map(Some)
}

impl<'de> Deserialize<'de> for Variables {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Variables {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("variables")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = map.next_entry()? {
            self.names.push(name);
            self.values.push(value);
        }
        Ok(self)
    }
}
