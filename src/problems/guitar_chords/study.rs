use serde::Serialize;

use super::fast::{self, FretWindow, fit};
use super::{Chording, Fingering, GuitarChords, Note};
use crate::exact::Natural;
use crate::{Answer, Meter, Pitfall, Result, Study};

const MAX_LISTED: usize = 12;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GuitarChordsDetails"))]
pub struct Details {
    /// How many fingerings have the least stretch, in decimal digits. Those that only repeat
    /// another an octave up are not counted.
    pub count: String,
    /// The first twelve of them, from the nut up.
    pub best: Vec<Fingering>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GuitarChordsMistake"))]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// Looking only at frets 0 to 11.
    OneOctave,
    /// Counting an open string as fret 0.
    OpenAsZero,
    /// Not checking that every note sounds.
    NoCoverage,
}

impl Study for GuitarChords {
    type Details = Details;
    type Mistake = Mistake;

    async fn details_metered(chording: &Chording, _seed: u32, meter: &Meter) -> Details {
        let width = fast::search(chording, meter, |_, _| {}).0.width;
        let (mut count, mut best) = (0, Vec::new());
        // No narrower window works, so each fingering lies in exactly one of these.
        for window in FretWindow::all().filter(|window| window.width == width) {
            count += count_in(chording, window);
            list_in(chording, window, &mut Vec::new(), &mut best);
            meter.spend((chording.strings().len() as u64) << chording.chord().notes().len()).await;
        }
        let high = Natural::from((count >> 64) as u64).times(&Natural::power_of_two(64));
        Details { count: high.plus(&Natural::from(count as u64)).digits(), best }
    }

    async fn pitfalls_metered(chording: &Chording, meter: &Meter) -> Result<Vec<Pitfall<Mistake>>> {
        let right = Answer::Number(fast::search(chording, meter, |_, _| {}).0.width.into());
        let run =
            |mistake, example| Pitfall::new(mistake, wrongly(chording, mistake), right, example);
        Ok(vec![
            run(Mistake::OneOctave, "E F; F# D#"),
            run(Mistake::OpenAsZero, "E A D G B E; E G# B"),
            run(Mistake::NoCoverage, "E A D G B E; E7"),
        ])
    }
}

/// The window search, with one mistake in it.
fn wrongly(chording: &Chording, mistake: Mistake) -> Option<Answer> {
    let chord = chording.chord();
    let works = |&FretWindow { start, width }: &FretWindow| {
        let window = match mistake {
            Mistake::OneOctave => FretWindow { start, width: width.min(12 - start) },
            _ => FretWindow { start, width },
        };
        // Fret 0 sounds as fret 12 does, so a window that holds it is one that starts at 12.
        let free = mistake != Mistake::OpenAsZero || width == 0;
        let reach = |&open: &Note| window.pressed_pitches(open) | u16::from(free) << open.pitch();
        let reach: Vec<u16> =
            chording.strings().iter().map(|s| reach(s) & chord.pitches()).collect();
        fit(&reach, if mistake == Mistake::NoCoverage { &[] } else { chord.notes() }).is_ok()
    };
    FretWindow::all().find(works).map(|window| Answer::Number(window.width.into()))
}

/// Fingerings in `window` that miss no note, by inclusion and exclusion over the notes allowed.
fn count_in(chording: &Chording, window: FretWindow) -> i128 {
    let chord = chording.chord().pitches();
    let with_only = |allowed: u16| {
        let choices = |&open: &Note| {
            let pressed = (window.pressed_pitches(open) & allowed).count_ones();
            i128::from(pressed + u32::from(allowed >> open.pitch() & 1))
        };
        let sign = if (chord ^ allowed).count_ones() % 2 == 1 { -1 } else { 1 };
        sign * chording.strings().iter().map(choices).product::<i128>()
    };
    (0..=chord).filter(|allowed| allowed & !chord == 0).map(with_only).sum()
}

/// Adds the fingerings that start with `frets`. The matching prunes every dead end.
fn list_in(
    chording: &Chording,
    window: FretWindow,
    frets: &mut Vec<u8>,
    best: &mut Vec<Fingering>,
) {
    let strings = chording.strings();
    let mut reach = window.reach(chording);
    for ((reach, open), fret) in reach.iter_mut().zip(strings).zip(&*frets) {
        *reach &= 1 << ((open.pitch() + fret) % 12);
    }
    if best.len() == MAX_LISTED || fit(&reach[..strings.len()], chording.chord().notes()).is_err() {
        return;
    }
    if frets.len() == strings.len() {
        return best.push(Fingering::new(chording, frets.clone()));
    }
    for fret in window.frets() {
        frets.push(fret);
        list_in(chording, window, frets, best);
        frets.pop();
    }
}
