//! Recognising the pieces of source code that stand around values.

use super::words::is_among;

/// Words that declare or build a value in some language.
const KEYWORDS: &str = "let const var val auto final static mut new return assert int long char str \
                        string list array vector vec number i32 i64 u32 u64 usize int64_t";

/// Whether `line` assigns something, or leaves a bracket open.
pub(super) fn is_code(line: &str) -> bool {
    // Equals signs also frame headings, and stand in links.
    (line.trim_matches(['=', '#', ' ']).contains('=') && !line.contains("://"))
        || line.matches(['(', '[', '{']).count() > line.matches([')', ']', '}']).count()
}

/// The length of the word that starts `text`. A path such as `List.of` or `std::vector` is one word.
pub(super) fn word_length(text: &str) -> usize {
    if !text.starts_with(|c: char| c.is_ascii()) {
        return text.find(|c: char| c.is_ascii() || !c.is_alphabetic()).unwrap_or(text.len());
    }
    let mut end = 0;
    loop {
        end += match text.as_bytes()[end..] {
            [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_', ..] => 1,
            [b'.', b'a'..=b'z', ..] | [b'.', b'A'..=b'Z', b'a'..=b'z', ..] if end > 0 => 1,
            [b':', b':', b'a'..=b'z', ..] if end > 0 => 2,
            _ => return end,
        };
    }
}

/// If `word` is a keyword or a type, the text `after` it without the type's punctuation.
pub(super) fn after_keyword<'a>(before: &str, word: &str, after: &'a str) -> Option<&'a str> {
    // After another word, as in "7 string", this one is English.
    let is_english = is_among(word, "string")
        && before
            .strip_suffix([' ', '-'])
            .is_some_and(|text| text.ends_with(char::is_alphanumeric));
    let is_generic = after
        .strip_prefix('<')
        .is_some_and(|t| t.starts_with(|c: char| c.is_alphabetic() || c == '&'));
    let is_type = word.len() > 2 && (is_generic || after.starts_with("[]"));
    (is_type || (is_keyword(word) && !is_english && !after.starts_with('(')))
        .then(|| after.trim_start_matches("[]").trim_start_matches(['<', '>', '!', '&', '*', ' ']))
}

fn is_keyword(word: &str) -> bool {
    is_among(word.trim_start_matches("std::"), KEYWORDS)
}

/// Whether `text` starts with a string or a list.
pub(super) fn starts_literal(text: &str) -> bool {
    text.trim_start().starts_with(['"', '\'', '[', '{'])
}

/// `value` without a type before it, as in `rows: list[str] = …`.
pub(super) fn without_type(value: &str) -> &str {
    let rest =
        value.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || " <>[]&_".contains(c));
    let name = value.trim_start_matches([' ', '&', '[']);
    rest.strip_prefix('=').filter(|_| is_keyword(&name[..word_length(name)])).unwrap_or(value)
}

/// `body` without the answer that a test compares a call with, as in `solve(…) == 5`.
pub(super) fn without_comparison(body: &str) -> &str {
    let Some((call, answer)) = body.rsplit_once("==") else { return body };
    if call.trim_end().ends_with(')') && answer.split_whitespace().count() == 1 {
        call
    } else {
        body
    }
}

/// What follows a name and a round bracket.
pub(super) struct Arguments<'a> {
    /// Everything after the bracket.
    pub all: &'a str,
    /// Its start, up to the next bracket or quote.
    pub plain: &'a str,
    /// What follows the closing bracket, if the arguments are all plain.
    pub after: Option<&'a str>,
}

impl<'a> Arguments<'a> {
    /// The arguments that start `text`. Only before numbers may a space precede their bracket.
    pub fn starting(text: &'a str) -> Option<Self> {
        let spaced = text.strip_prefix(" (").filter(|all| all.starts_with(char::is_numeric));
        let all = text.strip_prefix('(').or(spaced)?;
        let (plain, rest) =
            all.split_at(all.find(['(', ')', '[', '{', '"', '\'']).unwrap_or(all.len()));
        Some(Self { all, plain, after: rest.strip_prefix(')') })
    }

    /// Whether they are quoted or listed words, as in `List.of("a", "b")`.
    pub fn are_words(&self) -> bool {
        starts_literal(self.all)
            && self.all.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_alphabetic)
    }

    /// Whether they may belong to a value and not to a call, as in `C(9)` and `C7(b9, #11)`.
    pub fn may_be_in_value(&self) -> bool {
        let is_suffix = |first: &str| {
            first.starts_with(char::is_alphabetic)
                && first.ends_with(char::is_numeric)
                && !first.contains(['=', ':'])
        };
        self.after.is_some() && self.plain.split_once(',').is_none_or(|(first, _)| is_suffix(first))
    }

    /// The arguments without the answer that a test states first, as in `assertEquals(2, solve(…))`.
    pub fn of_assertion(&self, name: &str) -> Option<&'a str> {
        let is_test = name.starts_with("assert") || name.ends_with("_EQ");
        let (answer, _) = self.plain.split_once(',').filter(|_| is_test)?;
        self.all[self.plain.len()..].starts_with('(').then(|| &self.all[answer.len() + 1..])
    }
}
