//! Deciding which number belongs to which field.

use std::collections::VecDeque;

use super::number::is_grouped;
use super::tokens::{MAX_TOKENS, Token};
use super::{Field, excerpt, is_among};
use crate::{Cause, Error, Result};

struct Number {
    field: Option<usize>,
    /// Empty for a blank cell.
    text: String,
}

struct Assigner<'a> {
    tokens: &'a [Token<'a>],
    fields: &'a [Field],
    numbers: Vec<Number>,
    /// Names that have no value yet, so that `N, M = 4, 6` reads as well as `N = 4`.
    waiting: VecDeque<usize>,
    /// Whether the last of them is a label, so that a value must come next.
    expects_value: bool,
    /// Whether one operator stands between all the numbers, as in `4 × 6`.
    is_parted_evenly: bool,
}

/// The text of each field, which is empty where it is missing.
pub(super) fn assign(tokens: &[Token], fields: &[Field]) -> Result<Vec<String>> {
    let (numbers, waiting, expects_value) = Default::default();
    let is_parted_evenly = is_parted_evenly(tokens);
    let mut this = Assigner { tokens, fields, numbers, waiting, expects_value, is_parted_evenly };
    // Blank cells are padding if no value is lacking. Otherwise they show which one is.
    let lacks_value = written(tokens).flat_map(|(_, text)| text.split(',')).count() < fields.len();
    for (at, &token) in tokens.iter().enumerate() {
        let follows_number = matches!(tokens[..at], [.., Token::Number(_)]);
        match (token, this.numbers.last_mut()) {
            (Token::Number(text), _) => this.number(at, text)?,
            (Token::Name(field), Some(last)) if last.field.is_none() && follows_number => {
                last.field = Some(field)
            }
            (Token::Name(_) | Token::Label(_), _) if this.expects_value => {
                return Err(this.missing());
            }
            (Token::Name(field) | Token::Label(field), _) => {
                this.waiting.push_back(field);
                this.expects_value = token == Token::Label(field);
            }
            (Token::Blank, _) if lacks_value && !this.expects_value => this.push(""),
            (Token::Stray(found), _) => return Err(this.not_a_number(found)),
            _ => {}
        }
    }
    this.place()
}

impl Assigner<'_> {
    fn push(&mut self, text: &str) {
        self.expects_value = false;
        self.numbers.push(Number { field: self.waiting.pop_front(), text: text.into() });
    }

    fn number(&mut self, at: usize, text: &str) -> Result<()> {
        if let Some(joint) = self.joint_to_last(at, text)
            && let Some(last) = self.numbers.last_mut()
        {
            last.text.extend([&joint, text]);
            return Ok(());
        }
        // 4,100 is one number, unless nothing else could be the others.
        let is_alone = self.waiting.len() != 1 && written(self.tokens).nth(1).is_none();
        let is_last_named =
            self.waiting.len() == 1 && self.numbers.iter().all(|n| n.field.is_some());
        if (has_thousands(text) && !is_alone) || is_last_named {
            self.push(text);
        } else {
            text.split(',').take(MAX_TOKENS).for_each(|part| self.push(part));
        }
        if self.numbers.len() > MAX_TOKENS { Err(Cause::SeveralExamples.into()) } else { Ok(()) }
    }

    /// If `text` continues the last number, as in `b = 10 000` and `b = 2 * 5`, what joins them.
    fn joint_to_last(&self, at: usize, text: &str) -> Option<String> {
        let last = self.numbers.last().filter(|_| self.waiting.is_empty())?;
        match self.tokens[..at] {
            [.., Token::Number(_)] => {
                let is_group = text.len() == 3 && text.bytes().all(|c| c.is_ascii_digit());
                let has_own_name = matches!(self.tokens.get(at + 1), Some(Token::Name(_)));
                let is_added = text.starts_with('+') && !last.text.starts_with('+');
                (is_added || (last.field.is_some() && is_group && !has_own_name))
                    .then(|| " ".into())
            }
            [.., Token::Number(_), Token::Operator(operator)] => (last.field.is_some()
                || !self.only_parts(operator))
            .then(|| format!(" {operator} ")),
            _ => None,
        }
    }

    /// An operator may part all the values, as in `4 × 6`, or the first two, as in `2/5, 3 terms`.
    fn only_parts(&self, operator: &str) -> bool {
        let is_fraction = is_among(operator, "/ ÷ over")
            && self.numbers.iter().filter(|number| number.field.is_none()).count() == 1
            && !self
                .tokens
                .iter()
                .any(|token| matches!(token, Token::Name(..2) | Token::Label(..2)));
        operator != "**" && (is_fraction || self.is_parted_evenly)
    }

    fn missing(&self) -> Error {
        Cause::Missing.at(self.fields[self.waiting[0]].name)
    }

    fn not_a_number(&self, found: &str) -> Error {
        let cause = Cause::NotANumber { found: excerpt(found), suggestion: None };
        match self.fields.get(self.waiting.front().copied().unwrap_or(self.numbers.len())) {
            Some(field) => cause.at(field.name),
            None => cause.into(),
        }
    }

    /// Named numbers take their fields, and the others fill the rest in order.
    fn place(mut self) -> Result<Vec<String>> {
        // Names that are left over describe the last numbers, as in `6 4 (cols, rows)`.
        let unnamed = self.numbers.iter().rev().take_while(|number| number.field.is_none()).count();
        if self.expects_value || unnamed < self.waiting.len() {
            return Err(self.missing());
        }
        for (number, &field) in self.numbers.iter_mut().rev().zip(self.waiting.iter().rev()) {
            number.field = Some(field);
        }
        let mut texts = vec![None; self.fields.len()];
        for number in &self.numbers {
            if let Some(field) = number.field
                && texts[field].replace(number.text.clone()).is_some()
            {
                return Err(Cause::RepeatedField.at(self.fields[field].name));
            }
        }
        let found = self.numbers.iter().filter(|number| !number.text.is_empty()).count();
        if found > texts.len() {
            return Err(Cause::TooManyValues { found, needed: texts.len() }.into());
        }
        let mut unnamed = self.numbers.into_iter().filter(|n| n.field.is_none()).map(|n| n.text);
        Ok(texts
            .into_iter()
            .map(|text| text.or_else(|| unnamed.next()).unwrap_or_default())
            .collect())
    }
}

/// Each number as it was written, and its place among the tokens.
fn written<'a>(tokens: &'a [Token]) -> impl Iterator<Item = (usize, &'a str)> {
    tokens.iter().enumerate().filter_map(|(at, token)| match *token {
        Token::Number(text) => Some((at, text)),
        _ => None,
    })
}

fn is_parted_evenly(tokens: &[Token]) -> bool {
    let mut gaps = written(tokens).skip(1).map(|(at, _)| match tokens[..at] {
        [.., Token::Number(_), Token::Operator(operator)] => Some(operator),
        _ => None,
    });
    let first = gaps.next().flatten();
    gaps.all(|gap| gap == first)
        && written(tokens).all(|(_, text)| has_thousands(text) || !text.contains(','))
}

fn has_thousands(number: &str) -> bool {
    is_grouped(number.trim_start_matches(['-', '+']).trim_end_matches('L'), ',')
}
