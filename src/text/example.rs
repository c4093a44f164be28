//! The wrapping around a pasted example: its number, headings, fences, comments and stated answer.

use super::headings::Line;
use super::normalize;
use super::words::{has_word, is_caption};
use crate::Cause;

/// A pasted example in its three parts.
#[derive(Default)]
pub(super) struct Example {
    /// The lines that hold the input. Tabs stay: in a spreadsheet they are cells.
    pub body: String,
    /// What follows the answer's heading: the answer, after any copy button's caption.
    pub answers: Vec<String>,
    /// The sentences after the answer.
    sentences: String,
}

impl Example {
    pub fn read(text: &str) -> Result<Self, Cause> {
        let text = normalize(text)?;
        let mut lines = text.lines().map(without_comment);
        let mut example = Self::default();
        // A title is text but not data.
        let (mut is_opened, mut has_text, mut has_data) = (false, false, false);
        for line in lines.by_ref() {
            // Above any input, `Answer Key` is a title and not a heading with its button.
            let heading =
                Line::beside_button(line).filter(|line| line.opens_input || is_opened || has_data);
            let line = heading.unwrap_or_else(|| Line::cut(line));
            if line.opens_input && has_data {
                return Err(Cause::SeveralExamples);
            }
            let text =
                without_fence(if has_text { line.text } else { without_preamble(line.text) });
            example.body.extend([text, "\n"]);
            is_opened |= line.opens_input;
            has_text |= !text.trim().is_empty();
            has_data |= !text.trim().is_empty() && !has_word(text);
            if let Some(answer) = line.answer {
                example.answers.extend((!answer.is_empty()).then(|| answer.to_owned()));
                break;
            }
        }
        if !has_text {
            return Err(Cause::Missing);
        }
        if example.answers.iter().any(|answer| Line::cut(answer).answer.is_some()) {
            return Err(Cause::SeveralExamples);
        }
        let mut in_picture = false;
        for line in lines.map(Line::cut) {
            if line.opens_input || line.answer.is_some() {
                return Err(Cause::SeveralExamples);
            }
            let text = without_fence(line.text).trim();
            if !in_picture && !text.chars().all(|c| "-=*_/})];\"' ".contains(c)) {
                example.add_below_answer(text)?;
                // A sentence that ends in a colon introduces a picture or a sum.
                in_picture = text.ends_with(':') && text.split(' ').count() > 3;
            }
        }
        Ok(example)
    }

    /// What follows the stated answer. It may be skipped only if it is not another input.
    pub fn remarks(&self) -> [&str; 2] {
        // A one-line field turns line breaks into spaces, so the answer's own line may hold more.
        [self.answers.last().map_or("", |answer| after_answer(answer)), &self.sentences]
    }

    /// Takes in the answer or a sentence. Anything else is a second example.
    fn add_below_answer(&mut self, line: &str) -> Result<(), Cause> {
        let is_answer = match &self.answers[..] {
            [] => after_answer(line).is_empty() || is_caption(line),
            [first] => {
                let is_value =
                    line.starts_with(|c: char| c.is_alphanumeric() || "\"'-".contains(c));
                is_caption(first)
                    && self.sentences.is_empty()
                    && is_value
                    && after_answer(line).is_empty()
            }
            _ => false,
        };
        // A wrapped sentence may end in a line such as "3/64."
        let ends_sentence = matches!(line.as_bytes(), [.., b'0'..=b'9' | b')' | b'A'..=b'W', b'.'])
            && self.sentences.trim_end().ends_with(|last| last != '.');
        if is_answer {
            self.answers.push(line.into());
        } else if has_word(line) {
            self.sentences.extend([line, "\n"]);
        } else if !ends_sentence {
            return Err(Cause::SeveralExamples);
        }
        Ok(())
    }
}

/// What follows the answer that starts `line`, unless it belongs to it, as in `8 / 3` or `2.67 (8/3)`.
fn after_answer(line: &str) -> &str {
    let rest = line.split_once([' ', '\t']).map_or("", |(_, rest)| rest.trim());
    if rest.starts_with(['(', '/', '=', '≈']) { "" } else { rest }
}

fn without_comment(line: &str) -> &str {
    let mut before = line.match_indices("//").map(|(at, _)| &line[..at]);
    before.find(|code| code.is_empty() || code.ends_with([' ', '\t', ',', ';'])).unwrap_or(line)
}

/// TopCoder numbers its examples `0)`, `1)` and so on, and Excel may start a file with `sep=;`.
fn without_preamble(line: &str) -> &str {
    match line.trim_start().split_once(')') {
        Some((number, rest)) if number.parse::<u32>().is_ok() => rest,
        _ if line.len() == 5 && line.starts_with("sep=") => "",
        _ => line,
    }
}

/// `line` without Markdown's marks for code, or the language that they name.
fn without_fence(line: &str) -> &str {
    let trimmed = line.trim();
    if !trimmed.starts_with('`') && !trimmed.starts_with("~~~") {
        return line.strip_suffix("```").unwrap_or(line);
    }
    let inner = trimmed.trim_matches(['`', '~']);
    let is_language = inner.trim().chars().all(|c| c.is_ascii_alphabetic() || c == '+');
    if is_language && !trimmed.ends_with('`') { "" } else { inner }
}
