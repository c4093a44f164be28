//! Why an input was refused.

use std::fmt;

use serde::Serialize;

use crate::Foul;

pub type Result<T> = std::result::Result<T, Error>;

/// A refusal: its cause and, where one is at fault, the field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub field: Option<&'static str>,
    pub cause: Box<Cause>,
}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.field {
            Some(field) => write!(f, "{field}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { field: None, cause: Box::new(cause) }
    }
}

/// What went wrong. A variant's name in kebab case is its stable `code` in JavaScript.
///
/// Rows, columns and positions count from 1 here, because people read them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Cause {
    #[error("There is no problem “{found}”.{}", Hint(suggestion))]
    UnknownProblem { found: String, suggestion: Option<String> },
    #[error("There is no method “{found}”. Use editorial or fast.")]
    UnknownMethod { found: String },
    #[error("There is no such step. The {length} steps are numbered from 0.")]
    NoSuchStep { length: u32 },

    #[error("Nothing was given. Enter a value.")]
    Missing,
    #[error("This kind of value cannot be read here. Give it as text.")]
    WrongType,
    #[error("The text is over the limit of {megabytes} MB.")]
    TextTooLong { megabytes: u32 },
    #[error("“{found}” is not one of this problem’s fields.{}", Hint(suggestion))]
    UnknownField { found: String, suggestion: Option<String> },
    #[error("This is given twice. Keep one.")]
    RepeatedField,
    #[error("There are {found} values where {needed} are needed.")]
    TooManyValues { found: usize, needed: usize },
    #[error("This holds several examples. Paste one at a time.")]
    SeveralExamples,

    #[error("“{found}” is not a number. Use the digits 0 to 9.{}", Hint(suggestion))]
    NotANumber { found: String, suggestion: Option<String> },
    #[error("“{found}” is not a whole number. Leave out the fraction.")]
    NotWhole { found: String },
    #[error("“{found}” could be a decimal or thousands. Write it with digits alone.")]
    AmbiguousNumber { found: String },
    #[error("This must be at least {}.", Grouped(*min))]
    TooSmall { min: u64 },
    #[error("This is over the limit of {}.", Grouped(*max))]
    TooLarge { max: u64 },

    #[error("This is over the limit of {} {unit}.", Grouped(*limit))]
    OverLimit { limit: u64, unit: Unit },
    #[error("The editorial method stops at {} {unit}. Use the fast method.", Grouped(*limit))]
    EditorialLimit { limit: u64, unit: Unit },
    #[error("The walk-through draws at most {} {unit}.", Grouped(*limit))]
    TraceLimit { limit: u64, unit: Unit },
    #[error("A game has at most {} {unit}. Choose a smaller board.", Grouped(*limit))]
    PlayLimit { limit: u64, unit: Unit },
    #[error("{foul}")]
    IllegalMove { foul: Foul },

    #[error("{} is an odd number of cards, so they cannot be paired. Make a side even.", Grouped(*cards))]
    OddCards { cards: u64 },

    #[error(
        "“{found}” at position {position} is not a note. Use A to G, with # or b.{}",
        Hint(suggestion)
    )]
    UnknownNote { found: String, position: usize, suggestion: Option<String> },
    #[error("In “{found}”, b could be the note B or a flat. Put spaces between the notes.")]
    AmbiguousTuning { found: String },
    #[error("Beside the German H, B could mean B or B flat. Write B for H, and Bb for B flat.")]
    AmbiguousB,
    #[error(
        "“{found}” is not a known chord. Write a symbol such as Am7, or notes such as A C E.{}",
        Hint(suggestion)
    )]
    UnknownChord { found: String, suggestion: Option<String> },
    #[error(
        "{notes} different notes need {notes} strings, not {strings}. Add a string or drop a note. \
         A bare name is a whole chord: for the single note, write {{{root}}}."
    )]
    TooFewStrings { strings: usize, notes: usize, root: String },
    #[error("No string reaches {note} between the capo and the last fret. Allow more frets.")]
    NoteOutOfReach { note: String },
    #[error(
        "No shape that a hand can hold has {note} as its lowest note. Try it without the slash."
    )]
    BassOutOfReach { note: String },
    #[error("Four fingers cannot hold these notes within four frets. Drop a note, or retune.")]
    NoShape,

    #[error(
        "“{found}” at row {row}, column {col} is not a cell. Use . for empty and # for filled."
    )]
    BadCell { found: String, row: usize, col: usize },
    #[error(
        "Row {row} is {} than row 1: its length is {found}, not {expected}. Make the rows equal.",
        if found < expected { "shorter" } else { "longer" }
    )]
    RaggedRow { row: usize, found: usize, expected: usize },
    #[error("The size line says {stated} {unit}, but the grid has {found}. Mend it or remove it.")]
    SizeMismatch { stated: u64, found: usize, unit: Unit },
}

impl Cause {
    /// This cause, blamed on `field`.
    pub fn at(self, field: &'static str) -> Error {
        Error { field: Some(field), cause: Box::new(self) }
    }
}

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Unit {
    Cards,
    Cells,
    Columns,
    Combinations,
    Notes,
    Rows,
    Strings,
    Values,
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // serde writes a unit variant to a formatter as its name.
        self.serialize(f)
    }
}

struct Hint<'a>(&'a Option<String>);

impl fmt::Display for Hint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |near| write!(f, " Did you mean “{near}”?"))
    }
}

struct Grouped(u64);

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(f, "{small}"),
            large => write!(f, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}
