// Outside data, through the built wasm.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { guitarShapes, init, solve } from "../../dist/index.js";
import { accepted, cases, METHODS, pitchOf, withCases } from "../support/data.js";

await init();

test("TopCoder's system tests pass by both methods", withCases, () => {
  const rows = cases("topcoder.json");
  assert.equal(rows.length, 221);
  for (const { problem, input, expected } of rows) {
    for (const method of METHODS) {
      assert.ok(accepted(solve(problem, input, { method }).answer, expected), `${method}: ${JSON.stringify(input)}`);
    }
  }
});

/** What each of the file's causes must come out as. */
const REFUSALS = [
  [/paired/, "odd-cards", /\b9\b/],
  [/at least|zero/, "too-small", /at least 1/],
  [/whole number/, "not-whole", /whole/],
  [/three numbers/, "too-many-values", /3 values where 2/],
  [/terms is missing/, "missing", /^terms/],
  [/nothing given|no chord/, "missing", /Nothing/],
  [/over the limit/, "too-large", /1,000,000/],
  [/three strings/, "too-few-strings", /3 strings/],
  [/not a note/, "unknown-note", /“Q”/],
  [/spaces/, "ambiguous-tuning", /spaces/],
  [/chord type/, "unknown-chord", /Cfoo/],
  [/shorter/, "ragged-row", /Row 2 is shorter/],
  [/row 2, column 2/, "bad-cell", /“\?” at row 2, column 2/],
  [/row 1, column 3/, "bad-cell", /“\?” at row 1, column 3/],
  [/header/, "size-mismatch", /4 rows.* 2/],
];

test("typed and pasted input is read as it is meant, or refused for its cause", withCases, () => {
  const sounding = (input) =>
    input.chord ? { strings: input.strings.map(pitchOf), chord: new Set(input.chord.map(pitchOf)) } : input;
  for (const { problem, given, means, refused } of cases("typed-input.json")) {
    const row = JSON.stringify(given);
    if (means) assert.deepEqual(sounding(solve(problem, given).input), sounding(means), row);
    else {
      const [, code, message] = REFUSALS.find(([cause]) => cause.test(refused));
      assert.throws(() => solve(problem, given), { code, message }, row);
    }
  }
});

test("chord symbols have their agreed notes", withCases, () => {
  for (const { symbol, notes } of cases("chord-symbols.json")) {
    const { chord } = solve("guitar-chords", { strings: "standard", chord: symbol }).input;
    assert.deepEqual(new Set(chord.map(pitchOf)), new Set(notes), symbol);
  }
});

function inFirstThree(rows, instrument) {
  const found = ({ symbol, frets }) =>
    guitarShapes({ strings: instrument, chord: symbol })
      .slice(0, 3)
      .some((shape) => String(shape.frets) === String(frets));
  return rows.filter(found).length;
}

test("the chord book's shape is among our first three", withCases, (t) => {
  for (const [instrument, least] of [
    ["guitar", 27],
    ["ukulele", 28],
  ]) {
    const count = inFirstThree(
      cases("chord-shapes.json").filter((row) => row.instrument === instrument),
      instrument,
    );
    t.diagnostic(`${instrument}: ${count} of 30`);
    assert.ok(count >= least, `${instrument}: ${count}`);
  }
});

test("and about as often in the sharp and flat keys", (t) => {
  const kinds = { major: "", minor: "m", 7: "7", m7: "m7", maj7: "maj7" };
  for (const [instrument, least] of [
    ["guitar", 21],
    ["ukulele", 23],
  ]) {
    const book = createRequire(import.meta.url)(`@tombatossals/chords-db/lib/${instrument}.json`);
    const chords = Object.values(book.chords)
      .flat()
      .filter(({ key, suffix }) => key.length > 1 && suffix in kinds);
    const rows = chords.map(({ key, suffix, positions: [{ frets, baseFret }] }) => ({
      symbol: key + kinds[suffix],
      frets: frets.map((fret) => (fret > 0 ? fret + baseFret - 1 : fret)),
    }));
    const count = inFirstThree(rows, instrument);
    t.diagnostic(`${instrument}: ${count} of ${rows.length}`);
    assert.ok(rows.length === 25 && count >= least, `${instrument}: ${count}`);
  }
});
