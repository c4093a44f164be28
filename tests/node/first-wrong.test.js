// The first wrong state, in recorded JavaScript and through the wasm. The benchmark's oracle checks each accusation.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { SOLUTIONS } from "../../tools/bench/replay/labels.js";
import { objectionTo } from "../../tools/bench/replay/oracle.js";
import { recorderIn } from "../../tools/lib/record.js";
import { openSource } from "../../tools/lib/source.js";

const { source, close } = await openSource();
after(close);
const wasm = readFileSync(new URL("../../www/src/core/generated/judge_bg.wasm", import.meta.url));
await (await source("core/instance.ts")).load("judge", wasm);
const { findFirstWrong, hasStates, summaryOf } = await source("judge/first-wrong.ts");
const record = await recorderIn(source);

const SIX_CARDS = { rows: 2, cols: 3 };
const TWO_STRIPS = { board: ["...#", "...#", "..##", "..##"] };

/** The finding in a solution, after each `[text, its replacement]`. `alter` changes the recordings. */
async function findIn(file, edits = [], { input, alter = (recording) => recording } = {}) {
  const solution = SOLUTIONS.find((solution) => solution.file === file);
  const isMemory = solution.problem === "perfect-memory";
  input ??= isMemory ? SIX_CARDS : TWO_STRIPS;
  let { code } = solution;
  for (const [text, replacement] of edits) {
    assert.ok(code.includes(text), text);
    code = code.replace(text, replacement);
  }
  const recordings = [];
  const finding = await findFirstWrong(solution.problem, { input }, async ({ args }) => {
    recordings.push(alter(await record(code, { method: isMemory ? "getExpectation" : "winner", args })));
    return recordings.at(-1);
  });
  if (finding.wrong) assert.equal(objectionTo(finding.wrong, solution, input, recordings[0]), undefined);
  return { ...finding, recordings };
}

const indicesOf = (mentions) => mentions.map(({ indices }) => indices);
const NO_EXTRA_TURN = ["(2 + go", "(0 + go"];

test("a memoised call is blamed as its cell, with what it read and the lines that made it", async () => {
  const finding = await findIn("cards-known.js", [NO_EXTRA_TURN]);
  const { got, expected, ...rest } = summaryOf(finding);
  assert.deepEqual(rest, { name: "dp", indices: [4, 1], line: 16, state: { cards: 4, known: 1 } });
  assert.deepEqual([got.toFixed(3), expected.toFixed(3)], ["1.667", "2.333"]);
  const { wrong, meanings, meaning, recordings } = finding;
  assert.deepEqual([wrong.fault, wrong.holder, wrong.missing, wrong.extra], ["computed", "cell", [], []]);
  assert.deepEqual(indicesOf(wrong.reads).flat(), [2, 0, 2, 1]);
  assert.ok(wrong.lines.includes(13));
  assert.deepEqual(recordings[0].steps[wrong.step].cells[0].indices, [4, 1]);
  const { name, parameters, places, indexing } = meanings[meaning];
  assert.deepEqual([name, parameters, places, indexing], ["go", ["r", "k"], [0, 1], ["cards", "known"]]);
});

test("missing and extra states are in the reader's notation", async () => {
  const { wrong } = await findIn("cards-known.js", [["go(r, k + 2)", "go(r, k + 1)"]]);
  assert.deepEqual([indicesOf(wrong.missing), indicesOf(wrong.extra)], [[[4, 2]], [[4, 1]]]);
  const keyed = await findIn("pairs-unseen.js", [["get(pairs, unseen - 2)", "0"]]);
  assert.deepEqual([keyed.wrong.indices, indicesOf(keyed.wrong.missing)], [["2 4"], [["2 2"]]]);
  const text = await findIn("text.js", [['top.startsWith("..", c)', "false"]]);
  assert.deepEqual(indicesOf(text.wrong.missing), [["####", "####"]]);
});

test("a cell may be read before it is written, or never written", async () => {
  const early = await findIn("removed.js", [["let k = n - done; k >= 0; k--", "let k = 0; k <= n - done; k++"]]);
  assert.deepEqual(
    [early.wrong.fault, early.wrong.indices, early.wrong.readBy.indices],
    ["read-early", [1, 2], [1, 0]],
  );
  const short = ["let k = n - done;", "let k = n - done - 1;"];
  const marks = [
    "  for (let done",
    "for (let i = 0; i < n; i++) for (let j = 0; j <= n; j++) e[i][j] = -1;\nfor (let done",
  ];
  for (const edits of [[short], [short, marks]])
    assert.equal((await findIn("removed.js", edits)).wrong.fault, "never-written");
});

test("masks and runs are read as strips", async () => {
  const masks = await findIn("rows-filled.js", [["i + 1 < w", "i + 2 < w"]], { input: { board: ["##..", "##.."] } });
  assert.deepEqual(masks.wrong.state, { strip: ["##..", "##.."] });
  const runs = await findIn("runs.js", [["i + 2 <= n", "i + 2 < n"]]);
  assert.deepEqual([runs.wrong.indices, runs.wrong.state], [[2], { strip: ["..", ".."] }]);
});

test("a slip in reading or combining leaves every state right", async () => {
  const slips = [
    ["cards-known.js", ["return go(N * M, 0)", "return go(N * M, 0) + 1"]],
    ["cards-known.js", ["return go(N * M, 0)", "return go(2 * M - 2, 0)"]],
    ["rows-filled.js", ["x ^=", "x +="]],
    ["columns-empty.js", ["state[r + 1][c]", "state[r][c]"]],
  ];
  for (const [file, edit] of slips) assert.equal((await findIn(file, [edit])).kind, "right", edit[1]);
});

test("no state is blamed in a right solution", async () => {
  for (const { file, meaning } of SOLUTIONS.filter(({ language }) => language === "javascript"))
    assert.equal((await findIn(file)).kind, meaning ? "right" : "doubt", file);
});

test("nor where the states hold something else", async () => {
  const withTurnsSoFar = [
    ["solve(unseen, known, memo) {", "solve(unseen, known, memo, turns = 0) {"],
    ["return known;", "return known + turns;"],
    ["  if (memo.has(key)) return memo.get(key);", ""],
    ["let sum = 1", "let sum = 0"],
  ];
  for (const call of ["known - 1, memo", "2, known, memo", "known + 2, memo"])
    withTurnsSoFar.push([call, `${call}, turns + 1`]);
  const slips = [
    ["forward.js", [["(b + 1)", "b"]]],
    ["forward-turns.js", [["(u - 1), 2)", "(u - 1), 1)"]]],
    ["forward.js", [["t = 2 * a", "t = 0 * a"]]],
    ["forward-turns.js", [["r < n", "r > n"]]],
    ["rolling.js", [["(k + 1)", "k"]]],
    ["flips.js", [["2 * known +", "known +"]]],
    ["flips.js", [["total / 2", "total"]]],
    ["flips.js", [["if (f > 0) ", ""]]],
    ["text-keys.js", withTurnsSoFar],
    ["plus-one.js", [["i < 9", "i < 1"]]],
    ["rows-filled.js", [["while (seen[g])", "if (seen[g])"]]],
  ];
  for (const [file, edits] of slips) assert.equal((await findIn(file, edits)).kind, "doubt", `${file} ${edits[0]}`);
});

test("the reader may pick a meaning, and nothing more is recorded", async () => {
  const finding = await findIn("flips.js", [["total / 2", "total"]]);
  const place = finding.meanings.findIndex(({ indexing }) => String(indexing) === "pairs,known");
  const { kind, meaning, wrong } = finding.pick(place);
  assert.deepEqual([kind, meaning, wrong.got, finding.recordings.length], ["wrong", place, 2 * wrong.expected, 3]);
  assert.equal(finding.pick(99).kind, "doubt");
});

test("a thinned recording, a cut one and a crash give what they can", async () => {
  const slip = ["(dp[b][a - 1] + 2)", "(dp[b][a - 1] + 1)"];
  const sizes = [
    ["function getExpectation(N, M) {", "function tableFor(n) {"],
    ["const n = (N * M) / 2;", ""],
    ["return dp[0][n];", "return dp; } function getExpectation(N, M) { return tableFor(200)[0][(N * M) / 2];"],
  ];
  const thinned = await findIn("known-fresh.js", [slip, ...sizes]);
  assert.ok(thinned.recordings[0].steps.some(({ kind }) => kind === "skip"));
  assert.deepEqual(thinned.wrong.state, { cards: 4, known: 1 });

  const cutAt = (share) => (recording) =>
    recording.steps[0].variables.M === 3
      ? { ...recording, isCut: true, steps: recording.steps.slice(0, share * recording.steps.length) }
      : recording;
  assert.deepEqual((await findIn("known-fresh.js", [slip], { alter: cutAt(0.8) })).wrong.indices, [1, 1]);
  assert.equal((await findIn("known-fresh.js", [slip], { alter: cutAt(0.3) })).kind, "incomplete");

  const crash = ["    dp[r][k] = e;", "if (r === 6 && k === 0) throw new Error(); dp[r][k] = e;"];
  assert.equal((await findIn("cards-known.js", [crash])).kind, "incomplete");
});

test("a bad recording blames nothing, and crashes nothing", async () => {
  const withSteps = (change) => (recording) => ({ ...recording, steps: change(recording.steps) });
  const reading = (cell) => withSteps((steps) => steps.map((step) => ({ ...step, reads: [cell] })));
  const unreadable = [() => null, () => "text", withSteps(() => [7]), withSteps(() => [])];
  for (const alter of unreadable) assert.equal((await findIn("known-fresh.js", [], { alter })).kind, "doubt");
  const garbled = [
    withSteps((steps) => steps.toReversed()),
    withSteps((steps) => steps.filter(({ kind }) => kind !== "call")),
    withSteps((steps) => steps.filter(({ kind }) => kind !== "return")),
    reading({ table: 99, indices: [], value: null }),
    reading({ table: 0, indices: [9e14, -1e300], value: "한" }),
    reading({ table: 0, indices: ["한,,-2147483648"], value: 1e308 }),
  ];
  for (const alter of garbled) {
    const finding = await findIn("cards-known.js", [], { alter });
    assert.equal(finding.wrong, null);
    for (const place of finding.meanings.keys()) finding.pick(place);
  }
});

test("a problem without states records nothing", async () => {
  assert.deepEqual([hasStates("guitar-chords"), hasStates("little-squares")], [false, true]);
  assert.equal(await findFirstWrong("approximate-division", { input: "2 5 2" }, assert.fail), null);
});
