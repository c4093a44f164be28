//! Finding where the strings end and the chord starts, in a text without labels.

use std::ops::Range;

use crate::problems::guitar_chords::music::list::{LONGEST_LIST, count, names};
use crate::problems::guitar_chords::music::spelling::ParsedNote;
use crate::problems::guitar_chords::{Chord, Tuning};
use crate::text::excerpt;
use crate::{Cause, Result};

/// From the one that most surely parts the strings from the chord.
const SEPARATORS: [&str; 6] = ["\n", ";", "|", " / ", "\t", ","];

/// Whether `text` is only punctuation.
pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii() && !c.is_ascii_alphanumeric() && c != '#')
}

/// The text of the strings and of the chord. One that is missing is empty.
pub(super) fn split(text: &str) -> Result<[String; 2]> {
    // Both lists' lengths may come first, on a line of their own.
    let (line, below) = text.trim().split_once('\n').unwrap_or_default();
    let lengths =
        line.trim().split_once(' ').filter(|(a, b)| count(a).and(count(b.trim())).is_some());
    let parts = parts(if lengths.is_some() { below } else { text }.trim())?;
    if parts.len() > 2 {
        return Err(Cause::TooManyValues { found: parts.len(), needed: 2 }.into());
    }
    let [strings, chord] = [0, 1].map(|index| parts.get(index).copied().unwrap_or_default());
    Ok(match lengths {
        Some((first, second)) => [format!("{first} {strings}"), format!("{second} {chord}")],
        None => [strings.into(), chord.into()],
    })
}

/// The parts of `text`, cut at the strongest boundary that it has: brackets, quotes, a list's
/// length, a separator, or the end of a tuning's name.
fn parts(text: &str) -> Result<Vec<&str>> {
    if let Some(parts) = enclosed(text)?.or_else(|| at_second_count(text)) {
        return Ok(parts);
    }
    for separator in SEPARATORS {
        let parts = parted_by(text, separator);
        match (separator, parts.len()) {
            ("\n", 2) if parts.iter().any(|line| may_hold_both(line)) => {
                return Err(Cause::AmbiguousParts.into());
            }
            (",", 2) if parts.iter().all(|part| is_note(part)) => {}
            ("\n", 2..) | (_, 2) => return Ok(parts),
            _ => {}
        }
    }
    Ok(after_tuning(text))
}

pub(super) fn is_note(text: &str) -> bool {
    ParsedNote::whole(text.trim()).is_some()
}

/// The parts, if brackets or quotes show them.
fn enclosed(text: &str) -> Result<Option<Vec<&str>>> {
    let (lists, mut tuples) =
        (groups(text, &['{', '['], &['}', ']']), groups(text, &['('], &[')']));
    // One pair of round brackets is a call, or part of a symbol.
    tuples.retain(|tuple| text[tuple.clone()].contains([',', ' ']));
    let marks: Vec<usize> = text.match_indices(['"', '\'']).map(|(at, _)| at).take(6).collect();
    let quotes: Vec<_> = marks.chunks_exact(2).map(|pair| pair[0]..pair[1] + 1).collect();
    // `["EADGBE", "E"]` is the two parts, and `["E", "A"]` only one.
    let is_pair = matches!((&lists[..], &quotes[..]), ([list], [first, _])
        if list.start < first.start && !is_note(&text[first.start + 1..first.end - 1]))
        && around(text, &lists)?.len() == 1;
    let parts = match (lists.len(), tuples.len(), quotes.len()) {
        (1.., _, _) if !is_pair => return around(text, &lists).map(Some),
        (_, 2, _) => around(text, &tuples)?,
        (_, _, 1 | 2) => around(text, &quotes)?,
        _ => return Ok(None),
    };
    Ok((parts.len() == 2).then_some(parts))
}

/// Where `text` has brackets that hold something, but no others of their kind.
fn groups(text: &str, opening: &[char], closing: &[char]) -> Vec<Range<usize>> {
    let (mut groups, mut open) = (Vec::new(), None);
    for (at, character) in text.char_indices() {
        if opening.contains(&character) {
            open = Some(at);
        } else if let Some(start) = open.take_if(|_| closing.contains(&character)) {
            groups.extend(Some(start..at + 1).filter(|_| !is_blank(&text[start..at])));
        }
    }
    groups
}

/// The enclosed `pieces` of `text`. If there is just one, what stands beside it is a part too.
fn around<'a>(text: &'a str, pieces: &[Range<usize>]) -> Result<Vec<&'a str>> {
    let (mut parts, mut end) = (Vec::new(), 0);
    for piece in pieces.iter().chain([&(text.len()..text.len())]) {
        let outside = &text[end..piece.start];
        if pieces.len() == 2 && !is_blank(outside) {
            let found = excerpt(outside.trim_matches(|c| " \t\n,;()[]{}".contains(c)));
            return Err(Cause::StrayText { found }.into());
        }
        parts.extend([if pieces.len() == 1 { outside } else { "" }, &text[piece.clone()]]);
        end = piece.end;
    }
    parts.retain(|part| !is_blank(part));
    Ok(parts)
}

/// Judges' tools write each list after its length, as in `2 E A 1 C`.
fn at_second_count(text: &str) -> Option<Vec<&str>> {
    let mut words = names(text, "");
    count(words.next()?)?;
    ParsedNote::whole(words.next()?)?;
    let second = words.find(|word| count(word).is_some())?;
    let (strings, chord) = text.split_at(second.as_ptr().addr() - text.as_ptr().addr());
    Some(vec![strings, chord])
}

fn parted_by<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    text.split(separator).filter(|part| !is_blank(part)).collect()
}

/// Whether `line` could be a tuning and then a chord. The line break would then only be wrapping.
fn may_hold_both(line: &str) -> bool {
    let is_tuning = |text| Tuning::parse(text).is_ok_and(|tuning| tuning.notes().len() > 1);
    // The comma of Bb7(b5, 9) parts nothing.
    let line = line.split('(').next().unwrap_or(line);
    SEPARATORS
        .iter()
        .any(|separator| matches!(parted_by(line, separator)[..], [first, _] if is_tuning(first)))
}

/// In "EADGBE Am" and "drop D Am" the tuning is one word or a name, so its end is plain.
fn after_tuning(text: &str) -> Vec<&str> {
    let mut parts = vec![text];
    if text.len() > LONGEST_LIST || Tuning::parse(text).is_ok() {
        return parts;
    }
    for (at, _) in text.match_indices(' ').take(5) {
        let (tuning, chord) = text.split_at(at);
        if !names(tuning, "").all(is_note) && Tuning::parse(tuning).is_ok() {
            parts = vec![tuning, chord];
            if Chord::parse(chord).is_ok() {
                break;
            }
        }
    }
    parts
}
