//! Cutting a text of numbers into tokens.

use super::scan::{Slice, is_in, trim_start};
use crate::{Cause, Result};

/// More tokens than any example has.
pub(super) const MAX_TOKENS: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    /// A number as written, and where in the text it starts.
    Number(&'a str, usize),
    Word(&'a str),
    Mark(char),
    /// An empty cell of a table.
    Blank,
}

pub(super) fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || ('가'..='힣').contains(&character)
}

/// Spaces, quotes, bullets, rules and `#` comments are decoration, and give no token.
pub(super) fn tokens(text: &str) -> Result<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let mut rest = text;
    // The last character that started anything but a space or a quote.
    let mut previous = '\n';
    while let Some(first) = rest.chars().next() {
        if tokens.len() > MAX_TOKENS {
            return Err(Cause::SeveralExamples.into());
        }
        let unsigned = trim_start(rest, "-+.");
        let signs = rest.len() - unsigned.len();
        let digit_next = |text: &str| text.as_bytes().first().is_some_and(u8::is_ascii_digit);
        let length = if digit_next(unsigned) {
            let length = signs + number_length(unsigned);
            tokens.push(Token::Number(rest.slice(..length), text.len() - rest.len()));
            length
        } else if matches!(first, 'x' | 'X') && digit_next(rest.slice(1..)) {
            1
        } else if is_letter(first) {
            let inside =
                |c: char| is_letter(c) || c == '_' || (first.is_ascii() && c.is_ascii_digit());
            let length = rest.find(|c| !inside(c)).unwrap_or(rest.len());
            tokens.push(Token::Word(rest.slice(..length)));
            length
        } else if first == '#' {
            comments_length(rest)
        } else if signs > 1 || (previous == '\n' && rest.starts_with("- ")) {
            signs
        } else {
            let starts_row = is_in(previous, "\n[(") && is_in(first, ",;");
            if starts_row || (first == previous && is_in(first, ",;|")) {
                tokens.push(Token::Blank);
            }
            let is_new = tokens.last() != Some(&Token::Mark(first));
            if first == '\t' && is_in(previous, "\n\t") {
                tokens.push(Token::Blank);
            } else if !is_in(first, " \t\"'") && (first != '\n' || is_new) {
                tokens.push(Token::Mark(first));
            }
            first.len_utf8()
        };
        if !is_in(first, " \"'") {
            previous = first;
        }
        rest = rest.slice(length..);
    }
    Ok(tokens)
}

/// How far the comment at the start of `text` runs, with any on the next lines. There may be millions.
fn comments_length(text: &str) -> usize {
    let (bytes, mut end) = (text.as_bytes(), 0);
    while end < bytes.len() && (bytes[end] != b'\n' || bytes.get(end + 1) == Some(&b'#')) {
        end += 1;
    }
    end
}

/// How far the number at the start of `text` runs. Letters and signs stay on it, so that `4k` and
/// `2^10+1` are refused whole.
fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut end = 0;
    while let Some(&byte) = bytes.get(end) {
        let digit_at = |ahead: usize| bytes.get(end + ahead).is_some_and(u8::is_ascii_digit);
        end += match byte {
            b'x' | b'X' => break,
            b'*' if bytes.get(end + 1) == Some(&b'*') && digit_at(2) => 2,
            b'.' | b',' | b'\'' | b'_' | b'^' | b'+' | b'-' if digit_at(1) => 1,
            _ if byte.is_ascii_alphanumeric() => 1,
            _ => break,
        };
    }
    end
}
