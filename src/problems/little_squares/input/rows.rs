//! Cutting a grid into rows. A row is an inner list, or else a quoted text, or else a line.

use super::Board;
use super::cells::{BETWEEN_CELLS, Cells, cells_are_apart, is_blank, shows_empty};
use crate::Cause;

const OPENING: [char; 3] = ['{', '[', '('];
const CLOSING: [char; 3] = ['}', ']', ')'];
const BRACKETS: [char; 6] = ['{', '[', '(', '}', ']', ')'];
const QUOTES: [char; 2] = ['"', '\''];

pub(super) fn read(text: &str) -> Result<Board, Cause> {
    let mut cells = Cells::new(shows_empty(text));
    let list = without_bullets(text);
    let text = list.as_deref().unwrap_or(text);
    let is_list = text.trim_start().starts_with(OPENING);
    let is_wrapping = |c: char| BRACKETS.contains(&c) || c.is_whitespace() || c == ';';
    let inner = if is_list { text.trim_matches(is_wrapping) } else { text };
    let has_two_lists = inner.split_once(CLOSING).is_some_and(|(_, rest)| rest.contains(OPENING));
    let opens_twice = || text.trim_start()[1..].trim_start().starts_with(OPENING);
    let is_nested = is_list && (has_two_lists || (opens_twice() && cells_are_apart(inner)));
    // A CSV file may put each cell in quotes.
    let is_csv = !is_list && inner.trim().contains('\n') && cells_are_apart(inner);
    if is_nested {
        add_lists(&mut cells, text)?;
    } else if inner.contains(QUOTES) && !is_csv {
        add_quoted(&mut cells, inner)?;
    } else {
        add_lines(&mut cells, &lines(inner))?;
    }
    cells.finish()
}

/// A YAML list as plain lines, or as nested brackets if its rows are lists too.
fn without_bullets(text: &str) -> Option<String> {
    // In `- - X` the dashes may be the empty cells.
    let may_be_list = text.trim_start().starts_with("- ")
        && (shows_empty(text) || text.contains(['"', '\'', '[']) || !cells_are_apart(text));
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let items: Vec<&str> =
        lines.map(|line| line.strip_prefix("- ").filter(|_| may_be_list)).collect::<Option<_>>()?;
    if !items.first()?.starts_with("- ") {
        return Some(items.join("\n"));
    }
    Some(format!("[[{}]]", items.join(",")[2..].replace(",- ", "],[")))
}

fn add_lists(cells: &mut Cells, text: &str) -> Result<(), Cause> {
    let mut is_open = false;
    for piece in text.split_inclusive(BRACKETS) {
        let items = piece.trim_end_matches(BRACKETS);
        if is_open
            && !piece.ends_with(OPENING)
            && !items.trim().is_empty()
            && cells_are_apart(items)
        {
            cells.list_row(items)?;
        } else if !is_blank(items) {
            // Anything between the lists is read too, so that it is refused and not lost.
            cells.row(items)?;
        }
        is_open = piece.ends_with(OPENING);
    }
    Ok(())
}

fn add_quoted(cells: &mut Cells, text: &str) -> Result<(), Cause> {
    // Python's triple quotes hold lines, and are not two empty rows.
    let text = text.trim().replace("\"\"\"", "\"").replace("'''", "'");
    for (index, piece) in text.split(QUOTES).enumerate() {
        let is_quoted = index % 2 == 1;
        let is_one_row = is_quoted && !piece.contains(['\n', '/']);
        // Code may join its strings with a plus.
        for row in piece
            .split(['\n', '/'])
            .filter(|row| is_one_row || !(is_blank(row) || row.trim() == "+"))
        {
            if is_quoted { cells.exact_row(row) } else { cells.row(row) }?;
        }
    }
    Ok(())
}

/// The lines of `text`. On one line, other marks stand for the line breaks.
fn lines(text: &str) -> Vec<&str> {
    let line = text.trim();
    let is_inside = |mark| line.trim_matches(mark).contains(mark);
    let is_apart = cells_are_apart(line);
    // `#;#` is two rows, but a blank shows that `#;;#` is a spreadsheet's one.
    let has_blank = is_apart
        && !shows_empty(line)
        && !line.contains([',', '\t', '|'])
        && (line.starts_with(';') || line.contains(";;"));
    let mut lines: Vec<&str> = match () {
        _ if line.contains('\n') => {
            text.lines().map(|line| line.trim_end_matches(['/', '\\'])).collect()
        }
        _ if is_inside('/') => line.split('/').collect(),
        _ if has_blank => text.lines().collect(),
        _ if is_inside(';') => line.split(';').collect(),
        _ if is_apart => text.lines().map(|line| line.trim_end_matches(';')).collect(),
        _ if is_inside('|') => line.split('|').collect(),
        _ => line.split(BETWEEN_CELLS).map(|row| row.trim_matches('/')).collect(),
    };
    lines.retain(|line| !line.trim_matches(' ').is_empty() && !is_rule(line));
    if !line.contains('\n') {
        lines.iter_mut().for_each(|row| *row = row.trim_matches(' '));
    }
    lines
}

/// Whether `line` is the one under a Markdown table's header, or around a drawn box.
fn is_rule(line: &str) -> bool {
    line.trim_matches([' ', '|', '+', ':', '-']).is_empty()
        && line.contains("--")
        && line.contains(['|', '+'])
}

fn add_lines(cells: &mut Cells, lines: &[&str]) -> Result<(), Cause> {
    let mut rows = lines.iter().filter(|line| !is_blank(line));
    if cells.shows_empty {
        return rows.try_for_each(|row| cells.row(row));
    }
    // No cell is marked as empty, so the blanks of a spreadsheet are.
    let is_sheet = |&delimiter: &char| {
        lines.iter().any(|line| line.contains(delimiter))
            && lines
                .iter()
                .flat_map(|line| items(line, delimiter))
                .all(|item| item.chars().count() <= 1)
    };
    if let Some(delimiter) = ['\t', ',', '|', ';'].into_iter().find(is_sheet) {
        return lines.iter().try_for_each(|line| {
            items(line, delimiter).try_for_each(|item| cells.item(item))?;
            cells.end_row()
        });
    }
    // A wide gap or an uneven margin may be meant as empty cells too, and is refused.
    let indent = |row: &str| row.len() - row.trim_start_matches([' ', '\t']).len();
    let margin = rows.clone().map(|row| indent(row)).min().unwrap_or(0);
    let has_gap = lines.len() > 1
        && rows.clone().any(|row| indent(row) > margin || row.trim().contains("  "));
    rows.try_for_each(|row| {
        if has_gap { cells.exact_row(row[margin..].trim_end()) } else { cells.row(row) }
    })
}

/// The items of a spreadsheet's or a Markdown table's row.
fn items(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let unframed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    unframed.unwrap_or(line).split(delimiter).map(|item| item.trim_matches([' ', '\t', '"', '\'']))
}
