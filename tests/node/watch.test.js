// The replay's marks follow the reader's edits, and two values that differ never read alike.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSource } from "../../tools/lib/source.js";

const { source, close } = await openSource();
after(close);

test("a line is followed through insertions, edits and deletions", async () => {
  const { followLines } = await source("judge/watch/lines.ts");
  const before = ["f() {", "let e = 0;", "e += p * (1 + x);", "e += q;", "return e;", "}"];
  const follow = (...lines) => before.map((_, at) => followLines(before.join("\n"), lines.join("\r\n"))(at + 1));
  assert.deepEqual(follow("// new", ...before.map((line) => `  ${line}`)), [2, 3, 4, 5, 6, 7]);
  assert.deepEqual(follow(...before.with(2, "anything")), [1, 2, 3, 4, 5, 6]);
  assert.deepEqual(follow(...before.toSpliced(2, 1)), [1, 2, undefined, 3, 4, 5]);
  assert.deepEqual(follow("", ...before.toSpliced(2, 1, "log();", "e += p * (2 + x);"), ""), [2, 3, 5, 6, 7, 8]);
  assert.deepEqual(follow(""), Array(6).fill(undefined));
});

test("a wrong value and the right one have enough figures to differ", async () => {
  const { apart } = await source("judge/watch/blame.ts");
  const plain = (got, expected) => apart(got, expected).map((text) => text.replace("\u00a0", " "));
  assert.deepEqual(plain(5 / 3, 7 / 3), ["≈ 1.667", "≈ 2.333"]);
  assert.deepEqual(plain(2.3333, 7 / 3), ["2.3333", "≈ 2.33333"]);
  assert.deepEqual(plain("NaN", 2), ["NaN", "2"]);
});
