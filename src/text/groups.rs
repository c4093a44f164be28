//! Bracketed lists in pasted code.

use std::ops::Range;

/// Where `text` has brackets, opened by one of `opening`, that hold something but no others.
/// The brackets are part of each range.
pub(crate) fn innermost_groups<'a>(
    text: &'a str,
    opening: &'a str,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let mut open: Option<(usize, u8)> = None;
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        if opening.as_bytes().contains(&byte) {
            open = Some((at, if byte == b'(' { b')' } else { byte + 2 }));
        }
        let (start, _) = open.take_if(|(_, closing)| *closing == byte)?;
        (at > start + 1).then_some(start..at + 1)
    })
}
