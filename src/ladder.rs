//! Tests for the small exercises in the lessons. The build writes them to files.

use serde::Serialize;

/// A tests file for `<upsolve-judge tests>`.
#[derive(Serialize)]
pub(crate) struct Exercise {
    name: &'static str,
    tests: Vec<Test>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tolerance: Option<f64>,
}

#[derive(PartialEq, Serialize)]
pub(crate) struct Test {
    input: String,
    output: String,
}

impl Test {
    pub fn new(input: &str, output: impl ToString) -> Self {
        Self { input: format!("{input}\n"), output: format!("{}\n", output.to_string()) }
    }
}

impl Exercise {
    /// The first test is the lesson's example. Repeats are dropped.
    pub fn new(name: &'static str, all: impl Iterator<Item = Test>) -> Self {
        let mut tests = Vec::new();
        for test in all {
            if !tests.contains(&test) {
                tests.push(test);
            }
        }
        Self { name, tests, tolerance: None }
    }

    pub fn within(self, tolerance: f64) -> Self {
        Self { tolerance: Some(tolerance), ..self }
    }
}
