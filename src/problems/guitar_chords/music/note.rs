//! One note, and how its name is written.

use std::fmt;

use serde::Serialize;

use super::german;
use crate::Cause;
use crate::text::excerpt;
use crate::text::scan::{Slice, is_in, strip_prefix_in_any_case, trim_start};

/// In bytes: far more than any tuning or chord takes, however it is padded.
pub(crate) const LONGEST_LIST: usize = 1 << 16;
const LETTERS: &[u8; 7] = b"CDEFGAB";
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
const KOREAN: [&str; 7] = ["도", "레", "미", "파", "솔", "라", "시"];
const LATIN: [&str; 7] = ["do", "re", "mi", "fa", "sol", "la", "si"];
const ACCIDENTALS: [(&str, i8); 10] = [
    ("♭", -1),
    ("♮", 0),
    ("𝄪", 2),
    ("𝄫", -2),
    ("sharp", 1),
    ("flat", -1),
    ("샵", 1),
    ("샾", 1),
    ("샤프", 1),
    ("플랫", -1),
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
    /// Semitones above C, from 0 to 11.
    #[inline(always)]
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
        // As a variant, a name crosses to JavaScript once. As text it would be decoded every time.
        serializer.serialize_unit_variant("Note", self.pitch().into(), self.name())
    }
}

/// A note as someone wrote it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ParsedNote {
    pub note: Note,
    pub octave: Option<u8>,
    /// Whether it was the German H.
    pub is_h: bool,
    /// Whether it was written like the German Fis or Es.
    pub has_german_ending: bool,
    /// Whether it was the letter B with no accidental.
    pub is_bare_b: bool,
}

impl ParsedNote {
    /// `note`, written in no particular way.
    pub fn plain(note: Note, octave: Option<u8>) -> Self {
        Self { note, octave, is_h: false, has_german_ending: false, is_bare_b: false }
    }

    /// The name at the start of `text`, without an octave, and what follows it.
    pub fn leading(text: &str) -> Option<(Self, &str)> {
        let first = text.chars().next()?.to_ascii_uppercase();
        let name = if first == 'H' { 'B' } else { first };
        match LETTERS.iter().position(|&letter| char::from(letter) == name) {
            Some(letter) => Self::with_accidentals(letter, first, text.slice(1..)),
            None => Self::syllable(&KOREAN, text),
        }
    }

    /// The same, with an octave if a digit follows.
    pub fn leading_with_octave(text: &str) -> Option<(Self, &str)> {
        Self::leading(text).map(Self::with_octave)
    }

    /// `word`, if it is one note and nothing more.
    pub fn whole(word: &str) -> Option<Self> {
        let all_of =
            |read: Option<_>| read.map(Self::with_octave).filter(|(_, rest)| rest.is_empty());
        Some(all_of(Self::leading(word)).or_else(|| all_of(Self::syllable(&LATIN, word)))?.0)
    }

    fn syllable<'a>(names: &[&str; 7], text: &'a str) -> Option<(Self, &'a str)> {
        let strip = |letter: usize| Some((letter, strip_prefix_in_any_case(text, names[letter])?));
        let (letter, rest) = (0..7).find_map(strip)?;
        Self::with_accidentals(letter, ' ', rest)
    }

    fn with_accidentals(letter: usize, first: char, mut rest: &str) -> Option<(Self, &str)> {
        let written = |shift| Self {
            is_h: first == 'H',
            ..Self::plain(Note { letter: letter as u8, shift }, None)
        };
        if let Some((shift, rest)) = german::ending(first, rest).filter(|_| first != ' ') {
            return Some((Self { has_german_ending: true, ..written(shift) }, rest));
        }
        let mut shift: i8 = 0;
        let mut bare = true;
        while let Some((more, after)) = accidental(rest) {
            if shift * more < 0 || (shift + more).abs() > 2 {
                return None;
            }
            (shift, rest, bare) = (shift + more, after, false);
        }
        Some((Self { is_bare_b: first == 'B' && bare, ..written(shift) }, rest))
    }

    fn with_octave((written, rest): (Self, &str)) -> (Self, &str) {
        match rest.as_bytes() {
            [digit @ b'0'..=b'9', ..] => {
                (Self { octave: Some(digit - b'0'), ..written }, rest.slice(1..))
            }
            _ => (written, rest),
        }
    }
}

fn accidental(text: &str) -> Option<(i8, &str)> {
    // Only small letters: a capital B is a note.
    match text.as_bytes() {
        [b'#', ..] => Some((1, text.slice(1..))),
        [b'b', ..] => Some((-1, text.slice(1..))),
        [b'x', ..] => Some((2, text.slice(1..))),
        // A shortcut for lists: every other sign has at least three bytes, and none of these third.
        [] | [_] | [_, _] | [_, _, b' ' | b',' | b'#' | b'"', ..] => None,
        _ => {
            let text = text.strip_prefix([' ', '-']).unwrap_or(text);
            let sign = |&(sign, shift)| Some((shift, strip_prefix_in_any_case(text, sign)?));
            ACCIDENTALS.iter().find_map(sign)
        }
    }
}

/// The names in a list, split at `separators` as well as at spaces, commas, quotes and brackets.
/// `E flat` stays in one piece.
pub(crate) fn names<'a>(
    text: &'a str,
    separators: &'a str,
) -> impl Iterator<Item = &'a str> + Clone {
    let separates = move |c: char| {
        !c.is_ascii_alphanumeric() && (is_in(c, " \t\n,;|\"'`(){}[]·") || is_in(c, separators))
    };
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(separates);
        let named = ParsedNote::leading(rest).map_or(0, |(_, after)| rest.len() - after.len());
        let end = rest.slice(named..).find(separates).map_or(rest.len(), |at| named + at);
        let (name, after) = rest.cut_at(end);
        rest = after;
        (!name.is_empty()).then_some(name)
    })
}

/// The note that `name`, at `index` in a list, stands for.
pub(crate) fn read_name(index: usize, name: &str) -> Result<ParsedNote, Cause> {
    ParsedNote::whole(name.trim()).ok_or_else(|| {
        // The usual typos are a capital flat, and a sharp before its letter.
        let suggestion = match name.as_bytes() {
            &[letter, b'B'] => Some([letter, b'b']),
            &[b'#', letter] | &[letter, b's'] => Some([letter, b'#']),
            _ => None,
        };
        let suggestion = suggestion.and_then(|name| ParsedNote::whole(str::from_utf8(&name).ok()?));
        let suggestion = suggestion.map(|written| written.note.to_string());
        Cause::UnknownNote { found: excerpt(name), position: index + 1, suggestion }
    })
}

/// The number that `word` is, if it could be the length of a list.
pub(crate) fn count(word: &str) -> Option<usize> {
    let is_number = (1..=3).contains(&word.len()) && trim_start(word, "0123456789").is_empty();
    is_number.then(|| word.bytes().fold(0, |count, digit| 10 * count + usize::from(digit - b'0')))
}

/// The notes of a list that starts with its length, as in `3 A C F`. `None` for any other text.
pub(crate) fn counted_list(text: &str) -> Result<Option<&str>, Cause> {
    let list = trim_start(text, "0123456789");
    let is_list = names(list, "").next().and_then(ParsedNote::whole).is_some();
    match count(text.slice(..text.len() - list.len())).filter(|_| is_list) {
        Some(stated) => match names(list, "-/").count() {
            found if found == stated => Ok(Some(list)),
            found => Err(Cause::CountMismatch { stated, found }),
        },
        None => Ok(None),
    }
}

/// The notes of a word such as `EbAbDb` or `도미솔`, at most `most` of them.
pub(crate) fn run_together(mut word: &str, most: usize) -> Result<Vec<ParsedNote>, Cause> {
    let mut notes = Vec::new();
    while let Some(first) = word.chars().next().filter(|_| notes.len() < most) {
        let position = notes.len() + 1;
        let unknown = || Cause::UnknownNote { found: first.into(), position, suggestion: None };
        // German endings in small letters throughout would make notes of words such as "gas".
        let is_clear =
            |(note, _): &(ParsedNote, &str)| !note.has_german_ending || first.is_ascii_uppercase();
        let (note, rest) =
            ParsedNote::leading_with_octave(word).filter(is_clear).ok_or_else(unknown)?;
        notes.push(note);
        word = rest;
    }
    Ok(notes)
}
