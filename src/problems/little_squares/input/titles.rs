//! Telling the words and column names above a grid from its rows.

use super::cells::{is_blank, is_cell, shows_empty};

/// Whether `line` is words. A row with a typo in it is not, and must be reported.
pub(super) fn is_words(line: &str) -> bool {
    let line = without_hashes(line);
    // These letters look like cells.
    let letters = line.chars().filter(|&c| c.is_alphabetic() && !"oOxXlI".contains(c));
    // One letter repeated may be a row too, but a Hangul syllable is a word.
    let is_word = |first| ('가'..='힣').contains(&first) || letters.clone().any(|c| c != first);
    let cells = line.chars().filter(|&c| is_cell(c) && !c.is_ascii_alphanumeric()).count();
    let is_prose = line.contains(' ') && letters.clone().count() > 2 * cells;
    letters.clone().next().is_some_and(is_word) && (cells == 0 || is_prose)
}

/// Whether `text` may stand before a label, as "My" does in `My board:`.
pub(super) fn is_lead(text: &str) -> bool {
    is_words(text) && !text.trim_start().starts_with(is_cell) && !text.contains(['"', '['])
}

/// `text` without a label of several words, such as `Level 3:`, or YAML's marks before a block.
pub(super) fn without_lead(text: &str) -> &str {
    let (line, below) = text.trim_start().split_once('\n').unwrap_or((text.trim_start(), ""));
    match line.split_once(':') {
        Some((lead, _)) if is_lead(lead) => {
            text.trim_start()[lead.len() + 1..].trim_start_matches(' ')
        }
        _ if matches!(line.trim_end(), "---" | "|") && !below.is_empty() => below,
        _ => text,
    }
}

/// Whether `line` is laid out as the next row is, so that its words are spoilt cells or stray text.
pub(super) fn is_like_row(line: &str, below: &str) -> bool {
    let next = below.lines().find(|next| !next.trim_matches(' ').is_empty()).unwrap_or_default();
    // Below a title that is part of the sheet, a blank row could be a gap or empty cells.
    let is_in_sheet = line.ends_with([',', ';', '\t']) && !shows_empty(below);
    let line = without_hashes(line);
    let Some(first) = runs_of_cells(next).next() else {
        return is_blank(next) && (is_in_sheet || runs_of_cells(line).next().is_some());
    };
    let shape = |run: &str| (run.chars().count(), run.starts_with(['0', '1']));
    let (width, is_digits) = shape(first);
    let alike = runs_of_cells(line).filter(|run| shape(run) == (width, is_digits)).count();
    let has_typo = is_digits
        && line.len() == next.trim().len()
        && line.contains(['0', '1'])
        && !line.contains(' ');
    // Spaced cells make a row only if nearly all of them are there.
    has_typo || (alike > 0 && (width > 1 || alike + 1 >= runs_of_cells(next).count()))
}

/// `text` without a first line that names its columns in order, as `A,B,C`, `c1,c2` and `0,1,2,3` do.
pub(super) fn without_column_names(text: &str) -> &str {
    let Some((line, below)) = text.trim_start().split_once('\n') else { return text };
    let names = line
        .trim_matches(['|', ' '])
        .split([',', ';', '\t', '|'])
        .map(|name| name.trim_matches([' ', '"']));
    let first = names.clone().next().unwrap_or_default();
    let prefix = first.trim_end_matches(['0', '1']);
    let name_at = |index: usize| match first {
        "A" | "a" => {
            char::from_u32(u32::from(first.as_bytes()[0]) + index as u32).map(String::from)
        }
        _ if shows_empty(prefix) || prefix.starts_with(is_cell) => None,
        _ => Some(format!("{prefix}{}", index + usize::from(first.ends_with('1')))),
    };
    // `0,1,2` could be a row with one typo, and `1,2` a size.
    let is_header = names
        .clone()
        .enumerate()
        .all(|(index, name)| name_at(index).is_some_and(|own| own == name))
        && names.count() >= if prefix.is_empty() { 4 } else { 2 };
    if is_header && !below.trim().is_empty() { below } else { text }
}

/// `line` without the marks of a Markdown heading.
fn without_hashes(line: &str) -> &str {
    line.trim_start_matches('#').strip_prefix(' ').unwrap_or(line).trim()
}

/// The runs of cells in `line` that are not part of a word.
fn runs_of_cells(line: &str) -> impl Iterator<Item = &str> {
    let runs = line.split(|c| " \t,;|\"'{}[]()/".contains(c));
    runs.filter(|run| !run.is_empty() && run.chars().all(is_cell))
}
