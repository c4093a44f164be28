//! A recurrence in the number of pairs alone, and a series for its distance from a line.
//!
//! `docs/memory-proof.md` proves both. The line is a theorem of Velleman and Warrington, "What to
//! Expect in a Game of Memory" (2013).

use std::f64::consts::LN_2;

use num_bigint::BigInt;

use crate::{Fraction, Meter};

/// From here on, this many terms of the series give E(n) to a double's last digit or two.
const SERIES_FROM: u64 = 32;
const TERMS: u64 = 8;
pub(crate) const SLOPE: f64 = 3.0 - 2.0 * LN_2;
pub(crate) const INTERCEPT: f64 = 7.0 / 8.0 - 2.0 * LN_2;
const MAX_EXACT_PAIRS: u64 = 100;

/// `divisor`·E(n) = `last`·E(n−1) + `before`·E(n−2) + `constant`, from n = 3.
pub(crate) struct Weights {
    pub divisor: f64,
    pub last: f64,
    pub before: f64,
    pub constant: f64,
}

pub(crate) fn weights(n: f64) -> Weights {
    let odd = 2.0 * n - 3.0;
    Weights {
        divisor: 3.0 * odd * (2.0 * n - 1.0) * ((2.0 * n - 7.0) * n + 2.0),
        last: odd * (((8.0 * n - 22.0) * n - 25.0) * n + 21.0),
        before: 2.0 * (n - 1.0) * odd * (odd * n - 3.0),
        constant: ((68.0 * n - 346.0) * n + 502.0) * n - 207.0,
    }
}

pub(crate) fn line(pairs: u64) -> f64 {
    SLOPE * pairs as f64 + INTERCEPT
}

/// E(`pairs`), in constant time. The meter counts the recurrence's values or the series' terms.
pub(crate) fn expected_turns(pairs: u64, meter: &Meter) -> f64 {
    if pairs < SERIES_FROM {
        meter.count(pairs);
        return recurrence(pairs, &mut |_| {});
    }
    meter.count(TERMS);
    // The proof's T(n, k), which is 0 for odd k. `scale` is its P(n, k) / 2^k.
    let (mut sum, mut scale, mut k) = (0.0, 1.0, 0.0);
    for _ in 0..TERMS {
        k += 2.0;
        scale *= (1.0 - k) / (4.0 * (2.0 * pairs as f64 + 1.0 - k));
        sum += scale * (8.0 + (3.0 - k) * k) / (4.0 * k * (k + 2.0));
    }
    line(pairs) + sum
}

/// E(`pairs`), after passing each of E(1), E(2), … to `observe`.
pub(crate) fn recurrence(pairs: u64, observe: &mut dyn FnMut(f64)) -> f64 {
    let (mut before, mut last) = (1.0, 8.0 / 3.0);
    observe(before);
    if pairs == 1 {
        return before;
    }
    observe(last);
    let mut n = 2.0;
    for _ in 2..pairs as u32 {
        n += 1.0;
        let weights = weights(n);
        let sum = weights.last * last + weights.before * before + weights.constant;
        (before, last) = (last, sum / weights.divisor);
        observe(last);
    }
    last
}

/// E(`pairs`) exactly, up to 200 cards.
///
/// There are 1·3·5···(2n−1) equally likely ways to pair 2n places, so the recurrence can run on
/// the total turns over all of them, a whole number.
pub(crate) fn exact_turns(pairs: u64) -> Option<Fraction> {
    if pairs > MAX_EXACT_PAIRS {
        return None;
    }
    if pairs == 1 {
        return Some(Fraction::new(1, 1));
    }
    // E(1) is 1 turn over 1 deal, and E(2) is 8 over 3.
    let [mut before, mut total, mut deals] = [1, 8, 3].map(BigInt::from);
    for n in 3..=pairs as i64 {
        let (weights, odd) = (weights(n as f64), 2 * n - 1);
        deals *= odd;
        let sum = &total * (weights.last as i64 * odd)
            + before * (weights.before as i64 * odd * (odd - 2))
            + &deals * weights.constant as i64;
        before = std::mem::replace(&mut total, sum / weights.divisor as i64);
    }
    for factor in (3..2 * pairs).step_by(2) {
        while &total % factor == BigInt::ZERO && &deals % factor == BigInt::ZERO {
            (total, deals) = (total / factor, deals / factor);
        }
    }
    Some(Fraction::new(total, deals))
}
