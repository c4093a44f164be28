//! The route from a whole text to an input, and the part of it that each problem supplies.

use super::code::is_code;
use super::example::Example;
use super::words::{has_word, is_caption};
use super::{Field, Label, Value, labels, table};
use crate::{Cause, Result};

const MAX_TITLE_LINES: usize = 8;

/// What the shared route needs to know of a problem.
pub(crate) trait Reader {
    type Input;

    /// Whether `#` starts a comment. It cannot where it may be part of a value.
    const HASH_COMMENTS: bool = false;

    /// The problem's fields, in order.
    fn fields(&self) -> &[Field];

    /// Whether `line` may be part of the input although it has words. `below` is the rest of the text.
    fn is_data(&self, line: &str, below: &str) -> bool;

    /// Sorts `values` into one text for each field, which is empty where the field is missing.
    fn sort(&self, values: &[Value]) -> Result<Vec<String>>;

    /// The input that the fields' `texts` stand for.
    fn parse(&self, texts: &[String]) -> Result<Self::Input>;

    /// Reads a whole input from `text`.
    fn read(&self, text: &str) -> Result<Self::Input> {
        self.parse(&self.split(text)?)
    }

    /// The text of each field in `text`.
    fn split(&self, text: &str) -> Result<Vec<String>> {
        let example = Example::read(text)?;
        let is_input = |text| below_titles(self, text).and_then(|t| self.parse(&t)).is_ok();
        if example.remarks().into_iter().any(is_input) {
            return Err(Cause::SeveralExamples.into());
        }
        below_titles(self, &example.body)
    }
}

/// The fields' texts, without the titles above them or a copy button's caption below.
fn below_titles<R: Reader + ?Sized>(reader: &R, body: &str) -> Result<Vec<String>> {
    let (mut start, mut last_title) = (0, 0);
    for _ in 0..MAX_TITLE_LINES {
        let Some((line, below)) = body[start..].trim_start().split_once('\n') else { break };
        if below.trim().is_empty() || !is_title(reader, line, below) {
            break;
        }
        (last_title, start) = (start, body.len() - below.len());
    }
    let end = match body[start..].trim_end().rsplit_once('\n') {
        Some((above, line)) if is_button(reader, line) => start + above.len(),
        _ => body.len(),
    };
    // Words that stand where a value is missing are more likely that value, mistyped.
    let is_lacking =
        |texts: &Result<Vec<String>>| texts.as_ref().is_ok_and(|t| t.iter().any(String::is_empty));
    let mut texts = field_texts(reader, &body[start..end]);
    for wider in [last_title..end, start..body.len()] {
        if is_lacking(&texts) && wider != (start..end) {
            texts = field_texts(reader, &body[wider]);
        }
    }
    texts
}

/// A title is a line of words, in any script, that is no part of the input.
fn is_title<R: Reader + ?Sized>(reader: &R, line: &str, below: &str) -> bool {
    let fields = reader.fields();
    let names_field =
        |values: Vec<Value>| values.iter().any(|v| matches!(v.label, Label::Field(_)));
    // An only field needs no label, so words that lead up to it are a title.
    let leads_up = fields.len() == 1 && line.trim_end_matches(['*', ' ']).ends_with(':');
    has_word(line)
        && !is_code(line)
        && !table::names_fields(line, fields)
        && (leads_up || !labels::values(line, fields).is_ok_and(names_field))
        && !reader.is_data(line, below)
        && field_texts(reader, line).and_then(|texts| reader.parse(&texts)).is_err()
}

fn is_button<R: Reader + ?Sized>(reader: &R, line: &str) -> bool {
    is_caption(line) && is_title(reader, line, "")
}

/// Cuts `body` into values, and has the problem sort them.
fn field_texts<R: Reader + ?Sized>(reader: &R, body: &str) -> Result<Vec<String>> {
    let mut body = body.to_owned();
    if R::HASH_COMMENTS {
        body =
            body.lines().flat_map(|line| [line.split('#').next().unwrap_or(line), "\n"]).collect();
    }
    let mut values = labels::values(&body, reader.fields())?;
    // A copy button may also stand between a label and its block of code.
    for value in values.iter_mut().filter(|value| matches!(value.label, Label::Field(_))) {
        if let Some((line, below)) = value.text.trim_start().split_once('\n')
            && value.text.starts_with('\n')
            && !below.trim().is_empty()
            && is_button(reader, line)
        {
            value.text = format!("\n{below}");
        }
    }
    reader.sort(&values)
}
