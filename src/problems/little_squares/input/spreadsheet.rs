//! A table in which only the filled cells are marked, and blank cells are the empty ones.

use super::Read;
use super::rows::{Rows, shows_empty};
use crate::Meter;
use crate::text::scan::{Trimmed, has_any, has_twice, pieces, trim};

/// Reads the rows between each `separator`. `None` if `text` is not such a table.
pub(super) async fn read(text: &str, separator: &str, meter: &Meter) -> Option<Read> {
    if shows_empty(text) {
        return None;
    }
    let is_row = |line: &&str| !is_rule(line) && !trim(line, " ").is_empty();
    // On one line, `"#","#"` and `#;#` are two rows, unless a blank shows that they are cells.
    let has_rows = pieces(text, separator).filter(is_row).nth(1).is_some();
    let padding = if has_rows { " \t\"'" } else { " \t" };
    'delimiters: for mark in ["\t", ",", "|", ";"] {
        meter.read(text).await;
        let parts_rows =
            || !has_rows && !text.trimmed_start().starts_with(';') && !has_twice(text, b';');
        if mark == separator || !has_any(text, mark) || (mark == ";" && parts_rows()) {
            continue;
        }
        // A fault counts only once all the fields have turned out to be cells.
        let (mut rows, mut read) = (Rows::default(), Ok(()));
        for line in pieces(text, separator) {
            meter.read("").await;
            if !is_row(&line) {
                continue;
            }
            for field in pieces(unframed(line), mark) {
                meter.read(field).await;
                let cell = trim(field, padding);
                if cell.chars().nth(1).is_some() || (!has_rows && has_any(field, "/;")) {
                    continue 'delimiters;
                }
                read = read.and_then(|()| rows.field(cell));
            }
            read = read.and_then(|()| rows.end_row());
        }
        return Some(read.and_then(|()| rows.finish()));
    }
    None
}

/// A Markdown table's row without its outer bars.
fn unframed(line: &str) -> &str {
    line.trimmed().strip_prefix('|').and_then(|line| line.strip_suffix('|')).unwrap_or(line)
}

/// Whether `line` is the one under a Markdown table's header, or around a drawn box.
pub(super) fn is_rule(line: &str) -> bool {
    trim(line, " |+:-").is_empty() && has_twice(line, b'-') && has_any(line, "|+")
}
