//! The strings that a tuning's name stands for.

use super::presets::{MORE_PRESETS, PRESETS};
use super::spelling::ParsedNote;
use crate::text::is_among;

/// Longer than any name.
const MAX_BYTES: usize = 64;

/// Each string as a degree of the lowest one's major scale, its alteration, and its semitones above it.
type Pattern = [(u8, i8, i8); 6];
const DROP: Pattern = [(1, 0, 0), (5, 0, 7), (1, 0, 12), (4, 0, 17), (6, 0, 21), (2, 0, 26)];
const STANDARD: Pattern = [(1, 0, 0), (4, 0, 5), (7, -1, 10), (3, -1, 15), (5, 0, 19), (1, 0, 24)];

/// The strings of the tuning called `text`, whatever its case and spacing.
pub(super) fn strings(text: &str) -> Option<Vec<ParsedNote>> {
    if text.len() > MAX_BYTES {
        return None;
    }
    let key = squeezed(text);
    let mut name = key.as_str();
    for ending in ["tuning", "튜닝", "guitar", "기타"] {
        name = name.strip_suffix(ending).filter(|name| !name.is_empty()).unwrap_or(name);
    }
    let mut presets = PRESETS.iter().chain(&MORE_PRESETS);
    if let Some(preset) =
        presets.find(|preset| squeezed(preset.name) == name || is_among(name, preset.aliases))
    {
        return Some(preset.parsed());
    }
    if let Some(low) =
        ["dropped", "drop", "드롭", "드랍"].iter().find_map(|word| name.strip_prefix(word))
    {
        return derived(low, &DROP, 38);
    }
    derived(name.strip_prefix("standard").or(name.strip_suffix("standard"))?, &STANDARD, 40)
}

/// `pattern`, moved from the MIDI number `usual` to start on the note `low`.
fn derived(low: &str, pattern: &Pattern, usual: i8) -> Option<Vec<ParsedNote>> {
    let low = ParsedNote::whole(low).filter(|low| low.octave.is_none())?;
    // Strings are tuned down, or at most a semitone up.
    let lowest = usual + 1 - (usual + 1 - low.note.pitch() as i8) % 12;
    let string = |&(degree, alteration, above): &(u8, i8, i8)| {
        let note = low.note.degree(degree, alteration);
        ParsedNote::plain(note, Some(((lowest + above - note.height()) / 12 - 1) as u8))
    };
    Some(pattern.iter().map(string).collect())
}

fn squeezed(text: &str) -> String {
    text.replace([' ', '-', '_', '"', '\''], "").to_ascii_lowercase()
}
