use serde::Serialize;

use super::fast::{self, FretWindow, fit};
use super::trace::fast::step_of;
use super::{Fingering, GuitarChords, GuitarInput, MAX_TRACED_STRINGS, Note};
use crate::{Answer, Divergence, Meter, Method, Pitfall, Result, Study};

const MAX_LISTED: usize = 12;

/// All the fingerings that tie for the least stretch.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GuitarChordsDetails"))]
pub struct Details {
    /// How many fingerings have the least stretch, in decimal digits. Those that only repeat
    /// another an octave up are not counted.
    pub count: String,
    /// The first twelve of them, from the nut up.
    pub best: Vec<Fingering>,
}

/// The known wrong solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GuitarChordsPitfallKind"))]
#[serde(rename_all = "kebab-case")]
pub enum PitfallKind {
    /// Looking only at frets 0 to 11.
    OneOctave,
    /// Counting an open string as fret 0.
    OpenAsZero,
    /// Not checking that every note sounds.
    NoCoverage,
}

impl Study for GuitarChords {
    type Details = Details;
    type Mistake = PitfallKind;

    async fn details_metered(input: &GuitarInput, _seed: u32, meter: &Meter) -> Details {
        let width = fast::search(input, meter, |_, _| {}).0.width;
        let (mut count, mut best) = (0, Vec::new());
        // No narrower window works, so each fingering lies in exactly one of these.
        for window in FretWindow::all().filter(|window| window.width == width) {
            count += count_in(input, window);
            list_in(input, window, &mut Vec::new(), &mut best);
            meter.spend((input.strings().len() as u64) << input.chord().notes().len()).await;
        }
        Details { count: count.to_string(), best }
    }

    fn divergence(input: &GuitarInput, kind: &PitfallKind) -> Option<Divergence> {
        let (right, _) = fast::search(input, &Meter::default(), |_, _| {});
        let step = step_of(first_accepted(input, *kind)?, right) as u32;
        let traced = input.strings().len() <= MAX_TRACED_STRINGS;
        traced.then_some(Divergence { method: Method::Fast, step })
    }

    async fn pitfalls_metered(
        input: &GuitarInput,
        meter: &Meter,
    ) -> Result<Vec<Pitfall<PitfallKind>>> {
        let right = Answer::Number(fast::search(input, meter, |_, _| {}).0.width.into());
        let run = |kind, example| {
            let answer =
                first_accepted(input, kind).map(|window| Answer::Number(window.width.into()));
            Pitfall::new(kind, answer, right, example)
        };
        Ok(vec![
            run(PitfallKind::OneOctave, "E F; F# D#"),
            run(PitfallKind::OpenAsZero, "E A D G B E; E G# B"),
            run(PitfallKind::NoCoverage, "E A D G B E; E7"),
        ])
    }
}

/// The window at which the search stops, when it has the fault `kind`.
fn first_accepted(input: &GuitarInput, kind: PitfallKind) -> Option<FretWindow> {
    let chord = input.chord();
    let works = |&FretWindow { start, width }: &FretWindow| {
        let window = match kind {
            PitfallKind::OneOctave => FretWindow { start, width: width.min(12 - start) },
            _ => FretWindow { start, width },
        };
        // Fret 0 sounds as fret 12 does, so a window that holds it is one that starts at 12.
        let free = kind != PitfallKind::OpenAsZero || width == 0;
        let reach = |&open: &Note| window.pressed_pitches(open) | u16::from(free) << open.pitch();
        let reach: Vec<u16> = input.strings().iter().map(|s| reach(s) & chord.pitches()).collect();
        fit(&reach, if kind == PitfallKind::NoCoverage { &[] } else { chord.notes() }).is_ok()
    };
    FretWindow::all().find(works)
}

/// Fingerings in `window` that miss no note, by inclusion and exclusion over the notes allowed.
fn count_in(input: &GuitarInput, window: FretWindow) -> i128 {
    let chord = input.chord().pitches();
    let with_only = |allowed: u16| {
        let choices = |&open: &Note| {
            let pressed = (window.pressed_pitches(open) & allowed).count_ones();
            i128::from(pressed + u32::from(allowed >> open.pitch() & 1))
        };
        let sign = if (chord ^ allowed).count_ones() % 2 == 1 { -1 } else { 1 };
        sign * input.strings().iter().map(choices).product::<i128>()
    };
    (0..=chord).filter(|allowed| allowed & !chord == 0).map(with_only).sum()
}

/// Adds the fingerings that start with `frets`. The matching prunes every dead end.
fn list_in(
    input: &GuitarInput,
    window: FretWindow,
    frets: &mut Vec<u8>,
    best: &mut Vec<Fingering>,
) {
    let strings = input.strings();
    let mut reach = window.reach(input);
    for ((reach, open), fret) in reach.iter_mut().zip(strings).zip(&*frets) {
        *reach &= 1 << ((open.pitch() + fret) % 12);
    }
    if best.len() == MAX_LISTED || fit(&reach[..strings.len()], input.chord().notes()).is_err() {
        return;
    }
    if frets.len() == strings.len() {
        return best.push(Fingering::new(input, frets.clone()));
    }
    for fret in window.frets() {
        frets.push(fret);
        list_in(input, window, frets, best);
        frets.pop();
    }
}
