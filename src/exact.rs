//! Exact fractions.
//!
//! The solvers only add, multiply and divide by small numbers, so this does no more. A general
//! big-integer crate would be in every reader's download; the tests check against one instead.

use std::fmt;

use serde::Serialize;

/// A fraction in lowest terms, in decimal digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Fraction {
    /// The number above the line. It is text because it may have thousands of digits.
    pub numerator: String,
    /// The number below the line, which is at least 1.
    pub denominator: String,
}

impl Fraction {
    /// The caller has cancelled common factors.
    pub(crate) fn new(numerator: &Natural, denominator: &Natural) -> Self {
        Self { numerator: numerator.digits(), denominator: denominator.digits() }
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.denominator.as_str() {
            "1" => f.write_str(&self.numerator),
            denominator => write!(f, "{}/{denominator}", self.numerator),
        }
    }
}

/// A whole number of any size: digits in base 2³², lowest first, with no leading zero.
#[derive(Clone, Debug)]
pub(crate) struct Natural(Vec<u32>);

impl From<u64> for Natural {
    fn from(value: u64) -> Self {
        Self::trimmed(vec![value as u32, (value >> 32) as u32])
    }
}

impl Natural {
    fn trimmed(mut limbs: Vec<u32>) -> Self {
        while limbs.pop_if(|limb| *limb == 0).is_some() {}
        Self(limbs)
    }

    fn limb(&self, index: usize) -> u32 {
        self.0.get(index).copied().unwrap_or(0)
    }

    pub fn power_of_two(exponent: u32) -> Self {
        let mut limbs = vec![0; exponent as usize / 32];
        limbs.push(1 << (exponent % 32));
        Self(limbs)
    }

    /// The binary digit worth 2^`place`.
    pub fn bit(&self, place: u32) -> bool {
        self.limb(place as usize / 32) >> (place % 32) & 1 == 1
    }

    pub fn plus(&self, other: &Self) -> Self {
        let mut limbs = vec![0; self.0.len().max(other.0.len()) + 1];
        let mut carry = 0;
        for (index, limb) in limbs.iter_mut().enumerate() {
            carry += u64::from(self.limb(index)) + u64::from(other.limb(index));
            *limb = carry as u32;
            carry >>= 32;
        }
        Self::trimmed(limbs)
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut limbs = vec![0; self.0.len() + other.0.len()];
        for (shift, &factor) in other.0.iter().enumerate().filter(|(_, factor)| **factor != 0) {
            let mut carry = 0;
            for (limb, &digit) in limbs[shift..].iter_mut().zip(&self.0) {
                carry += u64::from(digit) * u64::from(factor) + u64::from(*limb);
                *limb = carry as u32;
                carry >>= 32;
            }
            limbs[shift + self.0.len()] = carry as u32;
        }
        Self::trimmed(limbs)
    }

    /// The quotient and the remainder. `divisor` is not zero.
    pub fn divided(&self, divisor: u32) -> (Self, u32) {
        let mut limbs = self.0.clone();
        let mut remainder = 0;
        for limb in limbs.iter_mut().rev() {
            let part = remainder << 32 | u64::from(*limb);
            *limb = (part / u64::from(divisor)) as u32;
            remainder = part % u64::from(divisor);
        }
        (Self::trimmed(limbs), remainder as u32)
    }

    /// The number in decimal.
    pub fn digits(&self) -> String {
        // From the lowest digit up. `format!` would bring its padding into every figure's download.
        let (mut rest, mut digits) = (self.clone(), Vec::new());
        while !rest.0.is_empty() {
            let (quotient, mut group) = rest.divided(1_000_000_000);
            for _ in 0..9 {
                digits.push(b'0' + (group % 10) as u8);
                group /= 10;
            }
            rest = quotient;
        }
        let length = digits.iter().rposition(|&digit| digit != b'0').map_or(1, |last| last + 1);
        digits.resize(length, b'0');
        digits.into_iter().rev().map(char::from).collect()
    }
}
