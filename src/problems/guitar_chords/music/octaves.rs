//! The octave of each open string, where a tuning does not state it.

use super::{Note, Preset};

/// Each instrument's leeway and usual MIDI numbers. The leeway is the semitones, in all, by which
/// single strings may be retuned. Basses have none, or a guitar's open tunings would pass for theirs.
const INSTRUMENTS: [(i16, &[u8]); 12] = [
    (13, &[40, 45, 50, 55, 59, 64]),         // guitar, down to baritone
    (13, &[35, 40, 45, 50, 55, 59, 64]),     // seven-string
    (13, &[30, 35, 40, 45, 50, 55, 59, 64]), // eight-string
    (13, &[25, 30, 35, 40, 45, 50, 55, 59, 64]), // nine-string
    (0, &[28, 33, 38, 43]),                  // bass
    (0, &[23, 28, 33, 38, 43]),              // five-string bass
    (0, &[28, 33, 38, 43, 48]),              // the same with a high C
    (0, &[23, 28, 33, 38, 43, 48]),          // six-string bass
    (4, &[50, 55, 59, 64]),                  // baritone ukulele
    (2, &[67, 60, 64, 69]),                  // ukulele
    (4, &[55, 62, 69, 76]),                  // mandolin, down to mandola
    (3, &[67, 50, 55, 59, 62]),              // banjo
];
/// F♯0. A slacker string has no pitch to speak of.
const LOWEST: i16 = 18;

/// Each open string's MIDI number. Where no octave is given, they are those of the preset with
/// these notes or of the likeliest instrument. Otherwise they rise from string to string.
pub(super) fn keys(notes: &[Note], octaves: &[Option<u8>]) -> Vec<i16> {
    if octaves.iter().all(Option::is_none) {
        if let Some(preset) = Preset::with(notes) {
            let (notes, octaves): (Vec<_>, Vec<_>) =
                preset.parsed().iter().map(|string| (string.note, string.octave)).unzip();
            return keys(&notes, &octaves);
        }
        if let Some(keys) = in_pairs(notes, octaves).or_else(|| likeliest(notes)) {
            return keys;
        }
    }
    let mut below = if notes.len() > 4 { 34 } else { 46 };
    let key = |(note, octave): (&Note, &Option<u8>)| {
        let above = below + 1 + (i16::from(note.pitch()) - below - 1).rem_euclid(12);
        // Many strings would rise out of hearing, so they start again lower down.
        let guess = if above > 84 { above - 36 } else { above };
        below = octave.map_or(guess, |n| 12 * (i16::from(n) + 1) + i16::from(note.height()));
        below
    };
    notes.iter().zip(octaves).map(key).collect()
}

/// Doubled strings are in unison, but a twelve-string's four low pairs start an octave up.
fn in_pairs(notes: &[Note], octaves: &[Option<u8>]) -> Option<Vec<i16>> {
    let mut courses = Vec::new();
    for pair in notes.chunks(2) {
        match pair {
            [first, second] if first == second && notes.len() >= 8 => courses.push(*first),
            _ => return None,
        }
    }
    let single = keys(&courses, octaves);
    let octave_up = |string| notes.len() == 12 && string < 8 && string % 2 == 0;
    Some(
        (0..notes.len())
            .map(|string| single[string / 2] + 12 * i16::from(octave_up(string)))
            .collect(),
    )
}

/// The keys on the instrument that takes the least retuning to reach `notes`, if any can.
fn likeliest(notes: &[Note]) -> Option<Vec<i16>> {
    let (mut least, mut best) = (i16::MAX, None);
    for &(leeway, usual) in INSTRUMENTS.iter().filter(|(_, usual)| usual.len() == notes.len()) {
        // Strings go a long way down together, but break if they go far up.
        for shift in -9..3 {
            let (mut keys, mut retuned, mut dropped) = (Vec::new(), 0, false);
            for (note, &usual) in notes.iter().zip(usual) {
                let from = i16::from(usual) + shift;
                let by = (i16::from(note.pitch()) - from + 6).rem_euclid(12) - 6;
                // Dropping the first string is too common to count as retuning.
                if keys.is_empty() && (-4..0).contains(&by) {
                    dropped = true;
                } else {
                    retuned += by.abs();
                }
                keys.push(from + by);
            }
            let effort = 4 * retuned + 2 * i16::from(dropped) + shift.abs();
            if retuned <= leeway && keys[0] >= LOWEST && effort < least {
                (least, best) = (effort, Some(keys));
            }
        }
    }
    best
}
