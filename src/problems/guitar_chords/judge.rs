//! Random chords nearly all have a stretch of 2 to 4, so the tests are built from the hand that
//! they need, or drawn until a shortcut fails on them. Brute force takes (2·notes)^strings steps,
//! so few have both six strings and many notes.

use super::fast::{FretWindow, fit};
use super::{GuitarChords, GuitarInput, Note, PitfallKind};
use crate::judge::{Argument, Call, JudgeError, Parameter, Signature, ValueType, lower};
use crate::text::RawInput;
use crate::{Answer, Judge, Pitfall, Problem, Random, Study};

const MAX_STRINGS: usize = 6;
/// How many inputs are drawn in search of one that a shortcut fails on.
const DRAWS: usize = 100;

/// Pitches may be 12 or more. Notes are spelled with sharps, as the contest spells them.
fn input_of(strings: &[u8], chord: &[u8]) -> Option<GuitarInput> {
    let names = |pitches: &[u8]| {
        let name = |&pitch: &u8| RawInput::Text(Note::plain(pitch).to_string());
        RawInput::List(pitches.iter().map(name).collect())
    };
    GuitarChords::read(&RawInput::List(vec![names(strings), names(chord)])).ok()
}

fn pitches(input: &GuitarInput) -> [Vec<u8>; 2] {
    [input.strings(), input.chord().notes()]
        .map(|notes| notes.iter().map(|note| note.pitch()).collect())
}

/// A lone note as a list of one. Any other chord is left as it is.
fn as_notes(chord: &RawInput) -> RawInput {
    let RawInput::Text(text) = chord else { return chord.clone() };
    let sign = text.trim().strip_prefix(|letter| matches!(letter, 'A'..='G' | 'a'..='g'));
    if matches!(sign, Some("" | "#" | "b" | "♯" | "♭")) {
        RawInput::List(vec![text.trim().into()])
    } else {
        chord.clone()
    }
}

impl Judge for GuitarChords {
    type PitfallKind = PitfallKind;

    const SIGNATURE: Signature = Signature {
        class_name: "GuitarChords",
        method: "stretch",
        parameters: &[
            Parameter { name: "strings", value_type: ValueType::Strings },
            Parameter { name: "chord", value_type: ValueType::Strings },
        ],
        returns: ValueType::Int,
    };

    /// In the statement a chord is its notes, so `C` is one note and not C major.
    fn read_test(raw: &RawInput) -> crate::Result<GuitarInput> {
        let listed = match raw {
            RawInput::Fields(fields) => {
                let field = |(name, value): &(String, RawInput)| {
                    (name.clone(), if name == "chord" { as_notes(value) } else { value.clone() })
                };
                RawInput::Fields(fields.iter().map(field).collect())
            }
            RawInput::Text(text) => match text.trim().split_once('\n') {
                Some((strings, chord)) => {
                    RawInput::List(vec![strings.into(), as_notes(&chord.into())])
                }
                None => raw.clone(),
            },
            _ => raw.clone(),
        };
        Self::read(&listed).or_else(|_| Self::read(raw))
    }

    fn admit(input: GuitarInput) -> Result<GuitarInput, JudgeError> {
        let fits = input.strings().len() <= MAX_STRINGS;
        JudgeError::unless(fits, "strings", "there are at most 6 strings")?;
        let [strings, chord] = pitches(&input);
        Ok(input_of(&strings, &chord).unwrap_or(input))
    }

    fn call(input: &GuitarInput) -> Call {
        let lists = [input.strings(), input.chord().notes()]
            .map(|notes| notes.iter().map(Note::to_string).collect::<Vec<_>>());
        let stdin = lists.iter().map(|names| names.join(" ") + "\n").collect();
        Call { args: lists.map(Argument::Strings).into(), stdin }
    }

    fn size(input: &GuitarInput) -> Vec<usize> {
        let [strings, chord] = pitches(input);
        let counts = [strings.len(), chord.len()];
        counts.into_iter().chain(strings.into_iter().chain(chord).map(usize::from)).collect()
    }

    fn sample_inputs() -> Vec<GuitarInput> {
        ["E A D G B E; E G# B", "E A D G B E; C E G", "D A D G A D; D G A", "E F; F# D#"]
            .into_iter()
            .filter_map(|text| Self::parse(text).ok())
            .collect()
    }

    fn test_inputs(random: &mut Random) -> Vec<(&'static str, GuitarInput)> {
        let mut tests = Vec::new();
        let mut add = |group, input: Option<_>| tests.extend(input.map(|input| (group, input)));

        // A name that is read as its neighbour makes the pressed string an open one.
        for pitch in 0..12 {
            add("one-string", input_of(&[pitch], &[pitch + 1]));
        }
        for (strings, notes) in [(1, 1), (2, 1), (2, 2), (3, 3), (5, 4), (6, 1), (6, 3)] {
            let chord = distinct(random, notes);
            let mut open: Vec<u8> = chord.iter().copied().cycle().take(strings).collect();
            random.shuffle(&mut open);
            add("all-open", input_of(&open, &chord));
            add("all-open", input_of(&vec![chord[0]; strings], &chord));
        }

        for fret in 1..=11 {
            add("each-fret", one_note(random, &[fret, 0, fret]));
        }
        for stretch in 2..=11 {
            add("each-stretch", one_note(random, &hand(1, stretch)));
            // From fret 11 a hand reaches highest, up to fret 20. Fret 12 is the open string.
            add("across-12", one_note(random, &hand(11, stretch)));
            let frets = hand(random.between(1, 11) as u8, stretch);
            add("equal-strings", one_pitch(random, &frets).filter(|_| frets.len() < MAX_STRINGS));
        }
        for start in 2..=10 {
            // Just over the octave, where that leaves the hand only one place.
            add("across-12", one_note(random, &hand(start, (14 - start).min(10))));
        }

        let shapes =
            [(2, 2), (3, 2), (3, 3), (4, 2), (4, 3), (4, 4), (5, 3), (5, 4), (6, 2), (6, 3)];
        for (strings, notes) in shapes {
            for shortcut in SHORTCUTS {
                add(shortcut.group(), defeating(random, strings, notes, &[shortcut]));
            }
            for _ in 0..if strings < 5 { 6 } else { 2 } {
                add("random", drawn(random, strings, notes));
            }
        }

        let [hall, open, octave, _] = SHORTCUTS;
        for (strings, notes, shortcut) in
            [(5, 5, hall), (5, 5, octave), (6, 4, open), (6, 4, octave), (6, 5, hall)]
        {
            add("large", defeating(random, strings, notes, &[shortcut]));
        }
        add("large", defeating(random, 6, 6, &[hall, octave]));
        add("large", one_pitch(random, &hand(1, 11)));
        tests
    }

    fn simpler_inputs(input: &GuitarInput) -> Vec<GuitarInput> {
        let [strings, chord] = pitches(input);
        let mut simpler = Vec::new();
        for strings in with_one_fewer(&strings) {
            simpler.extend(with_one_fewer(&chord).filter_map(|chord| input_of(&strings, &chord)));
        }
        // The same shape from C, the same notes in order, and then each note lower.
        let moved =
            |list: &[u8]| list.iter().map(|pitch| pitch + 12 - strings[0]).collect::<Vec<_>>();
        simpler.extend(input_of(&moved(&strings), &moved(&chord)));
        let sorted = |list: &[u8]| {
            (0..12)
                .flat_map(|pitch| list.iter().filter(move |&&other| other == pitch))
                .copied()
                .collect::<Vec<_>>()
        };
        simpler.extend(input_of(&sorted(&strings), &sorted(&chord)));
        let all = [&strings[..], &chord].concat();
        for (place, &pitch) in all.iter().enumerate() {
            for pitch in lower(pitch.into(), 0) {
                let mut changed = all.clone();
                changed[place] = pitch as u8;
                let (strings, chord) = changed.split_at(strings.len());
                simpler.extend(input_of(strings, chord));
            }
        }
        simpler
    }

    fn small_inputs(random: &mut Random) -> Vec<GuitarInput> {
        // Every input of one string, and every shape of two.
        let mut small = Vec::new();
        for (string, note) in (0..144).map(|pair| (pair / 12, pair % 12)) {
            small.extend(input_of(&[string], &[note]));
            small.extend(input_of(&[0, string], &[note]));
            small.extend((note + 1..12).filter_map(|other| input_of(&[0, string], &[note, other])));
        }
        for (strings, notes) in [(2, 2), (3, 1), (3, 2), (3, 3), (4, 2), (4, 3)] {
            small.extend((0..100).filter_map(|_| drawn(random, strings, notes)));
        }
        small
    }

    fn wrong_solutions(input: &GuitarInput) -> Vec<Pitfall<PitfallKind>> {
        let mut known = Self::pitfalls(input).unwrap_or_default();
        // Whoever counts an open string as fret 0 may also give all open strings a stretch of 1.
        let mut variant = known.iter().find(|run| run.mistake == PitfallKind::OpenAsZero).cloned();
        if let Some(run) = variant.as_mut().filter(|run| run.answer == Some(Answer::Number(0.0))) {
            (run.answer, run.fails) = (Some(Answer::Number(1.0)), true);
        }
        known.extend(variant);
        known
    }
}

/// `list` itself, and `list` without each of its items.
fn with_one_fewer(list: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..=list.len()).map(|gone| [&list[..gone], list.get(gone + 1..).unwrap_or_default()].concat())
}

/// The fewest frets from `start` that no hand holds in less than `stretch`, in any octaves.
fn hand(start: u8, stretch: u8) -> Vec<u8> {
    let last = start + stretch - 1;
    (start..last).step_by(usize::from(12 - stretch).max(2)).chain([last]).collect()
}

/// A chord of one note, which each string has at its own one of `frets`.
fn one_note(random: &mut Random, frets: &[u8]) -> Option<GuitarInput> {
    let note = random.below(12) as u8;
    let mut strings: Vec<u8> = frets.iter().map(|fret| note + 24 - fret).collect();
    random.shuffle(&mut strings);
    input_of(&strings, &[note])
}

/// Strings of one pitch, and the chord that they sound at `frets`.
fn one_pitch(random: &mut Random, frets: &[u8]) -> Option<GuitarInput> {
    let open = random.below(12) as u8;
    let mut chord: Vec<u8> = frets.iter().map(|fret| open + fret).collect();
    random.shuffle(&mut chord);
    input_of(&vec![open; frets.len()], &chord)
}

fn distinct(random: &mut Random, count: usize) -> Vec<u8> {
    let mut pitches: Vec<u8> = (0..12).collect();
    random.shuffle(&mut pitches);
    pitches.truncate(count);
    pitches
}

/// Strings often repeat, since they then compete for notes.
fn drawn(random: &mut Random, strings: usize, notes: usize) -> Option<GuitarInput> {
    let kinds = random.between(2, 12) as usize;
    let pitches = distinct(random, kinds);
    let open: Vec<u8> = (0..strings).filter_map(|_| random.pick(&pitches).copied()).collect();
    input_of(&open, &distinct(random, notes))
}

/// A tempting way to leave out part of the search.
#[derive(Clone, Copy)]
enum Shortcut {
    /// Taking a window to work when each note is in reach of some string.
    NoMatching,
    /// Leaving a string open whenever its note is in the chord.
    AlwaysOpen,
    /// Looking no further than fret 12.
    OneOctave,
    /// Giving each note in turn the first free string that reaches it.
    Greedy,
}

const SHORTCUTS: [Shortcut; 4] =
    [Shortcut::NoMatching, Shortcut::AlwaysOpen, Shortcut::OneOctave, Shortcut::Greedy];

impl Shortcut {
    fn group(self) -> &'static str {
        match self {
            Self::NoMatching | Self::Greedy => "competing-notes",
            Self::AlwaysOpen => "pressed-open-string",
            Self::OneOctave => "across-12",
        }
    }

    fn accepts(self, input: &GuitarInput, window: FretWindow) -> bool {
        let (strings, chord) = (input.strings(), input.chord());
        let reach = &mut window.reach(input)[..strings.len()];
        match self {
            Self::NoMatching => {
                !reach.contains(&0) && reach.iter().fold(0, |all, one| all | one) == chord.pitches()
            }
            Self::AlwaysOpen => {
                for (reach, open) in reach.iter_mut().zip(strings) {
                    let open = chord.pitches() & 1 << open.pitch();
                    *reach = if open == 0 { *reach } else { open };
                }
                fit(reach, chord.notes()).is_ok()
            }
            Self::OneOctave => {
                window.start + window.width <= 13 && fit(reach, chord.notes()).is_ok()
            }
            Self::Greedy => {
                !reach.contains(&0)
                    && chord.notes().iter().all(|note| {
                        let free = reach.iter_mut().find(|reach| **reach >> note.pitch() & 1 == 1);
                        free.map(std::mem::take).is_some()
                    })
            }
        }
    }

    fn fails_on(self, input: &GuitarInput) -> bool {
        let fits = |window: FretWindow| {
            fit(&window.reach(input)[..input.strings().len()], input.chord().notes()).is_ok()
        };
        let right = FretWindow::all().find(|&window| fits(window));
        let found = FretWindow::all().find(|&window| self.accepts(input, window));
        right.map(|window| window.width) != found.map(|window| window.width)
    }
}

/// An input of this size on which all of `shortcuts` fail, if one is soon drawn.
fn defeating(
    random: &mut Random,
    strings: usize,
    notes: usize,
    shortcuts: &[Shortcut],
) -> Option<GuitarInput> {
    (0..DRAWS)
        .filter_map(|_| drawn(random, strings, notes))
        .find(|input| shortcuts.iter().all(|shortcut| shortcut.fails_on(input)))
}
