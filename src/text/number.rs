//! One whole number.

use super::{Field, RawInput, excerpt, normalize};
use crate::{Cause, Result};

/// A field that holds a whole number, and its range.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// The field that errors blame.
    pub field: Field,
    /// The least value allowed.
    pub min: u64,
    /// The greatest value allowed.
    pub max: u64,
}

impl Bounds {
    /// A field with no aliases, from `min` to `max`.
    pub const fn new(name: &'static str, min: u64, max: u64) -> Self {
        Self { field: Field { name, aliases: "" }, min, max }
    }

    /// Returns `value` if it is in range.
    ///
    /// # Errors
    ///
    /// [`Cause::TooSmall`] or [`Cause::TooLarge`].
    pub fn check(&self, value: u64) -> Result<u64> {
        if value < self.min {
            Err(Cause::TooSmall { min: self.min }.at(self.field.name))
        } else if value > self.max {
            Err(Cause::TooLarge { max: self.max }.at(self.field.name))
        } else {
            Ok(value)
        }
    }

    /// Reads a number that was passed as a number or as text.
    ///
    /// # Errors
    ///
    /// [`Cause::WrongType`] for a list or for fields, and otherwise as for [`parse`](Self::parse).
    pub fn read(&self, raw: &RawInput) -> Result<u64> {
        let cause = match raw {
            RawInput::Text(text) => return self.parse(text),
            RawInput::Nothing => Cause::Missing,
            RawInput::Number(value) if value.is_nan() => {
                Cause::NotANumber { found: "NaN".into(), suggestion: None }
            }
            RawInput::Number(value) if *value < 0.0 => Cause::TooSmall { min: self.min },
            RawInput::Number(value) if *value != value.trunc() => {
                Cause::NotWhole { found: excerpt(&value.to_string()) }
            }
            // The cast saturates, so nothing wraps.
            RawInput::Number(value) => return self.check(*value as u64),
            RawInput::List(_) | RawInput::Fields(_) => Cause::WrongType,
        };
        Err(cause.at(self.field.name))
    }

    /// Reads one number in any usual spelling, such as `10,000`, `1e4` or `10^4`.
    ///
    /// # Errors
    ///
    /// `text` is blank, is not one whole number, could mean two numbers, or is out of range.
    pub fn parse(&self, text: &str) -> Result<u64> {
        self.parse_plain(&normalize(text).map_err(|cause| cause.at(self.field.name))?)
    }

    /// As [`parse`](Self::parse), for a text that has been normalized.
    pub(super) fn parse_plain(&self, text: &str) -> Result<u64> {
        let blame = |cause: Cause| cause.at(self.field.name);
        let text = text.trim().trim_end_matches([',', ';']).trim_matches(['"', '\'', '`']).trim();
        match whole(text).map_err(blame)? {
            (true, 1..) => Err(blame(Cause::TooSmall { min: self.min })),
            (_, value) => self.check(value),
        }
    }
}

/// Whether the number is negative, and its size, which saturates.
fn whole(text: &str) -> std::result::Result<(bool, u64), Cause> {
    if text.is_empty() {
        return Err(Cause::Missing);
    }
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text).trim_end_matches(['L', 'l']);
    let suffix = text.len() - text.trim_end_matches(['L', 'l']).len();
    let found = || excerpt(text);
    // A lone `l` is more often a mistyped 1 than a C suffix.
    let size = if suffix > 2 || (suffix == 1 && text.ends_with('l')) {
        None
    } else if let Some((base, exponent)) = unsigned.split_once('^').or(unsigned.split_once("**")) {
        digits(base).zip(digits(exponent)).map(|(base, n)| base.saturating_pow(n.min(64) as u32))
    } else if is_grouped(unsigned, '.') && unsigned.len() <= 7 {
        return Err(Cause::AmbiguousNumber { found: found() });
    } else if let Some(mark) = [',', ' ', '\'', '.'].into_iter().find(|&m| is_grouped(unsigned, m))
    {
        digits(&unsigned.replace(mark, ""))
    } else if let Some(decimal) = Decimal::parse(&unsigned.replace('_', "")) {
        Some(decimal.whole().ok_or_else(|| Cause::NotWhole { found: found() })?)
    } else if Decimal::parse(&unsigned.replace(',', ".")).is_some() {
        return Err(Cause::NotWhole { found: found() });
    } else {
        None
    };
    let size =
        size.ok_or_else(|| Cause::NotANumber { found: found(), suggestion: lookalike(text) })?;
    Ok((text.starts_with('-'), size))
}

/// Whether `text` is digits in threes with `mark` between, as in 12,345.
pub(super) fn is_grouped(text: &str, mark: char) -> bool {
    let Some((first, rest)) = text.split_once(mark) else { return false };
    first.len() <= 3
        && !first.starts_with('0')
        && digits(first).is_some()
        && rest.split(mark).all(|group| group.len() == 3 && digits(group).is_some())
}

/// The number that `text` is in plain digits. It saturates.
fn digits(text: &str) -> Option<u64> {
    let is_digits = !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(u64::MAX))
}

/// `text` with O and l read as 0 and 1, if that makes it a number.
fn lookalike(text: &str) -> Option<String> {
    let mend = |character| match character {
        'o' | 'O' => '0',
        'l' | 'I' => '1',
        other => other,
    };
    let mended: String = excerpt(text).chars().map(mend).collect();
    digits(&mended).map(|_| mended)
}

/// A number as written: `figures` × 10^`exponent`.
pub(super) struct Decimal {
    figures: String,
    exponent: i64,
}

impl Decimal {
    /// Reads `12`, `1.25` or `1.2E-3`, without a sign.
    pub fn parse(text: &str) -> Option<Self> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let size =
            digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent))?.min(1 << 30) as i64;
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let figures = [whole, fraction].concat();
        digits(&figures)?;
        let exponent = if exponent.starts_with('-') { -size } else { size } - fraction.len() as i64;
        Some(Self { figures, exponent })
    }

    fn whole(&self) -> Option<u64> {
        let figures = self.figures.trim_end_matches('0');
        let Some(value) = digits(figures) else { return Some(0) };
        let exponent = self.exponent + (self.figures.len() - figures.len()) as i64;
        (exponent >= 0).then(|| value.saturating_mul(10u64.saturating_pow(exponent.min(20) as u32)))
    }

    /// What a 1 in the last figure is worth.
    pub fn last_place(&self) -> f64 {
        10f64.powi(self.exponent.clamp(-400, 400) as i32)
    }

    /// The nearest double.
    pub fn value(&self) -> f64 {
        format!("{}e{}", self.figures, self.exponent).parse().unwrap_or(f64::NAN)
    }
}

/// Whether `text` is meant as one number, even if it is not a whole one.
pub(super) fn is_one_number(text: &str) -> bool {
    let any = Bounds::new("", 0, u64::MAX);
    any.parse(text).err().is_none_or(|error| !matches!(*error.cause, Cause::NotANumber { .. }))
}
