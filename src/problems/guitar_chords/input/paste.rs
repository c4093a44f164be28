//! Reading the strings and the chord from one piece of text.
//!
//! Every word ends up in one of the two parts, whose readers refuse what they do not know, or is
//! known to be a title, a label or code.

use super::FIELDS;
use super::labels::Labelled;
use super::split::{cells, is_blank, split};
use crate::problems::guitar_chords::music::note::{LONGEST_LIST, ParsedNote, count, names};
use crate::problems::guitar_chords::{Chord, Tuning};
use crate::text::scan::{
    Slice, has_any, is_among, is_in, starts_with_any, trim, trim_end, trim_start, until,
};
use crate::text::{Field, excerpt, read_example};
use crate::{Cause, Meter, Result};

const MAX_TITLE_LINES: usize = 4;

/// The text of the strings and of the chord, either of which may be empty.
type Parts = [String; 2];

pub(super) async fn read(text: &str, meter: &Meter) -> Result<(Tuning, Chord)> {
    read_example(text, meter, &|body| {
        let body = trim(body, " \n");
        if body.len() > LONGEST_LIST {
            // Its start says what is wrong with it, without a search of megabytes for its parts.
            body.chars().take(LONGEST_LIST).collect::<String>().parse::<Tuning>()?;
            return Err(Cause::SeveralExamples.into());
        }
        parse(&below_titles(body, MAX_TITLE_LINES)?)
    })
    .await
}

fn parse([strings, chord]: &Parts) -> Result<(Tuning, Chord)> {
    Ok((strings.parse()?, chord.parse()?))
}

/// A first line of words is a title, unless the example is incomplete without it.
fn below_titles(body: &str, most: usize) -> Result<Parts> {
    let (line, below) = until(body, "\n");
    if most > 0 && is_title(line) {
        let parts = below_titles(trim_start(below, " \t\n,;"), most - 1)?;
        if !is_blank(&parts[0]) && !is_blank(&parts[1]) {
            return Ok(parts);
        }
    }
    parts(body)
}

fn is_title(line: &str) -> bool {
    let is_word = |word: &str| {
        let mut letters = word.chars().filter(|c| matches!(c, 'i'..='z' | 'I'..='Z' | '가'..='힣'));
        letters.nth(1).is_some() && ParsedNote::whole(word).is_none()
    };
    // A table's header must not be skipped, since it says which part comes first.
    let is_header = has_any(line, ",;|\t")
        && names(line, "*").filter_map(|name| Field::find(&FIELDS, name)).nth(1).is_some();
    // A capo would change the answer, so it must not be skipped.
    let is_capo = names(line, ":").next().is_some_and(|word| is_among(word, "capo 카포"))
        && has_any(line, "123456789");
    let is_code =
        has_any(line, "{[\"'") && names(line, "").any(|name| ParsedNote::whole(name).is_some());
    names(line, "").any(is_word)
        && !(is_header || is_capo || is_code)
        && Labelled::read(line).ok().is_none_or(|line| line.count() == 0)
        && !parts(line).is_ok_and(|parts| parse(&parts).is_ok())
        && line.parse::<Tuning>().is_err()
}

/// The field of a table's first column and the character between its cells, if `line` names both.
fn header(line: &str) -> Option<(usize, char)> {
    let (first, rest) = until(trim(line, " \t,;|"), ",;|\t");
    let field = |name| Field::find(&FIELDS, trim(name, " \t,;|\"'*"));
    let (first, second) = (field(first)?, field(rest)?);
    Some((first, rest.chars().next()?)).filter(|_| first != second)
}

/// The one row below a table's header.
fn table_row(rows: &str, delimiter: char) -> Result<[&str; 2]> {
    let mut rows = rows.split('\n').filter(|row| !is_blank(row));
    let mut cells = cells(trim(rows.next().unwrap_or_default(), " "), delimiter);
    if rows.next().is_some() {
        return Err(Cause::SeveralExamples.into());
    }
    // Blank cells are a frame or padding, unless a part is missing.
    if cells.len() > 2 {
        cells.retain(|cell| !is_blank(cell));
    }
    two(&cells)
}

fn two<'a>(parts: &[&'a str]) -> Result<[&'a str; 2]> {
    match *parts {
        [] => Ok([""; 2]),
        [only] => Ok([only, ""]),
        [first, second] => Ok([first, second]),
        _ => Err(Cause::TooManyValues { found: parts.len(), needed: 2 }.into()),
    }
}

fn parts(body: &str) -> Result<Parts> {
    let (line, below) = until(body, "\n");
    if let Some((field, delimiter)) = header(line) {
        return Ok(in_order(field, table_row(below, delimiter)?));
    }
    // Both lists' lengths may come first, on a line of their own.
    let (first, second) = until(line.trim(), " ");
    if count(first).and(count(second.trim())).is_some() {
        let [strings, chord] = two(&split(below)?)?;
        return Ok([[first, " ", strings].concat(), [second, " ", chord].concat()]);
    }
    let text = Labelled::read(body)?;
    let (field, parts) = match &text.fields {
        [None, None] => (0, two(&split(&text.all)?)?),
        [Some(_), Some(_)] if !is_blank(&text.rest) => {
            let stray = Cause::StrayText { found: excerpt(bare(&text.rest)) };
            return Err(text.unknown.map_or(stray, |name| Field::unknown(&FIELDS, name)).into());
        }
        [Some(strings), Some(chord)] => (0, [&**strings, chord]),
        // One label is enough. The other part stands before it, or clearly apart after its value.
        [Some(value), None] | [None, Some(value)] => {
            let field = usize::from(text.fields[0].is_none());
            match split(bare(value)).as_deref() {
                Ok(&[own, other]) if is_blank(&text.rest) && has_any(bare(value), "\n;{[\"'") => {
                    (field, [own, other])
                }
                _ => (field, [&**value, &text.rest]),
            }
        }
    };
    Ok(in_order(field, parts))
}

/// `first` belongs to `field`, and `second` to the other one.
fn in_order(field: usize, [first, second]: [&str; 2]) -> Parts {
    let parts = if field == 0 { [first, second] } else { [second, first] };
    parts.map(|part| bare(part).to_owned())
}

/// `part` without the punctuation of the call, object or declaration that it stood in.
fn bare(part: &str) -> &str {
    let tally = |text: &str, set: &str| text.chars().filter(|&c| is_in(c, set)).count() as isize;
    let mut part = trim_end(trim_start(part, " \t\n,;=<>&!*)]}"), " \t\n,;*([{");
    if let Some(rest) = part.strip_prefix("[]") {
        part = trim_start(rest, " =");
    }
    let mut unopened = tally(part, ")]}") - tally(part, "([{");
    while unopened > 0
        && let Some(rest) = part.strip_suffix([')', ']', '}'])
    {
        (part, unopened) = (trim_end(rest, " \t\n,;"), unopened - 1);
    }
    while unopened < 0 && starts_with_any(part, "(") {
        (part, unopened) = (part.slice(1..).trim_start(), unopened + 1);
    }
    part
}
