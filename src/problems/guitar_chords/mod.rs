//! GuitarChords (TopCoder SRM 389): the least stretch of a fingering in which every string sounds
//! a chord note and every chord note sounds.

mod input;
mod instrument;
mod judge;
mod music;
mod play;
pub mod questions;
mod shapes;
mod solve;
mod study;
mod trace;

use serde::Serialize;

pub use input::GuitarInput;
pub use instrument::{Instrument, MUTED_MOVE, Rules, moves_of};
pub use music::{Chord, Note, PRESETS, Preset, Tuning, strum};
pub use play::{Position, Standing};
pub use shapes::{Barre, Frets, Shape, Voicing, judge, shapes};
pub use solve::{Failure, Fingering, FretWindow, Neck};
use solve::{editorial, fast, fingering};
pub use study::{Details, PitfallKind};
pub use trace::fast::try_window;
pub use trace::{Step, Verdict};

use crate::text::RawInput;
use crate::{Answer, Cause, Meter, Method, Problem, Random, Result, Trace, Unit};

/// More strings than this cannot be drawn legibly.
const MAX_TRACED_STRINGS: usize = 8;

/// The problem, as a [`Problem`], a [`Study`](crate::Study) and a [`Game`](crate::Game).
///
/// For n strings and m notes, `editorial` takes O((2m)ⁿ) time, up to 10⁸ combinations. `fast` tries
/// at most 145 windows, each in O(m²n).
pub struct GuitarChords;

/// The least stretch, and a fingering that achieves it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GuitarChordsSolution"))]
pub struct Solution {
    /// The strings and the chord as they were understood.
    pub input: GuitarInput,
    /// The chord's symbol, where it was given as one.
    pub symbol: Option<String>,
    /// The least stretch.
    pub answer: u8,
    /// A fingering with that stretch. 0 is an open string.
    pub frets: Vec<u8>,
}

/// The parts of the walk-throughs, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GuitarChordsChapter"))]
#[serde(rename_all = "kebab-case")]
pub enum Chapter {
    /// Why only a few frets need to be looked at.
    Idea,
    /// Counting each string's candidate frets, in the editorial method.
    Choices,
    /// Trying every combination of them.
    Search,
    /// The editorial's way to try fewer combinations.
    Refinement,
    /// Sliding and widening a window of frets, in the fast method.
    Windows,
    /// Giving each note a string inside the window that works.
    Matching,
    /// The best fingering and its stretch.
    Answer,
}

fn fields(tuning: &Tuning, chord: &Chord) -> Vec<(&'static str, String)> {
    vec![("strings", tuning.to_string()), ("chord", chord.to_string())]
}

impl Problem for GuitarChords {
    type Input = GuitarInput;
    type Solution = Solution;
    type Step = Step;
    type Chapter = Chapter;

    fn read(raw: &RawInput) -> Result<GuitarInput> {
        GuitarInput::read(raw)
    }

    fn write(input: &GuitarInput) -> Vec<(&'static str, String)> {
        fields(input.tuning(), input.chord())
    }

    fn is_example(text: &str) -> bool {
        input::has_both_parts(text)
    }

    fn clean_fields(raw: &RawInput) -> Result<Vec<(&'static str, String)>> {
        let (tuning, chord) = GuitarInput::read_parts(raw)?;
        Ok(fields(&tuning, &chord))
    }

    fn random(random: &mut Random) -> Result<GuitarInput> {
        let mut pick = |names: &[&'static str]| random.pick(names).copied().unwrap_or_default();
        let strings = pick(&["standard", "standard", "drop D", "DADGAD", "open G", "ukulele"]);
        let root = pick(&["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"]);
        let kind = pick(&["", "m", "7", "m7", "maj7", "sus4", "dim", "aug", "6", "add9"]);
        GuitarInput::new(strings.parse()?, [root, kind].concat().parse()?)
    }

    fn answer(solution: &Solution) -> Answer {
        Answer::Number(solution.answer.into())
    }

    async fn solve_metered(input: &GuitarInput, method: Method, meter: &Meter) -> Result<Solution> {
        let frets = match method {
            Method::Editorial => editorial::Choices::of(input)?.search(meter, |_, _| {}).await,
            Method::Fast => fast::best_frets(input, meter),
        };
        let symbol = input.chord().symbol().map(String::from);
        Ok(Solution { input: input.clone(), symbol, answer: fingering::stretch(&frets), frets })
    }

    async fn trace_metered(
        input: &GuitarInput,
        method: Method,
        meter: &Meter,
    ) -> Result<Trace<Step, Chapter>> {
        if input.strings().len() > MAX_TRACED_STRINGS {
            let limit = MAX_TRACED_STRINGS as u64;
            return Err(Cause::TraceLimit { limit, unit: Unit::Strings }.into());
        }
        match method {
            Method::Editorial => trace::editorial::trace(input, meter).await,
            Method::Fast => Ok(trace::fast::trace(input, meter)),
        }
    }
}
