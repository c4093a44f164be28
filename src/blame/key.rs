//! A cell's indices or a call's arguments, as parts. The key "4,1" has two.

use super::Value;

/// One index or argument, or one piece of a key that is text.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// A whole number.
    Whole(i64),
    /// A word, or a row such as `..#`.
    Text(String),
    /// Anything else.
    Other,
}

fn is_inside(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '.' | '#' | '-')
}

/// Each piece of `text`, which may be empty, with the separator after it.
fn pieces(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let chunks = text.split_inclusive(|letter| !is_inside(letter));
    chunks.map(|chunk| chunk.split_at(chunk.trim_end_matches(|last| !is_inside(last)).len()))
}

fn is_whole(number: f64) -> bool {
    number.fract() == 0.0 && number.abs() < 1e15
}

pub(super) fn parts(key: &[Value]) -> Vec<Part> {
    let mut parts = Vec::new();
    for value in key {
        match value {
            Value::Number(number) if is_whole(*number) => parts.push(Part::Whole(*number as i64)),
            Value::Text(text) => {
                let words = pieces(text).map(|(word, _)| word).filter(|word| !word.is_empty());
                parts.extend(words.map(|word| {
                    word.parse::<i32>()
                        .map_or_else(|_| Part::Text(word.into()), |whole| Part::Whole(whole.into()))
                }));
            }
            _ => parts.push(Part::Other),
        }
    }
    parts
}

/// `key`, with `new` for its parts at `places`.
pub(super) fn with(key: &[Value], places: &[usize], new: &[Part]) -> Vec<Value> {
    let mut changes = (0..).map(|at| places.iter().position(|&place| place == at));
    let mut change = || new.get(changes.next()??);
    let changed = |value: &Value| match value {
        Value::Text(text) => {
            let piece =
                |(word, after): (&str, &str)| match if word.is_empty() { None } else { change() } {
                    Some(Part::Whole(whole)) => format!("{whole}{after}"),
                    Some(Part::Text(text)) => format!("{text}{after}"),
                    _ => format!("{word}{after}"),
                };
            Value::Text(pieces(text).map(piece).collect())
        }
        _ => match change() {
            Some(Part::Whole(whole)) => Value::Number(*whole as f64),
            _ => value.clone(),
        },
    };
    key.iter().map(changed).collect()
}

/// Whether a finding lists it among a state's indices.
pub(super) fn is_shown(value: &Value) -> bool {
    matches!(value, Value::Text(_)) || matches!(value, Value::Number(number) if is_whole(*number))
}
