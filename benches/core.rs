//! The core alone, natively: `cargo bench`.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use upsolve::problems::approximate_division::ApproximateDivision;
use upsolve::problems::guitar_chords::{Frets, GuitarChords, shapes};
use upsolve::problems::little_squares::LittleSquares;
use upsolve::problems::perfect_memory::PerfectMemory;
use upsolve::{Method, Problem};

fn problem<P: Problem>(criterion: &mut Criterion, name: &str, text: &str) {
    let input = P::parse(text).unwrap();
    let mut group = criterion.benchmark_group(name);
    group.bench_function("read", |bench| bench.iter(|| P::parse(black_box(text))));
    for (name, method) in [("editorial", Method::Editorial), ("fast", Method::Fast)] {
        group.bench_function(name, |bench| bench.iter(|| P::solve(black_box(&input), method)));
    }
}

fn all(criterion: &mut Criterion) {
    problem::<PerfectMemory>(criterion, "perfect-memory", "50x50");
    problem::<ApproximateDivision>(criterion, "approximate-division", "1 10000 20");
    problem::<GuitarChords>(criterion, "guitar-chords", "E A D G B E\nC D E F# G# A#");
    problem::<LittleSquares>(criterion, "little-squares", &[".........."; 10].join("\n"));

    let (tuning, chord) = ("standard".parse().unwrap(), "G9".parse().unwrap());
    criterion.bench_function("shapes", |bench| {
        bench.iter(|| shapes(black_box(&tuning), &chord, Frets::default()))
    });
}

criterion_group!(benches, all);
criterion_main!(benches);
