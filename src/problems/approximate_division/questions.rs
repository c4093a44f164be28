//! The lesson's questions.

use serde::Serialize;

use super::{ApproximateDivision, Division};
use crate::{Ask, Question, Quiz, Quotient, Random};

/// The place of a 32-bit integer's sign.
const SIGN_BIT: u32 = i32::BITS - 1;

/// A question of any kind.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "name", rename_all = "kebab-case")]
pub enum ApproximateDivisionQuestion {
    /// What is t?
    Power(Question<Division, u32, PowerReason>),
    /// What is a/b in binary, where b is a power of two?
    Shift(Question<Division, Quotient, ShiftReason>),
    /// What does a slice of the second round weigh?
    Slice(Question<Division, Cut, SliceReason>),
    /// How much of the cake is left after `terms` rounds?
    Plate(Question<Division, Quotient, PlateReason>),
    /// Which b has the largest ratio?
    Slowest(Question<SlowestFacts, u32, SlowestReason>),
    /// Which power of t is the first to overflow 32 bits? A reply is its exponent, and `terms` is
    /// the right one.
    Overflow(Question<Division, u32, OverflowReason>),
    /// What is S(2k) divided by S(k)? A reply is a sum of powers of r, given by their exponents.
    Doubling(Question<DoublingFacts, Vec<u32>, DoublingReason>),
}

impl Quiz for ApproximateDivision {
    type AnyQuestion = ApproximateDivisionQuestion;

    const QUESTIONS: &'static [(&'static str, Ask<Self::AnyQuestion>)] = &[
        ("power", |random| ApproximateDivisionQuestion::Power(power(random))),
        ("shift", |random| ApproximateDivisionQuestion::Shift(shift(random))),
        ("slice", |random| ApproximateDivisionQuestion::Slice(slice(random))),
        ("plate", |random| ApproximateDivisionQuestion::Plate(plate(random))),
        ("slowest", |random| ApproximateDivisionQuestion::Slowest(slowest(random))),
        ("overflow", |random| ApproximateDivisionQuestion::Overflow(overflow(random))),
        ("doubling", |random| ApproximateDivisionQuestion::Doubling(doubling(random))),
    ];
}

fn division(a: u32, b: u32, terms: u32) -> Division {
    Division::new(a.into(), b.into(), terms.into()).expect("questions keep to the constraints")
}

/// Why a number is not t.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PowerReason {
    /// It is less than b.
    TooSmall,
    /// A smaller power of two would do.
    TooLarge,
    /// It is the power of two after b, which is one itself.
    PassedOver,
    /// It is even, but no power of two.
    Even,
}

fn power(random: &mut Random) -> Question<Division, u32, PowerReason> {
    use PowerReason::*;
    let t = 1 << random.between(4, 6);
    // The even number after b must not be t.
    let b = if random.below(4) == 0 { t } else { random.between(t / 2 + 1, t - 3) };
    let too_large = if b == t { PassedOver } else { TooLarge };
    let wrong = [(TooSmall, t / 2), (too_large, 2 * t), (Even, (b | 1) + 1)];
    Question::shuffled(random, division(1, b, 1), t, wrong)
}

/// How the digits were moved wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ShiftReason {
    /// They went to the left.
    Left,
    /// They went b places.
    TooFar,
    /// Those past the point were lost.
    Dropped,
}

fn shift(random: &mut Random) -> Question<Division, Quotient, ShiftReason> {
    use ShiftReason::*;
    // An odd a always moves a 1 past the point.
    let (a, b) = (2 * random.between(2, 7) + 1, 1 << random.between(1, 2));
    let over = |top, bottom| Quotient { top, bottom };
    let wrong = [(Left, over(a * b, 1)), (TooFar, over(a, 1 << b)), (Dropped, over(a / b, 1))];
    Question::shuffled(random, division(a, b, 1), over(a, b), wrong)
}

/// The first round's leftovers, cut into equal slices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Cut {
    /// The grams in each.
    pub weight: u32,
    /// How many there are.
    pub slices: u32,
}

/// How the leftovers were cut wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SliceReason {
    /// Into b slices.
    ByB,
    /// Each slice into t.
    OneSlice,
    /// Each slice in two.
    Halved,
}

fn slice(random: &mut Random) -> Question<Division, Cut, SliceReason> {
    use SliceReason::*;
    let (b, t) = (random.between(5, 6), 8);
    // Every reply is then a whole number of grams.
    let a = t * t * b * random.between(1, 5);
    let c = t - b;
    let cut = |slices| Cut { weight: a / t * c / slices, slices };
    let wrong = [(ByB, cut(b)), (OneSlice, cut(c * t)), (Halved, cut(2 * c))];
    Question::shuffled(random, division(a, b, 2), cut(t), wrong)
}

/// Why a fraction is not what is left on the plate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PlateReason {
    /// It is what the first round leaves.
    Same,
    /// It is that, divided by the number of rounds.
    Divided,
    /// It carries only one slice into each round.
    OneSlice,
}

fn plate(random: &mut Random) -> Question<Division, Quotient, PlateReason> {
    use PlateReason::*;
    // An odd b keeps c/t in lowest terms, and none of these leaves a single slice.
    let (b, rounds) = ([5u32, 9, 11, 13][random.below(4) as usize], random.between(2, 3));
    let t = b.next_power_of_two();
    let (c, bottom) = (t - b, t.pow(rounds));
    let over = |top, bottom| Quotient { top, bottom };
    let wrong = [(Same, over(c, t)), (Divided, over(c, t * rounds)), (OneSlice, over(c, bottom))];
    Question::shuffled(random, division(1, b, rounds), over(c.pow(rounds), bottom), wrong)
}

/// The two values of b that decide which others are on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SlowestFacts {
    /// The one with the largest ratio.
    pub worst: u32,
    /// The largest.
    pub largest: u32,
}

/// Why a b does not have the largest ratio.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SlowestReason {
    /// It is just below a power of two.
    Below,
    /// It is a power of two.
    Exact,
    /// It has the largest c, but a ratio of at most a quarter.
    Largest,
}

fn slowest(random: &mut Random) -> Question<SlowestFacts, u32, SlowestReason> {
    use SlowestReason::*;
    let power = 1 << random.between(3, 5);
    let worst = power + random.between(1, 2);
    let largest = 6 * power + random.below(power);
    let wrong = [(Below, power - 1), (Exact, 2 * power), (Largest, largest)];
    Question::shuffled(random, SlowestFacts { worst, largest }, worst, wrong)
}

/// Why a power of t is not the first to overflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum OverflowReason {
    /// It still fits.
    Fits,
    /// The one before it has overflowed already.
    Late,
    /// It would be, if t were 2.
    Bits,
}

fn overflow(random: &mut Random) -> Question<Division, u32, OverflowReason> {
    use OverflowReason::*;
    let b: u32 = [100, 200, 500, 1_000, 2_000, 5_000][random.below(6) as usize];
    let first = SIGN_BIT.div_ceil(b.next_power_of_two().ilog2());
    let wrong = [(Fits, first - 1), (Late, first + 1), (Bits, SIGN_BIT)];
    Question::shuffled(random, division(1, b, first), first, wrong)
}

/// The sum to be doubled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct DoublingFacts {
    /// How many terms it has.
    pub k: u32,
}

/// Why a factor does not turn S(k) into S(2k).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum DoublingReason {
    /// It counts the first k terms twice.
    Twice,
    /// It moves the second copy only one place along.
    Overlap,
    /// It gives only the last k terms.
    SecondHalf,
}

fn doubling(random: &mut Random) -> Question<DoublingFacts, Vec<u32>, DoublingReason> {
    use DoublingReason::*;
    let k = random.between(2, 5);
    let wrong = [(Twice, vec![0, 0]), (Overlap, vec![0, 1]), (SecondHalf, vec![k])];
    Question::shuffled(random, DoublingFacts { k }, vec![0, k], wrong)
}
