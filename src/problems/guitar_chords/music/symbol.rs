//! Chord symbols, such as Am7, C6/9 or F♯m7(♭5)/E.

use super::spelling::ParsedNote;
use super::{Note, german};
use crate::Cause;
use crate::text::{nearest, strip_prefix_in_any_case};

/// Longer than any symbol that people write.
const MAX_BYTES: usize = 80;
const COMMON: &str = "maj7 maj9 major minor min min7 m7b5 dim dim7 aug sus2 sus4 7sus4 add9 madd9";

pub(crate) struct Symbol {
    recipe: Recipe,
    /// The root and, after a slash, the bass.
    written: Vec<ParsedNote>,
}

impl Symbol {
    /// The notes from the root up, and the bass. `text` is what the symbol was read from.
    pub fn notes(mut self, text: &str) -> Result<(Vec<Note>, Option<Note>), Cause> {
        german::resolve_b(&mut self.written)?;
        german::check_small_root(text, &self.written)?;
        let root = self.written[0].note;
        let notes = self.recipe.degrees().into_iter().map(|(degree, by)| root.degree(degree, by));
        Ok((notes.collect(), self.written.get(1).map(|bass| bass.note)))
    }
}

pub(crate) fn read(text: &str) -> Option<Symbol> {
    // "Do" is D diminished to some and C to others.
    let solfege = strip_prefix_in_any_case(text, "do").is_some_and(|rest| !rest.starts_with('m'));
    if text.len() > MAX_BYTES || solfege {
        return None;
    }
    let (root, mut rest) = ParsedNote::leading(text)?;
    let mut written = vec![root];
    if let Some((chord, bass)) = rest.rsplit_once('/')
        && let Some((bass, "")) = ParsedNote::leading(bass.trim())
    {
        written.push(bass);
        rest = chord;
    }
    let mut recipe = Recipe { third: Some((3, 0)), fifth: Some(0), ..Recipe::default() };
    loop {
        let next = rest.trim_start_matches([' ', '(', ')', ',']);
        recipe.bracketed |= rest[..rest.len() - next.len()].contains('(');
        if next.is_empty() {
            break;
        }
        rest = recipe.read_part(next)?;
        recipe.parts += 1;
    }
    Some(Symbol { recipe, written })
}

/// A common symbol that `text` may be a typo of.
pub(crate) fn near(text: &str) -> Option<String> {
    let (root, rest) = ParsedNote::leading(text)?;
    Some(root.note.to_string() + &nearest(rest, COMMON.split(' '))?)
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Major,
    Triangle,
    Minor,
    HalfDiminished,
    Diminished,
    Augmented,
    Dominant,
    Suspended,
    Add,
    Omit,
    Filler,
}

/// Where one spelling starts another, the longer comes first.
const WORDS: [(&str, Word); 11] = [
    ("major maj ma 메이저 장조", Word::Major),
    ("Δ ∆ △ ▵ ^", Word::Triangle),
    ("minor min mi 마이너 단조", Word::Minor),
    ("half-diminished half-dim ø Ø ∅", Word::HalfDiminished),
    ("omit no", Word::Omit),
    ("diminished dim ° º ˚ o", Word::Diminished),
    ("augmented aug", Word::Augmented),
    ("dominant dom", Word::Dominant),
    ("suspended sus", Word::Suspended),
    ("add", Word::Add),
    ("th chord triad 코드", Word::Filler),
];

fn word(text: &str) -> Option<(Word, &str)> {
    // The m of "madd9" stands alone.
    let lone_m = strip_prefix_in_any_case(text, "madd").is_some();
    let spelled = WORDS.iter().filter(|_| !lone_m).find_map(|&(spellings, word)| {
        Some((word, spellings.split(' ').find_map(|s| strip_prefix_in_any_case(text, s))?))
    });
    let letter = |letter, word| text.strip_prefix(letter).map(|rest| (word, rest));
    spelled.or(letter('M', Word::Major)).or(letter('m', Word::Minor))
}

/// A degree with any sharp or flat before it, and what follows.
fn degree(text: &str) -> Option<(u8, i8, &str)> {
    let text = text.trim_start_matches([' ', '(']);
    let flat = text.strip_prefix(['b', '♭', '-']).map(|rest| (-1, rest));
    let sharp = text.strip_prefix(['#', '+']).map(|rest| (1, rest));
    let (by, text) = flat.or(sharp).unwrap_or((0, text));
    match text.as_bytes() {
        [b'1', last @ (b'1' | b'3'), ..] => Some((10 + last - b'0', by, &text[2..])),
        [only @ (b'2'..=b'7' | b'9'), ..] => Some((only - b'0', by, &text[1..])),
        _ => None,
    }
}

/// What a symbol has said so far. Alterations are against the major scale.
#[derive(Default)]
struct Recipe {
    parts: usize,
    bracketed: bool,
    /// Or the second or fourth that stands in for it.
    third: Option<(u8, i8)>,
    fifth: Option<i8>,
    major_seventh: bool,
    diminished_seventh: bool,
    /// 6, or the top of the stack of thirds: 7, 9, 11 or 13.
    number: Option<u8>,
    /// Whether a word such as Δ brought a seventh with it.
    implied_seventh: bool,
    added: Vec<(u8, i8)>,
    omitted: Vec<u8>,
}

impl Recipe {
    /// Takes in the first part of `text`, and returns the rest.
    fn read_part<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let first = self.parts == 0 && !self.bracketed;
        if let Some(rest) = text.strip_prefix('-').filter(|_| first) {
            return self.read_word(Word::Minor, rest);
        }
        if let Some(rest) = text.strip_prefix('+').filter(|_| first || degree(text).is_none()) {
            return self.read_word(Word::Augmented, rest.strip_prefix('5').unwrap_or(rest));
        }
        if let Some((word, rest)) = word(text) {
            return self.read_word(word, rest);
        }
        let after_slash = text.strip_prefix('/').filter(|_| self.number.is_some());
        let (degree, by, rest) = degree(after_slash.unwrap_or(text))?;
        match (degree, by) {
            (5, 0) if first => self.third = None,
            (5, -1 | 1) if self.fifth == Some(0) => self.fifth = Some(by),
            (5, -1 | 1) => self.added.push((5, by)),
            (4, 0) if self.third == Some((3, 0)) && !self.bracketed => self.third = Some((4, 0)),
            (7, 0) if self.number.is_none() => self.number = Some(7),
            (3 | 5 | 7, _) => return None,
            (6.., 0) if self.number.is_none() && (!self.bracketed || self.major_seventh) => {
                self.number = Some(degree);
            }
            _ if self.number == Some(degree) || self.added.contains(&(degree, by)) => return None,
            _ => self.added.push((degree, by)),
        }
        Some(rest)
    }

    fn read_word<'a>(&mut self, word: Word, rest: &'a str) -> Option<&'a str> {
        let first = self.parts == 0;
        match word {
            Word::Major | Word::Triangle if !self.major_seventh => {
                self.major_seventh = true;
                // In Cm(maj) the word can only mean the seventh.
                self.implied_seventh |= word == Word::Triangle || !first;
            }
            Word::Minor if first => self.third = Some((3, -1)),
            Word::Diminished | Word::HalfDiminished if first => {
                (self.third, self.fifth) = (Some((3, -1)), Some(-1));
                self.diminished_seventh = word == Word::Diminished;
                self.implied_seventh = word == Word::HalfDiminished;
            }
            Word::Augmented if self.fifth == Some(0) => self.fifth = Some(1),
            Word::Dominant if first => self.implied_seventh = true,
            Word::Suspended => {
                let (degree, rest) = match degree(rest) {
                    Some((degree @ (2 | 4), 0, rest)) => (degree, rest),
                    _ => (4, rest),
                };
                match self.third {
                    Some((3, 0)) => self.third = Some((degree, 0)),
                    _ => self.added.push((degree, 0)),
                }
                return Some(rest);
            }
            Word::Add | Word::Omit => {
                let (degree, by, rest) = degree(rest)?;
                match word {
                    Word::Add if degree != 7 => self.added.push((degree, by)),
                    Word::Omit if by == 0 => self.omitted.push(degree),
                    _ => return None,
                }
                return Some(rest);
            }
            Word::Filler => {}
            _ => return None,
        }
        Some(rest)
    }

    fn degrees(&self) -> Vec<(u8, i8)> {
        let top = self.number.unwrap_or(0);
        let seventh = match (self.major_seventh, self.diminished_seventh) {
            (true, _) => 0,
            (false, true) => -2,
            (false, false) => -1,
        };
        let major_third = self.third == Some((3, 0));
        let altered = |degree| self.added.iter().any(|added| added.0 == degree);
        // The eleventh clashes with a major third: C11 drops the third, and C13 the eleventh.
        let parts = [
            Some((1, 0)),
            self.third.filter(|_| !(top == 11 && major_third && seventh == -1)),
            self.fifth.map(|by| (5, by)),
            (top == 6).then_some((6, 0)),
            (top >= 7 || self.implied_seventh).then_some((7, seventh)),
            (top >= 9 && !altered(9)).then_some((9, 0)),
            ((top == 11 || (top == 13 && !major_third)) && !altered(11)).then_some((11, 0)),
            (top == 13).then_some((13, 0)),
        ];
        let all = parts.into_iter().flatten().chain(self.added.iter().copied());
        all.filter(|(degree, _)| !self.omitted.contains(degree)).collect()
    }
}
