//! One note.

use std::fmt;

use serde::Serialize;

const NATURALS: [i8; 7] = [0, 2, 4, 5, 7, 9, 11];
const NAMES: [[&str; 5]; 7] = [
    ["Cbb", "Cb", "C", "C#", "C##"],
    ["Dbb", "Db", "D", "D#", "D##"],
    ["Ebb", "Eb", "E", "E#", "E##"],
    ["Fbb", "Fb", "F", "F#", "F##"],
    ["Gbb", "Gb", "G", "G#", "G##"],
    ["Abb", "Ab", "A", "A#", "A##"],
    ["Bbb", "Bb", "B", "B#", "B##"],
];

/// A pitch class with its spelling: C♯ and D♭ sound the same and are different notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Note {
    /// From 0 for C to 6 for B.
    letter: u8,
    /// Sharps, or flats below zero.
    shift: i8,
}

impl Note {
    /// `letter` is from 0 for C to 6 for B, and `shift` from two flats to two sharps.
    pub(super) fn new(letter: usize, shift: i8) -> Self {
        Self { letter: letter as u8, shift }
    }

    /// Semitones above C, from 0 to 11.
    pub fn pitch(self) -> u8 {
        (self.height() + 12) as u8 % 12
    }

    pub(crate) fn name(self) -> &'static str {
        NAMES[usize::from(self.letter)][(self.shift + 2) as usize]
    }

    /// Semitones above its octave's C. C♭ is −1.
    pub(crate) fn height(self) -> i8 {
        NATURALS[usize::from(self.letter)] + self.shift
    }

    /// The plainest name of a pitch, with a sharp where one is needed.
    pub(crate) fn plain(pitch: u8) -> Self {
        let pitch = (pitch % 12) as i8;
        let letter = NATURALS.iter().rposition(|&natural| natural <= pitch).unwrap_or(0);
        Self { letter: letter as u8, shift: pitch - NATURALS[letter] }
    }

    /// Degree `degree` of this note's major scale, counted from 1, moved by `alteration`.
    pub(crate) fn degree(self, degree: u8, alteration: i8) -> Self {
        let steps = (degree - 1) % 7;
        let letter = (self.letter + steps) % 7;
        let height = self.height() + NATURALS[usize::from(steps)] + alteration;
        let shift = (height - NATURALS[usize::from(letter)] + 6).rem_euclid(12) - 6;
        let spelled = Self { letter, shift };
        if shift.abs() > 2 { Self::plain(spelled.pitch()) } else { spelled }
    }

    /// The fret below 12 at which a string tuned to this note sounds `note`.
    pub(crate) fn fret_of(self, note: Self) -> u8 {
        (note.pitch() + 12 - self.pitch()) % 12
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Note {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
