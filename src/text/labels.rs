//! Cutting a text into values at its labels, and leaving out the code around them.

use super::code::{
    Arguments, after_keyword, starts_literal, without_comparison, without_type, word_length,
};
use super::words::has_word;
use super::{Field, Label, Value, table};
use crate::{Cause, Result};

/// More labels than any example has.
const MAX_VALUES: usize = 4096;
const QUOTES: [char; 2] = ['"', '\''];

/// The values in `body`, in order. No field has two.
pub(super) fn values<'a>(body: &'a str, fields: &[Field]) -> Result<Vec<Value<'a>>> {
    let mut values = match table::values(body, fields)? {
        Some(values) => values,
        None => Scanner::scan(body, fields)?,
    };
    let mut named = Vec::new();
    for value in &values {
        if let Label::Field(field) = value.label {
            if named.contains(&field) {
                return Err(Cause::RepeatedField.at(fields[field].name));
            }
            named.push(field);
        }
    }
    // Other keys are ignored, as in an object passed to `solve`, unless one may be a missing field.
    let key = values.iter().find(|value| matches!(value.label, Label::Key(_)));
    match key.and_then(|key| key.label.unknown()).filter(|_| !named.is_empty()) {
        Some(key) if named.len() < fields.len() => return Err(Field::unknown(fields, key).into()),
        Some(_) => values.retain(|value| !matches!(value.label, Label::Key(_))),
        None => {}
    }
    Ok(values)
}

struct Scanner<'a, 'b> {
    fields: &'b [Field],
    done: Vec<Value<'a>>,
    value: Value<'a>,
    /// Whether `value` holds more than words and brackets.
    has_data: bool,
    /// Whether a brace stands before `value`, so that its labels may be an object's keys.
    in_braces: bool,
}

impl<'a, 'b> Scanner<'a, 'b> {
    fn scan(body: &'a str, fields: &'b [Field]) -> Result<Vec<Value<'a>>> {
        let (done, value) = Default::default();
        let mut scanner = Self { fields, done, value, has_data: false, in_braces: false };
        let mut rest = without_comparison(body);
        let from_last_brace = rest.rfind('}').map(|at| rest.len() - at);
        while let Some(first) = rest.chars().next() {
            if scanner.done.len() > MAX_VALUES {
                return Err(Cause::SeveralExamples.into());
            }
            // What follows an object must not be ignored with its last key.
            if Some(rest.len()) == from_last_brace && scanner.is_in_key() {
                scanner.start(Label::None);
            }
            let (piece, after) = rest.split_at(word_length(rest).max(first.len_utf8()));
            if (first.is_alphabetic() || first == '_')
                && let Some(next) =
                    scanner.label(piece, after).or_else(|| scanner.code(piece, after))
            {
                rest = next;
                continue;
            }
            scanner.in_braces |= first == '{' && scanner.done.is_empty();
            scanner.has_data =
                scanner.has_data || !(has_word(piece) || " \t\n([{\"'*&<>".contains(first));
            scanner.value.text.push_str(piece);
            rest = after;
        }
        scanner.start(Label::None);
        Ok(scanner.done)
    }

    fn start(&mut self, label: Label<'a>) {
        self.done.push(std::mem::replace(&mut self.value, Value { label, ..Value::default() }));
        self.has_data = false;
    }

    fn is_in_key(&self) -> bool {
        matches!(self.value.label, Label::Key(_))
    }

    fn is_single(&self) -> bool {
        self.fields.len() == 1
    }

    /// Once the only field has begun, a word in it is a fault to report and not code to skip.
    fn is_in_only_field(&self) -> bool {
        self.is_single() && self.has_data
    }

    /// If `word` is a label, starts its value and returns the text to go on with.
    fn label(&mut self, word: &'a str, after: &'a str) -> Option<&'a str> {
        let name = word.rsplit('.').next()?;
        let field = Field::find(self.fields, name);
        // An array's length may stand before the sign, as in `rows[2] =`.
        let ends_name =
            |c: char| "\"'*[] ".contains(c) || (c.is_ascii_digit() && after.starts_with('['));
        let sign = after.trim_start_matches(ends_name);
        let value = match sign.strip_prefix([':', '=']) {
            Some(value) => without_type(value).trim_start_matches(' '),
            // C++ needs no sign, as in `rows{4}`.
            None if field.is_some() && after.starts_with('{') => after,
            None => return None,
        };
        let is_quoted = after.starts_with(QUOTES);
        let is_key = self.in_braces
            && sign.starts_with(':')
            && (is_quoted || (self.is_single() && has_word(name)));
        // A single letter and a sign may be data with a typo.
        let is_clear = has_word(name)
            || after.starts_with(" =")
            || starts_literal(value)
            || has_word(&value[..word_length(value)]);
        let label = match field {
            Some(field) => Label::Field(field),
            None if is_key => Label::Key(name),
            None if self.is_in_key()
                || self.is_in_only_field()
                || (self.is_single() && !is_clear) =>
            {
                return None;
            }
            None if sign.starts_with('=') => Label::Variable(name),
            None => Label::Other(name),
        };
        if is_quoted || self.in_braces {
            // The key's opening quote and the comma before it are no part of the last value.
            let text = &mut self.value.text;
            text.truncate(
                text.strip_suffix(QUOTES).unwrap_or(text).trim_end().trim_end_matches(',').len(),
            );
        }
        self.start(label);
        Some(value)
    }

    /// If `word` is a keyword, a type or a function's name, returns the text to go on with.
    fn code(&mut self, word: &'a str, after: &'a str) -> Option<&'a str> {
        if self.is_in_only_field() {
            return None;
        }
        after_keyword(&self.value.text, word, after).or_else(|| self.call(word, after))
    }

    fn call(&mut self, name: &'a str, after: &'a str) -> Option<&'a str> {
        let arguments = Arguments::starting(after)?;
        let is_field = |name| Field::find(self.fields, name).is_some();
        // In `Solver().solve(rows, cols)` the values were given on the lines above.
        let is_given = |name: &'a str| name.is_empty() || (is_field(name) && !self.done.is_empty());
        if let Some(rest) = arguments.after
            && (has_word(name) || !arguments.plain.is_empty())
            && arguments.plain.split(',').map(str::trim).all(is_given)
        {
            return Some(rest.strip_prefix('.').unwrap_or(rest));
        }
        if self.is_single() {
            // Its bracket goes too, or it would read as a list around the value.
            let is_named = has_word(name) || arguments.plain.is_empty();
            let inside = (is_named && arguments.after.is_none()).then_some(arguments.all)?;
            self.value.call = Some(name);
            return Some(inside);
        }
        if let Some(call) = arguments.of_assertion(name) {
            return Some(call);
        }
        let is_first = !self.has_data && !matches!(self.value.label, Label::Field(_));
        if is_first && !is_field(name) && !arguments.may_be_in_value() {
            self.value.call = Some(name);
            return Some(after);
        }
        (arguments.are_words() && !is_field(name)).then_some(after)
    }
}
