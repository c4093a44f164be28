//! What may stand above a grid, or before it on its first line.

use super::Read;
use super::literal::json_value;
use super::rows::{cells_are_apart, is_blank, is_cell, shows_empty};
use crate::Meter;
use crate::text::scan::{
    Slice, Trimmed, has_any, pieces, starts_with_any, trim, trim_end, trim_start, until,
};

/// `body` from the grid on, without titles above it or the code that leads up to it.
pub(crate) async fn without_heading<'a>(mut body: &'a str, meter: &Meter) -> Read<&'a str> {
    for _ in 0..8 {
        if let Some(value) = json_value(body, meter).await? {
            return Ok(value);
        }
        let start = body.len() - body.trimmed_start().len();
        let line = until(body.slice(start..), "\n").0;
        let below = body.slice(start + line.len()..);
        let is_heading = || {
            // YAML's start of a document, or a CSV file's column names.
            line.trimmed() == "---"
                || is_column_names(line)
                || (is_title(line) && !is_like_row(line, below))
        };
        body = match label_length(line) {
            // YAML puts a bar before a block of lines.
            Some(length) if line.slice(length..).trimmed() == "|" => below,
            Some(length) => trim_start(body.slice(start + length..), " "),
            None if !below.trimmed().is_empty() && is_heading() => below,
            None => break,
        };
    }
    Ok(body)
}

/// How much of `line` is a label or code, as in `board = `, `winner(` or `new String[]`.
fn label_length(line: &str) -> Option<usize> {
    let bytes = &line.as_bytes()[..line.len().min(200)];
    let mut has_word = false;
    let mut length = None;
    for (at, &byte) in bytes.iter().enumerate() {
        let before = if at > 0 { bytes[at - 1] } else { b' ' };
        match (before, byte) {
            (_, b'#') | (b'.', b'.') => break,
            // The grid has begun, so a later label must not hide it.
            (b'"' | b'\'' | b'[' | b'{', b'.' | b'0' | b'1' | b'X' | b'x' | 0xe2)
                if length.is_some() || !has_word =>
            {
                break;
            }
            (_, b'=' | b':') | (b'[', b']') if has_word => length = Some(at + 1),
            (b'a'..=b'z', b'(' | b'!' | b'>') => length = Some(at + 1),
            // Hangul starts with these bytes.
            _ => {
                has_word |= (byte.is_ascii_alphabetic() && byte | 32 != b'x')
                    || (0xea..=0xed).contains(&byte)
            }
        }
    }
    let cells_first = line.starts_with(is_cell);
    length.filter(|_| !cells_first)
}

/// A title is words. A row with a typo in it is not, and must be reported.
fn is_title(line: &str) -> bool {
    let line = without_hashes(line);
    let is_letter = |c: &char| {
        matches!(c, 'a'..='z' | 'A'..='Z' | '가'..='힣')
            && !matches!(c, 'o' | 'O' | 'x' | 'X' | 'l' | 'I')
    };
    let mut letters = line.chars().filter(is_letter);
    if !letters.next().is_some_and(|first| !first.is_ascii() || letters.any(|c| c != first)) {
        return false;
    }
    let cells = line.chars().filter(|&c| is_cell(c) && !c.is_ascii_alphanumeric()).count();
    let prose = line.contains(' ') && line.chars().filter(is_letter).count() > 2 * cells;
    let spaced_cells = line.is_ascii() && cells_are_apart(line);
    let opens_list = has_any(line, "[{") && !has_any(line, "]}");
    (cells == 0 || prose) && !spaced_cells && !opens_list
}

/// `line` without the marks of a Markdown heading.
fn without_hashes(line: &str) -> &str {
    let heading = trim_start(line, "#");
    if heading.starts_with(' ') { heading.trimmed() } else { line.trimmed() }
}

/// Whether `line` names columns in order, as `A,B,C`, `c1,c2` and `0,1,2,3` do.
fn is_column_names(line: &str) -> bool {
    let mut names = pieces(trim(line, "| "), ",;\t|").map(|name| trim(name, " \""));
    let first = names.next().unwrap_or_default();
    let prefix = trim_end(first, "01");
    let is_lettered = matches!(first, "A" | "a");
    let is_numbered =
        prefix.len() + 1 == first.len() && !shows_empty(prefix) && !prefix.starts_with(is_cell);
    if !is_lettered && !is_numbered {
        return false;
    }
    let mut count = 1;
    let in_order = names.all(|name| {
        count += 1;
        if is_lettered {
            matches!(name.as_bytes(), &[letter] if usize::from(letter) + 1 == usize::from(first.as_bytes()[0]) + count)
        } else {
            let number = name.strip_prefix(prefix).and_then(|number| number.parse::<u64>().ok());
            number == Some((count - usize::from(first.ends_with('0'))) as u64)
        }
    });
    // `0,1,2` could be a row with one typo, and `1,2` a size.
    in_order && count >= if prefix.is_empty() { 4 } else { 2 }
}

/// The runs of cells in `line` that are not part of a word.
fn runs_of_cells(line: &str) -> impl Iterator<Item = &str> {
    pieces(line, " \t\n,;|\"'{}[]()/").filter(|run| !run.is_empty() && run.chars().all(is_cell))
}

/// Whether `line` is laid out as the row below it is, so that its words are spoilt cells or stray text.
fn is_like_row(line: &str, below: &str) -> bool {
    // Below a title that is part of the sheet, a blank row could be a gap or empty cells.
    let is_in_sheet = line.ends_with([',', ';', '\t']) && !shows_empty(below);
    let line = without_hashes(line);
    let next = pieces(below, "\n").find(|next| !trim(next, " ").is_empty()).unwrap_or_default();
    let Some(first) = runs_of_cells(next).next() else {
        return is_blank(next) && (is_in_sheet || runs_of_cells(line).next().is_some());
    };
    let (width, is_digits) = (first.chars().count(), starts_with_any(first, "01"));
    let is_alike =
        |run: &&str| run.chars().count() == width && starts_with_any(run, "01") == is_digits;
    let alike = runs_of_cells(line).filter(is_alike).count();
    let has_typo = is_digits
        && line.len() == next.trimmed().len()
        && line.contains(['0', '1'])
        && !line.contains(' ');
    // Spaced cells make a row only if nearly all of them are there.
    has_typo || (alike > 0 && (width > 1 || alike + 1 >= runs_of_cells(next).count()))
}
