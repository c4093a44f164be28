//! The pieces that a text is cut into.

/// What stands before a value.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Label<'a> {
    #[default]
    None,
    /// The name of the field at this index.
    Field(usize),
    /// Another name and a colon, as in `Song:`.
    Other(&'a str),
    /// Another name and an equals sign, as in `x =`.
    Variable(&'a str),
    /// Another key of a JSON object.
    Key(&'a str),
}

impl<'a> Label<'a> {
    /// The name, if it is no field's.
    pub fn unknown(self) -> Option<&'a str> {
        match self {
            Self::Other(name) | Self::Variable(name) | Self::Key(name) => Some(name),
            Self::None | Self::Field(_) => None,
        }
    }
}

/// The text from one label to the next, without the code in it.
#[derive(Default)]
pub(crate) struct Value<'a> {
    pub label: Label<'a>,
    pub text: String,
    /// The function that the text is passed to.
    pub call: Option<&'a str>,
}
