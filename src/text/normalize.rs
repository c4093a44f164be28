//! Undoing what editors, blogs and input methods do to plain characters.

use super::MAX_TEXT_BYTES;
use crate::Cause;

/// `text` with plain line ends, spaces, quotes, dashes and dots, and without invisible marks.
pub(crate) fn normalize(text: &str) -> Result<String, Cause> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TextTooLong { megabytes: (MAX_TEXT_BYTES >> 20) as u32 });
    }
    // NFC joins the Hangul that macOS spells as letters. NFKC would also turn 10⁴ into 104.
    let text = icu_normalizer::ComposingNormalizerBorrowed::new_nfc().normalize(text);
    let text = text.replace("\r\n", "\n");
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            _ if is_invisible(character) => {}
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => plain.push(' '),
            '“' | '”' | '„' | '«' | '»' | '″' | '「' | '」' => plain.push('"'),
            '‘' | '’' | '‚' | '′' => plain.push('\''),
            '\u{2010}'..='\u{2015}' | '−' => plain.push('-'),
            '…' | '⋯' => plain.push_str("..."),
            '‥' => plain.push_str(".."),
            '、' => plain.push(','),
            '⁄' | '∕' => plain.push('/'),
            '♯' => plain.push('#'),
            // The full-width forms are ASCII, shifted.
            '！'..='～' => plain.push(char::from((u32::from(character) - 0xfee0) as u8)),
            _ => plain.push(character),
        }
    }
    Ok(plain)
}

/// Whether `character` shows as nothing, like the byte-order mark U+FEFF.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(character, '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}
