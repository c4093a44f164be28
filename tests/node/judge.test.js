// The judge as the package offers it, and as the Solve page calls it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { init, judge, solve, tests } from "../../dist/index.js";
import { find } from "../../tools/lib/run.js";
import { close, source } from "../support/controller.js";
import { IDS } from "../support/data.js";

after(close);
const wasm = (name) => readFileSync(new URL(`../../www/src/core/generated/${name}_bg.wasm`, import.meta.url));
const answerTo = (id, args) => solve(id, args.length === 1 ? args[0] : args).answer;

const page = await source("judge/session.ts");
await (await source("core/instance.ts")).load("judge", wasm("judge"));

const isEven = (number) => number % 2 === 0;
const within = (number, low, high) => Number.isInteger(number) && low <= number && number <= high;
const IS_LEGAL = {
  "perfect-memory": (N, M) => within(N, 1, 50) && within(M, 1, 50) && isEven(N * M),
  "approximate-division": (a, b, terms) => within(b, 1, 10_000) && within(a, 1, b) && within(terms, 1, 20),
  "guitar-chords": (strings, chord) =>
    within(strings.length, 1, 6) &&
    within(new Set(chord).size, chord.length || 1, strings.length) &&
    [...strings, ...chord].every((note) => /^([ACDFG]#?|[BE])$/.test(note)),
  "little-squares": (rows) =>
    [rows.length, rows[0].length].every((side) => within(side, 2, 10) && isEven(side)) &&
    rows.every((row) => row.length === rows[0].length && /^[.#]+$/.test(row)),
};

test("init loads the judge, unless it is only told where the solvers are", async () => {
  await init(wasm("all"));
  assert.throws(() => tests("little-squares"), { code: "not-ready" });
  await init();
  assert.deepEqual(tests("perfect-memory")[0], { input: { rows: 1, cols: 2 }, expected: 1, group: "sample" });
  assert.throws(() => tests("little-square"), { code: "unknown-problem", suggestion: "little-squares" });
  await assert.rejects(judge("little-squares", "first"), { code: "wrong-type", field: "solution" });
});

for (const id of IDS) {
  test(`${id}: every call is legal, and every test reads back in each of its forms`, async () => {
    const total = tests(id).length;
    assert.deepEqual(await judge(id, async (...args) => answerTo(id, args)), {
      verdict: "accepted",
      passed: total,
      total,
    });

    // Wrong on the last test alone, so that shrinking tries all that it has.
    const calls = [];
    const report = await judge(id, (...args) => (calls.push(args) === total ? -1 : answerTo(id, args)));
    assert.deepEqual([report.passed, report.failure.input], [total - 1, tests(id).at(-1).input]);
    assert.deepEqual(
      calls.filter((args) => !IS_LEGAL[id](...args)),
      [],
    );
    assert.equal(new Set(calls.map((args) => JSON.stringify(args))).size, calls.length);

    for (const own of tests(id)) {
      assert.deepEqual(solve(id, page.fieldsOfTest(id, own)).input, own.input);
      assert.deepEqual(page.testOf(id, page.callOf(id, own).stdin).input, own.input);
      assert.deepEqual(page.callOf(id, own).args, Object.values(own.input));
    }
    assert.equal(page.signatureOf(id).parameters.length, calls[0].length);
    const output = tests(id).map(({ expected }) => expected);
    assert.equal(page.judgeOutput(id, output.join("\n")).verdict, "accepted");
    assert.equal(page.judgeOutput(id, output.with(6, -1).join("\n")).failure.number, 7);
    assert.equal(Number.parseInt(page.allTestsText(id), 10), total);
    assert.throws(() => page.judgeOutput(id, "1"), { code: "too-few-answers", found: 1, needed: total });
  });
}

test("a failure has the least input, what was returned, and why", async () => {
  const { failure } = await judge("little-squares", () => "first");
  assert.deepEqual(failure, { input: { board: ["##", "##"] }, expected: "second", got: "first", pitfall: null });

  for (const got of [undefined, null, true, "1", [1], { valueOf: assert.fail }, Symbol(), assert.fail]) {
    const { verdict, failure } = await judge("perfect-memory", () => got);
    assert.deepEqual([verdict, failure.why, failure.got], ["wrong-answer", "wrong-type", got]);
  }
  assert.equal((await judge("perfect-memory", () => Number.NaN)).failure.why, "nan");
  const series = (a, b, terms) => (a / b) * (1 - (1 - b / 2 ** Math.ceil(Math.log2(b))) ** terms);
  for (const [spoil, why] of [
    [(right) => Number(right.toFixed(6)), "few-digits"],
    [(right) => Number(right.toPrecision(6)), "few-digits"],
    [(right) => Number(right.toFixed(1)), undefined],
    [(right) => right + 1e-6, undefined],
  ]) {
    const { failure } = await judge("approximate-division", (...args) => spoil(series(...args)));
    assert.equal(failure.why, why, String(spoil));
  }
  const asBigInt = (...args) => BigInt(answerTo("guitar-chords", args));
  assert.equal((await judge("guitar-chords", asBigInt)).verdict, "accepted");
  const spoiling = (rows) => answerTo("little-squares", [rows.splice(0)]);
  assert.equal((await judge("little-squares", spoiling)).verdict, "accepted");
});

test("whatever is thrown is a runtime error", async () => {
  const recurse = () => recurse() + 1;
  for (const [solution, kind, message] of [
    [() => Promise.reject(new Error("no")), "exception", "Error: no"],
    [() => Promise.reject(Object.create(null)), "exception", ""],
    [recurse, "stack-overflow", "RangeError: Maximum call stack size exceeded"],
  ]) {
    const { verdict, failure } = await judge("perfect-memory", solution);
    assert.deepEqual([verdict, failure.fault], ["runtime-error", { verdict, kind, message }]);
  }
});

test("a promise that never settles is a time limit", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const report = await judge("perfect-memory", () => {
    setImmediate(() => t.mock.timers.tick(10_000));
    return new Promise(() => {});
  });
  assert.deepEqual([report.verdict, report.skipped], ["time-limit", report.total - 1]);
});

test("a program is given limits, inspected where it fails, and can be cancelled", async () => {
  const id = "approximate-division";
  const overflow = { verdict: "runtime-error", kind: "integer-overflow", message: "", line: 7 };
  const [phases, inspected] = [new Set(), []];
  const program = {
    async run({ args, stdin }, limitMs) {
      assert.equal(limitMs !== undefined, phases.has("shrinking"));
      return { kind: "wrote", stdout: `${args[1] > 5 ? "oops" : answerTo(id, args)}\n`, printed: stdin, ms: args[2] };
    },
    inspect: async ({ stdin }) => inspected.push(stdin) && overflow,
  };
  const report = await page.judgeProgram(id, program, { onProgress: ({ phase }) => phases.add(phase) });
  const [input, printed] = [{ a: 1, b: 6, terms: 1 }, "1 6 1\n"];
  const failure = { input, expected: 0.125, got: "oops", pitfall: null, why: "wrong-type", printed, fault: overflow };
  assert.deepEqual([report.failure, report.slowestMs, inspected], [failure, 20, [printed]]);

  phases.clear();
  const stop = new AbortController();
  const onProgress = ({ done }) => (done === 3 ? stop.abort() : assert.ok(done < 3));
  await assert.rejects(page.judgeProgram(id, program, { signal: stop.signal, onProgress }), { name: "AbortError" });
});

test("a time limit is called slowness only if the tests before it were slow", async () => {
  const id = "perfect-memory";
  for (const [ms, kind] of [
    [5, "time"],
    [4_000, "slow"],
  ]) {
    const fault = { verdict: "time-limit", kind: "time", message: "" };
    const run = async ({ args }) => ({
      ...(args[0] * args[1] > 2000 ? { kind: "failed", fault } : { kind: "returned", value: answerTo(id, args) }),
      printed: "",
      ms,
    });
    assert.equal((await page.judgeProgram(id, { run })).failure.fault.kind, kind);
  }
});

test("the Java starter reads every test", { skip: !find("javac") && "Java is not installed" }, async (t) => {
  const { javaStarter } = await source("judge/java.ts");
  const folder = mkdtempSync(join(tmpdir(), "upsolve-java-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = IDS.map((id) => {
    const signature = page.signatureOf(id);
    const names = signature.parameters.map(({ name }) => name).join(", ");
    const show = `System.out.print(Arrays.deepToString(new Object[] {${names}}) + "\\t");`;
    const file = `${signature.className}.java`;
    writeFileSync(
      join(folder, file),
      javaStarter(signature, id === "little-squares").replace("return", `${show} return`),
    );
    return file;
  });
  execFileSync("javac", files, { cwd: folder });
  for (const id of IDS) {
    const options = { cwd: folder, input: page.allTestsText(id), encoding: "utf8" };
    const lines = execFileSync("java", [page.signatureOf(id).className], options)
      .trimEnd()
      .split("\n");
    assert.deepEqual(
      lines.map((line) => line.split("\t")[0].replaceAll(" ", "")),
      tests(id).map((own) => JSON.stringify(page.callOf(id, own).args).replaceAll('"', "")),
    );
  }
});

test("the reader's own input is read in any form, and held to the constraints", () => {
  const own = page.testOf("guitar-chords", "ukulele; Bb");
  assert.deepEqual(own.input, { strings: ["G", "C", "E", "A"], chord: ["A#", "D", "F"] });
  const returning = (value) => page.passes("guitar-chords", own, { kind: "returned", value, printed: "", ms: 0 });
  assert.deepEqual([own.expected, own.expected + 1].map(returning), [true, false]);
  for (const [strings, chord] of [
    ["F", "F#"],
    ["E A D", "C"],
  ]) {
    const meant = { strings: strings.split(" "), chord: [chord] };
    assert.deepEqual(page.testOf("guitar-chords", { strings, chord }).input, meant);
    assert.deepEqual(page.testOf("guitar-chords", `${strings}\n${chord}\n`).input, meant);
  }
  assert.throws(() => page.testOf("perfect-memory", "52x2"), { code: "outside-constraints", field: "rows" });
  assert.throws(() => page.testOf("perfect-memory", "3x3"), { code: "odd-cards" });
});
