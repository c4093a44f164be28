//! The lesson's questions. Notes are numbers from 0 for C, and strings are numbered from 0.

use serde::Serialize;

use super::solve::fingering::stretch;
use super::solve::matching::Matching;
use super::{FretWindow, GuitarChords, GuitarInput, Note};
use crate::{Ask, Question, Quiz, Random, Reply};

/// The notes with no sharp in their names, which are easier to read.
const NATURALS: [u8; 7] = [0, 2, 4, 5, 7, 9, 11];

/// A question of any kind.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "name", rename_all = "kebab-case")]
pub enum GuitarChordsQuestion {
    /// Which note does a fret play?
    Note(Question<NoteFacts, Walk, NoteReason>),
    /// What is a fingering's stretch?
    Stretch(Question<StretchFacts, u8, StretchReason>),
    /// Which finger should move up an octave?
    Octave(Question<Hand, Lift, OctaveReason>),
    /// How many combinations of chord notes do frets 0 to 23 hold?
    Count(Question<GuitarInput, Count, CountReason>),
    /// Does the chord fit in a window?
    Fits(Question<FitsFacts, Fit, FitsReason>),
    /// Which note should move, to make room for the chord's last?
    Reseat(Question<ReseatFacts, Reseating, ReseatReason>),
}

impl Quiz for GuitarChords {
    type AnyQuestion = GuitarChordsQuestion;

    const QUESTIONS: &'static [(&'static str, Ask<Self::AnyQuestion>)] = &[
        ("note", |random| GuitarChordsQuestion::Note(first_fair(random, note))),
        ("stretch", |random| GuitarChordsQuestion::Stretch(first_fair(random, measure))),
        ("octave", |random| GuitarChordsQuestion::Octave(first_fair(random, octave))),
        ("count", |random| GuitarChordsQuestion::Count(first_fair(random, count))),
        ("fits", |random| {
            let (truth, _) = FITS[random.below(4) as usize];
            GuitarChordsQuestion::Fits(first_fair(random, |random| fits(random, truth)))
        }),
        ("reseat", |random| GuitarChordsQuestion::Reseat(first_fair(random, reseat))),
    ];
}

/// Draws until `draft` gives a question.
fn first_fair<Q>(random: &mut Random, draft: impl Fn(&mut Random) -> Option<Q>) -> Q {
    loop {
        if let Some(question) = draft(random) {
            return question;
        }
    }
}

/// Whether no two replies have the same `label`.
fn all_differ<V, R, L: PartialEq>(replies: &[Reply<V, R>], label: impl Fn(&V) -> L) -> bool {
    let labels: Vec<_> = replies.iter().map(|reply| label(&reply.value)).collect();
    (0..labels.len()).all(|index| !labels[..index].contains(&labels[index]))
}

fn between(random: &mut Random, low: u8, high: u8) -> u8 {
    random.between(low.into(), high.into()) as u8
}

/// `count` different notes.
fn naturals(random: &mut Random, count: u8) -> Vec<u8> {
    let mut notes = NATURALS;
    random.shuffle(&mut notes);
    notes[..count.into()].to_vec()
}

fn input_of(strings: &[u8], chord: &[u8]) -> Option<GuitarInput> {
    let list = |notes: &[u8]| {
        let names = notes.iter().map(|&pitch| Note::plain(pitch).name());
        ["{", &names.collect::<Vec<_>>().join(" "), "}"].concat()
    };
    GuitarInput::new(list(strings).parse().ok()?, list(chord).parse().ok()?).ok()
}

/// One bit for each chord note that each string plays, open or in `window`.
fn reach_of(strings: &[u8], chord: &[u8], window: FretWindow) -> Vec<u16> {
    let chord = chord.iter().fold(0, |bits, pitch| bits | 1 << pitch);
    let reach = |&open: &u8| (window.pressed_pitches(Note::plain(open)) | 1 << open) & chord;
    strings.iter().map(reach).collect()
}

/// A place on a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NoteFacts {
    /// The string's open note.
    pub open: u8,
    /// The fret that is pressed.
    pub fret: u8,
}

/// A walk round the clock of twelve notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Walk {
    /// The note that it starts on.
    pub from: u8,
    /// Semitones up, or down below zero.
    pub steps: i8,
    /// The note that it ends on, which is the reply.
    pub to: u8,
}

/// How a walk goes astray.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum NoteReason {
    /// It counts the open note as a step.
    CountedOpen,
    /// It goes down.
    Backwards,
    /// It starts on C.
    FromC,
}

fn note(random: &mut Random) -> Option<Question<NoteFacts, Walk, NoteReason>> {
    use NoteReason::*;
    let (open, fret) = (naturals(random, 1)[0], between(random, 3, 16));
    let walk = |from, steps| Walk { from, steps, to: (from as i8 + steps).rem_euclid(12) as u8 };
    let up = fret as i8;
    let wrong =
        [(CountedOpen, walk(open, up - 1)), (Backwards, walk(open, -up)), (FromC, walk(0, up))];
    let question = Question::shuffled(random, NoteFacts { open, fret }, walk(open, up), wrong);
    (open + fret >= 12 && all_differ(&question.replies, |walk| walk.to)).then_some(question)
}

/// A fingering of six strings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct StretchFacts {
    /// Each string's fret, with 0 for an open one.
    pub frets: [u8; 6],
    /// The lowest pressed fret.
    pub low: u8,
    /// The highest.
    pub high: u8,
}

/// How a stretch was miscounted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum StretchReason {
    /// It leaves out one end.
    OneEnd,
    /// It counts from fret 0.
    OpenAsZero,
    /// It counts the fingers.
    Fingers,
}

fn measure(random: &mut Random) -> Option<Question<StretchFacts, u8, StretchReason>> {
    use StretchReason::*;
    let low = between(random, 2, 7);
    let high = low + between(random, 2, 4);
    let third = between(random, low, high);
    let mut frets = [low, high, third, 0, 0, third * between(random, 0, 1)];
    random.shuffle(&mut frets);
    let fingers = frets.iter().filter(|&&fret| fret > 0).count() as u8;
    let wrong = [(OneEnd, high - low), (OpenAsZero, high + 1), (Fingers, fingers)];
    let question =
        Question::shuffled(random, StretchFacts { frets, low, high }, stretch(&frets), wrong);
    all_differ(&question.replies, |&stretch| stretch).then_some(question)
}

/// Three fingers, each on a string of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Hand {
    /// Each finger's fret.
    pub frets: [u8; 3],
    /// Their stretch.
    pub stretch: u8,
}

/// Moving a finger up an octave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Lift {
    /// The fret that it leaves, or nothing to move no finger.
    pub fret: Option<u8>,
    /// The hand afterwards.
    pub after: Hand,
}

/// Why a lift does not give the least stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum OctaveReason {
    /// The lowest finger lands too far beyond the others.
    Overshoots,
    /// The lowest finger stays behind.
    NotLowest,
    /// No finger moves, though one would help.
    CanShrink,
}

fn octave(random: &mut Random) -> Option<Question<Hand, Lift, OctaveReason>> {
    use OctaveReason::*;
    let frets = [(); 3].map(|()| between(random, 1, 11));
    let mut sorted = frets;
    sorted.sort_unstable();
    let lift = |fret: Option<u8>| {
        let frets = frets.map(|held| if Some(held) == fret { held + 12 } else { held });
        Lift { fret, after: Hand { frets, stretch: stretch(&frets) } }
    };
    let (now, lifted) = (lift(None).after, lift(Some(sorted[0])).after);
    let helps = lifted.stretch < now.stretch;
    let mut replies = Vec::new();
    for fret in sorted {
        let reason = match (fret == sorted[0], helps) {
            (true, true) => None,
            (true, false) => Some(Overshoots),
            (false, _) => Some(NotLowest),
        };
        replies.push(Reply { value: lift(Some(fret)), reason });
    }
    replies.push(Reply { value: lift(None), reason: helps.then_some(CanShrink) });
    // Where the fingers are close already, there is nothing to think about.
    (now.stretch >= 7 && lifted.stretch != now.stretch && all_differ(&replies, |lift| lift.fret))
        .then_some(Question { facts: now, replies })
}

/// A number of combinations, and how it was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Count {
    /// The number.
    pub total: u32,
    /// The choices that it gives each string.
    pub choices: u32,
    /// Whether it multiplies the strings' choices. If not, it adds them.
    pub is_product: bool,
}

/// How the combinations were miscounted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CountReason {
    /// Each note counts once on a string.
    OneOctave,
    /// Every fret counts.
    EveryFret,
    /// The strings' choices are added.
    Added,
}

fn count(random: &mut Random) -> Option<Question<GuitarInput, Count, CountReason>> {
    use CountReason::*;
    let (strings, notes) = (between(random, 3, 4), between(random, 2, 3));
    let input = input_of(&naturals(random, strings), &naturals(random, notes))?;
    let (strings, notes) = (u32::from(strings), u32::from(notes));
    let product = |choices: u32| Count { total: choices.pow(strings), choices, is_product: true };
    let sum = Count { total: 2 * notes * strings, choices: 2 * notes, is_product: false };
    let wrong = [(OneOctave, product(notes)), (EveryFret, product(24)), (Added, sum)];
    let question = Question::shuffled(random, input, product(2 * notes), wrong);
    all_differ(&question.replies, |count| count.total).then_some(question)
}

/// A chord to be tried in a window.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FitsFacts {
    /// The strings and the chord.
    pub input: GuitarInput,
    /// The frets that may be pressed.
    pub window: FretWindow,
}

/// Whether a chord fits in a window, or why not. Just one holds in a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Fit {
    /// It does.
    Yes,
    /// A string has no note.
    SilentString,
    /// A note has no string.
    MissingNote,
    /// Some notes share too few strings.
    Crowded,
}

/// Why a [`Fit`] does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum FitsReason {
    /// No fingering in the window plays the chord.
    DoesNotFit,
    /// Every string has a note.
    NoSilentString,
    /// Every note has a string.
    NoMissingNote,
    /// The notes within reach have strings enough.
    NoOtherFault,
}

/// Each reply, and its reason when it is wrong.
const FITS: [(Fit, FitsReason); 4] = [
    (Fit::Yes, FitsReason::DoesNotFit),
    (Fit::SilentString, FitsReason::NoSilentString),
    (Fit::MissingNote, FitsReason::NoMissingNote),
    (Fit::Crowded, FitsReason::NoOtherFault),
];

fn fits(random: &mut Random, truth: Fit) -> Option<Question<FitsFacts, Fit, FitsReason>> {
    let (strings, notes) = (naturals(random, 4), between(random, 3, 4));
    let chord = naturals(random, notes);
    let window = FretWindow { start: between(random, 1, 9), width: between(random, 2, 3) };
    let reach = reach_of(&strings, &chord, window);
    let reached = reach.iter().fold(0, |bits, string| bits | string);
    let in_reach = chord.iter().copied().filter(|pitch| reached >> pitch & 1 == 1);
    let faults = [
        (Fit::SilentString, reach.contains(&0)),
        (Fit::MissingNote, reached.count_ones() < notes.into()),
        (Fit::Crowded, Matching::of(&reach, in_reach).is_err()),
    ];
    if faults.iter().any(|&(fault, holds)| holds != (fault == truth)) {
        return None;
    }
    let replies = FITS.map(|(value, why)| Reply { value, reason: (value != truth).then_some(why) });
    let facts = FitsFacts { input: input_of(&strings, &chord)?, window };
    Some(Question { facts, replies: replies.into() })
}

/// A matching of every chord note but the last.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ReseatFacts {
    /// The strings and the chord.
    pub input: GuitarInput,
    /// The frets that may be pressed.
    pub window: FretWindow,
    /// Each string's note. One string is free.
    pub seats: [Option<u8>; 4],
}

/// Moving a note to the free string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Reseating {
    /// The note.
    pub pitch: u8,
    /// Each string's note afterwards.
    pub seats: [Option<u8>; 4],
}

/// Why moving a note makes no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ReseatReason {
    /// The string that it frees cannot play the last note.
    NoHelp,
    /// The free string cannot play it.
    CannotMove,
}

fn reseat(random: &mut Random) -> Option<Question<ReseatFacts, Reseating, ReseatReason>> {
    let (strings, chord) = (naturals(random, 4), naturals(random, 4));
    let window = FretWindow { start: between(random, 1, 9), width: 4 };
    let reach = reach_of(&strings, &chord, window);
    let (&stuck, placed) = chord.split_last()?;
    let matching = Matching::of(&reach, placed.iter().copied()).ok()?;
    let seats = [0, 1, 2, 3].map(|string| matching.0[string]);
    let string_of = |note: Option<u8>| seats.iter().position(|&seat| seat == note);
    let plays = |string: usize, pitch: u8| reach[string] >> pitch & 1 == 1;
    let free = string_of(None)?;

    let mut replies = Vec::new();
    for &pitch in placed {
        let (held, mut after) = (string_of(Some(pitch))?, seats);
        let reason = match (plays(free, pitch), plays(held, stuck)) {
            (true, true) => None,
            (true, false) => Some(ReseatReason::NoHelp),
            (false, true) => Some(ReseatReason::CannotMove),
            (false, false) => return None,
        };
        if plays(free, pitch) {
            (after[free], after[held]) = (Some(pitch), reason.is_none().then_some(stuck));
        }
        replies.push(Reply { value: Reseating { pitch, seats: after }, reason });
    }
    if replies.iter().filter(|reply| reply.is_right()).count() != 1 || plays(free, stuck) {
        return None;
    }
    let facts = ReseatFacts { input: input_of(&strings, &chord)?, window, seats };
    Some(Question { facts, replies })
}
