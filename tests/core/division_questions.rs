//! ApproximateDivision's questions, each answered again by cutting the cake or by brute force.

use std::collections::HashSet;
use std::fmt::Debug;

use upsolve::problems::approximate_division::questions::ApproximateDivisionQuestion::*;
use upsolve::problems::approximate_division::questions::{
    OverflowReason, PowerReason, SlowestReason,
};
use upsolve::problems::approximate_division::{ApproximateDivision, Division};
use upsolve::{Question, Quiz, Quotient, Reply};

fn slices_for(b: f64) -> f64 {
    (0..).map(|exponent| 2f64.powi(exponent)).find(|&t| t >= b).unwrap()
}

/// The last round's slice, and what is left after it.
fn share(cake: f64, people: f64, rounds: u32) -> (f64, f64) {
    (0..rounds).fold((0.0, cake), |(_, left), _| {
        let slice = left / slices_for(people);
        (slice, left - people * slice)
    })
}

fn series(r: f64, terms: i32) -> f64 {
    (0..terms).map(|exponent| r.powi(exponent)).sum()
}

fn operands(division: &Division) -> (f64, f64) {
    (division.a() as f64, division.b() as f64)
}

fn quotient(&Quotient { top, bottom }: &Quotient) -> f64 {
    f64::from(top) / f64::from(bottom)
}

/// Checks that four replies differ in `worth`, and that only the one worth `truth` is right.
/// Returns its place, and the facts.
fn check<F: Debug, V, R>(
    Question { facts, replies }: &Question<F, V, R>,
    truth: f64,
    worth: impl Fn(&V) -> f64,
) -> (usize, String) {
    let distinct: HashSet<_> = replies.iter().map(|one| worth(&one.value).to_bits()).collect();
    assert_eq!(distinct.len(), 4, "{facts:?}");
    for reply in replies {
        assert_eq!(reply.is_right(), (worth(&reply.value) - truth).abs() < 1e-12, "{facts:?}");
    }
    (replies.iter().position(Reply::is_right).unwrap(), format!("{facts:?}"))
}

/// Checks one question and its reasons. Returns what `check` does.
fn check_seed(name: &str, seed: u32) -> (usize, String) {
    match ApproximateDivision::question(name, seed).unwrap() {
        Power(question) => {
            let (_, b) = operands(&question.facts);
            for reply in &question.replies {
                let value = f64::from(reply.value);
                let is_so = match reply.reason {
                    Some(PowerReason::Even) => value % 2.0 == 0.0 && slices_for(value) != value,
                    Some(PowerReason::TooSmall) => value < b,
                    Some(PowerReason::PassedOver) => slices_for(b) == b,
                    _ => true,
                };
                assert!(is_so, "{seed}: {reply:?}");
            }
            check(&question, slices_for(b), |&t| t.into())
        }
        Shift(question) => {
            let (a, b) = operands(&question.facts);
            check(&question, a / b, quotient)
        }
        Slice(question) => {
            let (a, b) = operands(&question.facts);
            for Reply { value, .. } in &question.replies {
                assert_eq!(f64::from(value.weight * value.slices), share(a, b, 1).1, "{seed}");
            }
            check(&question, share(a, b, 2).0, |cut| cut.weight.into())
        }
        Plate(question) => {
            let (_, b) = operands(&question.facts);
            check(&question, share(1.0, b, question.facts.terms()).1, quotient)
        }
        Slowest(question) => {
            let ratio = |&b: &u32| share(1.0, b.into(), 1).1;
            let spare = |b: u32| slices_for(b.into()) - f64::from(b);
            let offered = || question.replies.iter().map(|reply| reply.value);
            for reply in &question.replies {
                let is_so = match reply.reason {
                    Some(SlowestReason::Exact) => ratio(&reply.value) == 0.0,
                    Some(SlowestReason::Largest) => {
                        offered().all(|b| spare(b) <= spare(reply.value))
                    }
                    _ => true,
                };
                assert!(is_so, "{seed}: {reply:?}");
            }
            check(&question, offered().map(|b| ratio(&b)).fold(0.0, f64::max), ratio)
        }
        Overflow(question) => {
            let t = slices_for(question.facts.b() as f64) as i32;
            let first = (1..).find(|&power| t.checked_pow(power).is_none()).unwrap();
            for Reply { value, reason } in &question.replies {
                assert!(*reason != Some(OverflowReason::Fits) || *value < first, "{seed}");
            }
            check(&question, first.into(), |&power| power.into())
        }
        Doubling(question) => {
            let k = question.facts.k as i32;
            check(&question, series(0.375, 2 * k) / series(0.375, k), |exponents| {
                exponents.iter().map(|&exponent| 0.375f64.powi(exponent as i32)).sum()
            })
        }
    }
}

#[test]
fn each_question_has_distinct_replies_and_the_true_one_alone_is_right() {
    for &(name, _) in ApproximateDivision::QUESTIONS {
        let (places, gists): (HashSet<_>, HashSet<_>) =
            (0..300).map(|seed| check_seed(name, seed)).unzip();
        assert_eq!(places.len(), 4, "{name}");
        assert!(gists.len() >= 4, "{name}");
    }
}
