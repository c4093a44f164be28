//! A program written against the first release: every public Rust name, at its old path.
//!
//! Patterns here list every field and variant, so removing one or adding one stops this compiling,
//! as it would stop a user's program. Never edit this file to follow a rename.

#![allow(deprecated, reason = "the old names are what is tested")]

use serde_json::json;
use upsolve::problems::{approximate_division, guitar_chords, little_squares, perfect_memory};
use upsolve::text::{Claim, Given, MAX_TEXT_BYTES};
use upsolve::{
    Answer, Cause, Chapter, Error, Foul, Fraction, Game, HeatMap, Job, Meter, Method, Outline,
    Pitfall, Problem, Random, Result, Study, Trace, Unit,
};

/// Checks that a struct has exactly these fields, and that it serializes each under its own name.
macro_rules! fields {
    ($value:expr => $name:ident { $($field:ident)* }) => {{
        let value = &$value;
        let $name { $($field),* } = value;
        $(assert_eq!(member(value, stringify!($field)), json!($field));)*
    }};
}

/// The same for the variants of an enum, each of which must occur among the values.
macro_rules! variants {
    ($values:expr => $name:ident { $($variant:ident { $($field:ident)* })* }) => {{
        let mut unseen = vec![$(stringify!($variant)),*];
        for value in &$values {
            match value {
                $($name::$variant { $($field),* } => {
                    unseen.retain(|name| *name != stringify!($variant));
                    $(assert_eq!(member(value, stringify!($field)), json!($field));)*
                })*
            }
        }
        assert!(unseen.is_empty(), "{unseen:?} never occurred");
    }};
}

/// Checks that an enum has exactly these plain variants, which serialize as these words.
macro_rules! words {
    ($name:ident { $($variant:ident)* } => $words:literal) => {{
        let word = |value| match value { $($name::$variant => json!(value)),* };
        assert_eq!(json!([$(word($name::$variant)),*]), json!($words.split(' ').collect::<Vec<_>>()));
    }};
}

fn member(value: &impl serde::Serialize, field: &str) -> serde_json::Value {
    let is_it = |key: &str| key.eq_ignore_ascii_case(&field.replace('_', ""));
    let object = json!(value).as_object().unwrap().clone();
    object.into_iter().find(|(key, _)| is_it(key)).unwrap_or_else(|| panic!("no {field}")).1
}

fn steps_of_both<P: Problem>(input: &P::Input) -> Vec<P::Step> {
    let steps = |method| {
        let trace: Trace<P::Step, P::Chapter> = P::trace(input, method).unwrap();
        (0..trace.outline().length).map(move |number| trace.step(number).unwrap())
    };
    steps(Method::Editorial).chain(steps(Method::Fast)).collect()
}

fn failing<P: Study>(input: &P::Input) -> Vec<P::Mistake> {
    let pitfalls: Vec<Pitfall<P::Mistake>> = P::pitfalls(input).unwrap();
    pitfalls.into_iter().filter(|pitfall| pitfall.fails).map(|pitfall| pitfall.mistake).collect()
}

#[test]
fn the_traits_and_their_helpers() -> Result<()> {
    use perfect_memory::{Deck, PerfectMemory as P};
    let named = Given::from([("rows", "2"), ("cols", "3")]);
    let listed = Given::List(vec![Given::Number(2.0), Given::Text("3".into())]);
    let deck = P::read(&named)?;
    assert_eq!([P::read(&listed)?, P::parse("2x3")?], [deck; 2]);
    assert_eq!(P::write(&deck), [("rows", "2".into()), ("cols", "3".into())]);
    let shape = |given: &Given| match given {
        Given::Nothing | Given::Number(_) | Given::Text(_) => 0,
        Given::List(items) => items.len(),
        Given::Fields(fields) => fields.len(),
    };
    assert_eq!([shape(&named), shape(&Given::from("2 3"))], [2, 0]);

    let mut job: Job<Result<_>> = Job::new(move |meter| async move {
        P::trace_metered(&deck, Method::Fast, &meter).await?;
        P::details_metered(&deck, 0, &meter).await;
        P::pitfalls_metered(&deck, &meter).await?;
        meter.spend(1).await;
        P::solve_metered(&deck, "editorial".parse()?, &meter).await
    });
    assert!(job.advance(1).is_none() && job.progress() < 1.0);
    let answer = P::answer(&job.advance(u64::MAX).unwrap()?);
    assert!(Answer::Number(13.0 / 3.0).accepts(answer) && !Answer::Word("first").accepts(answer));
    let Claim { text, agrees } = Claim::check(&"2 3\nReturns: 4.33".into(), answer).unwrap();
    assert_eq!((text.as_str(), agrees), ("4.33", true));
    words!(Method { Editorial Fast } => "editorial fast");

    let meter = Meter::default();
    meter.plan(9);
    meter.count(4);
    assert_eq!(meter.spent(), 4);
    let pitfall = Pitfall::new((), Some(Answer::Number(5.0)), answer, "2 3");
    fields!(pitfall => Pitfall { mistake answer fails exposed_by });

    let mut random = Random::new(7);
    let mut cards = [0, 1, 2, 3];
    random.shuffle(&mut cards);
    assert!(random.below(3) < 3 && (5..=6).contains(&random.between(5, 6)));
    assert!(cards.iter().sum::<u8>() == 6 && random.pick(&cards).is_some());
    assert!(P::random(&mut random)?.pairs() >= 2);

    let trace = P::trace(&Deck::new(6, 6)?, Method::Editorial)?;
    fields!(*trace.outline() => Outline { length chapters highlights });
    fields!(trace.outline().chapters[1] => Chapter { name start });
    let map: &HeatMap = trace.heat_map().unwrap();
    let HeatMap { side, cells } = map;
    assert_eq!((*side, map.pixels(0, [0; 3], [255; 3]).len()), (19, 4 * cells.len()));
    assert_eq!(map.step_at(0.0, 1.0), Some(trace.outline().length - 2));
    assert!(P::trace(&deck, Method::Fast)?.heat_map().is_none());
    Ok(())
}

#[test]
fn a_board_may_start_with_slashes() -> Result<()> {
    for (text, board) in [("//../.#", "../.#"), ("///#//.", "#/."), ("//..\n.#", ".#")] {
        assert_eq!(little_squares::LittleSquares::parse(text)?.to_string(), board);
    }
    Ok(())
}

#[test]
fn the_errors() {
    let Error { field, cause } = perfect_memory::Deck::new(3, 5).unwrap_err();
    assert!(field.is_none() && matches!(*cause, Cause::OddCards { cards: 15 }));
    let board = little_squares::LittleSquares::parse("#./../..").unwrap();
    for (number, foul) in [(99, Foul::Outside), (0, Foul::Taken), (5, Foul::AcrossStrips)] {
        let error = little_squares::LittleSquares::play(&board, 0, &[number]).unwrap_err();
        assert_eq!(error, Error::from(foul));
        assert_eq!(error, Cause::IllegalMove { foul }.at("moves"));
    }
    assert_eq!(MAX_TEXT_BYTES, 16 << 20);

    let (text, limit, unit) = (|| String::from("x"), 1, Unit::Cards);
    for (cause, code) in [
        (Cause::UnknownProblem { found: text(), suggestion: None }, "unknown-problem"),
        (Cause::UnknownMethod { found: text() }, "unknown-method"),
        (Cause::NoSuchStep { length: 1 }, "no-such-step"),
        (Cause::Missing, "missing"),
        (Cause::WrongType, "wrong-type"),
        (Cause::TextTooLong { megabytes: 1 }, "text-too-long"),
        (Cause::UnknownField { found: text(), suggestion: None }, "unknown-field"),
        (Cause::RepeatedField, "repeated-field"),
        (Cause::TooManyValues { found: 3, needed: 2 }, "too-many-values"),
        (Cause::SeveralExamples, "several-examples"),
        (Cause::NotANumber { found: text(), suggestion: None }, "not-a-number"),
        (Cause::NotWhole { found: text() }, "not-whole"),
        (Cause::AmbiguousNumber { found: text() }, "ambiguous-number"),
        (Cause::TooSmall { min: 1 }, "too-small"),
        (Cause::TooLarge { max: 1 }, "too-large"),
        (Cause::OverLimit { limit, unit }, "over-limit"),
        (Cause::EditorialLimit { limit, unit }, "editorial-limit"),
        (Cause::TraceLimit { limit, unit }, "trace-limit"),
        (Cause::PlayLimit { limit, unit }, "play-limit"),
        (Cause::UnknownNote { found: text(), position: 1, suggestion: None }, "unknown-note"),
        (Cause::AmbiguousTuning { found: text() }, "ambiguous-tuning"),
        (Cause::AmbiguousB, "ambiguous-b"),
        (Cause::UnknownChord { found: text(), suggestion: None }, "unknown-chord"),
        (Cause::TooFewStrings { strings: 1, notes: 2, root: text() }, "too-few-strings"),
        (Cause::NoteOutOfReach { note: text() }, "note-out-of-reach"),
        (Cause::BassOutOfReach { note: text() }, "bass-out-of-reach"),
        (Cause::NoShape, "no-shape"),
        (Cause::BadCell { found: text(), row: 1, col: 1 }, "bad-cell"),
        (Cause::RaggedRow { row: 2, found: 1, expected: 2 }, "ragged-row"),
        (Cause::SizeMismatch { stated: 1, found: 2, unit }, "size-mismatch"),
    ] {
        assert_eq!(json!(Error::from(cause).cause)["code"], code);
    }
    use Unit::*;
    let units = [Cards, Cells, Columns, Combinations, Notes, Rows, Strings, Values];
    let units = units.map(|unit| unit.to_string()).join(" ");
    assert_eq!(units, "cards cells columns combinations notes rows strings values");
}

#[test]
fn perfect_memorys_names() -> Result<()> {
    use perfect_memory::{Chapter, *};
    let deck = Deck::new(2, 3)?;
    assert_eq!((deck.rows(), deck.cols(), deck.pairs()), (2, 3, 3));
    let solution = PerfectMemory::solve(&deck, Method::Fast)?;
    fields!(solution => Solution { input answer fraction });
    assert_eq!(
        solution.fraction,
        Some(Fraction { numerator: "13".into(), denominator: "3".into() })
    );

    let (mut table, mut recurrence) = (Vec::new(), Vec::new());
    for step in steps_of_both::<PerfectMemory>(&deck) {
        match step {
            Step::Editorial(step) => table.push(step),
            Step::Fast(step) => recurrence.push(step),
        }
    }
    variants!(table => TableStep {
        Idea { state } Outcome { state branch } Base { table } Cell { state value table }
        Answer { state answer table }
    });
    variants!(recurrence => RecurrenceStep {
        Idea { pairs curve } Start { curve } Line { pairs slope intercept line curve }
        Term { pairs value last before last_weight before_weight constant divisor curve }
        Answer { pairs answer by_line curve }
    });
    let Some(TableStep::Answer { state, table, .. }) = table.pop() else { panic!() };
    fields!(state => Branching { rest known unseen fresh branches });
    fields!(state.branches[0] => Branch { outcome ways total turns rest known value });
    fields!(table => TableWindow { cards whole cells });
    fields!(table.cells[0] => TableCell { rest known value step });
    let Some(RecurrenceStep::Answer { curve, .. }) = recurrence.pop() else { panic!() };
    fields!(curve[0] => CurvePoint { pairs value line });

    let details = PerfectMemory::details(&deck, 1);
    fields!(details => Details { distribution samples });
    fields!(details.samples[0] => Sample { games mean counts });
    fields!(details.distribution.unwrap() => Distribution { fewest chances });
    assert_eq!(failing::<PerfectMemory>(&deck), [Mistake::BothAtOnce, Mistake::FreeCollection]);

    let position = PerfectMemory::play(&deck, 1, &[0])?;
    fields!(position => Position { cards raised last_turn turns turns_left waste wasted best step });
    fields!(position.cards[0] => Card { face matched });
    fields!(Waste { slip: Slip::KnownFirst, cost: 1.0 } => Waste { slip cost });
    words!(Slip { KnownFirst KnownSecond MissedMatch } => "known-first known-second missed-match");
    words!(Outcome { Remembered Lucky Deferred Fresh } => "remembered lucky deferred fresh");
    words!(Chapter { Idea Outcomes Table Recurrence Line Answer } => "idea outcomes table recurrence line answer");
    Ok(())
}

#[test]
fn approximate_divisions_names() -> Result<()> {
    use approximate_division::{Chapter, *};
    let input = Division::new(3, 6_000, 4)?;
    assert_eq!((input.a(), input.b(), input.terms()), (3, 6_000, 4));
    assert_eq!((input.t(), input.c(), input.ratio()), (8_192, 2_192, 2_192.0 / 8_192.0));
    fields!(ApproximateDivision::solve(&input, Method::Fast)? => Solution { input answer fraction });

    let mut steps = steps_of_both::<ApproximateDivision>(&input);
    variants!(steps => Step {
        Idea { series } Power { series exponent power enough } Ratio { series }
        Term { series term gap before sum accuracy digits } Round { series rounds accuracy digits }
        Answer { series rounds answer accuracy digits }
    });
    let Some(Step::Answer { series, rounds, accuracy, digits, .. }) = steps.pop() else { panic!() };
    fields!(series => Series { a b terms t c ratio quotient });
    fields!(rounds[0] => Round { doubled terms sum power });
    fields!(accuracy => Accuracy { terms error bits });
    fields!(accuracy.error => Scientific { mantissa exponent });
    fields!(digits => BinaryDigits { place skipped locked target sum });
    fields!(ApproximateDivision::details(&input, 0) => Details { series accuracy curve });
    assert_eq!(failing::<ApproximateDivision>(&input), [Mistake::PowerBelow, Mistake::Overflow]);

    let position = ApproximateDivision::play(&input, 0, &[4, 9])?;
    fields!(position => Position { series accuracy digits bits_by_b fewest_terms slowest });
    fields!(position.fewest_terms => FewestTerms { b digits guess });
    fields!(position.slowest => Slowest { low high guess });
    fields!(position.slowest.guess.unwrap() => Guess { value allowed right error });
    words!(Chapter { Idea Power Terms Doubling Answer } => "idea power terms doubling answer");
    Ok(())
}

#[test]
fn guitar_chords_names() -> Result<()> {
    use guitar_chords::{Chapter, *};
    let presets: [Preset; 12] = PRESETS;
    let (tuning, chord): (Tuning, Chord) = (presets[0].name.parse()?, "C/G".parse()?);
    assert_eq!((tuning.keys()[0], presets[0].strings.parse()), (40, Ok(tuning.clone())));
    assert_eq!((chord.symbol(), chord.bass().map(Note::pitch)), (Some("C/G"), Some(7)));
    let input: Chording = Chording::new(tuning.clone(), chord.clone())?;
    assert_eq!((input.tuning(), input.chord(), input.strings()), (&tuning, &chord, tuning.notes()));
    assert_eq!(Chording::read_parts(&"A; C/G".into())?.1.notes(), chord.notes());
    fields!(GuitarChords::solve(&input, Method::Fast)? => Solution { input symbol answer frets });

    variants!(steps_of_both::<GuitarChords>(&input) => Step {
        Idea { neck } Choices { neck string choices combinations }
        Candidate { neck number total fingering verdict best }
        Skipped { neck first last total incomplete no_better best }
        Refinement { neck fingering total refined } Lowest { neck string fingering }
        WindowIdea { neck window } Window { neck window failure }
        Seat { neck window note string moved seats } Fill { neck window seats fingering }
        Answer { neck fingering answer }
    });
    let failures =
        [Failure::Silent { string: 0 }, Failure::Crowded { notes: vec![], strings: vec![] }];
    variants!(failures => Failure { Silent { string } Crowded { notes strings } });
    fields!(FretWindow { start: 1, width: 3 } => FretWindow { start width });
    fields!(GuitarChords::details(&input, 0) => Details { count best });
    let open_chord = GuitarChords::parse("standard; E")?;
    assert_eq!(failing::<GuitarChords>(&open_chord), [Mistake::OpenAsZero]);
    words!(Mistake { OneOctave OpenAsZero NoCoverage } => "one-octave open-as-zero no-coverage");

    let position = GuitarChords::play(&input, 0, &[3, 3, 2, 0, 1, 0])?;
    assert_eq!(position.standing, Standing::Best);
    fields!(position => Position { neck fingering strays least standing keys step });
    fields!(position.neck => Neck { strings notes frets });
    fields!(position.fingering => Fingering { frets sounds missing low high stretch });
    let mut samples = [0.0; 4_000];
    strum(&position.keys, 8_000.0, &mut samples);
    assert!(samples.iter().any(|&sample| sample > 0.1));

    let Frets { capo, last } = Frets::default();
    let shape = shapes(&tuning, &"F".parse()?, Frets { capo, last })?.remove(0);
    fields!(shape => Shape { frets fingers barres notes keys });
    fields!(Barre::default() => Barre { finger fret from to });
    words!(Standing { NotTheChord Wider Best } => "not-the-chord wider best");
    words!(Verdict { Incomplete NoBetter Best } => "incomplete no-better best");
    words!(Chapter { Idea Choices Search Refinement Windows Matching Answer } => "idea choices search refinement windows matching answer");
    Ok(())
}

#[test]
fn little_squares_names() -> Result<()> {
    use little_squares::{Chapter, *};
    let board = Board::from_fn(2, 3, |_, col| col == 2)?;
    assert_eq!((board.height(), board.width(), board.empty_cells()), (2, 3, 4));
    assert_eq!(board.rows().collect::<Vec<_>>(), ["..#", "..#"]);
    let solution = LittleSquares::solve(&board, Method::Fast)?;
    fields!(solution => Solution { input answer strips xor winning_move });
    assert_eq!(solution.winning_move, Some(Move { row: 0, col: 0, size: 2 }));
    assert_eq!(run_value(PERIOD_FROM + PERIOD), run_value(PERIOD_FROM));

    variants!(steps_of_both::<LittleSquares>(&board) => Step {
        Idea { input } Apart { input } Sample { input replies value } Table { input strips first }
        Replies { input values strip replies } Mex { input values strip replies }
        Pieces { input pieces } Run { columns splits runs } Period { runs from period }
        Sum { input values strip pieces } Xor { input values xor }
        Move { input values xor strip played after } Answer { input values xor answer winning_move }
    });
    fields!(Piece { row: 0, col: 1, columns: 2, value: 2 } => Piece { row col columns value });
    fields!(Split { size: 1, left: 0, right: 2, value: 3 } => Split { size left right value });
    fields!(LittleSquares::details(&board, 0) => Details { moves wins winning_moves });
    assert_eq!(failing::<LittleSquares>(&board), [Mistake::XorIsOne, Mistake::Parity]);
    words!(Mistake { XorIsOne WinOrLoss Parity } => "xor-is-one win-or-loss parity");

    let position = LittleSquares::play(&board, 0, &[0])?;
    fields!(position => Position { now board played blunders choices perfect fallible });
    fields!(position.choices[0] => Choice { number played wins });
    fields!(Reply { played: position.played[0], value: 1 } => Reply { played value });
    words!(Winner { First Second } => "first second");
    words!(Chapter { Idea Table Runs Strips Xor Answer } => "idea table runs strips xor answer");
    Ok(())
}
