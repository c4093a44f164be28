// Reading an author's tests file, which may hold anything.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readTests } from "../../dist/index.js";

const ONE = { input: "ab\n\n1 2\n", output: "3\n" };
const fileOf = (parts) => JSON.stringify({ name: "Sum", tests: [ONE], ...parts });

test("a test reads the same however it was saved, and other keys are ignored", () => {
  for (const saved of [
    (text) => text.replaceAll("\n", "\r\n"),
    (text) => text.replaceAll("\n", "\r"),
    (text) => `\ufeff${text}`,
    (text) => text.replaceAll("\n", " \t\n"),
    (text) => text.trimEnd(),
  ]) {
    const tests = [{ input: saved(ONE.input), output: saved(ONE.output), id: 7 }];
    const file = fileOf({ tests, url: '"[{'.repeat(99), input: { type: "stdin" }, tolerance: 1e-6 });
    assert.deepEqual(readTests(saved(`${file}\n`)), { version: 1, name: "Sum", tests: [ONE], tolerance: 1e-6 });
  }
});

test("each flaw is named", () => {
  for (const [flaw, text, number = 0] of [
    ["not-json", ""],
    ["not-json", fileOf().slice(0, -9)],
    ["no-tests", "null"],
    ["no-tests", fileOf({ tests: [] })],
    ["later-version", fileOf({ version: 2, tests: "another form" })],
    ["bad-version", fileOf({ version: "1" })],
    ["bad-test", fileOf({ tests: [ONE, null] }), 2],
    ["bad-test", fileOf({ tests: [{ input: "1", output: 1 }] }), 1],
    ["bad-tolerance", fileOf({ tolerance: -1 })],
    ["bad-tolerance", fileOf({ tolerance: "1e-6" })],
    ["too-deep", "[".repeat(1e6)],
    ["too-large", fileOf({ name: "가".repeat(6e6) })],
    ["too-many", fileOf({ tests: Array(1001).fill(ONE) })],
    ["long-output", fileOf({ tests: [{ input: "", output: "1\n".repeat(200_001) }] }), 1],
  ])
    assert.throws(() => readTests(text), { code: "bad-tests", flaw, test: number }, flaw);
});
