// What JavaScript can throw at the core, and what comes back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { watchMemory } from "../../tools/bench/memory.js";
import { emptyBoard, IDS, METHODS, seeded } from "../support/data.js";

const memory = watchMemory();
const { details, guitarShapes, init, pitfalls, play, solve, trace } = await import("../../dist/index.js");

test("a call before init says so", async () => {
  assert.throws(() => solve("perfect-memory", "2x2"), { code: "not-ready" });
  await assert.rejects(init(new Uint8Array([1, 2, 3])), { code: "download-failed" });
  await Promise.all([init(), init()]);
  assert.equal(solve("perfect-memory", "1x2").answer, 1);
});

test("a tall board's rows are a plain list", () => {
  const board = Array.from({ length: 3001 }, (_, row) => (row % 3 ? ".#" : ".."));
  const { input, strips } = solve("little-squares", board.join("\n"));
  assert.deepEqual(input, { board });
  assert.ok(Array.isArray(strips) && strips.length === 1501);
});

test("results carry their evidence", () => {
  assert.deepEqual(solve("perfect-memory", { rows: 4, cols: 4 }).fraction, {
    numerator: "558242",
    denominator: "45045",
  });
  assert.deepEqual(solve("approximate-division", [2, 5n, "2"]).fraction, { numerator: "11", denominator: "32" });
  assert.deepEqual(solve("guitar-chords", { strings: "EADGBE", chord: "E" }).frets, [0, 2, 2, 1, 0, 0]);
  const { strips, xor, winningMove } = solve("little-squares", { board: ["..##", "..##", "....", "...."] });
  assert.deepEqual([strips, xor, winningMove], [[2, 1], 3, { row: 0, col: 0, size: 1 }]);
  assert.equal(solve("little-squares", [[0, 0]]).winningMove, null);
  assert.deepEqual(solve("perfect-memory", "2\n2\nReturns: 3.0").claim, { text: "3.0", agrees: false });
});

test("Hangul that is spelled as letters reads as its syllables do", () => {
  assert.deepEqual(solve("perfect-memory", "4행 6열".normalize("NFD")).input, { rows: 4, cols: 6 });
});

test("errors name the field and the cause", () => {
  const editorial = { method: "editorial" };
  for (const [call, code, field] of [
    [() => solve("perfect-memroy", "2x2"), "unknown-problem", "problem"],
    [() => solve("perfect-memory", "2x2", { method: "slow" }), "unknown-method", "method"],
    [() => solve("perfect-memory", { rows: 2 ** 32 + 4, cols: 2 }), "too-large", "rows"],
    [() => solve("perfect-memory", { rows: 2, cols: 2.5 }), "not-whole", "cols"],
    [() => solve("perfect-memory", { rows: 2, clos: 2 }), "unknown-field", "cols"],
    [() => solve("perfect-memory", { rows: 2, cols: true }), "wrong-type", "cols"],
    [() => solve("perfect-memory", "200x200", editorial), "editorial-limit", undefined],
    [() => solve("guitar-chords", ["EADGBEADG", "C13"], editorial), "editorial-limit", undefined],
    [() => solve("little-squares", emptyBoard(2, 13), editorial), "editorial-limit", "board"],
    [() => solve("little-squares", emptyBoard(2001, 2000)), "over-limit", "board"],
    [() => solve("little-squares", { board: Array(2 ** 32 - 1) }), "over-limit", undefined],
    [() => solve("little-squares", ".".repeat(17 * 2 ** 20)), "text-too-long", undefined],
    [() => trace("little-squares", emptyBoard(14, 2)), "trace-limit", "board"],
    [() => trace("perfect-memory", "2x2").step(-1), "no-such-step", "step"],
    [() => trace("perfect-memory", "2x2").step(2 ** 32), "no-such-step", "step"],
    [() => play("perfect-memory", "12x12"), "play-limit", undefined],
    [() => play("little-squares", "..", { moves: "0.0" }), "illegal-move", "moves"],
    [() => guitarShapes(["standard", "C"], { capo: 20 }), "too-large", "capo"],
  ]) {
    assert.throws(call, (error) => error instanceof Error && error.code === code && error.field === field, `${call}`);
  }
});

test("our limits are themselves within reach", () => {
  assert.ok(Math.abs(solve("perfect-memory", "1000000x1000000").answer / 5e11 - (3 - 2 * Math.LN2)) < 1e-9);
  assert.equal(solve("approximate-division", [1e15, 1e15, 1000]).answer.toFixed(9), "1.000000000");
  assert.equal(solve("guitar-chords", ["C".repeat(24), "C C# D D# E F F# G G# A A# B"]).answer, 11);
  assert.equal(solve("little-squares", emptyBoard(2000, 2000)).answer, "second");
  assert.equal(guitarShapes(["C".repeat(24), "C"])[0].frets.length, 24);
});

test("a trace keeps its own input, and may be freed twice", () => {
  const input = { a: 2, b: 5, terms: 2 };
  const steps = trace("approximate-division", input, { method: "editorial" });
  input.b = 7;
  steps.free();
  steps.free();
  assert.equal(steps.step(steps.length - 1).answer, 0.34375);
});

function arbitrary(random, depth = 0) {
  const { proxy: revoked, revoke } = Proxy.revocable([], {});
  revoke();
  const circular = [];
  circular.push(circular, circular);
  const throwing = () => {
    throw new Error("from a getter");
  };
  const leaves = [
    ...[
      undefined,
      null,
      true,
      0,
      -0,
      2,
      4,
      -1,
      0.5,
      1e300,
      Number.NaN,
      Infinity,
      4n,
      10n ** 400n,
      Symbol("s"),
      throwing,
    ],
    ...[
      "",
      "2",
      "E",
      "Am",
      "..",
      "EADGBE",
      "\ud800",
      "__proto__",
      "fast",
      new Date(0),
      new Map(),
      new Uint8Array(2),
      /x/,
    ],
    ...[
      revoked,
      circular,
      Object.create(null),
      new Proxy({}, { ownKeys: throwing }),
      Object.defineProperty({}, "rows", { get: throwing, enumerable: true }),
    ],
  ];
  const some = (make) => Array.from({ length: random.below(4) }, make);
  const keys = ["rows", "cols", "a", "b", "terms", "strings", "chord", "board", "length"];
  if (depth > 2 || random.below(3) === 0) return random.pick(leaves);
  return random.below(2)
    ? some(() => arbitrary(random, depth + 1))
    : Object.fromEntries(some(() => [random.pick(keys), arbitrary(random, depth + 1)]));
}

test("any JavaScript value gives a result or a coded error", () => {
  const random = seeded(513);
  let results = 0;
  for (let round = 0; round < 20_000; round += 1) {
    const maybe = (usual) => (random.below(8) ? usual : arbitrary(random));
    const [id, input] = [maybe(random.pick(IDS)), arbitrary(random)];
    const options = { method: maybe(random.pick(METHODS)), seed: maybe(1), moves: maybe([]), capo: maybe(0) };
    const call = random.pick([solve, solve, trace, details, pitfalls, play, (_, ...rest) => guitarShapes(...rest)]);
    try {
      call(id, input, options);
      results += 1;
    } catch (error) {
      assert.ok(error instanceof Error && /^[a-z-]+$/.test(error.code) && error.code !== "crashed", error);
    }
  }
  assert.ok(results > 20);
});

test("100,000 good and bad calls leave memory flat", async () => {
  // A module of its own, since the large boards above have left room for a leak to hide in.
  const { execFileSync } = await import("node:child_process");
  const script = `
    import { watchMemory } from "./tools/bench/memory.js";
    const memory = watchMemory();
    const { init, solve, trace, play } = await import("./dist/index.js");
    await init();
    const inputs = ["4x4", "3x3", "2 5 3", "EADGBE; Am", "EADGBE; Q", "...#/..##", "..?", { rows: {} }, [[[]]], null];
    const calls = [solve, play, (...given) => trace(...given).free()];
    const sizes = [];
    for (let call = 1; call <= 100000; call += 1) {
      try { calls[call % 3](${JSON.stringify(IDS)}[call % 7 % 4], inputs[call % 10]); } catch (error) { if (!error.code) throw error; }
      if (call === 2000 || call === 100000) sizes.push(memory());
    }
    console.log(JSON.stringify(sizes));`;
  const [early, late] = JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
  assert.equal(late, early);
  assert.ok(early < 4 * 2 ** 20 && memory() > early);
});
