//! How the sum approaches a/b term by term, in numbers and in binary digits.

use serde::Serialize;

use super::accuracy::exact_sum;
use super::{Division, Scientific, Series};

/// A division's series, with its sum after each term.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Convergence {
    /// The numbers that define the series.
    pub series: Series,
    /// The sums of 1, 2, … terms, up to the division's own number.
    pub sums: Vec<PartialSum>,
}

/// The sum of the first k terms.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PartialSum {
    /// Term k, already multiplied by a.
    pub term: Scientific,
    /// The absolute error: a/b minus the sum.
    pub gap: Scientific,
    /// r^k. Unless a is 0, this is the relative error: the gap divided by a/b.
    pub power: Scientific,
}

impl Convergence {
    /// Follows `division` through all its terms, in O(terms) time.
    pub fn of(division: &Division) -> Self {
        let series = Series::of(division);
        let shrink = |value: Scientific| value.times(series.ratio);
        let mut sum = PartialSum {
            term: Scientific::shrunk(series.a as f64 / series.t as f64, series.ratio, 0),
            gap: Scientific::shrunk(series.quotient, series.ratio, 1),
            power: Scientific::shrunk(1.0, series.ratio, 1),
        };
        let mut sums = Vec::new();
        for _ in 0..series.terms {
            sums.push(sum.clone());
            sum = PartialSum {
                term: shrink(sum.term),
                gap: shrink(sum.gap),
                power: shrink(sum.power),
            };
        }
        Self { series, sums }
    }
}

/// The binary digits of a/b and of some sums, all in the same places.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DigitTable {
    /// The first column is worth 2^`place`.
    pub place: i32,
    /// Whether digits come before the first column.
    pub cut: bool,
    /// The digits of a/b, as `0` and `1`.
    pub quotient: String,
    /// Where those end but no sum reaches them, the same number with endless ones: 0.0111… for 0.1.
    /// The sums are then compared with this.
    pub endless: Option<String>,
    /// The columns that hold zeros before the first 1 of the digits compared with.
    pub zeros: usize,
    /// One row for each sum.
    pub rows: Vec<DigitRow>,
}

/// One sum in a [`DigitTable`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DigitRow {
    /// How many terms were added.
    pub terms: u32,
    /// The sum's digits, as `0` and `1`.
    pub digits: String,
    /// The columns, from the first, in which no later term changes the digit.
    pub agreed: usize,
    /// All such digits, shown or not, counted from the first 1. Nothing where the sum is exact.
    pub settled: Option<usize>,
}

impl DigitTable {
    /// The sums of `first` to `last` terms, in `columns` places around where the division's own sum
    /// parts from a/b.
    ///
    /// # Errors
    ///
    /// One of those numbers of terms is not from 1 to 1,000.
    pub fn of(division: &Division, first: u32, last: u32, columns: u8) -> crate::Result<Self> {
        let (a, b, columns) = (division.a(), division.b(), usize::from(columns));
        let is_exact = a == 0 || division.c() == 0;
        let top = (a / b).checked_ilog2().unwrap_or(0) as i32;
        let limit = || quotient_digits(a, b, top, !is_exact);
        let parting = |sum: &Division| {
            if is_exact {
                None
            } else {
                limit().zip(sum_digits(sum, top)).position(|(x, y)| x != y)
            }
        };
        let zeros = if a == 0 { 0 } else { limit().take_while(|&one| !one).count() };
        let skipped = parting(division)
            .map_or(zeros + columns / 2, |at| at + columns / 4)
            .saturating_sub(columns);
        let written = |digits: &mut dyn Iterator<Item = bool>| -> String {
            digits.skip(skipped).take(columns).map(|one| if one { '1' } else { '0' }).collect()
        };
        let in_columns = |count: usize| count.saturating_sub(skipped).min(columns);

        let mut rows = Vec::new();
        for terms in first..=last {
            let sum = Division::new(a, b, terms.into())?;
            let agreed = parting(&sum);
            rows.push(DigitRow {
                terms,
                digits: written(&mut sum_digits(&sum, top)),
                agreed: agreed.map_or(columns, in_columns),
                settled: agreed.map(|count| count.saturating_sub(zeros)),
            });
        }
        let ends = a % (b >> b.trailing_zeros()) == 0;
        Ok(Self {
            place: top - skipped as i32,
            cut: skipped > 0,
            quotient: written(&mut quotient_digits(a, b, top, false)),
            endless: (ends && !is_exact).then(|| written(&mut limit())),
            zeros: in_columns(zeros),
            rows,
        })
    }
}

/// Long division, from the digit worth 2^`top` down. `from_below` never lets the remainder reach 0.
fn quotient_digits(a: u64, b: u64, top: i32, from_below: bool) -> impl Iterator<Item = bool> {
    // With the divisor moved up to the top digit, every digit is found in the same way.
    let (divisor, mut remainder) = (b << top, a);
    std::iter::repeat_with(move || {
        let one = remainder >= divisor + u64::from(from_below);
        remainder = 2 * (remainder - if one { divisor } else { 0 });
        one
    })
}

/// The digits of the division's sum, from the one worth 2^`top` down.
fn sum_digits(division: &Division, top: i32) -> impl Iterator<Item = bool> + use<> {
    let (sum, shift) = exact_sum(division);
    (i32::MIN..=top + shift as i32)
        .rev()
        .map(move |place| u64::try_from(place).is_ok_and(|place| sum.bit(place)))
}
