//! Sliding and widening a window of frets until the chord fits in it.

use serde::Serialize;

use super::matching::{Crowd, Matching};
use super::tuning::MAX_STRINGS;
use super::{Chording, Note};
use crate::Meter;

/// The `width` frets from `start` on. Open strings are always allowed besides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FretWindow {
    pub start: u8,
    pub width: u8,
}

impl FretWindow {
    /// Narrowest first. The neck repeats after 12 frets, so no window need start later.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let pressed = (0..144).map(|index| Self { start: index % 12 + 1, width: index / 12 + 1 });
        std::iter::once(Self { start: 1, width: 0 }).chain(pressed)
    }

    /// One bit for each pitch that a string tuned to `open` sounds inside the window.
    pub(super) fn pressed_pitches(self, open: Note) -> u16 {
        let bits = ((1u32 << self.width) - 1) << ((open.pitch() + self.start) % 12);
        (bits | bits >> 12) as u16 & 0xfff
    }

    /// The chord's pitches that each string sounds, open or inside the window.
    pub(super) fn reach(self, chording: &Chording) -> [u16; MAX_STRINGS] {
        let chord = chording.chord().pitches();
        let mut reach = [0; MAX_STRINGS];
        for (reach, &open) in reach.iter_mut().zip(chording.strings()) {
            *reach = (self.pressed_pitches(open) | 1 << open.pitch()) & chord;
        }
        reach
    }

    /// The frets that the window allows, from the open string up.
    pub(super) fn frets(self) -> impl Iterator<Item = u8> {
        std::iter::once(0).chain(self.start..self.start + self.width)
    }

    /// Each string at its matched pitch, or else at its lowest chord note.
    pub(super) fn fingering(self, chording: &Chording, matching: &Matching) -> Vec<u8> {
        let chord = chording.chord().pitches();
        let fret = |(open, matched): (&Note, Option<u8>)| {
            let wanted = matched.map_or(chord, |pitch| 1 << pitch);
            self.frets().find(|fret| wanted >> ((open.pitch() + fret) % 12) & 1 == 1).unwrap_or(0)
        };
        chording.strings().iter().zip(matching.0).map(fret).collect()
    }
}

/// Why the chord does not fit in a window.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum Failure {
    /// This string has no chord note to sound.
    Silent { string: usize },
    /// These notes can reach only these strings, which are one too few, or none.
    Crowded { notes: Vec<Note>, strings: Vec<usize> },
}

/// A [`Failure`] before anyone has asked to read it.
#[derive(Clone, Copy)]
pub(super) enum Misfit {
    Silent(usize),
    Crowded(Crowd),
}

impl Misfit {
    pub fn explain(self, chording: &Chording) -> Failure {
        match self {
            Self::Silent(string) => Failure::Silent { string },
            Self::Crowded(Crowd { pitches, strings }) => {
                let mut notes = chording.chord().notes().to_vec();
                notes.retain(|note| pitches >> note.pitch() & 1 == 1);
                let strings =
                    (0..MAX_STRINGS).filter(|string| strings >> string & 1 == 1).collect();
                Failure::Crowded { notes, strings }
            }
        }
    }
}

/// Whether every string has a pitch in `reach`, and each of `notes` a string of its own.
pub(super) fn fit(reach: &[u16], notes: &[Note]) -> Result<Matching, Misfit> {
    if let Some(string) = reach.iter().position(|&pitches| pitches == 0) {
        return Err(Misfit::Silent(string));
    }
    Matching::of(reach, notes.iter().map(|note| note.pitch())).map_err(Misfit::Crowded)
}

/// The first window that the chord fits in. `observe` sees those before it. Its work is windows.
pub(super) fn search(
    chording: &Chording,
    meter: &Meter,
    mut observe: impl FnMut(FretWindow, Misfit),
) -> (FretWindow, Matching) {
    let strings = chording.strings().len();
    for window in FretWindow::all() {
        meter.count(1);
        match fit(&window.reach(chording)[..strings], chording.chord().notes()) {
            Ok(matching) => return (window, matching),
            Err(misfit) => observe(window, misfit),
        }
    }
    unreachable!("twelve frets hold every note on every string")
}

pub(super) fn best_frets(chording: &Chording, meter: &Meter) -> Vec<u8> {
    let (window, matching) = search(chording, meter, |_, _| {});
    window.fingering(chording, &matching)
}
