//! How one note's name is written: in letters, syllables or German, with accidentals and an octave.

use super::Note;
use crate::text::strip_prefix_in_any_case;

const LETTERS: &str = "CDEFGAB";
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
        match LETTERS.find(name) {
            Some(letter) => Self::with_accidentals(letter, first, &text[1..]),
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
        let written =
            |shift| Self { is_h: first == 'H', ..Self::plain(Note::new(letter, shift), None) };
        if let Some((shift, rest)) = german_ending(first, rest).filter(|_| first != ' ') {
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
                (Self { octave: Some(digit - b'0'), ..written }, &rest[1..])
            }
            _ => (written, rest),
        }
    }
}

fn accidental(text: &str) -> Option<(i8, &str)> {
    // Only small letters: a capital B is a note.
    match text.as_bytes() {
        [b'#', ..] => Some((1, &text[1..])),
        [b'b', ..] => Some((-1, &text[1..])),
        [b'x', ..] => Some((2, &text[1..])),
        _ => {
            let text = text.strip_prefix([' ', '-']).unwrap_or(text);
            let sign = |&(sign, shift)| Some((shift, strip_prefix_in_any_case(text, sign)?));
            ACCIDENTALS.iter().find_map(sign)
        }
    }
}

/// The sharps or flats that a German ending adds to the capital `letter`, and what follows it.
fn german_ending(letter: char, text: &str) -> Option<(i8, &str)> {
    let strip = strip_prefix_in_any_case;
    let flat = if matches!(letter, 'A' | 'E') { "s" } else { "es" };
    // Asus and Esharp are English, and B takes no ending.
    if letter == 'B' || strip(text, "sus").is_some() || strip(text, "sh").is_some() {
        return None;
    }
    let (shift, again, rest) = match strip(text, "is") {
        Some(rest) => (1, "is", rest),
        None => (-1, "es", strip(text, flat)?),
    };
    Some(strip(rest, again).map_or((shift, rest), |rest| (2 * shift, rest)))
}
