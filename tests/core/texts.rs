//! Single texts that are easy to misread, each with its reading or the code and field of its error.

use serde_json::json;
use upsolve::problems::approximate_division::{ApproximateDivision, PitfallKind};
use upsolve::problems::guitar_chords::GuitarChords;
use upsolve::problems::little_squares::LittleSquares;
use upsolve::problems::perfect_memory::PerfectMemory;
use upsolve::text::{Claim, RawInput};
use upsolve::{Answer, Method, Problem, Study};

#[track_caller]
fn check<P: Problem>(table: &[(&str, &str)]) {
    let mut faults = Vec::new();
    for (text, expected) in table {
        let found = match P::parse(text) {
            Ok(input) => {
                P::write(&input).into_iter().map(|(_, text)| text).collect::<Vec<_>>().join("; ")
            }
            Err(error) => format!(
                "{} {}",
                json!(error.cause)["code"].as_str().unwrap(),
                error.field.unwrap_or("")
            ),
        };
        if found.trim() != *expected {
            faults.push(format!("{text:.80?} gave {found}, not {expected}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn numbers_are_read_or_refused_as_they_should_be() {
    check::<PerfectMemory>(&[
        ("1,000 x 1,000", "1000; 1000"),
        ("4,100", "4; 100"),
        ("10^6 1e6", "1000000; 1000000"),
        ("4행 6열", "4; 6"),
        ("SRM 513\n4 6", "4; 6"),
        ("4.0, 6.0", "4; 6"),
        ("4 rows and 6 columns", "4; 6"),
        ("4294967300 2", "too-large rows"),
        ("18446744073709551620 2", "too-large rows"),
        ("1.000 x 2", "ambiguous-number rows"),
        ("4 x −6", "too-small cols"),
        ("4k x 6", "not-a-number rows"),
        ("4", "missing cols"),
        ("5 5", "odd-cards"),
        ("rows=4 rows=6", "repeated-field rows"),
        ("rosw=4 cols=6", "unknown-field"),
        ("2 2\nReturns: 2.6\n2 3\nReturns: 4.3", "several-examples"),
        ("2 2 Returns: 2.6 6 8", "several-examples"),
        ("2 2\nReturns: 2.6\nIt takes 2 or 3 turns, so\n8/3.", "2; 2"),
        ("getExpectation(2, 5)\ngetExpectation(6, 8)", "not-a-number"),
        ("예제 입력 1 복사\n6 8\n예제 출력 1 복사\n38.2", "6; 8"),
        ("Example 2\n6", "missing cols"),
        ("rows = 6*8", "not-a-number rows"),
        ("6x8 (rows x cols)", "6; 8"),
        ("cols(8), rows(6)", "6; 8"),
        ("Пример\n6 8\nKopieren", "6; 8"),
        ("InputCopy\n6 8\nOutputCopy\n38.2", "6; 8"),
        ("InputCopy\nOutputCopy\n8/3", "missing"),
        ("6 8\nmillion", "not-a-number"),
        ("N, M\n6 8", "6; 8"),
        (r#"{"rows": 6, "cols": 8, "id": 9}"#, "6; 8"),
        (r#"{"rows": 6, "clos": 8}"#, "unknown-field"),
        ("10⁴ 2", "not-a-number cols"),
    ]);
    check::<ApproximateDivision>(&[
        ("a=3, b=20 000, terms=4", "3; 20000; 4"),
        ("a=3, b=20 500", "missing terms"),
        ("a=3 b=20 500 terms", "3; 20; 500"),
        ("a/b = 3/7, terms = 4", "3; 7; 4"),
        ("4 terms of 3/7", "3; 7; 4"),
        ("pow(3, 7), 4", "not-a-number a"),
        ("0x20 4", "not-a-number a"),
        ("3,,7,4", "3; 7; 4"),
    ]);
}

#[test]
fn chordings_are_read_or_refused_as_they_should_be() {
    check::<GuitarChords>(&[
        ("EADGBE Am", "E A D G B E; Am"),
        ("drop D, G7", "D A D G B E; G7"),
        (r#"{"strings": "GCEA", "chord": "Am", "by": "me"}"#, "G C E A; Am"),
        ("strings: 'E', 'A'\nchord: 'E', 'B'", "E A; E B"),
        ("drop D F#m", "D A D G B E; F#m"),
        ("stretch(\"EADGBE\", \"C(add9)\")", "E A D G B E; C(add9)"),
        ("[\"EADGBE\", \"E\"]", "E A D G B E; E"),
        ("{\"chord\": \"E\", \"strings\": \"EADGBE\"}", "E A D G B E; E"),
        ("standard {E}", "E A D G B E; {E}"),
        ("f(strings='ukulele', chord='Am')", "G C E A; Am"),
        ("E A D G B E\tC", "E A D G B E; C"),
        ("(('E', 'F'), ('F#', 'D#'))", "E F; F# D#"),
        ("('E', 'F'), ('F#',)", "E F; {F#}"),
        ("튜닝: 미 라 레 솔 시 미\n코드: Am", "E A D G B E; Am"),
        ("chord: Am\nE A D G B E", "E A D G B E; Am"),
        ("E A D G B E", "missing chord"),
        (&"E ".repeat(1 << 20), "over-limit strings"),
        ("drop D", "missing chord"),
        ("E, A", "missing chord"),
        ("E\nE", "too-few-strings chord"),
        ("EADGBE\nC\nG", "too-many-values"),
        ("E A D Q B E\nC", "unknown-note strings"),
        ("EEEEEEEEEEEEEEEEEEEEEEEEE; E", "over-limit strings"),
        ("chord: D; F; A", "missing strings"),
        ("My songs,\n,\ntuning,chord\nGCEA,Dm", "G C E A; Dm"),
        ("tuning,chord\n,Dm", "missing strings"),
        ("tuning,chord\nGCEA,Dm\nGCEA,G", "several-examples"),
        ("tuning,GCEA\nchord,Dm", "G C E A; Dm"),
        ("4 2\nG C E A\nD A", "G C E A; D A"),
        ("5 G C E A\n2 D A", "count-mismatch strings"),
        ("7 string Dm", "B E A D G B E; Dm"),
        ("drop C# Dm", "C# G# C# F# A# D#; Dm"),
        ("open D minor Dm", "D A D F A D; Dm"),
        ("My song\nGCEA Dm", "G C E A; Dm"),
        ("EADGBE\nBb7(b5,9)", "E A D G B E; Bb7(b5,9)"),
        ("GCEA; C major(9,no5)", "G C E A; C major(9,no5)"),
        (r#"vector<string> strings{"G", "D"}, chord{"G"};"#, "G D; {G}"),
        (r#"assert stretch(["G", "D"], ["G"]) == 5"#, "G D; {G}"),
        ("x = [\"G\", \"D\"]\ny = [\"G\"]", "G D; {G}"),
        ("chrod = [\"G\"]\nstirngs = [\"G\", \"D\"]", "unknown-field"),
        ("Song: Greensleeves\nTuning: GCEA\nCapo: none\nChord: Dm", "G C E A; Dm"),
        ("Tuning: GCEA\nCapo: 2\nChord: Dm", "unknown-field"),
        (r#""GCEA" "D" minor"#, "stray-text"),
        ("G C E A; D F\nA", "ambiguous-parts"),
        ("G C; C\nE A; A", "ambiguous-parts"),
        ("例題\nGCEA Dm\nコピー", "G C E A; Dm"),
        ("Tuning:\nCopy code\nGCEA\nChord:\nCopy code\nDm", "G C E A; Dm"),
        ("GCEA\nDmin", "G C E A; Dmin"),
        ("GCEA\nDfoo", "unknown-chord chord"),
        ("GCEA\nD\nMinor", "too-many-values"),
        ("Standrad\nDm", "unknown-note strings"),
        ("standard A C= E G", "unknown-field"),
    ]);
}

#[test]
fn boards_are_read_or_refused_as_they_should_be() {
    check::<LittleSquares>(&[
        ("# Level 3\n..\n.#", "../.#"),
        ("내 판\n..\n.#", "../.#"),
        ("Board (2x2):\n..\n.#", "../.#"),
        ("2\n..\n.#", "../.#"),
        ("10\n01", "#./.#"),
        ("1 1\n0 1", "##/.#"),
        ("2x2\n10\n01", "#./.#"),
        ("\"..\\n.#\"", "../.#"),
        (",#\n,", ".#/.."),
        ("[['.', '#'], ['.', '.']]", ".#/.."),
        ("| . | # |\n|---|---|\n| . | . |", ".#/.."),
        ("|   | # |\n|   |   |", ".#/.."),
        ("\"\"\"\n..\n.#\n\"\"\"", "../.#"),
        ("\".\",\"#\"\n\".\",\".\"", ".#/.."),
        ("..,.#", "../.#"),
        ("{\".\", \"#\"}", "./#"),
        ("OXXO\nXXXX", "bad-cell board"),
        ("NaN,0,1\n0,0,1", "bad-cell board"),
        ("about 0,0\n0,1", "bad-cell board"),
        ("ab01\n0011", "bad-cell board"),
        ("0,,1\n1,,0", "bad-cell board"),
        ("Level 1\n0 1 0", ".#."),
        ("ab.#\n....", "bad-cell board"),
        ("..\n.#\nthanks", "bad-cell board"),
        ("# #\n###", "ragged-row board"),
        ("#  #\n#  #", "bad-cell board"),
        (".. ..\n.. ..", "bad-cell board"),
        ("2 3\n..\n..", "size-mismatch board"),
        ("101\n01", "ragged-row board"),
        ("1021\n0011", "bad-cell board"),
        ("[]", "missing board"),
        ("#;#", "#/#"),
        ("Пример\n..\n.#\nKopieren", "../.#"),
        ("## Board:\n..\n.#", "../.#"),
        ("ㅁㅁ\n■■", "bad-cell board"),
        ("X(\n..", "bad-cell board"),
        ("a.\nboard: ..", "stray-text board"),
        ("b = np.array([[0, 0],\n [0, 1]])", "../.#"),
        ("sep=;\n;X\nX;", ".#/#."),
        ("Level one,\n,\n,X", "bad-cell board"),
        ("Level one,\n,\n.,X", ".#"),
        (";#", ".#"),
        (";.;#\n;.;.", ".#/.."),
        (",0,1\n1,0,", "bad-cell board"),
        ("0;;1\n1;;0", "bad-cell board"),
        ("X \n X", "bad-cell board"),
        (r#"["X ", " X"]"#, "bad-cell board"),
        (r#"["..", "", ".."]"#, "ragged-row board"),
        ("- - X\n- - X", "bad-cell board"),
        ("- - 0\n  - 1\n- - 0\n  - 0", ".#/.."),
        ("- .#\n- ..", ".#/.."),
        ("A,B\n,X\nX,", ".#/#."),
        ("c1,c2\n0,1\n1,1", ".#/##"),
        ("0,1,2\n0,1,1", "bad-cell board"),
        ("3 .# .. #.", ".#/../#."),
        ("2 011 110", ".##/##."),
        ("4 .# .. #.", "size-mismatch board"),
        (r#"f(["01"]) f(["10"])"#, "bad-cell board"),
        (r#"{"board": ["01"], "grid": ["10"]}"#, "repeated-field board"),
        ("..\nReturns: second\nThe first move leaves this:\n#.", ".."),
    ]);
    check::<LittleSquares>(&[
        (&".".repeat(4_000_001), "over-limit board"),
        (&" ".repeat(17 << 20), "text-too-long board"),
    ]);
}

#[test]
fn a_long_text_reads_as_its_short_form() {
    for filler in ["\n", "\r\n ", "\u{a0}", "\n// 설명"] {
        let padded =
            |first: &str, last: &str| [first, &filler.repeat(200_000), "\n", last].concat();
        check::<PerfectMemory>(&[(&padded("4", "6"), "4; 6")]);
        check::<ApproximateDivision>(&[(&padded("2 5", "3"), "2; 5; 3")]);
        check::<GuitarChords>(&[(&padded("E A", "C E"), "E A; C E")]);
        check::<LittleSquares>(&[(&padded("..", ".#"), "../.#")]);
    }
    for row in ["\".#\",", "[0, 1]", "- .#\n", ",X\r\n", "⬜ ⬛\n", ".#\\n", ".# "] {
        check::<LittleSquares>(&[(&row.repeat(30_000), &[".#"; 30_000].join("/"))]);
    }
}

#[test]
fn a_stated_answer_is_checked_to_the_digits_that_it_shows() {
    let agrees =
        |text: &str, answer| Claim::check(&RawInput::from(text), answer).map(|claim| claim.agrees);
    assert_eq!(agrees("2 2\nReturns: 2.6666666666666665", Answer::Number(8.0 / 3.0)), Some(true));
    assert_eq!(agrees("2 2\nReturns: 2.67", Answer::Number(8.0 / 3.0)), Some(true));
    assert_eq!(agrees("2 2\nReturns: 3", Answer::Number(8.0 / 3.0)), Some(false));
    assert_eq!(agrees(".\nReturns: “first”", Answer::Word("first")), Some(true));
    assert_eq!(agrees("rows: 2, cols: 2", Answer::Number(1.0)), None);
    for (stated, right) in [
        ("8/3", true),
        ("16 / 6", true),
        ("8/5", false),
        ("2.7", true),
        ("2.6", false),
        ("2,67", true),
        ("2.666", false),
        ("2.666…", true),
        ("-2.67", false),
        ("2.67 (8/3)", true),
    ] {
        for heading in ["Returns: ", "Output: ", "\nExpected output\n"] {
            assert_eq!(
                agrees(&format!("2 2 {heading}{stated}"), Answer::Number(8.0 / 3.0)),
                Some(right),
                "{stated}"
            );
        }
    }
    assert_eq!(agrees(".\nOutput\nCopy\nfirst", Answer::Word("first")), Some(true));
    assert_eq!(agrees(".\nOutput\nsecond\nCopy", Answer::Word("first")), Some(false));
    assert_eq!(agrees(".\nOutput\nCopy\nFirst", Answer::Word("first")), Some(true));
    assert_eq!(agrees("50 50\nAnswer: 2,016.6", Answer::Number(2_016.62)), Some(true));
}

#[test]
fn a_wrong_claim_matches_the_pitfall_that_gives_it() {
    let culprits = |text: &str| {
        let input = ApproximateDivision::parse(text).unwrap();
        let right =
            ApproximateDivision::answer(&ApproximateDivision::solve(&input, Method::Fast).unwrap());
        let claim = Claim::check(&text.into(), right).unwrap();
        let pitfalls = ApproximateDivision::pitfalls(&input).unwrap().into_iter();
        let claimed =
            pitfalls.filter(|pitfall| pitfall.fails && claim.matches(pitfall.answer.unwrap()));
        claimed.map(|pitfall| pitfall.mistake).collect::<Vec<_>>()
    };
    assert_eq!(culprits("2 5 2\nReturns: 3/8"), [PitfallKind::PowerBelow]);
    assert_eq!(culprits("1 10000 3\nReturns: Infinity"), [PitfallKind::Overflow]);
    assert_eq!(culprits("1 10000 3\nReturns: 7"), []);
    assert_eq!(culprits("2 5 2\nReturns: 0.34"), []);
}
