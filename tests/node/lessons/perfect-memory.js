// The numbers in PerfectMemory's lesson, section by section.

import assert from "node:assert/strict";
import { picture } from "../../../dist/pictures.js";
import { largestOn } from "../../support/ladders.js";

const ID = "perfect-memory";
const [ROUND, SIDE] = [513, 50];
/** The largest board that tests/core/memory_proof.rs searches. */
const SEARCHED = 8;

/** The ways to pair up `cards` places. */
function dealsOf(cards) {
  return cards === 0 ? 1n : BigInt(cards - 1) * dealsOf(cards - 2);
}

/** The lesson's estimate of the share of blocks that are even. Blocks are as dense as t, at t along the row. */
function evenShare(parts = 10_000) {
  const places = Array.from({ length: parts }, (_, part) => (part + 0.5) / parts);
  return places.reduce((sum, t) => sum + (2 * t * (1 - t)) / (2 - t), 0) / parts;
}

export default async function values(core) {
  const board = (pairs) => ({ rows: 2, cols: pairs });
  const solve = (pairs, method) => core.solve(ID, board(pairs), { method });
  const fraction = (pairs) => Object.values(solve(pairs).fraction);
  const wrong = (pairs, kind) => core.pitfalls(ID, board(pairs)).find(({ mistake }) => mistake === kind).answer;
  const scores = (pairs) => {
    const { fewest, chances } = core.details(ID, board(pairs)).distribution;
    return [fewest, fewest + chances.length - 1];
  };
  const most = (SIDE * SIDE) / 2;
  const table = solve(most, "editorial");
  const walk = core.trace(ID, board(most), { method: "fast" });
  // The recurrence ends two steps before the walk-through does.
  const values = walk.step(walk.length - 3).pairs;
  const { slope, intercept, line } = walk.step(walk.length - 2);

  const drawn = await picture(ID, "4x4", { figure: "state", seed: 1, step: 3 });
  const [cards, known] = /state \((\d+), (\d+)\)/.exec(drawn).slice(1).map(Number);
  assert.ok((await picture(ID, "4x4", { figure: "state", seed: 2, step: 3 })).includes(`state (${cards}, ${known})`));
  for (const [index, kind] of ["odd", "even", "lucky"].entries()) {
    const blocks = await picture(ID, board(6), { figure: "blocks", seed: 58 });
    assert.match(blocks, new RegExp(`Block ${index + 1}: \\d+ cards, ${kind}`));
  }
  assert.ok(Math.abs(1.5 + evenShare() / 2 - slope) < 1e-6);
  assert.ok(Math.abs(intercept + 2 * Math.LN2 - 7 / 8) < 1e-12 && Math.abs(slope + 2 * Math.LN2 - 3) < 1e-12);
  assert.ok((line - table.answer) / table.answer > 1e-9);
  assert.ok(Math.abs(wrong(2, "free-collection") - solve(2).answer) < 1e-12);

  return {
    problem: [ROUND, SIDE],
    try: scores(4),
    small: [scores(2), dealsOf(4), fraction(2)],
    obvious: [
      [dealsOf(6) / dealsOf(4), dealsOf(4), dealsOf(6), fraction(3)],
      [16, dealsOf(16), 2 * most, String(dealsOf(2 * most)).length],
    ],
    plan: [4, 8, SEARCHED],
    state: [cards, known, cards - known, cards - 2 * known],
    outcomes: [largestOn(ID, "chance", 0)],
    recurrence: [4, fraction(2), 6],
    table: [6, fraction(3), dealsOf(6), largestOn(ID, "state", 0)],
    cost: [most, table.work, table.answer.toFixed(2)],
    pitfalls: [
      wrong(2, "both-at-once"),
      fraction(2),
      wrong(3, "free-collection").toFixed(2),
      solve(3).answer.toFixed(2),
    ],
    blocks: [
      [2, 8, 50, most].map((pairs) => [
        pairs,
        solve(pairs).answer.toFixed(2),
        (solve(pairs).answer / pairs).toFixed(3),
      ]),
      [slope.toFixed(2), (slope - evenShare() / 2).toFixed(1), evenShare().toFixed(3)],
    ],
    faster: [
      [Math.round(slope + 2 * Math.LN2), Math.round(8 * (intercept + 2 * Math.LN2)), 8],
      [Math.LN2.toFixed(3), slope.toFixed(3), (line - table.answer).toFixed(5), values, table.work],
    ],
  };
}
