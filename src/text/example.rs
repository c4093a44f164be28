//! The wrapping around a pasted example: its number, headings, fences, comments and stated answer.

use super::headings::Line;
use super::normalize::normalize_metered;
use super::scan::{
    Slice, Trimmed, has_word, pieces, starts_with_any, strip_any_suffix, trim, trim_end,
    trim_start, until,
};
use crate::{Cause, Meter, Result};

/// What a page's copy button says. Selecting the sample selects this too.
const BUTTONS: [&str; 7] =
    ["copy to clipboard", "copy code", "copy", "copied!", "copied", "코드 복사", "복사"];

/// Unwraps `text`, and reads the input in it with `read`.
pub(crate) async fn read_example<T>(
    text: &str,
    meter: &Meter,
    read: &dyn Fn(&str) -> Result<T>,
) -> Result<T> {
    let example = Example::read(text, meter).await?;
    if example.extras().iter().any(|extra| !extra.is_empty() && read(extra).is_ok()) {
        return Err(Cause::SeveralExamples.into());
    }
    read(&example.body)
}

/// What follows the answer that starts `line`, unless it belongs to it, as in `8 / 3` or `2.67 (8/3)`.
fn after_answer(line: &str) -> &str {
    let rest = until(line, " \t").1.trimmed();
    if starts_with_any(rest, "(/=≈") { "" } else { rest }
}

/// A pasted example in its three parts.
pub(crate) struct Example {
    /// The lines that hold the input. Tabs stay: in a spreadsheet they are cells.
    pub body: String,
    /// Empty if it states none.
    pub answer: String,
    /// The sentences after the answer.
    remarks: String,
}

impl Example {
    /// What follows the stated answer. It may be skipped only if it cannot be read as another input.
    pub fn extras(&self) -> [&str; 2] {
        // A one-line field turns line breaks into spaces, so the answer's own line may hold more.
        [after_answer(&self.answer), &self.remarks]
    }

    pub async fn read(text: &str, meter: &Meter) -> std::result::Result<Self, Cause> {
        let text = normalize_metered(text, meter).await?;
        let mut lines = pieces(&text, "\n");
        let mut body = String::with_capacity(text.len());
        // A title is text but not data.
        let (mut has_text, mut has_data, mut answer) = (false, false, "");
        let mut follows_gap = false;
        for line in lines.by_ref() {
            meter.read(line).await;
            if follows_gap && line.is_empty() {
                continue;
            }
            let line = cut(line);
            if line.opens_input && has_data {
                return Err(Cause::SeveralExamples);
            }
            let text = if has_text { line.text } else { without_preamble(line.text) };
            if let Some(text) = without_fence(text) {
                let is_blank = text.trimmed().is_empty();
                has_text |= !is_blank;
                has_data = has_data || !(is_blank || has_word(text));
                // One empty line says as much as a million.
                let is_gap = trim_start(text, " ").is_empty();
                if !(is_gap && follows_gap) {
                    body.push_str(text);
                    body.push('\n');
                }
                follows_gap = is_gap;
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
        let mut in_diagram = false;
        for line in lines {
            meter.read(line).await;
            example.read_remark(cut(line), &mut in_diagram)?;
        }
        Ok(example)
    }

    /// Takes in a line after the answer's heading. Anything but prose is a second example.
    fn read_remark(&mut self, line: Line, in_diagram: &mut bool) -> std::result::Result<(), Cause> {
        if line.opens_input || line.answer.is_some() {
            return Err(Cause::SeveralExamples);
        }
        let text = without_fence(line.text).unwrap_or_default().trimmed();
        if *in_diagram || trim(text, "-=*_/})];\"' ").is_empty() {
            return Ok(());
        }
        if self.answer.is_empty() && after_answer(text).is_empty() {
            self.answer = text.into();
            return Ok(());
        }
        if !has_word(text) {
            // A wrapped sentence may end in a line such as "3/64."
            let is_unfinished =
                trim_end(&self.remarks, "\n").as_bytes().last().is_some_and(|&last| last != b'.');
            let ends_it = matches!(text.as_bytes(), [.., b'0'..=b'9' | b')' | b'A'..=b'W', b'.']);
            return if is_unfinished && ends_it { Ok(()) } else { Err(Cause::SeveralExamples) };
        }
        // A sentence that ends in a colon introduces a picture or a sum.
        *in_diagram = text.ends_with(':') && pieces(text, " ").nth(3).is_some();
        self.remarks.push_str(text);
        self.remarks.push('\n');
        Ok(())
    }
}

fn cut(line: &str) -> Line<'_> {
    let line = without_comment(line);
    // A board may have millions of lines, and those without a word need no search.
    if !has_word(line) {
        return Line { opens_input: false, text: line, answer: None };
    }
    let beside_button = strip_any_suffix(line.trimmed_end(), &BUTTONS);
    Line::cut(
        beside_button
            .map_or(line, |rest| if rest.trimmed().is_empty() { "" } else { trim_end(rest, " ") }),
    )
}

fn without_comment(line: &str) -> &str {
    let (bytes, mut at) = (line.as_bytes(), 0);
    while at + 1 < bytes.len() {
        let may_start = at == 0 || matches!(bytes[at - 1], b' ' | b'\t' | b',' | b';');
        if bytes[at] == b'/' && bytes[at + 1] == b'/' && may_start {
            return line.slice(..at);
        }
        at += 1;
    }
    line
}

/// TopCoder numbers its examples `0)`, `1)` and so on, and Excel may start a file with `sep=;`.
fn without_preamble(line: &str) -> &str {
    if line.len() == 5 && line.starts_with("sep=") {
        return "";
    }
    let number = line.trimmed_start();
    let rest = trim_start(number, "0123456789");
    rest.strip_prefix(')').filter(|_| rest.len() < number.len()).unwrap_or(line)
}

/// Returns `None` for a line that only opens or closes a code block.
fn without_fence(line: &str) -> Option<&str> {
    let trimmed = line.trimmed();
    if !trimmed.starts_with('`') && !trimmed.starts_with("~~~") {
        return Some(line.strip_suffix("```").unwrap_or(line));
    }
    let inner = trim(trimmed, "`~");
    let closed = trimmed.ends_with('`') && !inner.is_empty();
    let language = inner.trimmed().bytes().all(|c| c.is_ascii_alphabetic() || c == b'+');
    (closed || !language).then_some(inner)
}
