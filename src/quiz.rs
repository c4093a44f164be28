//! Questions that ask a learner to predict something.

use serde::Serialize;

use crate::{Problem, Random};

/// One of the replies on offer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Reply<Value, Reason> {
    /// What it says, with any evidence for or against it, such as the move that punishes it.
    pub value: Value,
    /// The misconception behind it, or nothing if it is right.
    pub reason: Option<Reason>,
}

impl<Value, Reason> Reply<Value, Reason> {
    /// Whether it answers the question. Several may.
    pub fn is_right(&self) -> bool {
        self.reason.is_none()
    }
}

/// A question, with every reply that can be given to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Question<Facts, Value, Reason> {
    /// What it is about. Questions of one kind with equal facts count as the same question.
    pub facts: Facts,
    /// In the order that they are offered. At least one is right.
    pub replies: Vec<Reply<Value, Reason>>,
}

impl<Facts, Value, Reason> Question<Facts, Value, Reason> {
    /// A question that offers one `right` reply among the `wrong` ones, in a random order.
    pub fn shuffled(
        random: &mut Random,
        facts: Facts,
        right: Value,
        wrong: impl IntoIterator<Item = (Reason, Value)>,
    ) -> Self {
        let mut replies = vec![Reply { value: right, reason: None }];
        replies.extend(wrong.into_iter().map(|(why, value)| Reply { value, reason: Some(why) }));
        random.shuffle(&mut replies);
        Self { facts, replies }
    }
}

/// A fraction as a reply writes it, which need not be in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Quotient {
    /// The number above the line.
    pub top: u32,
    /// The number below it.
    pub bottom: u32,
}

/// Makes a question of one kind.
pub type Ask<AnyQuestion> = fn(&mut Random) -> AnyQuestion;

/// A problem with questions for its lesson.
///
/// Snippets store a question's name, its seed and a reply's index, so what they yield must never
/// change. A better question gets a new name.
pub trait Quiz: Problem {
    /// An enum with a [`Question`] for each kind, serialized with the kind's `name` as its tag.
    type AnyQuestion: Serialize + 'static;

    /// Each kind of question, by name.
    const QUESTIONS: &'static [(&'static str, Ask<Self::AnyQuestion>)];

    /// The question that `seed` stands for, unless there is no kind called `name`.
    fn question(name: &str, seed: u32) -> Option<Self::AnyQuestion> {
        let (_, ask) = Self::QUESTIONS.iter().find(|(known, _)| *known == name)?;
        Some(ask(&mut Random::new(seed)))
    }
}
