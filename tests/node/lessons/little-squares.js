// The numbers in LittleSquares' lesson. Claims that it makes in words are asserted on the way.

import assert from "node:assert/strict";
import { largestOn } from "../../support/ladders.js";

const ID = "little-squares";
const SIDE = 10;
const OPENER = "#..../....#";

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const xor = (numbers) => numbers.reduce((total, number) => total ^ number, 0);
const groups = (size) => [4, 2, 1].filter((group) => size & group);

/** Nim by its two rules, with no XOR. */
function winsNim(heaps) {
  return heaps.some((size, heap) => upTo(size).some((left) => !winsNim(heaps.with(heap, left))));
}

function losing(heaps) {
  assert.ok(!winsNim(heaps) && xor(heaps) === 0, String(heaps));
  return heaps;
}

export default (core) => {
  const solve = (board) => core.solve(ID, { board });
  const run = (columns) => (columns === 0 ? 0 : solve(Array(2).fill(".".repeat(columns))).xor);
  const stepOf = (board, method, kind) => {
    const steps = core.trace(ID, { board }, { method });
    return upTo(steps.length)
      .map((step) => steps.step(step))
      .find((step) => step.kind === kind);
  };
  const valuesAfter = (board) => [...new Set(stepOf(board, "editorial", "replies").replies.map(({ value }) => value))];

  const opener = core.details(ID, { board: OPENER });
  assert.deepEqual(
    opener.winningMoves.map(({ size }) => size),
    [2, 2],
  );
  assert.deepEqual(
    ["##/##", ".#/##", "../##", "../.#", "../..", "../../../..", "../../.#/##"].map((board) => solve(board).xor),
    [0, 1, 0, 1, 2, 0, 3],
  );
  assert.deepEqual([solve(OPENER).xor, solve("..##/..##/..../....").strips], [2, [2, 1]]);

  const widest = Array(2).fill(".".repeat(SIDE));
  const [{ strips }, { moves }] = [stepOf(widest, "editorial", "table"), core.details(ID, { board: widest })];
  const millions = Math.round((strips * moves) / 1e6);
  const triples = [
    [1, 2, 3],
    [1, 4, 5],
    [2, 4, 6],
    [3, 5, 6],
  ].map(losing);
  const repair = [2, 3, 4];
  losing(repair.with(2, 4 ^ xor(repair)));
  const bits = upTo(8).filter((bit) => ["...#", "..##"][bit % 2][bit >> 1] === ".");
  const mask = bits.reduce((sum, bit) => sum + 2 ** bit, 0);
  assert.equal(stepOf("...#/..##", "editorial", "table").first[mask], solve("...#/..##").xor);
  const { from, period } = stepOf(OPENER, "fast", "period");

  const limitsOf = (name) => [0, 1].map((line) => largestOn(ID, name, line));
  const thirdExercise = [3, largestOn(ID, "strip", 0, (row) => row.length)];

  return {
    problem: [opener.moves, opener.wins, SIDE],
    positions: [stepOf("../..", "editorial", "table").strips],
    strips: [SIDE, SIDE ** 2, String(2n ** BigInt(SIDE ** 2)).length, Math.log2(strips), strips],
    nim: triples[0],
    xor: [triples, triples.flat().map(groups), 2 ** 3, (6).toString(2)],
    proof: [repair, xor(repair), xor(repair).toString(2), limitsOf("nim")],
    grundy: [valuesAfter(OPENER), Math.max(...valuesAfter(OPENER)) + 1, limitsOf("mex")],
    theorem: [valuesAfter(OPENER), losing(solve("...#/..##/..../..../..##/..##").strips)],
    "opener-solved": [opener.moves, valuesAfter(OPENER), opener.moves - opener.wins, thirdExercise],
    code: [bits, bits.map((bit) => 2 ** bit), mask, (2 ** 4 - 1).toString(2)],
    // Korean counts in ten thousands.
    cost: [Math.round(strips ** (1 / SIDE)), SIDE, strips, moves, millions, millions * 100],
    faster: [
      [SIDE ** 2, Math.log2(strips), SIDE],
      [valuesAfter(".../..."), upTo(SIDE + 1).map(run)],
      // The values that the Guy–Smith argument needs, where a move removes at most two columns.
      [from, period, 2 * (from + period) + 1],
    ],
  };
};
