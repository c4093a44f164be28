//! Searching and trimming by a set of characters, written as a string.
//!
//! The standard library compiles its own versions again for every kind of pattern. These are
//! compiled once, which keeps the wasm small.

use std::slice::SliceIndex;

/// Cutting text at a byte offset, which must be between two characters.
///
/// Indexing and `split_at` do the same, but their panic message brings Unicode's tables of
/// printable characters into the wasm. Clippy is set to refuse the indexing.
pub(crate) trait Slice {
    fn slice(&self, range: impl SliceIndex<str, Output = str>) -> &str;

    fn cut_at(&self, at: usize) -> (&str, &str);
}

impl Slice for str {
    fn slice(&self, range: impl SliceIndex<str, Output = str>) -> &str {
        self.get(range).expect("a character boundary")
    }

    fn cut_at(&self, at: usize) -> (&str, &str) {
        self.split_at_checked(at).expect("a character boundary")
    }
}

/// As `trim`, `trim_start` and `trim_end`, but many times quicker over a long run of tabs or spaces.
pub(crate) trait Trimmed {
    fn trimmed_start(&self) -> &str;

    fn trimmed_end(&self) -> &str;

    fn trimmed(&self) -> &str {
        self.trimmed_start().trimmed_end()
    }
}

impl Trimmed for str {
    fn trimmed_start(&self) -> &str {
        match self.as_bytes() {
            [b'!'..=b'~', ..] | [] => self,
            _ => trim_start(self, " \t\n").trim_start(),
        }
    }

    fn trimmed_end(&self) -> &str {
        match self.as_bytes() {
            [.., b'!'..=b'~'] | [] => self,
            _ => trim_end(self, " \t\n").trim_end(),
        }
    }
}

/// A set's bytes as a table. A text may be megabytes long, so the loops over it call nothing.
#[derive(Clone, Copy)]
struct Table([u32; 8]);

impl Table {
    fn of(set: &str) -> Self {
        let mut table = Self([0; 8]);
        let mut rest = set.as_bytes();
        while let [byte, others @ ..] = rest {
            rest = others;
            table.0[(byte >> 5) as usize] |= 1 << (byte & 31);
        }
        table
    }

    #[inline(always)]
    fn has(&self, byte: u8) -> bool {
        self.0[(byte >> 5) as usize] >> (byte & 31) & 1 == 1
    }

    /// How many bytes at the start of `text` are in the set, or with `inside` false are not.
    fn run(&self, text: &str, inside: bool) -> usize {
        let (bytes, mut end) = (text.as_bytes(), 0);
        while end < bytes.len() && self.has(bytes[end]) == inside {
            end += 1;
        }
        end
    }
}

/// `text` without any characters of `set`, which is ASCII, at its start.
pub(crate) fn trim_start<'a>(text: &'a str, set: &str) -> &'a str {
    text.slice(Table::of(set).run(text, true)..)
}

/// `text` without any characters of `set`, which is ASCII, at its end.
pub(crate) fn trim_end<'a>(text: &'a str, set: &str) -> &'a str {
    let (table, bytes, mut end) = (Table::of(set), text.as_bytes(), text.len());
    while end > 0 && table.has(bytes[end - 1]) {
        end -= 1;
    }
    text.slice(..end)
}

/// `text` without any characters of `set` at either end.
pub(crate) fn trim<'a>(text: &'a str, set: &str) -> &'a str {
    trim_end(trim_start(text, set), set)
}

/// `text` up to its first character of `set`, which is ASCII, and the rest from there on.
pub(crate) fn until<'a>(text: &'a str, set: &str) -> (&'a str, &'a str) {
    text.cut_at(Table::of(set).run(text, false))
}

/// What stands before, between and after the characters of `set`, which is ASCII.
pub(crate) fn pieces<'a>(text: &'a str, set: &str) -> Pieces<'a> {
    Pieces { rest: Some(text), table: Table::of(set) }
}

#[derive(Clone)]
pub(crate) struct Pieces<'a> {
    rest: Option<&'a str>,
    table: Table,
}

impl<'a> Iterator for Pieces<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest?;
        let end = self.table.run(rest, false);
        self.rest = rest.get(end + 1..);
        rest.get(..end)
    }
}

pub(crate) fn has_any(text: &str, set: &str) -> bool {
    !until(text, set).1.is_empty()
}

/// `str::contains` would bring a whole substring search for this.
pub(crate) fn is_in(character: char, set: &str) -> bool {
    set.chars().any(|member| member == character)
}

/// Whether `byte` stands twice in a row in `text`.
pub(crate) fn has_twice(text: &str, byte: u8) -> bool {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while at < bytes.len() && (bytes[at] != byte || bytes[at - 1] != byte) {
        at += 1;
    }
    at < bytes.len()
}

pub(crate) fn starts_with_any(text: &str, set: &str) -> bool {
    text.chars().next().is_some_and(|c| is_in(c, set))
}

/// Whether `word` is one of the space-separated `words`, in any case.
pub(crate) fn is_among(word: &str, words: &str) -> bool {
    !word.is_empty() && words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// What follows `prefix` in `text`, whatever the case of its ASCII letters.
pub(crate) fn strip_prefix_in_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// What stands before the first of `suffixes` that ends `text`, in any case.
pub(crate) fn strip_any_suffix<'a>(text: &'a str, suffixes: &[&str]) -> Option<&'a str> {
    suffixes.iter().find_map(|suffix| {
        let (rest, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
        end.eq_ignore_ascii_case(suffix).then_some(rest)
    })
}

/// Whether `text` holds a word: two different Latin letters in a row, or a letter of another script.
pub(crate) fn has_word(text: &str) -> bool {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while at < bytes.len() {
        match (bytes[at - 1], bytes[at]) {
            (one @ (b'a'..=b'z' | b'A'..=b'Z'), other @ (b'a'..=b'z' | b'A'..=b'Z'))
                if one != other =>
            {
                return true;
            }
            // These bytes start the characters from Greek to Greek Extended, and from kana to Hangul.
            (0xce..=0xe1 | 0xe3..=0xed, _) => return true,
            _ => at += 1,
        }
    }
    false
}
