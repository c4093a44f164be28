//! The crate's tests, in one program so that it links once.

mod approximate_division;
mod cases;
mod chords;
mod divergence;
mod division_questions;
mod forms;
mod guitar_chords;
mod guitar_questions;
mod instrument;
mod jobs;
mod judge;
mod judge_texts;
mod little_squares;
mod matches;
mod memory_proof;
mod memory_questions;
mod outside;
mod perfect_memory;
mod reading;
mod shapes;
mod sound;
mod squares_figures;
mod squares_questions;
mod texts;

use proptest::test_runner::{Config, RngSeed};
use upsolve::{Cause, Method, Problem, Result};

const METHODS: [Method; 2] = [Method::Editorial, Method::Fast];

/// The same `cases` on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(389), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-10 * expected.abs().max(1.0), "{found} ≠ {expected}");
}

#[track_caller]
fn cause_of<T>(result: Result<T>) -> Cause {
    *result.err().expect("this should be refused").cause
}

/// Every step of a trace, in order.
fn steps<P: Problem>(input: &P::Input, method: Method) -> Vec<P::Step> {
    P::trace(input, method).unwrap().iter().collect()
}

/// The questions called `$name` for the first `$seeds` seeds, taken out of their variant `$kind`.
macro_rules! questions {
    ($problem:ty, $name:literal, $kind:path, $seeds:expr) => {
        Vec::from_iter((0..$seeds).map(|seed| {
            match <$problem as upsolve::Quiz>::question($name, seed) {
                Some($kind(question)) => question,
                other => panic!("{} gave {other:?}", $name),
            }
        }))
    };
}
use questions;
