import { readFileSync } from "node:fs";
import { join } from "node:path";

export const IDS = ["perfect-memory", "approximate-division", "guitar-chords", "little-squares"];
export const METHODS = ["editorial", "fast"];

/** Options for a test of outside data, which is skipped unless UPSOLVE_CASES names its folder. */
export const withCases = { skip: process.env.UPSOLVE_CASES ? false : "UPSOLVE_CASES is not set" };

export function cases(file) {
  return JSON.parse(readFileSync(join(process.env.UPSOLVE_CASES, file), "utf8"));
}

export const isThorough = Boolean(process.env.UPSOLVE_THOROUGH);

/**
 * One in `every` of `items`, or all of them if UPSOLVE_THOROUGH is set. Successive `turn`s take different ones, so a
 * test of many combinations still meets each value of each kind.
 */
export function sampled(items, every, turn = 0) {
  return items.filter((_, index) => isThorough || (index + turn) % every === 0);
}

/** Whether the contest's judge would take `found`. */
export function accepted(found, expected) {
  return typeof expected === "string"
    ? found === expected
    : Math.abs(found - expected) <= 1e-9 * Math.max(1, Math.abs(expected));
}

/** Choices that are the same on every run. */
export function seeded(seed) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

export function pitchOf(name) {
  const shift = [...name.slice(1)].reduce((sum, sign) => sum + (sign === "#" ? 1 : -1), 0);
  return ("C D EF G A B".indexOf(name[0]) + shift + 12) % 12;
}

export function emptyBoard(rows, cols) {
  return Array(rows).fill(".".repeat(cols)).join("/");
}

/** For the walk-throughs: the opening example, the largest contest input, and the edges. */
export const WALKED = {
  "perfect-memory": [{}, { rows: 50, cols: 50 }, { rows: 1, cols: 2 }, { rows: 2, cols: 5 }, { rows: 4, cols: 4 }],
  "approximate-division": [
    {},
    { a: 9999, b: 10000, terms: 20 },
    { a: 1, b: 8193, terms: 19 },
    { a: 7, b: 8, terms: 5 },
    { a: 1, b: 1, terms: 1 },
  ],
  "guitar-chords": [
    {},
    { chord: "C D E F# G# A#" },
    { chord: "A9" },
    { strings: "E F", chord: "F# D#" },
    { strings: "E", chord: "{E}" },
  ],
  "little-squares": [
    {},
    { board: emptyBoard(10, 10) },
    { board: `.#.#.#.#.#/.........#/${emptyBoard(7, 10)}` },
    { board: "#" },
  ],
};

/** All of `count` steps, or if they are more than `most`, a spread that is densest at the start. */
export function spreadOf(count, most) {
  if (count <= most) return [...Array(count).keys()];
  const spread = Array.from({ length: most }, (_, index) => Math.round((count - 1) * (index / (most - 1)) ** 2));
  return [...new Set([0, 1, 2, 3, 4, 5, 6, 7, count - 2, ...spread])];
}
