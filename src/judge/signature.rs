//! How a solution is called.

use serde::Serialize;

/// The class and method that a contest asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Signature {
    /// Such as `PerfectMemory`.
    pub class_name: &'static str,
    /// Such as `getExpectation`.
    pub method: &'static str,
    /// In the order in which they are passed.
    pub parameters: &'static [Parameter],
    /// The type of the answer, which decides how answers are compared.
    pub returns: ValueType,
}

/// One of a method's parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Parameter {
    /// The contest's name for it.
    pub name: &'static str,
    /// Its type.
    #[serde(rename = "type")]
    pub value_type: ValueType,
}

impl Parameter {
    /// A parameter that is a whole number.
    pub const fn int(name: &'static str) -> Self {
        Self { name, value_type: ValueType::Int }
    }
}

/// A type that every language has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ValueType {
    /// A whole number of 32 bits. As an answer it must be exact.
    Int,
    /// A real number. As an answer it may be off by 1e-9, absolute or relative.
    Double,
    /// Text. As an answer it must be exact, in case too.
    String,
    /// A list of texts.
    #[serde(rename = "string[]")]
    Strings,
}

/// A value for a parameter.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Argument {
    /// An `int` or a `double`.
    Number(f64),
    /// A `string`.
    String(String),
    /// A `string[]`.
    Strings(Vec<String>),
}

/// One input, in both of the forms that a solution may take it in.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Call {
    /// For the contest's method.
    pub args: Vec<Argument>,
    /// For a program that reads standard input. It ends with a line break.
    pub stdin: String,
}

impl Call {
    /// Whole numbers, which standard input has on one line.
    pub fn of_numbers(numbers: &[u64]) -> Self {
        let words: Vec<String> = numbers.iter().map(u64::to_string).collect();
        let args = numbers.iter().map(|&number| Argument::Number(number as f64)).collect();
        Self { args, stdin: words.join(" ") + "\n" }
    }
}
