//! What German names leave in doubt: whether B is B flat, and whether a small root is minor.

use super::spelling::ParsedNote;
use crate::Cause;

/// Reads a bare B as B flat if another note has a German ending.
///
/// An H alone does not settle it, since many players write H for B and still mean B by B.
pub(super) fn resolve_b(notes: &mut [ParsedNote]) -> Result<(), Cause> {
    let has_ending = notes.iter().any(|note| note.has_german_ending);
    let has_h = notes.iter().any(|note| note.is_h);
    for b in notes.iter_mut().filter(|note| note.is_bare_b) {
        if has_ending {
            b.note = b.note.degree(1, -1);
        } else if has_h {
            return Err(Cause::AmbiguousB);
        }
    }
    Ok(())
}

/// Refuses a German symbol such as `e/H` or `fis7`, whose small root may or may not mean minor.
pub(super) fn check_small_root(symbol: &str, written: &[ParsedNote]) -> Result<(), Cause> {
    let is_german = written.iter().any(|note| note.is_h || note.has_german_ending);
    match (symbol.as_bytes(), ParsedNote::leading(symbol)) {
        ([root @ b'a'..=b'z', ..], Some((_, rest))) if is_german && !names_its_quality(rest) => {
            let capital = char::from(root.to_ascii_uppercase());
            let root = &symbol[1..symbol.len() - rest.len()];
            let spelled = |quality| format!("{capital}{root}{quality}{rest}");
            Err(Cause::AmbiguousMinor {
                found: symbol.into(),
                minor: spelled("m"),
                major: spelled(""),
            })
        }
        _ => Ok(()),
    }
}

/// Whether what follows a root starts with a word or sign such as `m`, `dim` or `sus`.
fn names_its_quality(rest: &str) -> bool {
    let rest = rest.trim_start().as_bytes();
    !matches!(rest, [] | [b'/' | b'(' | b'1' | b'2' | b'6'..=b'9', ..] | [b'a', b'd', ..])
}
