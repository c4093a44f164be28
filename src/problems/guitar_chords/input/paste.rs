//! Sorting the values of a whole example into the strings and the chord.

use super::FIELDS;
use super::split::{is_blank, is_note, split};
use crate::problems::guitar_chords::music::list::names;
use crate::problems::guitar_chords::{Chord, Tuning};
use crate::text::{Field, Label, Reader, Value, excerpt, has_word, is_among, nearest};
use crate::{Cause, Result};

/// Reads the strings and the chord from one text.
pub(super) struct GuitarReader;

impl Reader for GuitarReader {
    type Input = (Tuning, Chord);

    fn fields(&self) -> &[Field] {
        &FIELDS
    }

    fn is_data(&self, line: &str, below: &str) -> bool {
        // A capo would change the answer, so it must not be skipped.
        let is_capo = names(line, ":").next().is_some_and(|word| is_among(word, "capo 카포"))
            && line.contains(|c| ('1'..='9').contains(&c));
        let has_note = names(line, "").any(is_note);
        let is_code = has_note && line.contains(['{', '[', '"', '\'']);
        // A title may name the chord, but a last line such as "Cmaj" or "Minor" belongs to it.
        let is_chord =
            || Chord::parse(line).or_else(|_| Chord::parse(&format!("C {line}"))).is_ok();
        let ends_chord = below.is_empty() && (has_note || is_chord());
        let is_tuning = Tuning::parse(line).is_ok();
        is_capo || is_code || ends_chord || is_tuning || !names(line, "").any(is_word)
    }

    fn sort(&self, values: &[Value]) -> Result<Vec<String>> {
        let (mut labelled, mut rest) = ([None, None], String::new());
        for value in values {
            match value.label {
                Label::Field(field) => labelled[field] = Some(as_list(&value.text)),
                _ => rest.extend([&without_bullets(unlabelled(value)?), "\n"]),
            }
        }
        let mut parts = match &labelled {
            [None, None] => split(&rest)?,
            [Some(strings), Some(chord)] if is_blank(&rest) => [strings.clone(), chord.clone()],
            [Some(_), Some(_)] => {
                let unknown = values.iter().rev().find_map(|value| value.label.unknown());
                let stray = Cause::StrayText { found: excerpt(bare(&rest)) };
                return Err(unknown.map_or(stray, |name| Field::unknown(&FIELDS, name)).into());
            }
            // One label is enough. The other part stands before it, or clearly apart after its value.
            [Some(value), None] | [None, Some(value)] => {
                let is_apart =
                    is_blank(&rest) && bare(value).contains(['\n', ';', '{', '[', '"', '\'']);
                split(bare(value)).ok().filter(|_| is_apart).unwrap_or([value.clone(), rest])
            }
        };
        if matches!(labelled, [None, Some(_)]) {
            parts.reverse();
        }
        Ok(parts.iter().map(|part| bare(part).to_owned()).collect())
    }

    fn parse(&self, texts: &[String]) -> Result<(Tuning, Chord)> {
        Ok((Tuning::parse(&texts[0])?, Chord::parse(&texts[1])?))
    }
}

/// A word has at least two letters that name no note.
fn is_word(name: &str) -> bool {
    let is_other = |c: char| c.is_alphabetic() && !matches!(c, 'a'..='h' | 'A'..='H');
    !is_note(name) && name.matches(is_other).count() > 1
}

/// YAML's bullets make a list, so that `- E` is the note and not the chord.
fn as_list(text: &str) -> String {
    let is_bulleted = text.starts_with('\n') && text.trim_start().starts_with("- ");
    let text = without_bullets(text);
    if is_bulleted { format!("[{}", text.trim_start()) } else { text }
}

fn without_bullets(text: &str) -> String {
    text.split_inclusive('\n')
        .map(|line| line.trim_start().strip_prefix("- ").unwrap_or(line))
        .collect()
}

/// The text of a value that no field's name labels, without a remark such as `Song: Greensleeves`.
fn unlabelled<'a>(value: &'a Value) -> Result<&'a str> {
    let (text, Some(name)) = (&value.text, value.label.unknown()) else { return Ok(&value.text) };
    let is_list = text.trim_start().starts_with(['{', '[', '(', '"', '\'']);
    let (remark, after) = text.split_once(['\n', ',', ';']).unwrap_or((text, ""));
    // Notes or a number in a remark could change the answer, and so could a field's name misspelt.
    let is_remark =
        has_word(remark) && Chord::parse(remark).is_err() && Tuning::parse(remark).is_err();
    match (nearest(name, FIELDS.map(|field| field.name)), value.label) {
        (None, Label::Variable(_) | Label::Key(_)) if is_list || !is_note(name) => Ok(text),
        (None, _) if is_list && !is_note(name) => Ok(text),
        (None, _) if is_remark => Ok(after),
        _ => Err(Field::unknown(&FIELDS, name).into()),
    }
}

/// `part` without the punctuation of the call, object or declaration that it stood in.
fn bare(part: &str) -> &str {
    let mut part = part
        .trim_start_matches(|c| " \t\n,;=<>&!*)]}".contains(c))
        .trim_end_matches(|c| " \t\n,;*([{".contains(c));
    let (opening, closing) =
        (part.matches(['(', '[', '{']).count(), part.matches([')', ']', '}']).count());
    for _ in opening..closing {
        part = part
            .strip_suffix([')', ']', '}'])
            .unwrap_or(part)
            .trim_end_matches([' ', '\t', '\n', ',', ';']);
    }
    for _ in closing..opening {
        part = part.strip_prefix('(').unwrap_or(part).trim_start();
    }
    part
}
