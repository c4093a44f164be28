//! Lists of notes: apart, run together, or after their length.

use super::spelling::ParsedNote;
use crate::Cause;
use crate::text::excerpt;

/// In bytes: far more than any tuning or chord takes, however it is padded.
pub(crate) const LONGEST_LIST: usize = 1 << 16;

/// The names in a list, split at `separators` as well as at spaces, commas, quotes and brackets.
/// `E flat` stays in one piece.
pub(crate) fn names<'a>(
    text: &'a str,
    separators: &'a str,
) -> impl Iterator<Item = &'a str> + Clone {
    let separates = move |c: char| {
        !c.is_ascii_alphanumeric() && (" \t\n,;|\"'`(){}[]·".contains(c) || separators.contains(c))
    };
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(separates);
        let named = ParsedNote::leading(rest).map_or(0, |(_, after)| rest.len() - after.len());
        let end = rest[named..].find(separates).map_or(rest.len(), |at| named + at);
        let (name, after) = rest.split_at(end);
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
    word.parse().ok().filter(|_| word.len() <= 3 && !word.starts_with('+'))
}

/// The notes of a list that starts with its length, as in `3 A C F`. `None` for any other text.
pub(crate) fn counted_list(text: &str) -> Result<Option<&str>, Cause> {
    let list = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_list = names(list, "").next().and_then(ParsedNote::whole).is_some();
    match count(&text[..text.len() - list.len()]).filter(|_| is_list) {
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
