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
