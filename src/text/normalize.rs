//! Undoing what editors, blogs and input methods do to plain characters.

use std::borrow::Cow;

use super::MAX_TEXT_BYTES;
use super::scan::{Slice, has_any, trim_start};
use crate::job::finish;
use crate::{Cause, Meter};

/// A text is taken this many bytes at a time.
const CHUNK: usize = 4096;

/// `text` with plain line ends, spaces, quotes, dashes and dots, and without invisible marks.
pub(crate) fn normalize(text: &str) -> Result<Cow<'_, str>, Cause> {
    if text.len() <= CHUNK && is_plain(text) {
        return Ok(Cow::Borrowed(text));
    }
    finish(normalize_metered(text, &Meter::default())).map(Cow::Owned)
}

fn is_plain(text: &str) -> bool {
    text.is_ascii() && !has_any(text, "\r")
}

pub(super) async fn normalize_metered(mut text: &str, meter: &Meter) -> Result<String, Cause> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TextTooLong { megabytes: (MAX_TEXT_BYTES >> 20) as u32 });
    }
    let mut plain = String::with_capacity(text.len());
    while !text.is_empty() {
        let mut end = CHUNK.min(text.len());
        while !text.is_char_boundary(end) || text.as_bytes().get(end - 1..=end) == Some(b"\r\n") {
            end += 1;
        }
        let (chunk, before) = (text.slice(..end), plain.len());
        push_plain(&mut plain, chunk);
        // Thousands of spaces in a row mean no more than two do, and would slow every reader.
        let added = plain.get(before.wrapping_sub(2)..);
        if end >= CHUNK && added.is_some_and(|added| trim_start(added, " ").is_empty()) {
            plain.truncate(before);
        }
        text = text.slice(end..);
        meter.read(chunk).await;
    }
    Ok(plain)
}

fn push_plain(plain: &mut String, text: &str) {
    if is_plain(text) {
        return plain.push_str(text);
    }
    let mut after_return = false;
    for character in text.chars() {
        match character {
            '\n' if after_return => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => plain.push(' '),
            '“' | '”' | '„' | '«' | '»' | '″' | '「' | '」' => plain.push('"'),
            '‘' | '’' | '‚' | '′' => plain.push('\''),
            '\u{2010}'..='\u{2015}' | '−' => plain.push('-'),
            '…' | '⋯' => plain.push_str("..."),
            '‥' => plain.push_str(".."),
            '、' => plain.push(','),
            '⁄' | '∕' => plain.push('/'),
            '♯' => plain.push('#'),
            '\u{1161}'..='\u{1175}' | '\u{11a8}'..='\u{11c2}' => push_jamo(plain, character),
            // The full-width forms are ASCII, shifted.
            '！'..='～' => plain.push(char::from((u32::from(character) - 0xfee0) as u8)),
            _ => plain.push(character),
        }
        after_return = character == '\r';
    }
}

/// Adds a Hangul vowel or final consonant to the syllable that ends `text`.
///
/// macOS file names and some PDFs spell a syllable as its letters. Unicode's rule for joining them
/// is arithmetic, so it needs no table.
fn push_jamo(text: &mut String, jamo: char) {
    let last = text.chars().next_back().map_or(0, u32::from);
    let syllable = match (last, u32::from(jamo)) {
        (0x1100..=0x1112, vowel @ ..=0x1175) => {
            0xac00 + 588 * (last - 0x1100) + 28 * (vowel - 0x1161)
        }
        (0xac00..=0xd7a3, end @ 0x11a8..) if (last - 0xac00).is_multiple_of(28) => {
            last + end - 0x11a7
        }
        _ => return text.push(jamo),
    };
    text.pop();
    text.push(char::from_u32(syllable).unwrap_or(jamo));
}
