//! What holds for every problem.

use upsolve::problems::approximate_division::ApproximateDivision;
use upsolve::problems::guitar_chords::GuitarChords;
use upsolve::problems::little_squares::LittleSquares;
use upsolve::problems::perfect_memory::PerfectMemory;
use upsolve::text::RawInput;
use upsolve::{Job, Method, Problem, Random, Study};

fn check_slices<P: Problem>(text: &str) {
    let input = P::parse(text).unwrap();
    let whole = P::answer(&P::solve(&input, Method::Editorial).unwrap());
    let mut job =
        Job::new(|meter| async move { P::solve_metered(&input, Method::Editorial, &meter).await });
    let mut progress = vec![];
    let sliced = loop {
        match job.advance(10_000) {
            Some(solution) => break P::answer(&solution.unwrap()),
            None => progress.push(job.progress()),
        }
    };
    assert_eq!(sliced, whole);
    assert!(progress.len() > 50 && progress.is_sorted() && progress[0] < 0.1);
}

fn check_reading<P: Problem>(long: String, clean: &str) {
    let mut job =
        Job::new(|meter| async move { P::read_metered(&RawInput::Text(long), &meter).await });
    let (slices, input) = (1..).find_map(|slices| Some((slices, job.advance(10_000)?))).unwrap();
    assert_eq!(P::write(&input.unwrap()), P::write(&P::parse(clean).unwrap()));
    assert!(slices > 10, "{slices}");
}

#[test]
fn a_long_text_is_read_in_slices() {
    // Some line ends and syllables straddle two of the chunks that a text is taken in.
    for filler in ["\n", "\r\n ", "\u{a0}", "\n// 설명"] {
        let padded =
            |first: &str, last: &str| [first, &filler.repeat(200_000), "\n", last].concat();
        check_reading::<PerfectMemory>(padded("4", "6"), "4 6");
        check_reading::<ApproximateDivision>(padded("2 5", "3"), "2 5 3");
        check_reading::<LittleSquares>(padded("..", ".#"), "../.#");
    }
    check_reading::<GuitarChords>(["E A", &"\n".repeat(200_000), "C E"].concat(), "E A; C E");
    for row in ["\".#\",", "[0, 1]", "- .#\n", ",X\r\n", "⬜ ⬛\n", ".#\\n", ".# "] {
        check_reading::<LittleSquares>(row.repeat(30_000), &".#/".repeat(30_000));
    }
}

#[test]
fn a_job_in_slices_gives_the_same_answer_and_reports_its_progress() {
    check_slices::<PerfectMemory>("50x50");
    check_slices::<GuitarChords>("EADGBE; C D E F# G# A#");
    check_slices::<LittleSquares>("........../..........");
}

fn check_examples<P: Study>() {
    for seed in 0..200 {
        let input = P::random(&mut Random::new(seed)).unwrap();
        let fields =
            P::write(&input).into_iter().map(|(name, text)| (name.into(), RawInput::Text(text)));
        assert_eq!(
            P::write(&P::read(&RawInput::Fields(fields.collect())).unwrap()),
            P::write(&input)
        );
    }
    let any = P::random(&mut Random::new(0)).unwrap();
    for (index, pitfall) in P::pitfalls(&any).unwrap().iter().enumerate() {
        let exposed = P::pitfalls(&P::parse(pitfall.exposed_by).unwrap()).unwrap();
        assert!(exposed[index].fails, "{} exposes nothing", pitfall.exposed_by);
    }
}

#[test]
fn random_inputs_read_back_and_each_pitfall_fails_on_its_example() {
    check_examples::<PerfectMemory>();
    check_examples::<ApproximateDivision>();
    check_examples::<GuitarChords>();
    check_examples::<LittleSquares>();
}
