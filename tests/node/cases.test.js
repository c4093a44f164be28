// Outside data, through the built wasm. own-cases.test.js covers the same ground without it.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { init, solve } from "../../dist/index.js";
import { assertReadAs, inFirstThree } from "../support/cases.js";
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

/** Words of a cause that the files name, the code that it must come out as, and words of its message. */
const REFUSALS = createRequire(import.meta.url)("../support/refusals.json");

for (const file of ["typed-input.json", "typed-input-2.json"]) {
  test(`${file}: input is read as it is meant, or refused for its cause`, withCases, () => {
    for (const { problem, given, means, refused } of cases(file)) {
      const row = JSON.stringify(given);
      if (refused) {
        const [, code, words] = REFUSALS.find(([cause]) => refused.includes(cause));
        const isRight = (error) => error.code === code && error.message.includes(words);
        assert.throws(() => solve(problem, given), isRight, row);
        continue;
      }
      assertReadAs(problem, given, means);
    }
  });
}

test("chord symbols have their agreed notes", withCases, () => {
  for (const { symbol, notes } of cases("chord-symbols.json")) {
    const { chord } = solve("guitar-chords", { strings: "standard", chord: symbol }).input;
    assert.deepEqual(new Set(chord.map(pitchOf)), new Set(notes), symbol);
  }
});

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
