//! The notes to sound, given as a list or as a symbol.

use std::fmt;
use std::str::FromStr;

use super::list::{LONGEST_LIST, counted_list, names, read_name, run_together};
use super::spelling::ParsedNote;
use super::{Note, german, symbol};
use crate::text::{RawInput, excerpt, normalize};
use crate::{Cause, Error, Unit};

/// What may stand between the notes of a list, besides spaces and commas.
const SEPARATORS: &str = "-/+";

/// From 1 to 12 notes of different pitches. The first is the root.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chord {
    notes: Vec<Note>,
    symbol: Option<String>,
    bass: Option<Note>,
}

impl Chord {
    /// The notes in the order given, or from the root up for a symbol. No pitch is repeated.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The symbol as it was typed, such as `Am7`. Nothing for a list of notes.
    pub fn symbol(&self) -> Option<&str> {
        self.symbol.as_deref()
    }

    /// The note after the slash in a symbol such as D/F♯. It is one of the notes.
    pub fn bass(&self) -> Option<Note> {
        self.bass
    }

    /// One bit for each pitch.
    pub(crate) fn pitches(&self) -> u16 {
        self.notes.iter().fold(0, |pitches, note| pitches | 1 << note.pitch())
    }

    /// The place among the notes of the one that sounds as `pitch`, in any octave.
    fn index_of(&self, pitch: u8) -> Option<usize> {
        self.notes.iter().position(|note| note.pitch() == pitch % 12)
    }

    /// The name of `pitch`, spelled as the chord spells it if it is one of the notes.
    pub(crate) fn spell(&self, pitch: u8) -> Note {
        self.index_of(pitch).map_or(Note::plain(pitch), |index| self.notes[index])
    }

    pub(crate) fn read(raw: &RawInput) -> Result<Self, Error> {
        let read = match raw {
            RawInput::Text(text) => return text.parse(),
            RawInput::Nothing => Err(Cause::Missing),
            RawInput::List(items) => {
                let read =
                    |(index, item): (usize, &RawInput)| read_name(index, &normalize(item.text()?)?);
                Self::of_list(items.iter().enumerate().map(read))
            }
            _ => Err(Cause::WrongType),
        };
        read.map_err(|cause| cause.at("chord"))
    }

    fn new(notes: &[Note], symbol: Option<String>, bass: Option<Note>) -> Self {
        let mut chord = Self { notes: Vec::new(), symbol, bass };
        for &note in notes.iter().chain(&bass) {
            if chord.index_of(note.pitch()).is_none() {
                chord.notes.push(note);
            }
        }
        chord
    }

    fn of_list(list: impl Iterator<Item = Result<ParsedNote, Cause>>) -> Result<Self, Cause> {
        // Repeats are dropped as they come, since the list may be very long.
        let mut kept: Vec<ParsedNote> = Vec::new();
        for written in list {
            let written = ParsedNote { octave: None, ..written? };
            if !kept.contains(&written) {
                kept.push(written);
            }
        }
        german::resolve_b(&mut kept)?;
        let notes: Vec<Note> = kept.iter().map(|written| written.note).collect();
        if notes.is_empty() { Err(Cause::Missing) } else { Ok(Self::new(&notes, None, None)) }
    }

    /// Reads a text that has been normalized.
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        Self::of_text(text).map_err(|cause| cause.at("chord"))
    }

    fn of_text(text: &str) -> Result<Self, Cause> {
        let text = text.trim().trim_matches(['"', '\'', '`', ',', ';', '.', ' ']);
        if text.len() > LONGEST_LIST {
            return Err(Cause::OverLimit { limit: 12, unit: Unit::Notes });
        }
        if let Some(list) = counted_list(text)? {
            return Self::of_names(list);
        }
        if text.is_empty() || text.starts_with(['{', '[', '(']) {
            return Self::bracketed(text);
        }
        if let Some(chord) = Self::of_symbol(text) {
            return chord;
        }
        let unknown =
            || Cause::UnknownChord { found: excerpt(text), suggestion: symbol::near(text) };
        if names(text, SEPARATORS).take(4).filter_map(ParsedNote::whole).nth(1).is_some() {
            // C7 G7 is two chords: no guitar reaches the seventh octave.
            return if text.contains(['7', '9']) { Err(unknown()) } else { Self::of_names(text) };
        }
        // CEG is three notes, but ADD is more likely a mistyped word.
        let notes = run_together(text, 13).map_err(|_| unknown())?;
        let chord = Self::of_list(notes.iter().copied().map(Ok))?;
        let plain = !text.contains(|c: char| c.is_ascii_lowercase() && c != 'b');
        let least = if text.is_ascii() { 3 } else { 2 };
        let distinct = notes.len() >= least && notes.len() == chord.notes.len();
        if plain && distinct && !text.contains(['7', '9']) { Ok(chord) } else { Err(unknown()) }
    }

    fn of_names(text: &str) -> Result<Self, Cause> {
        let names = names(text, SEPARATORS).enumerate();
        Self::of_list(names.map(|(index, name)| read_name(index, name)))
    }

    /// `None` if `text` is not a symbol at all.
    fn of_symbol(text: &str) -> Option<Result<Self, Cause>> {
        let notes = symbol::read(text)?.notes(text);
        Some(notes.map(|(notes, bass)| Self::new(&notes, Some(text.into()), bass)))
    }

    /// Brackets hold notes, but chord sheets put a symbol in square ones, as in `[Am]`.
    fn bracketed(text: &str) -> Result<Self, Cause> {
        let list = Self::of_names(text);
        let inner = text[text.len().min(1)..].trim_matches(|c| "{[]}\"', \n".contains(c));
        let inner = if inner.contains('(') { inner } else { inner.trim_matches(')') };
        let Some(symbol) = Self::of_symbol(inner) else { return list };
        let is_code = text.contains(['"', '\'', ',']);
        // A string may sound E4, but none reaches E7.
        let octave = ParsedNote::whole(inner).map(|note| note.octave.unwrap_or(0));
        match (text.starts_with('['), list, octave) {
            (true, Err(_), _) | (true, _, Some(7..)) => symbol,
            (true, Ok(_), None | Some(5..)) if !is_code => {
                Err(Cause::AmbiguousBrackets { found: inner.into() })
            }
            (_, Err(Cause::UnknownNote { found, position, .. }), _) => {
                Err(Cause::UnknownNote { found, position, suggestion: Some(inner.into()) })
            }
            (_, list, _) => list,
        }
    }
}

impl FromStr for Chord {
    type Err = Error;

    /// Several names, or a note in brackets, are those notes. One bare name is a symbol.
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(&normalize(text).map_err(|cause| cause.at("chord"))?)
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.symbol, &self.notes[..]) {
            (Some(symbol), _) => f.write_str(symbol),
            (None, [single]) => write!(f, "{{{single}}}"),
            (None, notes) => notes.iter().enumerate().try_for_each(|(index, note)| {
                write!(f, "{}{note}", if index > 0 { " " } else { "" })
            }),
        }
    }
}
