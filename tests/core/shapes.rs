use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use upsolve::Cause;
use upsolve::problems::guitar_chords::{Chord, Frets, PRESETS, Shape, Tuning, shapes};

use crate::guitar_chords::NAMES;
use crate::{cause_of, seeded};

const KINDS: [&str; 14] =
    ["", "m", "7", "m7", "maj7", "5", "sus4", "dim7", "9", "6/9", "13", "/G", "m/C", "7#5"];

fn check(shape: &Shape, tuning: &Tuning, chord: &Chord, Frets { capo, last }: Frets) {
    let strings = || shape.frets.iter().copied().enumerate();
    let sounding = strings().filter(|(_, fret)| *fret >= 0);
    let keys: Vec<i16> =
        sounding.map(|(s, fret)| tuning.keys()[s] + i16::from(capo) + i16::from(fret)).collect();
    let heard: BTreeSet<u8> = keys.iter().map(|key| (key % 12) as u8).collect();
    let notes: BTreeSet<u8> = chord.notes().iter().map(|note| note.pitch()).collect();
    let fifth = (chord.notes()[0].pitch() + 7) % 12;
    assert_eq!(keys, shape.keys);
    assert!(heard.is_subset(&notes));
    assert!(notes.difference(&heard).all(|&note| note == fifth && notes.len() >= 4));
    assert!(
        chord.bass().is_none_or(|bass| keys.iter().min().unwrap() % 12 == i16::from(bass.pitch()))
    );

    let pressed: BTreeSet<i8> = shape.frets.iter().copied().filter(|&fret| fret > 0).collect();
    assert!(
        pressed
            .last()
            .is_none_or(|high| high - pressed.first().unwrap() < 4 && *high as u8 + capo <= last)
    );
    for (string, fret) in strings() {
        let finger = shape.fingers[string];
        assert!(finger <= 4 && (finger > 0) == (fret > 0));
        for (other, other_fret) in strings().skip(string + 1).filter(|(_, f)| fret > 0 && *f > 0) {
            // Fingers keep their order along the neck, and one on two strings is a barre.
            assert!(fret == other_fret || (fret < other_fret) == (finger < shape.fingers[other]));
            let spans = |barre: &&upsolve::problems::guitar_chords::Barre| {
                barre.from <= string && other <= barre.to
            };
            let barred = shape
                .barres
                .iter()
                .filter(spans)
                .any(|b| (b.finger, b.fret, b.fret) == (finger, fret, other_fret));
            assert_eq!(finger == shape.fingers[other], barred);
        }
    }
    assert!(
        shape
            .barres
            .iter()
            .all(|barre| shape.frets[barre.from..=barre.to].iter().all(|&f| f >= barre.fret))
    );
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_shape_obeys_the_rules(
        strings in prop_oneof![
            3 => select(&PRESETS[..]).prop_map(|preset| preset.strings.to_owned()),
            1 => prop::collection::vec(select(&NAMES[..]), 2..10).prop_map(|notes| notes.join(" ")),
        ],
        (root, kind) in (select(&NAMES[..]), select(&KINDS[..])),
        (capo, last) in (0..5u8, 5..20u8),
    ) {
        let (tuning, chord): (Tuning, Chord) = (strings.parse()?, [root, kind].concat().parse()?);
        match shapes(&tuning, &chord, Frets { capo, last }) {
            Ok(found) => {
                prop_assert!(!found.is_empty());
                found.iter().for_each(|shape| check(shape, &tuning, &chord, Frets { capo, last }));
            }
            Err(error) => prop_assert_eq!(error.field, Some("chord")),
        }
    }
}

fn query(strings: &str, chord: &str, last: u8) -> upsolve::Result<Vec<Shape>> {
    shapes(&strings.parse()?, &chord.parse()?, Frets { capo: 0, last })
}

#[test]
fn first_chords_come_first_with_their_usual_fingers() {
    for (chord, frets, fingers) in [
        ("C", [-1, 3, 2, 0, 1, 0], [0, 3, 2, 0, 1, 0]),
        ("Am", [-1, 0, 2, 2, 1, 0], [0, 0, 2, 3, 1, 0]),
        ("D", [-1, -1, 0, 2, 3, 2], [0, 0, 0, 1, 3, 2]),
        ("F", [1, 3, 3, 2, 1, 1], [1, 3, 4, 2, 1, 1]),
        ("Bm", [-1, 2, 4, 4, 3, 2], [0, 1, 3, 4, 2, 1]),
    ] {
        let best = &query("standard", chord, 15).unwrap()[0];
        assert_eq!((&best.frets[..], &best.fingers[..]), (&frets[..], &fingers[..]), "{chord}");
    }
}

#[test]
fn where_there_is_no_shape_it_says_why() {
    assert!(query("ukulele", "C9", 15).is_ok());
    assert!(matches!(cause_of(query("ukulele", "C13", 15)), Cause::TooFewStrings { notes: 5, .. }));
    assert_eq!(cause_of(query("standard", "C#", 1)), Cause::NoteOutOfReach { note: "C#".into() });
    assert_eq!(cause_of(query("E2 G2 C3", "C/G", 2)), Cause::BassOutOfReach { note: "G".into() });
    assert_eq!(cause_of(query("C C", "C# G", 15)), Cause::NoShape);
}
