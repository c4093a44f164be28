//! Everything that can be wrong with an input, and its sentence in English.

use std::fmt;

use serde::Serialize;

/// What went wrong. A variant's name in kebab case is its stable `code` in JavaScript.
///
/// Rows, columns and positions count from 1 here, because people read them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Cause {
    /// No problem has this id.
    #[error("There is no problem “{found}”.{}", Hint(suggestion))]
    UnknownProblem {
        /// The text at fault, cut to 32 characters.
        found: String,
        /// What was probably meant, if something is close.
        suggestion: Option<String>,
    },
    /// The name is neither `editorial` nor `fast`.
    #[error("There is no method “{found}”. Use editorial or fast.")]
    UnknownMethod {
        /// The text at fault, cut to 32 characters.
        found: String,
    },
    /// A step past the end of a trace was asked for.
    #[error("There is no such step. The {length} steps are numbered from 0.")]
    NoSuchStep {
        /// How many steps the trace has.
        length: u32,
    },

    /// The input, or one of its fields, is absent or blank.
    #[error("Nothing was entered. Type a value.")]
    Missing,
    /// A value has a shape that the field never takes, such as a list for a number.
    #[error("This kind of value cannot be read here. Enter it as text.")]
    WrongType,
    /// The text is longer than [`MAX_TEXT_BYTES`](crate::text::MAX_TEXT_BYTES).
    #[error("The text is over the limit of {megabytes} MB.")]
    TextTooLong {
        /// The limit, in units of 2²⁰ bytes.
        megabytes: u32,
    },
    /// A value is labelled with a name that the problem does not have.
    #[error("“{found}” is not one of this problem’s fields.{}", Hint(suggestion))]
    UnknownField {
        /// The text at fault, cut to 32 characters.
        found: String,
        /// What was probably meant, if something is close.
        suggestion: Option<String>,
    },
    /// Two values are labelled as the same field.
    #[error("This field appears twice. Keep only one.")]
    RepeatedField,
    /// There are more values than the problem has fields.
    #[error("There are {found} values, but this problem takes {needed}.")]
    TooManyValues {
        /// How many were given.
        found: usize,
        /// How many fields there are.
        needed: usize,
    },
    /// The text holds more than one input.
    #[error("This text contains several examples. Paste one at a time.")]
    SeveralExamples,
    /// The text holds a whole input, and something else that is not known to be decoration.
    #[error("“{found}” is not part of the input. Remove it.")]
    StrayText {
        /// The extra text, cut to 32 characters.
        found: String,
    },

    /// Something else stands where a number should.
    #[error("“{found}” is not a number. Use the digits 0 to 9.{}", Hint(suggestion))]
    NotANumber {
        /// The text at fault, cut to 32 characters.
        found: String,
        /// What was probably meant, if something is close.
        suggestion: Option<String>,
    },
    /// A number has a fractional part.
    #[error("“{found}” is not a whole number. Remove the fractional part.")]
    NotWhole {
        /// The text at fault, cut to 32 characters.
        found: String,
    },
    /// A number such as `1.000` is 1 in some countries and 1,000 in others.
    #[error("In “{found}”, the separator could mark decimals or thousands. Use digits only.")]
    AmbiguousNumber {
        /// The text at fault, cut to 32 characters.
        found: String,
    },
    /// A number is below its field's range.
    #[error("This must be at least {}.", Grouped(*min))]
    TooSmall {
        /// The least value allowed.
        min: u64,
    },
    /// A number is above its field's range.
    #[error("This is over the limit of {}.", Grouped(*max))]
    TooLarge {
        /// The greatest value allowed.
        max: u64,
    },

    /// The input is too large for any method.
    #[error("This is over the limit of {} {unit}.", Grouped(*limit))]
    OverLimit {
        /// The most that is allowed.
        limit: u64,
        /// What the limit counts.
        unit: Unit,
    },
    /// The input is too large for the editorial method, though the fast one solves it.
    #[error("The editorial method handles at most {} {unit}. Use the fast method.", Grouped(*limit))]
    EditorialLimit {
        /// The most that is allowed.
        limit: u64,
        /// What the limit counts.
        unit: Unit,
    },
    /// The input can be solved, but is too large to draw step by step.
    #[error("The walk-through draws at most {} {unit}.", Grouped(*limit))]
    TraceLimit {
        /// The most that is allowed.
        limit: u64,
        /// What the limit counts.
        unit: Unit,
    },
    /// The input can be solved, but is too large to play.
    #[error("A game has at most {} {unit}. Choose a smaller board.", Grouped(*limit))]
    PlayLimit {
        /// The most that is allowed.
        limit: u64,
        /// What the limit counts.
        unit: Unit,
    },
    /// One of a game's moves cannot be made.
    #[error("{foul}")]
    IllegalMove {
        /// The rule that it breaks.
        foul: MoveError,
    },

    /// Both sides of a board of cards are odd.
    #[error("{} is an odd number of cards, so they cannot be paired. Make a side even.", Grouped(*cards))]
    OddCards {
        /// Their product.
        cards: u64,
    },

    /// An item of a list of notes is not a note's name.
    #[error(
        "“{found}” at position {position} is not a note. Use A to G, with # or b.{}",
        Hint(suggestion)
    )]
    UnknownNote {
        /// The text at fault, cut to 32 characters.
        found: String,
        /// Its place in the list, from 1.
        position: usize,
        /// What was probably meant, if something is close.
        suggestion: Option<String>,
    },
    /// Notes were run together in small letters, and can be split in more than one way.
    #[error("In “{found}”, b could be the note B or a flat. Put spaces between the notes.")]
    AmbiguousTuning {
        /// The text at fault, cut to 32 characters.
        found: String,
    },
    /// A list has both H and B, so it may or may not use the German names.
    #[error("Beside the German H, B could mean B or B flat. Write B for H, and Bb for B flat.")]
    AmbiguousB,
    /// The text is neither a chord symbol nor a list of notes.
    #[error(
        "“{found}” is not a known chord. Write a symbol such as Am7, or notes such as A C E.{}",
        Hint(suggestion)
    )]
    UnknownChord {
        /// The text at fault, cut to 32 characters.
        found: String,
        /// What was probably meant, if something is close.
        suggestion: Option<String>,
    },
    /// A German symbol has a small root, as in `e/H`, and does not say major or minor.
    #[error(
        "In “{found}”, the small letter may mean minor. Write {minor} for minor, or {major} for major."
    )]
    AmbiguousMinor {
        /// The symbol.
        found: String,
        /// Its spelling as a minor chord.
        minor: String,
        /// Its spelling as a major chord.
        major: String,
    },
    /// Square brackets hold what could be a chord sheet's symbol or a list, as in `[C/G]`.
    #[error(
        "“[{found}]” could be a chord or notes. Write {found} for the chord, or {{{found}}} for the notes."
    )]
    AmbiguousBrackets {
        /// What the brackets hold.
        found: String,
    },
    /// The strings could end at a line break, or at another separator within a line.
    #[error(
        "It is not clear where the strings end and the chord starts. Write “strings:” and “chord:” before them."
    )]
    AmbiguousParts,
    /// The length written before a list of notes is not the list's.
    #[error(
        "The list says it has {stated} notes, but it has {found}. Fix the number or remove it."
    )]
    CountMismatch {
        /// The number that was written.
        stated: usize,
        /// How many notes follow it.
        found: usize,
    },
    /// The chord has more notes than there are strings to sound them.
    #[error(
        "{notes} different notes need {notes} strings, not {strings}. Add a string or drop a note.{}",
        match notes {
            3 => [" A bare name is a whole chord: for the single note, write {", root, "}."].concat(),
            _ => String::new(),
        }
    )]
    TooFewStrings {
        /// How many strings there are.
        strings: usize,
        /// How many different notes must sound.
        notes: usize,
        /// The chord's first note.
        root: String,
    },
    /// There is no shape, because the allowed frets do not hold one of the notes.
    #[error("No string reaches {note} between the capo and the last fret. Allow more frets.")]
    NoteOutOfReach {
        /// The first such note.
        note: String,
    },
    /// A slash chord has shapes, but none with its bass note lowest.
    #[error(
        "No shape that a hand can hold has {note} as its lowest note. Try it without the slash."
    )]
    BassOutOfReach {
        /// The note after the slash.
        note: String,
    },
    /// Every note can be reached, but one hand cannot hold them together.
    #[error("Four fingers cannot hold these notes within four frets. Drop a note, or retune.")]
    NoShape,

    /// A character of a board stands for neither an empty nor a filled cell.
    #[error(
        "“{found}” at row {row}, column {col} is not a cell. Use . for empty and # for filled."
    )]
    BadCell {
        /// The character.
        found: String,
        /// Its row, from 1.
        row: usize,
        /// Its column, from 1.
        col: usize,
    },
    /// The rows of a board differ in length.
    #[error(
        "Row {row} is {} than row 1: its length is {found}, not {expected}. Make the rows equal.",
        if found < expected { "shorter" } else { "longer" }
    )]
    RaggedRow {
        /// The first row that differs from row 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of row 1.
        expected: usize,
    },
    /// The size written before a board is not the board's.
    #[error("The size line says {stated} {unit}, but the grid has {found}. Fix it or remove it.")]
    SizeMismatch {
        /// The number that was written.
        stated: u64,
        /// The number that the board has.
        found: usize,
        /// Whether they count rows or columns.
        unit: Unit,
    },

    /// An error of a problem outside this crate.
    #[error("{message}")]
    #[serde(untagged)]
    #[cfg_attr(feature = "wasm", serde(skip))]
    Custom {
        /// A stable name for it, in kebab case.
        code: &'static str,
        /// The cause and its remedy, in English.
        message: String,
    },
}

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Unit {
    /// Items of a list.
    Values,
    /// Cards on the board.
    Cards,
    /// Ways to choose a fret on every string.
    Combinations,
    /// Different notes of a chord.
    Notes,
    /// Strings of the instrument.
    Strings,
    /// Cells of a board.
    Cells,
    /// Columns of a board.
    Columns,
    /// Rows of a board.
    Rows,
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MoveError {
    /// The move is not on the board.
    #[error("That move does not fit on the board.")]
    Outside,
    /// The move needs a place that is no longer free.
    #[error("That place is already taken.")]
    Taken,
    /// The block's top row is the second row of a strip.
    #[error("A 2×2 block must stay inside one strip: rows 1–2, 3–4 and so on.")]
    AcrossStrips,
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // serde writes a unit variant to a formatter as its name.
        self.serialize(f)
    }
}

/// Prints a suggestion as a sentence, or nothing if there is none.
struct Hint<'a>(&'a Option<String>);

impl fmt::Display for Hint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |near| write!(f, " Did you mean “{near}”?"))
    }
}

/// Prints a number with commas between its thousands.
struct Grouped(u64);

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(f, "{small}"),
            large => write!(f, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}
