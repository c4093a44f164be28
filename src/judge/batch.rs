//! For a program in any language: all the tests as one input, and all its answers as one output.

use super::{Judge, JudgeError, Reply, Report, Session};
use crate::text::is_invisible;

/// The number of tests, and then each as standard input has it.
///
/// Where tests differ in their number of lines, an empty line ends each.
pub fn all_tests_text<P: Judge>() -> String {
    let inputs: Vec<String> = P::tests().iter().map(|test| P::call(&test.input).stdin).collect();
    let differ = inputs.windows(2).any(|pair| pair[0].lines().count() != pair[1].lines().count());
    let end = if differ { "\n" } else { "" };
    format!("{}\n{}{end}", inputs.len(), inputs.join(end))
}

/// Judges what a program wrote for [`all_tests_text`]. The failure is the smallest failing test.
///
/// # Errors
///
/// `output` does not have exactly one word for each test.
pub fn judge_output<P: Judge>(
    output: &str,
) -> Result<Report<P::Input, P::PitfallKind>, JudgeError> {
    // Windows tools start a file with a byte order mark.
    let answers = output.trim_start_matches(is_invisible).split_whitespace();
    let mut session = Session::<P>::new();
    let (found, needed) = (answers.clone().count(), session.tests().len());
    if found < needed {
        return Err(JudgeError::TooFewAnswers { found, needed });
    }
    if found > needed {
        return Err(JudgeError::TooManyAnswers { found, needed });
    }
    for answer in answers {
        session.reply(Reply::Wrote(answer.to_owned()), 0.0);
    }
    Ok(session.report())
}
