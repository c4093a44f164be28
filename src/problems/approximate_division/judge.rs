//! Answers may be off by 1e-9, which hides most faults where a is small or the series converges
//! quickly. So most tests have a large a, and many a b just above a power of two.

use super::{ApproximateDivision, Division, PitfallKind, editorial};
use crate::judge::{Call, JudgeError, Parameter, Signature, ValueType, lower};
use crate::{Answer, Judge, Meter, Pitfall, Random, Study};

const MAX_B: u64 = 10_000;
const MAX_TERMS: u64 = 20;

fn divisions(numbers: impl IntoIterator<Item = (u64, u64, u64)>) -> Vec<Division> {
    numbers.into_iter().filter_map(|(a, b, terms)| Division::new(a, b, terms).ok()).collect()
}

impl Judge for ApproximateDivision {
    type PitfallKind = PitfallKind;

    const SIGNATURE: Signature = Signature {
        class_name: "ApproximateDivision",
        method: "quotient",
        parameters: &[Parameter::int("a"), Parameter::int("b"), Parameter::int("terms")],
        returns: ValueType::Double,
    };

    fn admit(division: Division) -> Result<Division, JudgeError> {
        let (a, b, terms) = (division.a(), division.b(), u64::from(division.terms()));
        JudgeError::unless(b <= MAX_B, "b", "b is at most 10,000")?;
        JudgeError::unless((1..=b).contains(&a), "a", "a is from 1 to b")?;
        JudgeError::unless(terms <= MAX_TERMS, "terms", "there are at most 20 terms")?;
        Ok(division)
    }

    fn call(division: &Division) -> Call {
        Call::of_numbers(&[division.a(), division.b(), division.terms().into()])
    }

    fn size(division: &Division) -> Vec<usize> {
        vec![division.b() as usize, division.terms() as usize, division.a() as usize]
    }

    fn sample_inputs() -> Vec<Division> {
        divisions([(2, 5, 2), (7, 8, 5), (1, 3, 3), (1, MAX_B, 2)])
    }

    fn test_inputs(random: &mut Random) -> Vec<(&'static str, Division)> {
        let mut between = |low: u64, high: u64| u64::from(random.between(low as u32, high as u32));
        let mut tests = Vec::new();
        let mut add = |group, a, b, terms| {
            tests.extend(Division::new(a, b, terms).map(|division| (group, division)));
        };
        for (a, b) in [(1, 1), (1, 2), (2, 2), (1, 3), (3, 3)] {
            for terms in [1, 2, 3, 4, MAX_TERMS] {
                add("small", a, b, terms);
            }
        }
        // One variable may be written for another, and only show where the two are equal.
        for (a, b, terms) in [(5, 5, 5), (3, 5, 3), (2, 5, 8), (4, 9, 7), (7, 9, 16), (3, 17, 17)] {
            add("small", a, b, terms);
        }
        for power in (2..=MAX_B.ilog2()).map(|exponent| 1 << exponent) {
            // With few terms, the wrong power of two gives another answer.
            for b in [power - 1, power, power + 1] {
                add("power-of-two", between(b / 2, b), b, between(1, 2));
            }
            add("power-of-two", between(1, power), power, between(3, MAX_TERMS));
            add("power-of-two", power, power + 1, between(10, MAX_TERMS));
        }
        for terms in 1..=MAX_TERMS {
            // The ratio is nearly 1/2, so even the last term is well above the tolerance.
            let b = between(8_193, 8_300);
            add("slow-series", between(b / 2, b), b, terms);
            // Here the terms fall through every size, down to those that a solution may neglect.
            let b = between(3, MAX_B);
            add("random", between(1, b), b, terms);
            let b = between(3, 200);
            add("random", between(1, b), b, terms);
        }
        for (a, b) in [(1, 8_193), (8_193, 8_193), (1, MAX_B), (9_999, MAX_B), (MAX_B, MAX_B)] {
            for terms in [1, 3, MAX_TERMS] {
                add("extreme", a, b, terms);
            }
        }
        tests
    }

    fn simpler_inputs(division: &Division) -> Vec<Division> {
        let (a, b, terms) = (division.a(), division.b(), u64::from(division.terms()));
        let edges = (1..=b.ilog2()).flat_map(|exponent| [1 << exponent, (1 << exponent) + 1]);
        // A smaller b may need more terms to show the same fault.
        let with_b = |b| [(a.min(b), b, terms), (b, b, MAX_TERMS)];
        let by_b = lower(b, 1).chain(edges).flat_map(with_b);
        let by_terms = lower(terms, 1).map(|terms| (a, b, terms));
        divisions(by_b.chain(by_terms).chain(lower(a, 1).map(|a| (a, b, terms))))
    }

    fn small_inputs(_: &mut Random) -> Vec<Division> {
        let with_terms = |(a, b)| (1..=MAX_TERMS).map(move |terms| (a, b, terms));
        let every = (1..=9).flat_map(|b| (1..=b).map(move |a| (a, b)));
        divisions(every.chain((10..=33).flat_map(|b| [(1, b), (b, b)])).flat_map(with_terms))
    }

    fn wrong_solutions(division: &Division) -> Vec<Pitfall<PitfallKind>> {
        let around = |t| Answer::Number(editorial::sum(division, t, &Meter::default(), |_| {}));
        // "Below b" may be read strictly too, and then means nothing for b = 1.
        let strictly_below = (division.b() > 1).then(|| around(division.t() / 2));
        let mut known = Self::pitfalls(division).unwrap_or_default();
        let right = around(division.t());
        known.push(Pitfall::new(PitfallKind::PowerBelow, strictly_below, right, "2 5 2"));
        known
    }
}
