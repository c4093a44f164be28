//! Judging by tokens, on an author's own tests.

use upsolve::judge::{Reply, TextSession, TextTest, Verdict, difference};

#[test]
fn tokens_pass_as_text_or_within_the_tolerance() {
    let near = Some(1e-6);
    for (got, right, tolerance, passes) in [
        ("\u{feff}1  2 \r\n\r\n3", "1\n2 3\n", None, true),
        ("", " \n", None, true),
        ("12", "1 2", None, false),
        ("yes", "YES", near, false),
        ("1.0", "1", None, false),
        ("007", "7", None, false),
        ("1.0000001", "1", near, true),
        ("0.500001", "0.5", near, true),
        ("0.5000011", "0.5", near, false),
        ("1000000900.0", "1e9", near, true),
        ("1000001100.0", "1e9", near, false),
        ("-0", "0", near, true),
        ("-5", "5", near, false),
        ("1000000000000000001", "1000000000000000000", near, false),
        ("nan", "1.5", near, false),
        ("NaN", "nan", near, false),
        ("nan", "nan", near, true),
        ("1.5", "inf", near, false),
        ("1e999", "2e999", near, false),
        ("", "0", near, false),
    ] {
        assert_eq!(difference(got, right, tolerance).is_none(), passes, "{got:?} for {right:?}");
    }
}

#[test]
fn the_first_wrong_token_is_named() {
    for (output, token, line, expected, got) in
        [("a\n\nb x", 3, 3, "c", "x"), ("a b", 3, 2, "c", ""), ("a b c d", 4, 1, "", "d")]
    {
        let found = difference(output, "a\nb c\n", None).unwrap();
        assert_eq!(
            (found.token, found.line, &*found.expected, &*found.got),
            (token, line, expected, got)
        );
    }
}

#[test]
fn the_shortest_real_failure_is_reported_and_a_limit_ends_the_run() {
    let inputs = ["wrong!", "skipped at last", "wrong", "ours", "ok", "too slow"];
    let tests = inputs.map(|input| TextTest { input: input.into(), output: "ok".into() });
    let mut session = TextSession::new(tests, None);
    while let Some(input) = session.request() {
        let reply = match input {
            "ours" => Reply::Failed(Verdict::NotJudged),
            "too slow" => Reply::Failed(Verdict::TimeLimit),
            _ => Reply::Wrote(input.into()),
        };
        session.reply(reply, 0.0);
    }
    let report = session.report();
    assert_eq!((report.verdict, report.failing), (Verdict::WrongAnswer, Some(2)));
    assert_eq!((report.passed, report.skipped, report.total), (1, 1, 6));
}
