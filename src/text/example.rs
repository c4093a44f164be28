//! The wrapping around a pasted example: its number, headings, fences, comments and stated answer.

use super::headings::Line;
use super::normalize;
use super::scan::{
    Slice, has_word, starts_with_any, strip_any_suffix, trim, trim_end, trim_start, until,
};
use crate::part::part;
use crate::{Cause, Result};

/// What a page's copy button says. Selecting the sample selects this too.
const BUTTONS: [&str; 7] =
    ["copy to clipboard", "copy code", "copy", "copied!", "copied", "코드 복사", "복사"];

/// Unwraps `text`, and reads the input in it with `read`.
///
/// Whatever follows the stated answer is skipped only if `read` cannot take it for another input.
pub(crate) fn read_example<T>(text: &str, read: &dyn Fn(&str) -> Result<T>) -> Result<T> {
    let Example { body, answer, remarks } = Example::read(text)?;
    // A one-line field turns line breaks into spaces, so the answer's own line may hold more.
    for extra in [after_answer(&answer), &remarks] {
        if !extra.is_empty() && read(extra).is_ok() {
            return Err(Cause::SeveralExamples.into());
        }
    }
    read(&body)
}

/// What follows the answer that starts `line`, unless it belongs to it, as in `8 / 3` or `2.67 (8/3)`.
fn after_answer(line: &str) -> &str {
    let rest = until(line, " \t").1.trim();
    if starts_with_any(rest, "(/=≈") { "" } else { rest }
}

/// A pasted example in its three parts.
pub(super) struct Example {
    /// The lines that hold the input. Tabs and blank lines stay: in a spreadsheet they are cells.
    body: String,
    /// Empty if it states none.
    pub answer: String,
    /// The sentences after the answer.
    remarks: String,
}

impl Example {
    pub fn read(text: &str) -> std::result::Result<Self, Cause> {
        part!("examples");
        let text = normalize(text)?;
        let mut lines = text.split('\n');
        let mut body = String::with_capacity(text.len());
        // A title is text but not data.
        let (mut has_text, mut has_data, mut answer) = (false, false, "");
        for line in lines.by_ref() {
            let line = cut(line);
            if line.opens_input && has_data {
                return Err(Cause::SeveralExamples);
            }
            let text = if has_text { line.text } else { without_preamble(line.text) };
            if let Some(text) = without_fence(text) {
                let is_blank = text.trim().is_empty();
                has_text |= !is_blank;
                has_data = has_data || !(is_blank || has_word(text));
                body.push_str(text);
                body.push('\n');
            }
            if let Some(stated) = line.answer {
                answer = stated;
                break;
            }
        }
        if !has_text {
            return Err(Cause::Missing);
        }
        let mut example = Self { body, answer: answer.into(), remarks: String::new() };
        if cut(answer).answer.is_some() {
            return Err(Cause::SeveralExamples);
        }
        example.read_remarks(&mut lines)?;
        Ok(example)
    }

    /// Takes in the lines after the answer's heading. Anything but prose is a second example.
    fn read_remarks(
        &mut self,
        lines: &mut dyn Iterator<Item = &str>,
    ) -> std::result::Result<(), Cause> {
        let mut in_diagram = false;
        for line in lines.map(cut) {
            if line.opens_input || line.answer.is_some() {
                return Err(Cause::SeveralExamples);
            }
            let text = without_fence(line.text).unwrap_or_default().trim();
            if in_diagram || trim(text, "-=*_/})];\"' ").is_empty() {
                continue;
            }
            if self.answer.is_empty() && after_answer(text).is_empty() {
                self.answer = text.into();
                continue;
            }
            if !has_word(text) {
                // A wrapped sentence may end in a line such as "3/64."
                let is_unfinished =
                    trim_end(&self.remarks, "\n").bytes().last().is_some_and(|last| last != b'.');
                if is_unfinished
                    && matches!(text.as_bytes(), [.., b'0'..=b'9' | b')' | b'A'..=b'W', b'.'])
                {
                    continue;
                }
                return Err(Cause::SeveralExamples);
            }
            // A sentence that ends in a colon introduces a picture or a sum.
            in_diagram = text.ends_with(':') && text.split(' ').nth(3).is_some();
            self.remarks.push_str(text);
            self.remarks.push('\n');
        }
        Ok(())
    }
}

fn cut(line: &str) -> Line<'_> {
    let line = without_comment(line);
    // A board may have millions of lines, and those without a word need no search.
    if !has_word(line) {
        return Line { opens_input: false, text: line, answer: None };
    }
    let beside_button = strip_any_suffix(line.trim_end(), &BUTTONS);
    Line::cut(
        beside_button
            .map_or(line, |rest| if rest.trim().is_empty() { "" } else { trim_end(rest, " ") }),
    )
}

fn without_comment(line: &str) -> &str {
    let after_space =
        |at: &usize| line.slice(..*at).chars().next_back().is_none_or(|c| " \t,;".contains(c));
    let mut slashes = line.match_indices('/').map(|(at, _)| at);
    let comment = slashes.find(|at| line.slice(at + 1..).starts_with('/') && after_space(at));
    comment.map_or(line, |at| line.slice(..at))
}

/// TopCoder numbers its examples `0)`, `1)` and so on, and Excel may start a file with `sep=;`.
fn without_preamble(line: &str) -> &str {
    if line.len() == 5 && line.starts_with("sep=") {
        return "";
    }
    let number = line.trim_start();
    let rest = trim_start(number, "0123456789");
    rest.strip_prefix(')').filter(|_| rest.len() < number.len()).unwrap_or(line)
}

/// Returns `None` for a line that only opens or closes a code block.
fn without_fence(line: &str) -> Option<&str> {
    let trimmed = line.trim();
    if !trimmed.starts_with('`') && !trimmed.starts_with("~~~") {
        return Some(line.strip_suffix("```").unwrap_or(line));
    }
    let inner = trim(trimmed, "`~");
    let closed = trimmed.ends_with('`') && !inner.is_empty();
    let language = inner.trim().bytes().all(|c| c.is_ascii_alphabetic() || c == b'+');
    (closed || !language).then_some(inner)
}
