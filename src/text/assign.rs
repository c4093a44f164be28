//! Deciding which number in a text belongs to which field.
//!
//! Every token is a value, a name or known decoration. Any other is an error.

use super::number::is_grouped;
use super::scan::{Slice, is_among, is_in, trim, trim_end, trim_start};
use super::tokens::{MAX_TOKENS, Token, tokens};
use super::{Field, excerpt};
use crate::{Cause, Error, Result};

/// Words that join or declare numbers without changing them.
const FILLER: &str = "x by and with of over divided board grid cards size input example copy \
                      int long let const var val auto final static mut new i32 i64 u32 u64 usize \
                      int64_t number 입력 예제 개 장";
const PUNCTUATION: &str = "\n,;:=()[]{}|/÷×✕*&.";
const TIMES: &str = "x × ✕ * **";
const OVER: &str = "/ ÷ over";

struct Value<'a> {
    field: Option<usize>,
    /// Empty for a blank cell.
    text: &'a str,
    /// Where it starts in the whole text.
    start: usize,
}

struct Reader<'a, 'b> {
    text: &'a str,
    tokens: &'b [Token<'a>],
    fields: &'b [Field],
    values: Vec<Value<'a>>,
    /// Names that have no value yet. This reads `N, M = 4, 6` and a table's header as well as `N = 4`.
    waiting: Vec<usize>,
    /// Whether `=` or `:` has followed them, so that a value must come next.
    expects_value: bool,
    /// The name of the function that the numbers are passed to, if they are.
    call: Option<&'a str>,
    call_is_closed: bool,
}

/// The text of each field, which is empty where it is missing.
pub(super) fn assign<'a>(text: &'a str, fields: &[Field]) -> Result<Vec<&'a str>> {
    let tokens = &tokens(text)?;
    let (values, waiting) = (Vec::new(), Vec::new());
    let mut reader = Reader {
        text,
        tokens,
        fields,
        values,
        waiting,
        expects_value: false,
        call: None,
        call_is_closed: false,
    };
    // Blank cells are padding if no value is lacking. Otherwise they show which one is.
    let lacks_value =
        reader.numbers().map(|(number, _)| number.split(',').count()).sum::<usize>() < fields.len();
    for (at, &token) in tokens.iter().enumerate() {
        match token {
            Token::Number(number, start) => reader.number(at, number, start)?,
            Token::Word(word) => reader.word(at, word)?,
            Token::Blank if lacks_value && !reader.expects_value => reader.push("", text.len()),
            Token::Blank => {}
            Token::Mark('=' | ':') => reader.expects_value = !reader.waiting.is_empty(),
            Token::Mark(')') => reader.call_is_closed = !reader.values.is_empty(),
            Token::Mark(mark) if is_in(mark, PUNCTUATION) => {}
            Token::Mark(mark) => return Err(reader.not_a_number(mark.encode_utf8(&mut [0; 4]))),
        }
    }
    reader.place()
}

impl<'a> Reader<'a, '_> {
    fn numbers(&self) -> impl Iterator<Item = (&'a str, usize)> {
        self.tokens.iter().filter_map(|token| match *token {
            Token::Number(number, start) => Some((number, start)),
            _ => None,
        })
    }

    fn push(&mut self, text: &'a str, start: usize) {
        let field = (!self.waiting.is_empty()).then(|| self.waiting.remove(0));
        self.expects_value = false;
        self.values.push(Value { field, text, start });
    }

    fn number(&mut self, at: usize, number: &'a str, mut start: usize) -> Result<()> {
        // Numbers both inside and after a call's brackets, as in `pow(2, 10), 3`, are a calculation.
        if let Some(call) = self.call.filter(|_| self.call_is_closed) {
            self.values.clear();
            return Err(self.not_a_number(call));
        }
        if self.continues_last_value(at, number, start)
            && let Some(last) = self.values.last_mut()
        {
            last.text = self.text.slice(last.start..start + number.len());
            return Ok(());
        }
        // 4,100 is one number, unless nothing else could be the others.
        let alone = self.waiting.len() != 1 && self.numbers().nth(1).is_none();
        let is_last_named =
            self.waiting.len() == 1 && self.values.iter().all(|v| v.field.is_some());
        if (has_thousands(number) && !alone) || is_last_named {
            self.push(number, start);
        } else {
            for part in number.split(',').take(MAX_TOKENS) {
                self.push(part, start);
                start += part.len() + 1;
            }
        }
        if self.values.len() > 2 * MAX_TOKENS { Err(Cause::SeveralExamples.into()) } else { Ok(()) }
    }

    /// Whether `number` is the rest of the last value, as in `b = 10 000` and `b = 2 * 5`.
    fn continues_last_value(&self, at: usize, number: &str, start: usize) -> bool {
        let Some(last) = self.values.last().filter(|_| self.waiting.is_empty()) else {
            return false;
        };
        let gap = trim(self.text.get(last.start + last.text.len()..start).unwrap_or("\n"), " ");
        if gap.is_empty() {
            let is_group = number.len() == 3 && trim_start(number, "0123456789").is_empty();
            let has_own_name = matches!(self.tokens.get(at + 1), Some(Token::Word(_)))
                && !matches!(self.tokens.get(at + 2), Some(Token::Mark('=' | ':')));
            let is_added = number.starts_with('+') && !last.text.starts_with('+');
            return is_added || (last.field.is_some() && is_group && !has_own_name);
        }
        let divides = is_among(gap, OVER);
        if !divides && !is_among(gap, TIMES) {
            return false;
        }
        // An operator may part all the values, as in 4 × 6, or the first two, as in 2/5, 3 terms.
        let names_first_two = |token: &Token| matches!(token, Token::Word(word) if Field::find(self.fields, word).is_some_and(|field| field < 2));
        let is_fraction = divides
            && self.values.iter().filter(|value| value.field.is_none()).count() == 1
            && !self.tokens.iter().any(names_first_two);
        last.field.is_some() || gap == "**" || !(is_fraction || self.all_are_parted_by(gap))
    }

    fn all_are_parted_by(&self, operator: &str) -> bool {
        let mut end = None;
        self.numbers().all(|(number, start)| {
            let gap =
                end.replace(start + number.len()).map(|end| trim(self.text.slice(end..start), " "));
            gap.is_none_or(|gap| gap == operator)
                && (has_thousands(number) || !number.contains(','))
        })
    }

    fn word(&mut self, at: usize, word: &'a str) -> Result<()> {
        let field = Field::find(self.fields, word);
        let (is_call, assigns) = match self.tokens[at + 1..] {
            [Token::Mark('('), _, Token::Mark(')'), ..] if field.is_some() => (false, true),
            [Token::Mark('('), ..] | [Token::Mark('.'), Token::Word(_), ..] => (true, false),
            [Token::Mark('=' | ':'), ..] => (false, true),
            _ => (false, false),
        };
        let follows_number = at > 0 && matches!(self.tokens[at - 1], Token::Number(..));
        match (field, self.values.last_mut()) {
            (_, None) if is_call && !self.expects_value => self.call = Some(word),
            // As in "3 terms".
            (Some(_), Some(last)) if last.field.is_none() && follows_number && !assigns => {
                last.field = field
            }
            (Some(_), _) if self.expects_value => return Err(self.missing()),
            (Some(field), _) => self.waiting.push(field),
            _ if is_among(word, FILLER) => {}
            _ if assigns => return Err(Field::unknown(self.fields, word).into()),
            _ => return Err(self.not_a_number(word)),
        }
        Ok(())
    }

    fn missing(&self) -> Error {
        Cause::Missing.at(self.fields[self.waiting[0]].name)
    }

    fn not_a_number(&self, found: &str) -> Error {
        let cause = Cause::NotANumber { found: excerpt(found), suggestion: None };
        match self.fields.get(self.waiting.first().copied().unwrap_or(self.values.len())) {
            Some(field) => cause.at(field.name),
            None => cause.into(),
        }
    }

    /// Named values take their fields, and the others fill the rest in order.
    fn place(mut self) -> Result<Vec<&'a str>> {
        // Names that are left over describe the last values, as in `6 4 (cols, rows)`.
        let first =
            self.values.len().checked_sub(self.waiting.len()).filter(|_| !self.expects_value);
        match first.map(|first| &mut self.values[first..]) {
            Some(last) if last.iter().all(|value| value.field.is_none()) => {
                last.iter_mut()
                    .zip(&self.waiting)
                    .for_each(|(value, &field)| value.field = Some(field));
            }
            _ => return Err(self.missing()),
        }
        let mut texts = vec![None; self.fields.len()];
        for value in &self.values {
            if let Some(field) = value.field
                && texts[field].replace(value.text).is_some()
            {
                return Err(Cause::RepeatedField.at(self.fields[field].name));
            }
        }
        let found = self.values.iter().filter(|value| !value.text.is_empty()).count();
        if found > texts.len() {
            return Err(Cause::TooManyValues { found, needed: texts.len() }.into());
        }
        let mut unnamed = self.values.iter().filter(|value| value.field.is_none());
        let mut next = || unnamed.next().map_or("", |value| value.text);
        Ok(texts.into_iter().map(|text| text.unwrap_or_else(&mut next)).collect())
    }
}

fn has_thousands(number: &str) -> bool {
    is_grouped(trim_end(trim_start(number, "-+"), "L"), ',')
}
