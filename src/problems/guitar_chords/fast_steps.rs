//! The window's walk-through: every window that fails, then the matching in the one that works.

use super::fast::{self, Misfit};
use super::matching::Matching;
use super::{Chapter, Chording, Fingering, FretWindow, Neck, Note, Step};
use crate::{Meter, Trace};

/// The step that tries the window under `held`, or the window that `fits` if that comes sooner.
pub(super) fn step_of(held: &Fingering, fits: FretWindow) -> usize {
    let hand = FretWindow { start: held.low.saturating_sub(1) % 12 + 1, width: held.stretch };
    // The idea comes before the windows.
    1 + FretWindow::all().take_while(|&window| window != hand && window != fits).count()
}

pub(super) fn trace(chording: &Chording, meter: &Meter) -> Trace<Step, Chapter> {
    let mut failed = Vec::new();
    let (window, matching) = fast::search(chording, meter, |w, misfit| failed.push((w, misfit)));
    let neck = Neck::of(chording);

    let mut trace = Trace::new();
    let example = FretWindow { start: 2, width: 3 };
    trace.chapter(Chapter::Idea).push(Step::WindowIdea { neck: neck.clone(), window: example });
    trace.chapter(Chapter::Windows);
    let mut crowd_shown = false;
    for (window, misfit) in failed {
        let crowded = matches!(misfit, Misfit::Crowded(_));
        if window.start == 1 || (crowded && !crowd_shown) {
            trace.highlight(0);
        }
        crowd_shown |= crowded;
        let failure = Some(misfit.explain(chording));
        trace.push(Step::Window { neck: neck.clone(), window, failure });
    }
    trace.highlight(0).push(Step::Window { neck: neck.clone(), window, failure: None });

    trace.chapter(Chapter::Matching);
    let reach = &window.reach(chording)[..neck.strings.len()];
    let named = |pitch| neck.notes.iter().copied().find(|note| Some(note.pitch()) == pitch);
    let mut growing = Matching::default();
    let mut seats: Vec<Option<Note>> = vec![None; reach.len()];
    for &note in &neck.notes {
        // The search has just seated them all, in this order.
        let _ = growing.seat(reach, note.pitch());
        let now: Vec<Option<Note>> = growing.0[..reach.len()].iter().map(|&p| named(p)).collect();
        let displaced = seats.iter().zip(&now).filter(|(before, now)| before != now);
        let moved = displaced.filter_map(|(before, _)| *before).collect();
        let string = now.iter().position(|&seat| seat == Some(note)).unwrap_or(0);
        seats = now;
        trace.push(Step::Seat {
            neck: neck.clone(),
            window,
            note,
            string,
            moved,
            seats: seats.clone(),
        });
    }
    let fingering = Fingering::new(chording, window.fingering(chording, &matching));
    if seats.contains(&None) {
        trace.push(Step::Fill { neck: neck.clone(), window, seats, fingering: fingering.clone() });
    }
    trace.chapter(Chapter::Answer).push(Step::Answer { neck, answer: window.width, fingering });
    trace
}
