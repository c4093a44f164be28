// Checks that the outside cases and our own share.

import assert from "node:assert/strict";
import { guitarShapes, solve } from "../../dist/index.js";
import { pitchOf } from "./data.js";

const COMPARABLE = { strings: (notes) => notes.map(pitchOf), chord: (notes) => new Set(notes.map(pitchOf)) };

/** `means` may give only some of the fields. Notes compare as pitches, and a chord as a set. */
export function assertReadAs(problem, given, means) {
  const { input } = solve(problem, given);
  for (const [field, meant] of Object.entries(means)) {
    const form = COMPARABLE[field] ?? ((value) => value);
    assert.deepEqual(form(input[field]), form(meant), JSON.stringify(given));
  }
}

/** How many of a chord book's shapes are among our first three. */
export function inFirstThree(rows, instrument) {
  const found = ({ symbol, frets }) =>
    guitarShapes({ strings: instrument, chord: symbol })
      .slice(0, 3)
      .some((shape) => String(shape.frets) === String(frets));
  return rows.filter(found).length;
}
