use serde::Serialize;
use serde::ser::SerializeStruct;

use super::{Chord, Note, Tuning, paste};
use crate::text::{Field, Given};
use crate::{Cause, Result};

pub(super) const FIELDS: [Field; 2] = [
    Field { name: "strings", aliases: "tuning 줄 현 튜닝" },
    Field { name: "chord", aliases: "notes 코드 화음" },
];

/// A chord to be played on some strings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(tsify::Tsify),
    tsify(type = "{ strings: Note[]; chord: Note[] }")
)]
pub struct Chording {
    tuning: Tuning,
    chord: Chord,
}

impl Chording {
    /// There must be a string for each of the chord's notes.
    pub fn new(tuning: Tuning, chord: Chord) -> Result<Self> {
        let (strings, notes) = (tuning.notes().len(), chord.notes().len());
        if notes > strings {
            let root = chord.notes()[0].to_string();
            return Err(Cause::TooFewStrings { strings, notes, root }.at("chord"));
        }
        Ok(Self { tuning, chord })
    }

    pub(super) fn read(given: &Given) -> Result<Self> {
        let (tuning, chord) = Self::read_parts(given)?;
        Self::new(tuning, chord)
    }

    /// Reads the two parts, which may not fit each other.
    pub fn read_parts(given: &Given) -> Result<(Tuning, Chord)> {
        if let Given::Text(text) = given {
            let [strings, chord] = paste::split(text)?;
            return Ok((strings.parse()?, chord.parse()?));
        }
        let values = given.values(&FIELDS)?;
        Ok((Tuning::read(values[0])?, Chord::read(values[1])?))
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn chord(&self) -> &Chord {
        &self.chord
    }

    pub fn strings(&self) -> &[Note] {
        self.tuning.notes()
    }
}

impl Serialize for Chording {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Chording", 2)?;
        fields.serialize_field("strings", self.strings())?;
        fields.serialize_field("chord", self.chord.notes())?;
        fields.end()
    }
}
