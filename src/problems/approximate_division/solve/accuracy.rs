//! The sum exactly, and how close it is to a/b, even where the error is too small for a double.

use num_bigint::BigUint;
use serde::Serialize;

use super::fast;
use crate::Fraction;
use crate::problems::approximate_division::Division;

/// Binary digits in a step's window.
const DIGITS_SHOWN: usize = 24;

/// `mantissa` × 10^`exponent`, with the mantissa from 1 to 10, or 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Scientific {
    /// At least 1 and below 10, unless the number is 0.
    pub mantissa: f64,
    /// It may be far below a double's −308.
    pub exponent: i32,
}

impl Scientific {
    /// `start` × `ratio`^`power`, which may be far too small for a double.
    pub(crate) fn shrunk(start: f64, ratio: f64, power: u32) -> Self {
        let mut value = Self { mantissa: start, exponent: 0 }.normalized();
        for _ in 0..power {
            value = value.times(ratio);
        }
        value
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        Self { mantissa: self.mantissa * factor, ..self }.normalized()
    }

    fn normalized(mut self) -> Self {
        if self.mantissa == 0.0 {
            return Self { mantissa: 0.0, exponent: 0 };
        }
        while self.mantissa < 1.0 {
            self = Self { mantissa: self.mantissa * 10.0, exponent: self.exponent - 1 };
        }
        while self.mantissa >= 10.0 {
            self = Self { mantissa: self.mantissa / 10.0, exponent: self.exponent + 1 };
        }
        self
    }
}

/// How close some terms come to a/b.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Accuracy {
    /// How many terms were added.
    pub terms: u32,
    /// a/b minus the sum: a/b · r^terms.
    pub error: Scientific,
    /// Correct bits, −log₂ of the relative error. Nothing where the sum is exact.
    pub bits: Option<f64>,
}

impl Accuracy {
    pub(crate) fn of(division: &Division) -> Self {
        let terms = division.terms();
        let quotient = division.a() as f64 / division.b() as f64;
        let error = Scientific::shrunk(quotient, division.ratio(), terms);
        let bits = (error.mantissa > 0.0).then(|| -division.ratio().log2() * f64::from(terms));
        Self { terms, error, bits }
    }
}

/// A window on the binary digits of a/b and of the sum, around where they part.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct BinaryDigits {
    /// The window's first digit is worth 2^`place`.
    pub place: i32,
    /// Digits before the window, on which the two agree.
    pub skipped: usize,
    /// Digits at the start of the window on which they agree. No later term changes them.
    pub locked: usize,
    /// 24 digits of a/b, as `0` and `1`.
    pub target: String,
    /// The sum's digits in the same places.
    pub sum: String,
}

impl BinaryDigits {
    pub(crate) fn of(division: &Division) -> Self {
        let (sum, shift) = exact_sum(division);
        let (a, b) = (division.a(), division.b());
        // The sums stay below a/b, so an exact 0.1 is written 0.0111… to share their digits.
        let from_below = u64::from(a > 0 && division.c() > 0);
        let whole = (a - from_below) / b;
        let mut remainder = a - whole * b;
        let top = whole.checked_ilog2().unwrap_or(0) as i32;

        let (mut target, mut digits) = (String::new(), String::new());
        let mut agreed = 0;
        for place in (i32::MIN..=top).rev() {
            let wanted = if place >= 0 {
                whole >> place & 1 == 1
            } else {
                let one = 2 * remainder >= b + from_below;
                remainder = 2 * remainder - if one { b } else { 0 };
                one
            };
            let held = u64::try_from(place + shift as i32).is_ok_and(|place| sum.bit(place));
            agreed += usize::from(agreed == target.len() && wanted == held);
            target.push(if wanted { '1' } else { '0' });
            digits.push(if held { '1' } else { '0' });
            let settled = target.len() >= agreed + DIGITS_SHOWN / 4
                || (from_below == 0 && place + shift as i32 <= 0);
            if target.len() >= DIGITS_SHOWN && settled {
                break;
            }
        }
        let skipped = target.len() - DIGITS_SHOWN;
        Self {
            place: top - skipped as i32,
            skipped,
            locked: agreed - skipped,
            target: target.split_off(skipped),
            sum: digits.split_off(skipped),
        }
    }
}

/// The sum in lowest terms.
pub(crate) fn fraction(division: &Division) -> Fraction {
    let (numerator, shift) = exact_sum(division);
    Fraction::new(numerator, BigUint::from(1u8) << shift)
}

/// The sum as a numerator and the power of two below it, in lowest terms.
pub(crate) fn exact_sum(division: &Division) -> (BigUint, u32) {
    let mut shift = division.t().ilog2();
    // With r = odd / 2^step, S(k) is an odd number over 2^(step·(k−1)).
    let mut series = BigUint::from(1u8);
    if let twos @ ..64 = division.c().trailing_zeros() {
        let (odd, step) = (BigUint::from(division.c() >> twos), shift - twos);
        let (mut terms, mut power) = (1, odd.clone());
        for doubled in fast::rounds(division.terms()) {
            let scale = BigUint::from(1u8) << (step * terms);
            (terms, series, power) = if doubled {
                (2 * terms, series * (&power + scale), &power * &power)
            } else {
                (terms + 1, series * &odd + scale, power * &odd)
            };
        }
        shift += step * (terms - 1);
    }
    match division.a() {
        0 => (BigUint::ZERO, 0),
        a => {
            let twos = a.trailing_zeros().min(shift);
            (series * (a >> twos), shift - twos)
        }
    }
}
