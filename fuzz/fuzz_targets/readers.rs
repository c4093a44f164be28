//! Any text is refused, or read as an input that solves and whose clean text reads back the same.

#![no_main]

use libfuzzer_sys::fuzz_target;
use upsolve::problems::approximate_division::ApproximateDivision;
use upsolve::problems::guitar_chords::GuitarChords;
use upsolve::problems::little_squares::LittleSquares;
use upsolve::problems::perfect_memory::PerfectMemory;
use upsolve::text::{Claim, RawInput, example_in};
use upsolve::{Method, Problem};

fn check<P: Problem>(given: &RawInput) {
    let input = match P::read(given) {
        Ok(input) => input,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    Claim::check(given, P::answer(&P::solve(&input, Method::Fast).unwrap()));
    let clean = P::write(&input);
    let fields = clean.iter().map(|(name, text)| (name.to_string(), RawInput::from(text.as_str())));
    assert_eq!(P::write(&P::read(&RawInput::Fields(fields.collect())).unwrap()), clean);
}

fuzz_target!(|text: &str| {
    let whole = RawInput::from(text);
    check::<PerfectMemory>(&whole);
    check::<ApproximateDivision>(&whole);
    check::<GuitarChords>(&whole);
    check::<LittleSquares>(&whole);

    check::<PerfectMemory>(&RawInput::from([("rows", text), ("cols", "2")]));
    check::<GuitarChords>(&RawInput::from([("strings", text), ("chord", "{C}")]));
    check::<GuitarChords>(&RawInput::from([("strings", "CCCCCCCCCCCC"), ("chord", text)]));
    example_in::<PerfectMemory>(&RawInput::from([("rows", ""), ("cols", text)]));
    example_in::<GuitarChords>(&RawInput::from([("strings", text), ("chord", "C")]));
    let list = RawInput::List(text.split('\n').map(RawInput::from).collect());
    check::<GuitarChords>(&RawInput::List(vec![list.clone(), list.clone()]));
    check::<LittleSquares>(&list);
});
