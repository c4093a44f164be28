//! Telling words from data, and comparing them in any case.

/// Whether `text` holds a word: two different letters in a row, or a letter outside ASCII.
pub(crate) fn has_word(text: &str) -> bool {
    let differ = |pair: &[u8]| {
        pair.iter().all(u8::is_ascii_alphabetic) && !pair[0].eq_ignore_ascii_case(&pair[1])
    };
    text.as_bytes().windows(2).any(differ)
        || text.contains(|c: char| !c.is_ascii() && c.is_alphabetic())
}

/// Whether `text` could be a button's caption: up to three words, not starting in lower case.
pub(super) fn is_caption(text: &str) -> bool {
    let text = text.trim().trim_end_matches('!');
    text.chars().all(|c| c.is_alphabetic() || c == ' ')
        && has_word(text)
        && !text.starts_with(char::is_lowercase)
        && text.split_whitespace().count() <= 3
}

/// Whether `word` is one of the space-separated `words`, in any case.
pub(crate) fn is_among(word: &str, words: &str) -> bool {
    words.split_ascii_whitespace().any(|known| known.eq_ignore_ascii_case(word))
}

/// What follows `prefix` in `text`, whatever the case of its ASCII letters.
pub(crate) fn strip_prefix_in_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// What stands before `suffix` in `text`, whatever the case of its ASCII letters.
pub(super) fn strip_suffix_in_any_case<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (rest, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then_some(rest)
}
