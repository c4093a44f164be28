import type { ChapterName } from "../../../core/types.js";
import { mark } from "../../../language/marks.js";
import { counted, raised, whole } from "../../../language/numbers.js";

const words = {
  labels: { a: "a", b: "b", terms: "Terms" },
  answerLabel: "Approximation of a/b",
  chapters: {
    idea: "The idea",
    power: "Finding t",
    terms: "Adding terms",
    doubling: "Doubling",
    answer: "The answer",
  } satisfies Record<ChapterName<"approximate-division">, string>,
  brief: (fraction: string, terms: number): string => `${fraction}, ${counted(terms, "term")}`,
  understood: (fraction: string, terms: number): string => `${fraction} with ${counted(terms, "term")}`,

  term: (number: number): string => `term ${whole(number)}`,
  terms: (count: number): string => counted(count, "term"),
  magnified: "magnified",
  gap: "gap",
  noGap: "no gap is left",
  relativeError: "relative error",
  inBinary: "In binary",
  settled: (digits: number): string => `${counted(digits, "digit")} settled`,
  shown: (digits: number): string => `, ${digits} shown`,
  allSettled: "every digit settled",
  endless: "the same number, as 0.999… is 1:",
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
    gap: (terms: number): string => `Doubling to ${terms} terms squares the ${mark("power", "relative error")}.`,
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

export type Words = typeof words;
export default words;
