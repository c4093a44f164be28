//! The headings that judges put before an example's input and before its answer.

use super::words::{has_word, is_caption, strip_suffix_in_any_case};

const SAMPLE: [&str; 6] = ["sample", "examples", "example", "test", "case", "예제"];
const INPUT: [&str; 2] = ["input", "입력"];
const ANSWER: [&str; 6] = ["returns", "output", "expected", "answer", "출력", "정답"];
/// In bytes: more than any heading takes, with its copy button.
const MAX_HEADING: usize = 80;

/// A line of a pasted example, cut at its headings.
pub(super) struct Line<'a> {
    /// Whether it starts with a heading such as `Input:` or `Example 2`.
    pub opens_input: bool,
    /// What is left of it before any answer.
    pub text: &'a str,
    /// What follows a heading such as `Returns:`. It is empty if the answer is on the next line.
    pub answer: Option<&'a str>,
}

impl<'a> Line<'a> {
    pub fn cut(text: &'a str) -> Self {
        let mut line = Self { opens_input: false, text, answer: None };
        if !has_word(text) {
            return line;
        }
        if let Some(heading) = Self::heading(text) {
            return heading;
        }
        let mut start = 0;
        for (colon, _) in text.match_indices(':') {
            let Some(heading) = Heading::ending(&text[start..colon], true) else { continue };
            let after = text[colon + 1..].trim_start_matches(['*', ' ']);
            if heading.is_answer {
                return Self { text: heading.before, answer: Some(after.trim()), ..line };
            }
            if heading.before.is_empty() {
                (line.opens_input, line.text, start) = (true, after, colon + 1);
            }
        }
        line
    }

    /// `text` as a heading and then a copy button's caption, as in `Sample Input 1 Copy`.
    pub fn beside_button(text: &'a str) -> Option<Self> {
        if text.len() > MAX_HEADING
            || !has_word(text)
            || text.contains(':')
            || Self::heading(text).is_some()
        {
            return None;
        }
        let mut captions = text.char_indices().rev().filter(|&(at, _)| is_caption(&text[at..]));
        captions.find_map(|(at, _)| Self::heading(&text[..at]))
    }

    /// `text` as a heading with nothing else on its line.
    fn heading(text: &'a str) -> Option<Self> {
        let words = text.trim_end_matches([' ', '\t', ':', '*']);
        let Heading { before, is_answer } = Heading::ending(words, text.ends_with(':'))?;
        let line = Self { opens_input: !is_answer, text: "", answer: is_answer.then_some("") };
        before.trim_matches(['#', '*', ' ', '\t']).is_empty().then_some(line)
    }
}

struct Heading<'a> {
    before: &'a str,
    is_answer: bool,
}

impl<'a> Heading<'a> {
    /// The heading that ends `text`, such as `Sample Output 2`.
    fn ending(text: &'a str, has_colon: bool) -> Option<Self> {
        let words = text.trim_end_matches(|c: char| c.is_ascii_digit() || "#* ".contains(c));
        let (mut before, mut is_answer, mut is_sample) = (words, false, false);
        let mut start = words.len();
        // No heading has more than three words.
        for _ in 0..3 {
            let strip = |known: &[&str]| {
                known.iter().find_map(|word| strip_suffix_in_any_case(before, word))
            };
            let (answer, sample) = (strip(&ANSWER), strip(&SAMPLE));
            let Some(rest) = answer.or(sample).or(strip(&INPUT)) else { break };
            is_answer |= answer.is_some();
            is_sample |= sample.is_some();
            (start, before) = (rest.len(), rest.trim_end_matches([' ', '*']));
        }
        // The 4 of `Input 4` may be a value, unlike those of `Example 4`, `Input 4:` and `Input #4`.
        let number = &text[words.len()..];
        let takes_value = !(number.is_empty() || is_sample || has_colon || number.contains('#'));
        // In "so the answer: 3" the words belong to a sentence.
        let is_small = |c: char| c.is_ascii_lowercase();
        let in_sentence = before.ends_with(is_small)
            && words[start..].starts_with(is_small)
            && !words.ends_with("returns");
        (start < words.len() && !takes_value && !in_sentence).then_some(Self { before, is_answer })
    }
}
