//! Cutting values into numbers, names and what stands between them.

use super::words::is_among;
use super::{Field, Label, Value};
use crate::{Cause, Result};

/// More tokens than any example has.
pub(super) const MAX_TOKENS: usize = 4096;
/// Words that join or describe numbers without changing them.
const FILLER: &str = "by and with of divided board grid cards size input example 입력 예제 개 장";
const OPERATORS: &str = "x × ✕ * ** / ÷ over";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Number(&'a str),
    /// A field's name before `:` or `=`. Its value must come next.
    Label(usize),
    /// A field's name before or after its value, as in `3 terms`.
    Name(usize),
    Operator(&'a str),
    /// Punctuation or a filler.
    Separator,
    /// An empty cell of a list.
    Blank,
    /// What has no place among numbers.
    Stray(&'a str),
}

/// The tokens of all the `values`. Spaces, quotes, bullets and rules give none.
pub(super) fn tokens<'a>(values: &'a [Value], fields: &[Field]) -> Result<Vec<Token<'a>>> {
    let mut tokens = Vec::new();
    for value in values {
        if let Some(name) = value
            .label
            .unknown()
            .filter(|name| !is_among(name, FILLER) && !is_among(name, OPERATORS))
        {
            return Err(Field::unknown(fields, name).into());
        }
        tokens.push(if let Label::Field(field) = value.label {
            Token::Label(field)
        } else {
            Token::Separator
        });
        let (mut rest, mut previous) = (value.text.trim_start(), "\n");
        while !rest.is_empty() {
            let piece;
            (piece, rest) = rest.split_at(piece_length(rest));
            let is_bullet = piece == "-" && previous == "\n" && rest.starts_with(' ');
            if is_bullet || matches!(piece, " " | "\"" | "'") {
                continue;
            }
            let token = token(piece, previous, fields);
            if token != Token::Separator || tokens.last() != Some(&token) {
                tokens.push(token);
            }
            if tokens.len() > MAX_TOKENS {
                return Err(Cause::SeveralExamples.into());
            }
            previous = piece;
        }
    }
    Ok(tokens)
}

fn token<'a>(piece: &'a str, previous: &str, fields: &[Field]) -> Token<'a> {
    let unsigned = piece.trim_start_matches(['-', '+', '.']);
    match (previous, piece) {
        _ if unsigned.starts_with(|c: char| c.is_ascii_digit()) => Token::Number(piece),
        ("\n" | "[" | "(", "," | ";") | ("\n", "\t") => Token::Blank,
        (_, "," | ";" | "|" | "\t") if previous == piece => Token::Blank,
        _ if "\n\t,;:=()[]{}|&.".contains(piece) || (unsigned.is_empty() && piece.len() > 1) => {
            Token::Separator
        }
        _ => match Field::find(fields, piece) {
            Some(field) => Token::Name(field),
            None if is_among(piece, OPERATORS) => Token::Operator(piece),
            None if is_among(piece, FILLER) => Token::Separator,
            None => Token::Stray(piece),
        },
    }
}

/// The length of the number, word, rule or mark that starts `text`.
fn piece_length(text: &str) -> usize {
    let unsigned = text.trim_start_matches(['-', '+', '.']);
    let signs = text.len() - unsigned.len();
    let in_word = |c: char| {
        c.is_alphabetic() || c == '_' || (c.is_ascii_digit() && text.as_bytes()[0].is_ascii())
    };
    match unsigned.as_bytes() {
        [b'0'..=b'9', ..] => signs + number_length(unsigned),
        _ if signs > 0 => signs,
        [b'x' | b'X', b'0'..=b'9', ..] => 1,
        [b'*', b'*', ..] => 2,
        _ if text.starts_with(char::is_alphabetic) => {
            text.find(|c| !in_word(c)).unwrap_or(text.len())
        }
        _ => text.chars().next().map_or(0, char::len_utf8),
    }
}

/// Letters and signs stay on a number, so that `4k` and `2^10+1` are refused whole.
fn number_length(text: &str) -> usize {
    let mut end = 0;
    loop {
        end += match text.as_bytes()[end..] {
            [b'*', b'*', b'0'..=b'9', ..] => 2,
            [b'.' | b',' | b'\'' | b'_' | b'^' | b'+' | b'-', b'0'..=b'9', ..] => 1,
            [byte, ..] if byte.is_ascii_alphanumeric() && !matches!(byte, b'x' | b'X') => 1,
            _ => return end,
        };
    }
}
