//! GuitarChords (TopCoder SRM 389): the least stretch of a fingering in which every string sounds
//! a chord note and every chord note sounds.

mod chord;
mod comfort;
mod editorial;
mod editorial_steps;
mod fast;
mod fast_steps;
mod fingering;
mod grip;
mod input;
mod matching;
mod note;
mod paste;
mod play;
mod presets;
mod shapes;
mod sound;
mod step;
mod study;
mod symbol;
mod tuning;

use serde::Serialize;

pub use chord::Chord;
pub use fast::{Failure, FretWindow};
pub use fingering::{Fingering, Neck};
pub use grip::Barre;
pub use input::Chording;
pub use note::Note;
pub use play::{Position, Standing};
pub use presets::{PRESETS, Preset};
pub use shapes::{Frets, Shape, shapes};
pub use sound::strum;
pub use step::{Step, Verdict};
pub use study::{Details, Mistake};
pub use tuning::Tuning;

use crate::text::Given;
use crate::{Answer, Cause, Meter, Method, Problem, Random, Result, Trace, Unit};

/// More strings than this cannot be drawn legibly.
const MAX_TRACED_STRINGS: usize = 8;

/// For n strings and m notes, `editorial` takes O((2m)ⁿ) time, up to 10⁸ combinations. `fast`
/// tries at most 145 windows, each in O(m²n).
pub struct GuitarChords;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GuitarChordsSolution"))]
pub struct Solution {
    pub input: Chording,
    /// The chord's symbol, where it was given as one.
    pub symbol: Option<String>,
    /// The least stretch.
    pub answer: u8,
    /// A fingering with that stretch. 0 is an open string.
    pub frets: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GuitarChordsChapter"))]
#[serde(rename_all = "kebab-case")]
pub enum Chapter {
    Idea,
    Choices,
    Search,
    Refinement,
    Windows,
    Matching,
    Answer,
}

impl Problem for GuitarChords {
    type Input = Chording;
    type Solution = Solution;
    type Step = Step;
    type Chapter = Chapter;

    fn read(given: &Given) -> Result<Chording> {
        Chording::read(given)
    }

    fn write(chording: &Chording) -> Vec<(&'static str, String)> {
        vec![("strings", chording.tuning().to_string()), ("chord", chording.chord().to_string())]
    }

    fn random(random: &mut Random) -> Result<Chording> {
        let mut pick = |names: &[&'static str]| random.pick(names).copied().unwrap_or_default();
        let strings = pick(&["standard", "standard", "drop D", "DADGAD", "open G", "ukulele"]);
        let root = pick(&["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"]);
        let kind = pick(&["", "m", "7", "m7", "maj7", "sus4", "dim", "aug", "6", "add9"]);
        Chording::new(strings.parse()?, [root, kind].concat().parse()?)
    }

    fn answer(solution: &Solution) -> Answer {
        Answer::Number(solution.answer.into())
    }

    async fn solve_metered(chording: &Chording, method: Method, meter: &Meter) -> Result<Solution> {
        let frets = match method {
            Method::Editorial => editorial::Choices::of(chording)?.search(meter, |_, _| {}).await,
            Method::Fast => fast::best_frets(chording, meter),
        };
        let symbol = chording.chord().symbol().map(String::from);
        Ok(Solution { input: chording.clone(), symbol, answer: fingering::stretch(&frets), frets })
    }

    async fn trace_metered(
        chording: &Chording,
        method: Method,
        meter: &Meter,
    ) -> Result<Trace<Step, Chapter>> {
        if chording.strings().len() > MAX_TRACED_STRINGS {
            let limit = MAX_TRACED_STRINGS as u64;
            return Err(Cause::TraceLimit { limit, unit: Unit::Strings }.into());
        }
        match method {
            Method::Editorial => editorial_steps::trace(chording, meter).await,
            Method::Fast => Ok(fast_steps::trace(chording, meter)),
        }
    }
}
