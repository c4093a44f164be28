//! Bracketed lists in pasted code.

use std::ops::Range;

use super::scan::pieces;

/// Where `text` has brackets, opened by one of `opening`, that hold something but no others.
/// The brackets are part of each range.
pub(crate) fn innermost_groups<'a>(
    text: &'a str,
    opening: &'a str,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let (mut open, mut next) = (None, 0);
    pieces(text, "{}[]()").filter_map(move |piece| {
        let at = next + piece.len();
        let byte = *text.as_bytes().get(at)?;
        next = at + 1;
        if matches!(byte, b'{' | b'[' | b'(') && opening.as_bytes().contains(&byte) {
            open = Some((at, if byte == b'(' { b')' } else { byte + 2 }));
        }
        let (start, _) = open.take_if(|(_, closing)| *closing == byte)?;
        (at > start + 1).then_some(start..next)
    })
}
