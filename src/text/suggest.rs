//! What an error quotes and suggests.

/// The start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(32) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The name in `known` that `found` is most likely a typo of, if any is close.
pub(crate) fn nearest<'a>(found: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let found = found.trim().as_bytes();
    let mut best: Option<(usize, &str)> = None;
    for name in known.into_iter().filter(|name| name.len().abs_diff(found.len()) <= 3) {
        let edits = distance(found, name.as_bytes());
        if edits <= (name.len() + 1) / 4 && best.is_none_or(|(fewest, _)| edits < fewest) {
            best = Some((edits, name));
        }
    }
    best.map(|(_, name)| name.to_owned())
}

/// Edits between two words, ignoring case. Swapping two neighbours is one edit.
fn distance(a: &[u8], b: &[u8]) -> usize {
    let same = |i: usize, j: usize| a[i - 1].eq_ignore_ascii_case(&b[j - 1]);
    let width = b.len() + 1;
    let mut edits = vec![0; (a.len() + 1) * width];
    for at in 0..edits.len() {
        let (i, j) = (at / width, at % width);
        edits[at] = if i == 0 || j == 0 {
            i + j
        } else {
            let swapped = i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j);
            (edits[at - width - 1] + usize::from(!same(i, j)))
                .min(edits[at - width].min(edits[at - 1]) + 1)
                .min(if swapped { edits[at - 2 * width - 2] + 1 } else { usize::MAX })
        };
    }
    edits[edits.len() - 1]
}
