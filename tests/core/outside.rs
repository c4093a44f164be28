//! A problem written outside the crate, from its public parts alone.

use std::cell::Cell;
use std::rc::Rc;

use serde_json::json;
use upsolve::judge::{Call, Parameter, Signature, ValueType};
use upsolve::text::{Bounds, Field, RawInput, read_numbers};
use upsolve::{Answer, Cause, Chapter, Judge, Meter, Method, Problem, Random, Result, Trace};

use crate::cause_of;

/// The sum of the whole numbers from `low` to `high`. A step is the sum so far.
pub struct RangeSum;

const ENDS: [Bounds; 2] = [
    Bounds { field: Field { name: "low", aliases: "from" }, min: 0, max: 1_000_000 },
    Bounds { field: Field { name: "high", aliases: "to" }, min: 0, max: 1_000_000 },
];

fn sum(low: u64, high: u64) -> u64 {
    (low + high) * (high - low + 1) / 2
}

impl Problem for RangeSum {
    type Input = (u64, u64);
    type Solution = u64;
    type Step = u64;
    type Chapter = &'static str;

    fn read(raw: &RawInput) -> Result<(u64, u64)> {
        let ends = read_numbers(raw, &ENDS)?;
        if ends[0] > ends[1] {
            let message = format!("{} is below the start. Swap the ends.", ends[1]);
            return Err(Cause::Custom { code: "empty-range", message }.at("high"));
        }
        Ok((ends[0], ends[1]))
    }

    fn write((low, high): &(u64, u64)) -> Vec<(&'static str, String)> {
        vec![("low", low.to_string()), ("high", high.to_string())]
    }

    fn random(random: &mut Random) -> Result<(u64, u64)> {
        Ok((1, random.between(2, 9).into()))
    }

    fn answer(sum: &u64) -> Answer {
        Answer::Number(*sum as f64)
    }

    async fn solve_metered(&(low, high): &(u64, u64), _: Method, _: &Meter) -> Result<u64> {
        Ok(sum(low, high))
    }

    async fn trace_metered(
        &(low, high): &(u64, u64),
        _: Method,
        _: &Meter,
    ) -> Result<Trace<u64, &'static str>> {
        let mut trace = Trace::new();
        trace.chapter("start").push(low);
        let term = move |index| sum(low, low + 1 + u64::from(index));
        trace.chapter("terms").push_computed((high - low) as u32, term);
        trace.chapter("answer").push(sum(low, high));
        Ok(trace)
    }
}

#[test]
fn it_gets_the_shared_reader_and_has_errors_of_its_own() {
    assert_eq!(RangeSum::parse("to = 1e3, from = 4"), Ok((4, 1_000)));
    assert_eq!(RangeSum::solve(&(4, 1_000), Method::Fast), Ok((4..=1_000).sum()));
    assert_eq!(RangeSum::parse("4").unwrap_err(), Cause::Missing.at("high"));

    let error = RangeSum::parse("9, 2").unwrap_err();
    assert_eq!(error.to_string(), "high: 2 is below the start. Swap the ends.");
    assert_eq!(json!(error.cause)["code"], "empty-range");
}

#[test]
fn its_trace_has_chapters_and_drops_an_empty_one() {
    let chapter = |name, start| Chapter { name, start };
    let trace = RangeSum::trace(&(3, 6), Method::Fast).unwrap();
    assert_eq!(trace.iter().collect::<Vec<_>>(), [3, 7, 12, 18, 18]);
    let outline = trace.outline();
    assert_eq!(outline.chapters, [chapter("start", 0), chapter("terms", 1), chapter("answer", 4)]);
    assert_eq!(outline.highlights, [0, 1, 4]);
    assert_eq!(cause_of(trace.step(5)), Cause::NoSuchStep { length: 5 });

    let trace = RangeSum::trace(&(3, 3), Method::Fast).unwrap();
    assert_eq!(trace.iter().collect::<Vec<_>>(), [3, 3]);
    assert_eq!(trace.outline().chapters, [chapter("start", 0), chapter("answer", 1)]);
}

#[test]
fn a_trace_iterates_from_either_end_and_computes_only_what_is_asked_for() {
    let computed = Rc::new(Cell::new(0));
    let counter = computed.clone();
    let mut trace = Trace::new();
    trace.chapter("all").push_computed(1_000, move |index| {
        counter.set(counter.get() + 1);
        index
    });
    let debug = format!("{trace:?}");
    assert!(debug.contains("length: 1000") && debug.contains("\"all\"") && debug.len() < 200);

    let mut steps = trace.iter();
    assert_eq!((steps.nth(500), steps.next_back(), steps.len()), (Some(500), Some(999), 498));
    assert_eq!((steps.nth_back(100), steps.last()), (Some(898), Some(897)));
    assert_eq!((trace.iter().nth(1_000), trace.iter().count()), (None, 1_000));
    assert_eq!(computed.get(), 4);
    assert!((&trace).into_iter().eq(0..1_000));
}

#[test]
fn an_attachment_comes_back_only_as_its_own_type() {
    let mut trace = Trace::<u8, ()>::new();
    assert_eq!(trace.attachment::<u16>(), None);
    trace.attach(7u16);
    assert_eq!((trace.attachment::<u16>(), trace.attachment::<u8>()), (Some(&7), None));
}

/// The area of a rectangle, whose judge has only what the trait requires.
struct Area;

impl Problem for Area {
    type Input = Vec<u64>;
    type Solution = u64;
    type Step = ();
    type Chapter = ();

    fn read(raw: &RawInput) -> Result<Vec<u64>> {
        read_numbers(raw, &["w", "h"].map(|name| Bounds::new(name, 1, 500)))
    }

    fn write(sides: &Vec<u64>) -> Vec<(&'static str, String)> {
        vec![("w", sides[0].to_string()), ("h", sides[1].to_string())]
    }

    fn random(_: &mut Random) -> Result<Vec<u64>> {
        Ok(vec![2, 3])
    }

    fn answer(area: &u64) -> Answer {
        Answer::Number(*area as f64)
    }

    async fn solve_metered(sides: &Vec<u64>, _: Method, _: &Meter) -> Result<u64> {
        Ok(sides.iter().product())
    }

    async fn trace_metered(_: &Vec<u64>, _: Method, _: &Meter) -> Result<Trace<(), ()>> {
        Ok(Trace::new())
    }
}

impl Judge for Area {
    type PitfallKind = ();

    const SIGNATURE: Signature = Signature {
        class_name: "Area",
        method: "area",
        parameters: &[Parameter::int("w"), Parameter::int("h")],
        returns: ValueType::Int,
    };

    fn call(sides: &Vec<u64>) -> Call {
        Call::of_numbers(sides)
    }

    fn sample_inputs() -> Vec<Vec<u64>> {
        vec![vec![10, 2]]
    }

    fn test_inputs(_: &mut Random) -> Vec<(&'static str, Vec<u64>)> {
        vec![("large", vec![500, 400]), ("small", vec![9, 3]), ("small", vec![2, 3])]
    }
}

#[test]
fn a_judge_of_numbers_orders_and_shrinks_them_by_itself() {
    let inputs: Vec<_> = Area::tests().into_iter().map(|test| test.input).collect();
    assert_eq!(inputs, [[2, 3], [9, 3], [10, 2], [500, 400]]);
    let report = Area::judge(|sides| sides[0] * sides[1].min(36));
    assert_eq!(report.failure.unwrap().input, [1, 37]);
}
