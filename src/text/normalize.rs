//! Undoing what editors, blogs and input methods do to plain characters.

use std::borrow::Cow;

use super::MAX_TEXT_BYTES;
use crate::Cause;
use crate::part::part;

/// `text` with plain line ends, spaces, quotes, dashes and dots, and without invisible marks.
pub(crate) fn normalize(text: &str) -> Result<Cow<'_, str>, Cause> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TextTooLong { megabytes: (MAX_TEXT_BYTES >> 20) as u32 });
    }
    if text.is_ascii() && !text.contains('\r') {
        return Ok(Cow::Borrowed(text));
    }
    part!("typing");
    let mut plain = String::with_capacity(text.len());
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
            '\u{1161}'..='\u{1175}' | '\u{11a8}'..='\u{11c2}' => push_jamo(&mut plain, character),
            // The full-width forms are ASCII, shifted.
            '！'..='～' => plain.push(char::from((u32::from(character) - 0xfee0) as u8)),
            _ => plain.push(character),
        }
        after_return = character == '\r';
    }
    Ok(Cow::Owned(plain))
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
