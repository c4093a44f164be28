//! The input, and reading it.

mod paste;
mod split;

use serde::Serialize;
use serde::ser::SerializeStruct;

use self::paste::GuitarReader;
use super::{Chord, Note, Tuning};
use crate::text::{Field, RawInput, Reader};
use crate::{Cause, Result};

const FIELDS: [Field; 2] = [
    Field { name: "strings", aliases: "tuning 줄 현 튜닝" },
    Field { name: "chord", aliases: "notes 코드 화음" },
];

/// Whether `text` is more than a tuning or a chord alone, however faulty.
pub(super) fn has_both_parts(text: &str) -> bool {
    match GuitarReader.split(text) {
        Ok(parts) => parts.iter().all(|part| !part.is_empty()),
        Err(error) => *error.cause != Cause::Missing,
    }
}

/// A chord to be played on some strings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(tsify::Tsify),
    tsify(type = "{ strings: Note[]; chord: Note[] }")
)]
pub struct GuitarInput {
    tuning: Tuning,
    chord: Chord,
}

impl GuitarInput {
    /// Pairs a tuning with a chord.
    ///
    /// # Errors
    ///
    /// [`Cause::TooFewStrings`] unless there is a string for each of the chord's notes.
    pub fn new(tuning: Tuning, chord: Chord) -> Result<Self> {
        let (strings, notes) = (tuning.notes().len(), chord.notes().len());
        if notes > strings {
            let root = chord.notes()[0].to_string();
            return Err(Cause::TooFewStrings { strings, notes, root }.at("chord"));
        }
        Ok(Self { tuning, chord })
    }

    pub(crate) fn read(raw: &RawInput) -> Result<Self> {
        let (tuning, chord) = Self::read_parts(raw)?;
        Self::new(tuning, chord)
    }

    /// Reads the tuning and the chord without checking that there are enough strings.
    ///
    /// [`shapes`](super::shapes()) needs this, since a real shape may leave a note out.
    ///
    /// # Errors
    ///
    /// Either part is missing or cannot be read.
    pub fn read_parts(raw: &RawInput) -> Result<(Tuning, Chord)> {
        if let RawInput::Text(text) = raw {
            return GuitarReader.read(text);
        }
        let values = raw.values(&FIELDS)?;
        Ok((Tuning::read(values[0])?, Chord::read(values[1])?))
    }

    /// The open strings, with their octaves.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// The notes that must all sound.
    pub fn chord(&self) -> &Chord {
        &self.chord
    }

    /// The open strings' notes, in the order given.
    pub fn strings(&self) -> &[Note] {
        self.tuning.notes()
    }
}

impl Serialize for GuitarInput {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("GuitarInput", 2)?;
        fields.serialize_field("strings", self.strings())?;
        fields.serialize_field("chord", self.chord.notes())?;
        fields.end()
    }
}
