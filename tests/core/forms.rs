//! A whole example pasted into one field of a form.

use upsolve::Problem;
use upsolve::problems::approximate_division::ApproximateDivision;
use upsolve::problems::guitar_chords::GuitarChords;
use upsolve::problems::little_squares::LittleSquares;
use upsolve::problems::perfect_memory::PerfectMemory;
use upsolve::text::{RawInput, example_in, split_example};

fn split<P: Problem>(text: &str) -> Option<String> {
    let texts: Vec<String> = split_example::<P>(text)?.into_iter().map(|(_, text)| text).collect();
    Some(texts.join("; "))
}

fn field<P: Problem, const N: usize>(form: [(&str, &str); N]) -> Option<String> {
    example_in::<P>(&RawInput::from(form)).map(|example| example.field)
}

#[test]
fn an_example_splits_into_clean_fields_and_a_single_value_does_not() {
    assert_eq!(split::<PerfectMemory>("6 × 7").as_deref(), Some("6; 7"));
    assert_eq!(split::<ApproximateDivision>("3/7, 4 terms").as_deref(), Some("3; 7; 4"));
    assert_eq!(split::<GuitarChords>("ukulele, Dm").as_deref(), Some("G C E A; Dm"));
    // The parts are split even where they do not fit each other, so that one can be mended.
    assert_eq!(split::<GuitarChords>("G D\nG B D").as_deref(), Some("G D; G B D"));
    for single in ["6", "1,200", "2,5", "1 000", ""] {
        assert_eq!(split::<PerfectMemory>(single), None, "{single}");
    }
    for single in ["G C E A", "Dm7", "drop D", "D, F, A"] {
        assert_eq!(split::<GuitarChords>(single), None, "{single}");
    }
}

#[test]
fn the_field_that_holds_an_example_is_found() {
    let cols = |text| field::<PerfectMemory, 2>([("rows", "4"), ("cols", text)]);
    for example in ["6x8", "7x7", "6\n0", "N = 6, M = 8"] {
        assert_eq!(cols(example).as_deref(), Some("cols"), "{example}");
    }
    for value in ["8", "", "2,5", "eight", "0", "1,000"] {
        assert_eq!(cols(value), None, "{value}");
    }
    let strings = |text| field::<GuitarChords, 2>([("strings", text), ("chord", "C")]);
    assert_eq!(strings("ukulele, Dm").as_deref(), Some("strings"));
    assert_eq!(strings("G C Z A"), None);
    assert_eq!(example_in::<PerfectMemory>(&"6x8".into()), None);
}

#[test]
fn a_fraction_stands_for_the_first_two_of_three_fields() {
    let example = |a, b| {
        let form = [("a", a), ("b", b), ("terms", "4")].into();
        example_in::<ApproximateDivision>(&form).map(|example| (example.field, example.text))
    };
    assert_eq!(example("3 / 7", "5"), Some(("a".into(), "3 / 7 4".into())));
    assert_eq!(example("3/", "5"), None);
    assert_eq!(example("5", "3/7"), None);
}

#[test]
fn an_only_field_holds_the_whole_example() {
    assert_eq!(field::<LittleSquares, 1>([("board", "..")]).as_deref(), Some("board"));
}

/// The error that the page shows for `form`.
fn shown_error<P: Problem, const N: usize>(form: [(&str, &str); N]) -> String {
    let form = RawInput::from(form);
    let raw = example_in::<P>(&form).map_or(form, |example| RawInput::Text(example.text));
    P::read(&raw).err().expect("this should be refused").to_string()
}

#[test]
fn a_faulty_example_shows_its_own_fault_in_any_field() {
    for (example, fault) in [
        (r#"{"G", "D"} {"A", "B", "C"} Returns: 1"#, "3 different notes"),
        (r#"{"G", "D"} {"A", "Z"} Returns: 1"#, "chord: “Z”"),
        (r#"{"G", "Z"} {"A"} Returns: 1"#, "strings: “Z”"),
        (r#"0) {"G"} {"G"} Returns: 0 1) {"G"} {"A"} Returns: 1"#, "several examples"),
        ("G Z; C", "strings: “Z”"),
        ("GCEA Dfoo", "chord: “Dfoo”"),
    ] {
        for form in
            [[("strings", example), ("chord", "C")], [("strings", "GCEA"), ("chord", example)]]
        {
            let error = shown_error::<GuitarChords, 2>(form);
            assert!(error.contains(fault), "{example}: {error}");
        }
    }
    for (example, fault) in [
        ("3 0 4", "b: This must be"),
        ("a=, b=7, terms=4", "a: Nothing"),
        ("3 7 Returns: 1", "terms: Nothing"),
        ("3 7 4 5", "4 values"),
    ] {
        let error =
            shown_error::<ApproximateDivision, 3>([("a", "1"), ("b", "2"), ("terms", example)]);
        assert!(error.contains(fault), "{example}: {error}");
    }
    let beside_a_blank = [("rows", ""), ("cols", "7x7")];
    assert!(shown_error::<PerfectMemory, 2>(beside_a_blank).contains("odd number"));
    let one_value = [("strings", "GCEA"), ("chord", "Dfoo")];
    assert!(shown_error::<GuitarChords, 2>(one_value).contains("not a known chord"));
}
