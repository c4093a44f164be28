// The problem's English. Its type says what ko.ts must have.

import type {
  DoublingReason,
  OverflowReason,
  PlateReason,
  PowerReason,
  ShiftReason,
  SliceReason,
  SlowestReason,
} from "../../core/generated/all.js";
import type { ChapterName } from "../../core/types.js";
import { mark } from "../../language/marks.js";
import { counted, raised, whole } from "../../language/numbers.js";
import type { ExerciseWords } from "../../player/exercise.js";
import type { Article } from "../../player/problem.js";
import type { Reasons } from "../../player/question.js";

const steps = {
  labels: { a: "a", b: "b", terms: "Terms" },
  answerLabel: "Approximation of a/b",
  chapters: {
    idea: "The idea",
    power: "Finding t",
    terms: "Adding terms",
    doubling: "Doubling",
    answer: "The answer",
  } satisfies Record<ChapterName<"approximate-division">, string>,
  exactly: (fraction: string): string => `exactly ${fraction}`,
  brief: (fraction: string, terms: number): string => `${fraction}, ${counted(terms, "term")}`,
  understood: (fraction: string, terms: number): string => `${fraction} with ${counted(terms, "term")}`,

  term: (number: number): string => `term ${whole(number)}`,
  terms: (count: number): string => counted(count, "term"),
  magnified: "magnified",
  gap: "gap",
  sum: "sum",
  noGap: "no gap is left",
  relativeError: "relative error",
  inBinary: "In binary",
  inBinaryExplained: "In binary. No later term changes a boxed digit.",
  settled: (digits: number): string => `${counted(digits, "digit")} settled`,
  fromFirstOne: (settled: string): string => `${settled} from the first 1`,
  shown: (digits: number): string => `, ${digits} shown`,
  allSettled: "every digit settled",
  endless: "the same number, as 0.999… is 1:",
  termCount: "terms",
  termsInBinary: (terms: number): string => `${counted(terms, "term")}, in binary`,

  idea: `Dividing by a power of two only shifts binary digits. So divide by ${mark("t", "t")}, the first such power that is at least ${mark("b", "b")}.`,
  afterIdea: {
    gap: `That misses a fraction ${mark("r", "r")} of a/b, so treat this ${mark("gap", "gap")} the same way.`,
    power: "Here t is b itself, so one shift gives a/b exactly.",
    zero: "Here a is 0, so every term is 0 too.",
  },
  tooSmall: (power: string, b: string): string => `${power} is less than b = ${b}, so double it.`,
  enough: (power: string, b: string): string =>
    `${power} is the smallest power of two that is at least ${b}, so it is t.`,
  ratio: `t is larger than b by ${mark("c", "c")}, so a/t falls short of a/b. The ${mark("gap", "gap")} is a/b times the ratio ${mark("r", "r")} = c/t. Since t is less than twice b, r is always below a half.`,
  noRatio: `b is a power of two itself, so ${mark("c", "c")} and the ratio ${mark("r", "r")} = c/t are 0. The first term is exact, and all the others are 0.`,
  idleRatio: `t is larger than b by ${mark("c", "c")}. Each term is the one before times the ratio ${mark("r", "r")} = c/t, but a is 0, so they are all 0.`,
  firstTerm: {
    gap: `The first ${mark("term", "term")} is a/t, which takes one shift. It leaves a ${mark("gap", "gap")} of a/b × ${mark("r", "r")}.`,
    power: `The first ${mark("term", "term")} is a/t, which takes one shift. Since t is b, that is all of a/b.`,
    zero: `The first ${mark("term", "term")} is a/t, which is 0, and so is a/b.`,
  },
  nextTerm: (number: number): string =>
    `${mark("term", `Term ${whole(number)}`)} is term ${whole(number - 1)} times ${mark("r", "r")}. It fills most of the gap, and leaves a smaller ${mark("gap", "gap")} of a/b × ${mark("r", "r")}${raised(number)}.`,
  zeroTerm: (number: number): string => `There is no gap to close, so term ${whole(number)} is 0.`,
  firstRound: `k terms add up to a/t × ${mark("S", "S(k)")}, where S(k) = 1 + r + … + rᵏ⁻¹. Write the term count in binary. After its leading 1, each digit doubles k, and a 1 adds one more.`,
  onlyRound: `k terms add up to a/t × ${mark("S", "S(k)")}, where S(k) = 1 + r + … + rᵏ⁻¹. Only one term is asked for, so there is nothing to double.`,
  doubled: (terms: number): string =>
    `The ${terms === 1 ? `${mark("term", "second term")} is the ${mark("S", "first")}` : `${mark("term", `next ${terms} terms`)} are the ${mark("S", `first ${terms}`)}, each`} multiplied by ${mark("power", `r${terms === 1 ? "" : raised(terms)}`)}.`,
  afterDoubling: {
    gap: (terms: number): string =>
      `Doubling to ${terms} terms squares the ${mark("power", "relative error")}, the gap’s share of a/b.`,
    power: (terms: number): string => `Here r is 0, so doubling to ${terms} terms adds nothing.`,
    zero: (terms: number): string => `That makes ${terms} terms, but a is 0, so the answer stays 0.`,
  },
  oneMore: `This binary digit is 1, so add one more term. Multiply ${mark("S", "the terms so far")} by ${mark("r", "r")}, and put a ${mark("term", "new 1")} in front.`,
  answer: (terms: number, answer: string, error: string): string =>
    `The sum of ${counted(terms, "term")} is ${mark("total", answer)}. The gap to a/b, its absolute error, is ${mark("gap", error)}.`,
  exactAnswer: `No gap is left, so the ${mark("total", "sum")} is a/b exactly.`,

  describePowers: (power: string, b: string): string =>
    `Bars for the powers of two, filled in up to ${power}, to compare with b = ${b}.`,
  describeExact: {
    power: "One bar for a/b, which the first term fills. The bars of the other terms are empty.",
    zero: "Empty bars, since every term is 0.",
  },
  describeRatio: (t: string, b: string, c: string): string => `A bar of ${t}, split into ${b} and ${c}.`,
  describeTerms:
    "Bars one under another. Each magnifies the gap that the one above leaves, and a term fills most of it.",
  describeRounds: (terms: string): string => `Bars for the number of terms after each step: ${terms}.`,
};

const figures = {
  powers: (b: string, t: string, c: string): string =>
    `The smallest power of two that is at least ${b} is ${mark("t", "t")}\u00a0=\u00a0${t}. It is larger than b by ${mark("c", "c")}\u00a0=\u00a0${c}.`,
  powersExact: (b: string): string =>
    `${b} is a power of two itself, so ${mark("t", "t")} is b, and their difference ${mark("c", "c")} is 0.`,
  pieces: (terms: number, ratio: string, gap: string): string =>
    `Each ${mark("term", "term")} fills most of the gap to a/b. The new gap is ${mark("r", ratio.replaceAll(" ", "\u00a0"))} times the old one. After ${counted(terms, "term")} the ${mark("gap", `gap is ${gap}`)}.`,
  bits: (terms: number, settled: number): string =>
    `After ${counted(terms, "term")}, ${
      settled === 0
        ? "the sum has not yet reached the first 1 of a/b, so no digit has settled."
        : `the sum shares ${mark("total", counted(settled, "digit"))} with a/b, counted from the first 1. No later term changes ${settled === 1 ? "it" : "them"}.`
    }`,
  endless: "The sums stay just below a/b, so they are compared with a/b written with endless 1s.",
  error: (ratio: string): string =>
    `The ${mark("power", "relative error")} is the gap to a/b, divided by a/b. Each term multiplies it by ${mark("r", ratio.replaceAll(" ", "\u00a0"))}. On a scale of powers of ten, that makes a straight line.`,
  exact: "b is a power of two, so the first term is a/b exactly. There is no error, and every later term is 0.",
  zero: "a is 0, so a/b and every term are 0. There is no error.",
  needsA: "With a = 0 every term is 0. Try an a of 1 or more.",
  shift: (a: string, t: string, places: number): string =>
    places === 0
      ? `Each binary digit of ${a} stands under the value of its place. Add up the places that hold a 1.`
      : `To divide ${a} by ${t}, move each binary digit ${counted(places, "place")} to the right. Each place is worth half of the one on its left.`,
  shares: (rounds: number, b: number, c: number): string =>
    `In round ${whole(rounds)}, ${rounds === 1 ? "the whole amount" : `what round ${whole(rounds - 1)} left`} is cut into ${mark("t", counted(b + c, "slice"))}. ${b === 1 ? `${mark("b", "1 person")} takes it` : `${mark("b", `${b} people`)} take one each`}, and ${mark("c", c || "none")} ${c > 1 ? "are" : "is"} left over.`,
  fits: (power: number): string =>
    `The one binary 1 of ${mark("t", `t${raised(power)}`)} is still inside a 32-bit integer, so the value is stored correctly.`,
  overflows: (power: number): string =>
    `${mark("t", `t${raised(power)}`)} is too large for a 32-bit integer. Its one binary 1 ${mark("gap", "falls outside")}, and only zeros are stored.`,
  turnsNegative: (power: number): string =>
    `${mark("t", `t${raised(power)}`)} is too large for a 32-bit integer. Its one binary 1 lands on the ${mark("gap", "sign bit")}, so the number turns negative.`,
  shiftLimit: (a: number, b: number): string => `This figure takes an a from 1 to ${a}, and a b up to ${b}.`,
  sharesLimit: (b: number): string => `This figure takes a b up to ${b}.`,
  overflowLimit: (b: number): string => `This figure takes a b from 2 to ${whole(b)}.`,

  places: "Places",
  placeValues: "value of each place",
  cutInto: (a: string, t: number): string => `${a} cut into ${counted(t, "slice")}`,
  eachGets: (slice: string): string => `${slice} each`,
  leftOver: (amount: string): string => `${amount} left`,
  integer: "a 32-bit integer",
  stored: (value: string): string => `stored as ${value}`,
  describeShift: (digits: string, places: number): string =>
    `The binary digits ${digits}, and under them the same digits ${counted(places, "place")} further right.`,
  describeShares: (t: number, b: number): string =>
    `Bars of ${counted(t, "slice")}, with ${b} handed out. What one bar has left over is the whole of the next.`,
  describeOverflow: "Powers of t as rows of binary digits, each a 1 and then zeros, against a box 32 digits wide.",
  termsAxis: "terms",
  relativeAxis: "relative error",
  absoluteAxis: "absolute error",
  describeBits: "The binary digits of a/b, over those of the sum after each term. The settled digits are boxed.",
  describeError: (terms: number, error: string): string =>
    `The relative error on a scale of powers of ten: a falling line, at ${error} after ${counted(terms, "term")}.`,
  describeNoError: "The error against the number of terms: a flat line at 0.",
};

const play = {
  ratio: "r = c/t",
  absolute: "Absolute error",
  relative: "Relative error",
  bits: "Bits of precision",
  all: "exact",
  meaning: "One more bit of precision means half the relative error. The plot shows it for each b, with these terms.",
  plot: "bits of precision",
  exact: "exact",
  describe: "Bits of precision against b: a sawtooth that rises towards each power of two and drops just after it.",
  challenges: "Challenges",
  again: "New challenges",
  check: "Check",
  fewest: (b: number, digits: number): string =>
    `What is the smallest number of terms that brings 1/${b} within a relative error of 10${raised(-digits)}?`,
  tooFew: (terms: number, error: string): string =>
    `Not yet: after ${counted(terms, "term")} the relative error is ${error}.`,
  tooMany: (error: string): string => `A relative error of ${error} is small enough, but fewer terms would do.`,
  fewestRight: (error: string): string =>
    `Right. The relative error is ${error}, and with one term fewer it is too large.`,
  slowest: (low: number, high: number): string =>
    `For which b from ${low} to ${high} does the error shrink most slowly?`,
  outside: "That b is outside the range.",
  notSlowest: (ratio: string): string => `Each term multiplies the error by ${ratio}. Another b has a larger r.`,
  slowestRight: (ratio: string): string => `Right: ${ratio}. When b is just past a power of two, t is nearly twice b.`,
};

const details = {
  exact: "Exactly",
  quotient: "a/b",
  error: "Absolute error",
  relative: "Relative error",
  bits: "Bits of precision",
  meaning:
    "One more bit of precision means half the relative error. It is not the same as the number of digits settled.",
  all: "exact",
  growth: "Each term adds the same precision",
  terms: "terms",
  double: "the precision of a double",
  noError: "The sum is a/b exactly, from the first term on.",
  describe: (terms: string, bits: string): string =>
    `A straight line that reaches ${bits} bits of precision at ${terms} terms.`,
};

/** The leftovers of round 1, and a reply that cuts them into `slices` of this `weight`. */
type Cut = Record<"left" | "weight" | "slices" | "t" | "c", number>;
const t = mark("t", "t");

const questions = {
  power: {
    prompt: (b: number): string =>
      `${mark("b", `b is ${b}`)}. What is ${t}, the smallest power of two that is at least b?`,
    description: (b: number): string => `A bar of length ${b}, over a line with a mark at each power of two.`,
    reasons: (b: number, reply: number): Reasons<PowerReason> => ({
      right:
        reply === b
          ? `t is ${b}. It is a power of two already, and “at least” allows t to equal b.`
          : `t is ${reply}. The power of two before it is ${reply / 2}, which is less than ${b}.`,
      "too-small": `${reply} is a power of two, but it is less than ${b}. t must be at least b.`,
      "too-large": `${reply} is large enough, but it is not the smallest power of two that is.`,
      "passed-over": `${reply} is the next power of two after ${b}. But t may be equal to b.`,
      even: `${reply} is even, but it is not a power of two. Doubling from 1 never lands on it.`,
    }),
  },
  shift: {
    prompt: (a: number, digits: string, b: number): string =>
      `In binary, ${a} is ${digits}. What is ${a} ÷ ${b} in binary?`,
    description: (digits: string): string => `The binary digits ${digits}, each under the value of its place.`,
    worth: (value: string): string => `This is worth ${value}`,
    reasons: (b: number, places: number, digits: string, value: string): Reasons<ShiftReason> => ({
      right: `It is ${digits}, which is worth ${value}. Every digit moves ${counted(places, "place")} to the right.`,
      left: `Moving left makes each digit worth more. That multiplies by ${b}.`,
      "too-far": `Each place to the right halves the number. Moving ${places} places divides it by ${2 ** places}, not by ${b}.`,
      dropped: "That throws the fraction away. Keep the digits that move past the point.",
    }),
  },
  slice: {
    prompt: (a: string, b: number, t: number, slice: number, c: number): string =>
      `${b} people share another cake, of ${a} g. Round 1 cuts it into ${t} slices of ${slice} g, and ${c} are left over. What does one slice weigh in round 2?`,
    reasons: ({ left, weight, slices, t, c }: Cut): Reasons<SliceReason> => ({
      right: `The ${left} g of leftovers are cut into ${t} slices, just as the whole cake was. Each weighs ${weight} g.`,
      "by-b": `That would finish the job, but it cuts the leftovers into ${slices} equal slices. Halving cannot do that.`,
      "one-slice": `That cuts each leftover slice into ${t}, which makes ${slices}. Push all ${c} together first, and cut them as one cake.`,
      halved: `That only halves each leftover slice, which makes ${slices}. Round 2 repeats round 1, so it cuts the leftovers into ${t}.`,
    }),
  },
  plate: {
    prompt: (b: number, r: string, rounds: number): string =>
      `With ${b} people, the ratio ${mark("r", `r is ${r}`)}. What fraction of the whole cake is still on the plate after ${rounds} rounds?`,
    description: "Bars for the cake on the plate, at the start and after each round.",
    after: (round: number): string => (round === 0 ? "at the start" : `after round ${round}`),
    reasons: (r: string, product: string, c: number): Reasons<PlateReason> => ({
      right: `Each round leaves ${r} of what it began with, so the fractions multiply: ${product}.`,
      same: `That is what round 1 leaves. The next round leaves only ${r} of that.`,
      divided: `That divides ${r} by the number of rounds. But each round multiplies what is on the plate by ${r}.`,
      "one-slice": `That carries only one slice into each new round. But all ${c} leftover slices go on.`,
    }),
  },
  slowest: {
    prompt: "For which of these values of b does the relative error shrink most slowly?",
    description: "A bar for each b. Once it is chosen, it shows the fraction that a round leaves over.",
    reasons: (b: number, t: number, c: number, r: string): Reasons<SlowestReason> => ({
      right: `${b} is just above a power of two. A round leaves ${c} of its ${t} slices, so r is about ${r}, the largest here.`,
      below: `${b} is just below a power of two. A round leaves only ${c} of its ${t} slices, so the error shrinks quickly.`,
      exact: `${b} is a power of two. Nothing is left over, so there is no error at all.`,
      largest: `${b} leaves the most slices, ${c}, but that is out of ${t}. So r is only about ${r}, and another b has a larger one.`,
    }),
  },
  overflow: {
    prompt: (b: string, value: string): string =>
      `b is ${b}, so ${t} is ${value}. Which is the first power of t that is too large for a 32-bit integer?`,
    reasons: (power: string, value: string, exponent: number): Reasons<OverflowReason> => ({
      right: `${power} is ${value}. It is the first power of t to reach 2³¹, which is too large.`,
      fits: `${power} is ${value}. That is less than 2³¹, so it still fits.`,
      late: `${power} is ${value}, which is too large. But the power before it has overflowed already.`,
      bits: `That would be right if t were 2. But each multiplication by t adds ${exponent} binary digits, not one.`,
    }),
  },
  doubling: {
    prompt: (k: number): string => `${mark("S", `S(${k})`)} times what makes S(${2 * k})?`,
    description: (k: number): string => `The ${2 * k} terms of S(${2 * k}) in a row, over the ${k} terms of S(${k}).`,
    reasons: (k: number, power: string): Reasons<DoublingReason> => ({
      right: `Multiply by 1 + ${power}. The 1 keeps the first ${k} terms, and ${power} turns them into the next ${k}.`,
      twice: `That counts the first ${k} terms twice. The new terms must be smaller ones.`,
      overlap: "Multiplying by r moves the terms only one place along, so the two copies overlap.",
      "second-half": `That gives the last ${k} terms, but it loses the first ${k}.`,
    }),
  },
};

const article: Article<"approximate-division"> = {
  topic: "Geometric series",
  titles: {
    figures: {
      powers: "Powers of two",
      pieces: "Terms closing the gap",
      bits: "Binary digits settling",
      error: "The error’s plot",
      shift: "Dividing by a shift",
      shares: "Sharing in rounds",
      overflow: "Overflow",
      doubling: "Doubling the terms",
    },
    questions: {
      power: "Find t",
      shift: "Divide in binary",
      slice: "The second term",
      plate: "The cake that is left",
      slowest: "The slowest b",
      overflow: "The first overflow",
      doubling: "From S(k) to S(2k)",
    },
  },
  tagline: "Divide using only shifts, multiplication and addition.",
  statement: [
    "You are given three whole numbers: a, b and terms. Let t be the smallest power of two (1, 2, 4, 8, …) that is at least b, and let c\u00a0=\u00a0t\u00a0−\u00a0b. Then 1/b is equal to the endless sum 1/t + c/t² + c²/t³ + …, which divides only by powers of two.",
    "Each fraction in that sum is called a term, and the third number says how many to use. Add that many terms from the start, multiply the result by a, and return it. It is an approximation of a/b.",
  ],
  methods: {
    editorial: {
      how: "Adds the terms one at a time.",
      work: (count) => counted(count, "term"),
    },
    fast: {
      how: "Doubles the number of terms in each round.",
      work: (count) => counted(count, "round"),
    },
  },
  pitfall: (kind) =>
    ({
      "power-below": {
        title: "Taking the largest power of two that is at most b",
        why: "That series also approaches a/b, but its terms are different. So its first few do not add up to the answer.",
      },
      overflow: {
        title: "Keeping the powers of c and t in 32-bit integers",
        why: "For b = 10,000, t³ is already 2⁴², which overflows and becomes 0. Keep the previous term in a double, and multiply it by c/t.",
      },
    })[kind],
};

const sample = {
  caption: (terms: number): string =>
    terms === 1 ? "The answer: the first term, times a" : `The answer: ${terms} terms, each times a`,
  term: (number: number): string => `term ${number}`,
  whole: (quotient: string): string => `The whole bar is ${quotient}`,
};

const exercise: ExerciseWords = {
  task: "`terms` says how many terms of the series to add up. Return `a` times their sum.",
  stdin: "A test is one line, with `a`, `b` and `terms`.",
  constraints: ["1 ≤ `a` ≤ `b` ≤ 10,000.", "1 ≤ `terms` ≤ 20."],
  notes: [
    "Here t = 8 and c = 3, so the answer is 2 × (1/8 + 3/64). That is a little short of 2/5 = 0.4.",
    "8 is itself a power of two, so t = 8 and c = 0. Every term after the first is 0.",
    "Here t = 4 and c = 1, so the answer is 1/4 + 1/16 + 1/64.",
  ],
  hints: [
    "Work the first sample by hand. Which number do you need before all the others, and how would a loop find it?",
    "Start t at 1, and double it while it is less than `b`. Now think of `b` = 10,000 with 20 terms: how large does the last denominator get, and can your integer type hold it?",
    "You never need a power of c or of t by itself. Divide any term by the one before it, and see what is left.",
    "Each term is the one before it times c/t. Keep the current term in a real number, starting at `a`/t. Then, `terms` times, add it to the sum and multiply it by c/t. Take care that c/t is not a division of integers.",
  ],
};

const words = { steps, figures, play, details, questions, article, sample, exercise };

export type Words = typeof words;
export type StepWords = typeof steps;
export type FigureWords = typeof figures;
export type PlayWords = typeof play;
export type QuestionWords = typeof questions;
export default words;
