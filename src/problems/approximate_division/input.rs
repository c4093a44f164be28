use serde::Serialize;

use crate::Result;
use crate::text::{Bounds, Field, RawInput, read_numbers};

/// Below 2⁵³, so that a double holds a, b, t and c exactly.
const MAX_OPERAND: u64 = 1_000_000_000_000_000;
const A: Bounds =
    Bounds { field: Field { name: "a", aliases: "numerator 분자" }, min: 0, max: MAX_OPERAND };
const B: Bounds =
    Bounds { field: Field { name: "b", aliases: "denominator 분모" }, min: 1, max: MAX_OPERAND };
const TERMS: Bounds =
    Bounds {
        field: Field { name: "terms", aliases: "term n k 항 항수 개항" }, min: 1, max: 1_000
    };

/// a/b, to be approximated by a number of terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Division {
    a: u64,
    b: u64,
    terms: u32,
}

impl Division {
    /// Checks the three numbers.
    ///
    /// # Errors
    ///
    /// `a` is not from 0 to 10¹⁵, `b` not from 1 to 10¹⁵, or `terms` not from 1 to 1,000.
    pub fn new(a: u64, b: u64, terms: u64) -> Result<Self> {
        Ok(Self { a: A.check(a)?, b: B.check(b)?, terms: TERMS.check(terms)? as u32 })
    }

    pub(crate) fn read(raw: &RawInput) -> Result<Self> {
        let values = read_numbers(raw, &[A, B, TERMS])?;
        Self::new(values[0], values[1], values[2])
    }

    /// The numerator.
    pub fn a(&self) -> u64 {
        self.a
    }

    /// The denominator, which is at least 1.
    pub fn b(&self) -> u64 {
        self.b
    }

    /// How many terms of the series are added.
    pub fn terms(&self) -> u32 {
        self.terms
    }

    /// The smallest power of two that is at least b.
    pub fn t(&self) -> u64 {
        self.b.next_power_of_two()
    }

    /// t − b.
    pub fn c(&self) -> u64 {
        self.t() - self.b
    }

    /// c/t, each term's size against the last. It is below 1/2.
    pub fn ratio(&self) -> f64 {
        self.c() as f64 / self.t() as f64
    }

    /// The same division, cut off after another number of terms.
    pub(crate) fn with_terms(self, terms: u32) -> Self {
        Self { terms, ..self }
    }
}
