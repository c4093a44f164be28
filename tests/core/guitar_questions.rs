//! GuitarChords' questions, against their rules worked out the slow way.

use std::collections::BTreeSet;

use upsolve::problems::guitar_chords::questions::{
    Fit, GuitarChordsQuestion, OctaveReason, ReseatReason, Walk,
};
use upsolve::problems::guitar_chords::{FretWindow, GuitarChords, GuitarInput, Note};
use upsolve::{Question, Reply};

/// Checks that each question has replies with different labels, of which one is right.
fn checked<F, V, R, L: Ord>(
    all: Vec<Question<F, V, R>>,
    label: impl Fn(&V) -> L,
) -> Vec<Question<F, V, R>> {
    for Question { replies, .. } in &all {
        let labels: BTreeSet<_> = replies.iter().map(|reply| label(&reply.value)).collect();
        assert_eq!(labels.len(), replies.len());
        assert_eq!(replies.iter().filter(|reply| reply.is_right()).count(), 1);
    }
    let places: BTreeSet<_> =
        all.iter().map(|one| one.replies.iter().position(Reply::is_right)).collect();
    assert!(places.len() > 1, "the right reply is always in one place");
    all
}

/// Many questions of one kind.
macro_rules! asked {
    ($name:literal, $kind:ident) => {
        crate::questions!(GuitarChords, $name, GuitarChordsQuestion::$kind, 150)
    };
}

fn right<V, R>(replies: &[Reply<V, R>]) -> &V {
    &replies.iter().find(|reply| reply.is_right()).unwrap().value
}

fn stretch(frets: &[u8]) -> u8 {
    let has_finger = |from: u8, to: u8| frets.iter().any(|fret| (from..=to).contains(fret));
    (1..40).filter(|&fret| has_finger(1, fret) && has_finger(fret, 40)).count() as u8
}

/// The chord, and the chord notes that each string plays on `frets`, with repeats.
fn reach(input: &GuitarInput, frets: &[u8]) -> (Vec<u8>, Vec<Vec<u8>>) {
    let pitches = |notes: &[Note]| notes.iter().map(|n| n.pitch()).collect::<Vec<_>>();
    let chord = pitches(input.chord().notes());
    let on =
        |open: &u8| frets.iter().map(|f| (open + f) % 12).filter(|n| chord.contains(n)).collect();
    let reach = pitches(input.strings()).iter().map(on).collect();
    (chord, reach)
}

fn frets_in(FretWindow { start, width }: FretWindow) -> Vec<u8> {
    (start..start + width).chain([0]).collect()
}

fn combinations(reach: &[Vec<u8>]) -> Vec<Vec<u8>> {
    reach.iter().fold(vec![vec![]], |all, notes| {
        notes.iter().flat_map(|&n| all.iter().map(move |held| [held, &[n][..]].concat())).collect()
    })
}

#[test]
fn each_note_on_offer_is_where_its_walk_ends() {
    for Question { facts, replies } in checked(asked!("note", Note), |walk| walk.to) {
        assert_eq!((right(&replies).from, right(&replies).steps), (facts.open, facts.fret as i8));
        for Reply { value: Walk { from, steps, to }, .. } in replies {
            let end = (0..steps.abs()).fold(from as i8, |at, _| (at + 12 + steps.signum()) % 12);
            assert_eq!(to as i8, end);
        }
    }
}

#[test]
fn the_stretch_counts_the_frets_under_the_hand() {
    for Question { facts, replies } in checked(asked!("stretch", Stretch), |&stretch| stretch) {
        assert!(facts.frets.contains(&0));
        assert_eq!(*right(&replies), stretch(&facts.frets));
    }
}

#[test]
fn the_right_octave_beats_every_other() {
    for Question { facts, replies } in checked(asked!("octave", Octave), |lift| lift.fret) {
        let best = right(&replies).after.stretch;
        for Reply { value, reason } in replies {
            let after =
                facts.frets.map(|fret| fret + if value.fret == Some(fret) { 12 } else { 0 });
            assert_eq!((value.after.frets, value.after.stretch), (after, stretch(&after)));
            assert!(reason.is_none() || value.after.stretch > best);
            if let Some(OctaveReason::Overshoots | OctaveReason::NotLowest) = reason {
                assert!(stretch(&after) > stretch(&facts.frets));
            }
        }
    }
}

#[test]
fn the_count_is_that_of_the_combinations_listed() {
    for Question { facts, replies } in checked(asked!("count", Count), |count| count.total) {
        let (_, reach) = reach(&facts, &(0..24).collect::<Vec<_>>());
        assert_eq!(right(&replies).total as usize, combinations(&reach).len());
    }
}

#[test]
fn a_window_fits_or_has_the_one_fault_named() {
    let mut seen = BTreeSet::new();
    for Question { facts, replies } in checked(asked!("fits", Fits), |&fit| fit as u8) {
        let (chord, reach) = reach(&facts.input, &frets_in(facts.window));
        let has_all = |notes: &Vec<u8>| chord.iter().all(|note| notes.contains(note));
        let fits = combinations(&reach).iter().any(has_all);
        let (silent, missing) = (reach.iter().any(Vec::is_empty), !has_all(&reach.concat()));
        let truths = [
            (Fit::Yes, fits),
            (Fit::SilentString, silent),
            (Fit::MissingNote, missing),
            (Fit::Crowded, !fits && !silent && !missing),
        ];
        assert!(replies.iter().map(|reply| (reply.value, reply.is_right())).eq(truths));
        seen.insert(*right(&replies) as u8);
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn only_the_right_note_makes_room() {
    type Seats = [Option<u8>; 4];
    for Question { facts, replies } in checked(asked!("reseat", Reseat), |moved| moved.pitch) {
        let (chord, reach) = reach(&facts.input, &frets_in(facts.window));
        let (seats, stuck) = (facts.seats, Some(chord[3]));
        let is_legal =
            |seats: Seats| seats.iter().zip(&reach).all(|(n, r)| n.is_none_or(|n| r.contains(&n)));
        let with = |seats: Seats, old, new| seats.map(|note| if note == old { new } else { note });
        assert!(is_legal(seats) && !is_legal(with(seats, None, stuck)));
        for Reply { value, reason } in replies {
            let note = Some(value.pitch);
            let done = with(with(seats, note, stuck), None, note);
            assert_eq!(reason.is_none(), is_legal(done));
            assert_eq!(
                reason == Some(ReseatReason::CannotMove),
                !is_legal(with(seats, None, note))
            );
            assert_eq!(value.seats == done, reason.is_none());
            assert!(is_legal(value.seats));
        }
    }
}
