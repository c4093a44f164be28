//! Outside data, read from the folder that UPSOLVE_CASES names. `npm test` runs these when it is set.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use upsolve::problems::approximate_division::ApproximateDivision;
use upsolve::problems::guitar_chords::{Chord, GuitarChords, Tuning};
use upsolve::problems::little_squares::LittleSquares;
use upsolve::problems::perfect_memory::PerfectMemory;
use upsolve::text::RawInput;
use upsolve::{Answer, Problem};

use crate::METHODS;

fn rows(file: &str) -> Vec<Value> {
    let folder = std::env::var("UPSOLVE_CASES").expect("UPSOLVE_CASES names a folder");
    let text = std::fs::read_to_string(format!("{folder}/{file}")).expect(file);
    let rows: Vec<Value> = serde_json::from_str(&text).unwrap();
    assert!(!rows.is_empty(), "{file} is empty");
    rows
}

fn given(value: &Value) -> RawInput {
    match value {
        Value::Number(number) => RawInput::Number(number.as_f64().unwrap()),
        Value::String(text) => RawInput::Text(text.clone()),
        Value::Array(items) => RawInput::List(items.iter().map(given).collect()),
        Value::Object(fields) => {
            RawInput::Fields(fields.iter().map(|(k, v)| (k.clone(), given(v))).collect())
        }
        _ => RawInput::Nothing,
    }
}

fn check<P: Problem>(row: &Value) {
    let input = P::read(&given(&row["input"])).unwrap();
    for method in METHODS {
        let answer = P::answer(&P::solve(&input, method).unwrap());
        let right = match answer {
            Answer::Word(word) => row["expected"] == word,
            Answer::Number(_) => Answer::Number(row["expected"].as_f64().unwrap()).accepts(answer),
        };
        assert!(right, "{method:?} gave {answer:?} on {row}");
    }
}

#[test]
#[ignore = "needs UPSOLVE_CASES"]
fn topcoders_system_tests_pass_by_both_methods() {
    let rows = rows("topcoder.json");
    assert_eq!(rows.len(), 221);
    for row in &rows {
        match row["problem"].as_str().unwrap() {
            "perfect-memory" => check::<PerfectMemory>(row),
            "approximate-division" => check::<ApproximateDivision>(row),
            "guitar-chords" => check::<GuitarChords>(row),
            _ => check::<LittleSquares>(row),
        }
    }
}

#[test]
#[ignore = "needs UPSOLVE_CASES"]
fn chord_symbols_read_as_two_libraries_agree() {
    for row in rows("chord-symbols.json") {
        let symbol = row["symbol"].as_str().unwrap();
        let chord: Chord = symbol.parse().unwrap_or_else(|error| panic!("{symbol}: {error}"));
        let mut pitches: Vec<u8> = chord.notes().iter().map(|note| note.pitch()).collect();
        pitches.sort();
        assert_eq!(Value::from(pitches), row["notes"], "{symbol}");
    }
}

/// A field's value in a form that compares as the files ask: notes as pitches, a chord as a set.
fn comparable(field: &str, value: &Value) -> Value {
    let pitch = |name: &Value| name.as_str().unwrap().parse::<Tuning>().unwrap().notes()[0].pitch();
    let pitches = || value.as_array().unwrap().iter().map(pitch);
    match field {
        "strings" => json!(pitches().collect::<Vec<_>>()),
        "chord" => json!(pitches().collect::<BTreeSet<_>>()),
        _ => value.clone(),
    }
}

fn check_typed<P: Problem>(row: &Value, refusals: &[[String; 3]]) {
    match (P::read(&given(&row["given"])), row["refused"].as_str()) {
        (Ok(input), None) => {
            for (field, meant) in row["means"].as_object().unwrap() {
                assert_eq!(
                    comparable(field, &json!(input)[field]),
                    comparable(field, meant),
                    "{row}"
                );
            }
        }
        (Err(error), Some(cause)) => {
            let [_, code, words] =
                refusals.iter().find(|[own, ..]| cause.contains(own)).expect(cause);
            assert_eq!(json!(error.cause)["code"], *code, "{row}");
            assert!(error.to_string().contains(words), "{row}: {error}");
        }
        (read, _) => panic!("{row} gave {:?}", read.map(|input| json!(input))),
    }
}

#[test]
#[ignore = "needs UPSOLVE_CASES"]
fn typed_and_pasted_input_is_read_as_it_is_meant_or_refused_for_its_cause() {
    let refusals: Vec<_> = serde_json::from_str(include_str!("../support/refusals.json")).unwrap();
    for row in ["typed-input.json", "typed-input-2.json"].into_iter().flat_map(rows) {
        match row["problem"].as_str().unwrap() {
            "perfect-memory" => check_typed::<PerfectMemory>(&row, &refusals),
            "approximate-division" => check_typed::<ApproximateDivision>(&row, &refusals),
            "guitar-chords" => check_typed::<GuitarChords>(&row, &refusals),
            _ => check_typed::<LittleSquares>(&row, &refusals),
        }
    }
}
