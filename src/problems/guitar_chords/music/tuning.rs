//! The open strings, and how they are typed.

use std::fmt;
use std::str::FromStr;

use super::list::{counted_list, names, read_name, run_together};
use super::spelling::ParsedNote;
use super::{Note, PRESETS, Preset, german, named, octaves};
use crate::text::{RawInput, excerpt, nearest, normalize};
use crate::{Cause, Error, Unit};

pub(crate) const MAX_STRINGS: usize = 24;

/// From 1 to 24 open strings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuning {
    notes: Vec<Note>,
    /// Where they were given.
    octaves: Vec<Option<u8>>,
}

impl Tuning {
    /// Each open string's note, from the string nearest the player's face.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Each open string's MIDI number. Octaves that were not given are guessed.
    pub fn keys(&self) -> Vec<i16> {
        octaves::keys(&self.notes, &self.octaves)
    }

    pub(crate) fn read(raw: &RawInput) -> Result<Self, Error> {
        let read = match raw {
            RawInput::Text(text) => return text.parse(),
            RawInput::Nothing => Err(Cause::Missing),
            RawInput::List(items) => {
                let items = items.iter().take(MAX_STRINGS + 1).enumerate();
                let notes = items.map(|(index, item)| read_name(index, &normalize(item.text()?)?));
                notes.collect::<Result<Vec<_>, _>>().and_then(Self::new)
            }
            _ => Err(Cause::WrongType),
        };
        read.map_err(|cause| cause.at("strings"))
    }

    fn new(mut written: Vec<ParsedNote>) -> Result<Self, Cause> {
        if written.is_empty() {
            return Err(Cause::Missing);
        }
        if written.len() > MAX_STRINGS {
            return Err(Cause::OverLimit { limit: MAX_STRINGS as u64, unit: Unit::Strings });
        }
        german::resolve_b(&mut written)?;
        Ok(Self::of(written))
    }

    fn of(strings: Vec<ParsedNote>) -> Self {
        let (notes, octaves) = strings.iter().map(|string| (string.note, string.octave)).unzip();
        Self { notes, octaves }
    }

    /// Reads a text that has been normalized.
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        Self::of_text(text).map_err(|cause| cause.at("strings"))
    }

    fn of_text(text: &str) -> Result<Self, Cause> {
        let text = text.trim().trim_matches(['"', '\'', '`', ',', ';', '.', ' ']);
        let counted = counted_list(text)?;
        let listed = counted.is_some() || text.starts_with(['{', '[', '(']);
        let text = counted.unwrap_or(text);
        let words: Vec<&str> = names(text, "-/>").take(MAX_STRINGS + 1).collect();
        let read = match words[..] {
            [word] if !(listed && ParsedNote::whole(word).is_some()) => {
                let spelled = Preset::spelled(word).map(Preset::parsed);
                if let Some(strings) = spelled.or_else(|| named::strings(word)) {
                    return Ok(Self::of(strings));
                }
                one_word(word)
            }
            _ => words.iter().enumerate().map(|(index, word)| read_name(index, word)).collect(),
        };
        let mut tuning = match read {
            Ok(notes) => Self::new(notes)?,
            Err(cause) => {
                return named::strings(text).map(Self::of).ok_or_else(|| hinted(cause, text));
            }
        };
        // Tablature lists the strings from the thin one, which it writes small.
        let mut capitals = text.bytes().map(|c| c.is_ascii_uppercase());
        if !listed
            && tuning.notes.len() >= 6
            && capitals.next() == Some(false)
            && capitals.any(|c| c)
        {
            let reversed: Vec<Note> = tuning.notes.iter().rev().copied().collect();
            if Preset::with(&reversed).is_some() {
                tuning.notes = reversed;
                tuning.octaves.reverse();
            }
        }
        Ok(tuning)
    }
}

impl FromStr for Tuning {
    type Err = Error;

    /// Reads notes, apart or run together, or a tuning's name.
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(&normalize(text).map_err(|cause| cause.at("strings"))?)
    }
}

impl fmt::Display for Tuning {
    /// Octaves are written only where they would not be guessed.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bare = Self { notes: self.notes.clone(), octaves: vec![None; self.notes.len()] };
        let guessed = bare.keys() == self.keys();
        for (index, (note, octave)) in self.notes.iter().zip(&self.octaves).enumerate() {
            write!(f, "{}{note}", if index > 0 { " " } else { "" })?;
            if let Some(octave) = octave.filter(|_| !guessed) {
                write!(f, "{octave}")?;
            }
        }
        Ok(())
    }
}

fn hinted(cause: Cause, text: &str) -> Cause {
    match nearest(text, PRESETS.iter().map(|preset| preset.name)) {
        None => cause,
        suggestion => Cause::UnknownNote { found: excerpt(text), position: 1, suggestion },
    }
}

/// Notes with nothing between them. Where capitals tell notes from flats, there is one reading.
fn one_word(word: &str) -> Result<Vec<ParsedNote>, Cause> {
    let bytes = word.as_bytes();
    let unclear = |at: &usize| bytes[*at] == b'b' && matches!(bytes[at - 1], b'a'..=b'h');
    let unclear: Vec<usize> = (1..bytes.len()).filter(unclear).take(13).collect();
    if unclear.is_empty() || bytes.iter().any(u8::is_ascii_uppercase) {
        let single = ParsedNote::whole(word).map(|note| vec![note]);
        return single.map_or_else(|| run_together(word, MAX_STRINGS + 1), Ok);
    }
    // Each unclear b is tried as a note and as a flat. Nobody tunes to a double flat.
    let reading = |flats: u32| {
        let mut spelled = word.to_owned();
        for (_, &at) in unclear.iter().enumerate().filter(|(index, _)| flats >> index & 1 == 0) {
            spelled.get_mut(at..=at)?.make_ascii_uppercase();
        }
        let double = spelled.as_bytes()[1..].windows(2).any(|pair| pair == b"bb");
        (!double).then(|| run_together(&spelled, MAX_STRINGS + 1))
    };
    let tries = if word.len() <= 18 { 1 << unclear.len() } else { 0 };
    let mut sixes = (0..tries).filter_map(|flats| reading(flats)?.ok()).filter(|n| n.len() == 6);
    match (sixes.next(), sixes.next(), reading(0)) {
        (Some(only), None, _) => Ok(only),
        (_, _, Some(Err(cause))) => Err(cause),
        _ => Err(Cause::AmbiguousTuning { found: excerpt(word) }),
    }
}
