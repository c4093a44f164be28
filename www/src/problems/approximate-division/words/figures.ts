// Words that no walk-through needs.

import { mark } from "../../../language/marks.js";
import { counted, raised, whole } from "../../../language/numbers.js";

const en = {
  powers: (b: string, t: string, c: string): string =>
    `The smallest power of two that is at least ${b} is ${mark("t", "t")}\u00a0=\u00a0${t}. It is larger than b by ${mark("c", "c")}\u00a0=\u00a0${c}.`,
  powersExact: (b: string): string =>
    `${b} is a power of two itself, so ${mark("t", "t")} is b, and their difference ${mark("c", "c")} is 0.`,
  pieces: (terms: number, ratio: string, gap: string): string =>
    `Each ${mark("term", "term")} fills most of the gap to a/b. The new gap is ${mark("r", `r = ${ratio}`)} times the old one. After ${counted(terms, "term")} the ${mark("gap", `gap is ${gap}`)}.`,
  bits: (terms: number, settled: number): string =>
    `After ${counted(terms, "term")}, ${
      settled === 0
        ? "the sum has not yet reached the first 1 of a/b, so no digit has settled."
        : `the sum shares ${mark("total", counted(settled, "digit"))} with a/b, counted from the first 1. No later term changes ${settled === 1 ? "it" : "them"}.`
    }`,
  endless: "The sums stay just below a/b, so they are compared with a/b written with endless 1s.",
  error: (ratio: string): string =>
    `The ${mark("power", "relative error")} is the gap to a/b, divided by a/b. Each term multiplies it by ${mark("r", `r = ${ratio}`)}. On a scale of powers of ten, that makes a straight line.`,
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

export type FigureWords = typeof en;
export default en;
