// A recording may come from anyone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { recorderIn } from "../../tools/lib/record.js";
import { openSource } from "../../tools/lib/source.js";
import { CLASSICS } from "../support/classics.js";

const { source, close } = await openSource();
after(close);
const { replay } = await source("replay/replay.ts");
const { LIMITS, parsed } = await source("replay/check.ts");
const { describeRefusal } = await source("replay/words/refusals.ts");
const { drawReplay, picturesOf } = await source("replay/picture/picture.ts");
const { lineAt } = await source("replay/picture/sentence.ts");
const { tokensOf } = await source("replay/views/tokens.ts");

const good = await (await recorderIn(source))(...CLASSICS.fib);
const many = (length, make) => Array.from({ length }, (_, at) => make(at));
const cell = (...indices) => ({ table: 0, indices, value: 1 });
const fill = (from, size) => ({ kind: "fill", line: 1, table: 0, block: { from, size, value: 1 } });

function drawAll(recording, steps = [0, recording.steps.length >> 1, recording.steps.length - 1]) {
  const run = replay(recording);
  for (const step of steps) {
    lineAt(run, step);
    for (const show of [
      [],
      ...picturesOf(run)
        .slice(-3)
        .map((name) => [name]),
    ]) {
      const { sketch, why } = drawReplay(run, step, { width: 700, show, language: "ko" });
      assert.ok(sketch.shapes.length < 3_000 && sketch.height < 800 && why.length < 2_100);
      assert.ok(sketch.shapes.every(({ x, y, text = "" }) => Number.isFinite(x + y) && text.length < 300));
    }
  }
  return run;
}

test("a file that cannot be read is refused with its reason, in both languages", () => {
  const altered = (more) => JSON.stringify({ ...good, ...more });
  const files = {
    "recording-missing": ["", "null", "<!doctype html>"],
    "recording-damaged": [altered().slice(0, -9), "[]", "7", altered({ steps: [] }), altered({ tables: [] })],
    "recording-version": [altered({ version: 2, steps: "of another kind" })],
    "recording-too-large": [
      "[".repeat(1e6),
      altered({ tables: [{ name: "x".repeat(LIMITS.word + 1) }] }),
      altered({ steps: Array(LIMITS.steps + 1).fill(0) }),
      altered({ steps: [fill(Array(99).fill(0), Array(99).fill(1))] }),
    ],
  };
  for (const [code, texts] of Object.entries(files)) {
    const isRight = (error) =>
      error.code === code && /[가-힣]/.test(describeRefusal(error, "ko")) && /recording/.test(error.message);
    for (const text of texts) assert.throws(() => parsed(text), isRight, text.slice(0, 40));
  }
  assert.deepEqual(parsed(`\ufeff${altered()}\r\n`), JSON.parse(altered()));
  assert.throws(() => replay(), { code: "recording-missing" });
});

test("whatever is put in any field, the recording is refused or can be drawn", () => {
  const author = {
    show: ["memo"],
    steps: [0, 3],
    axes: [{ table: "memo", labels: ["n"] }],
    sentences: [{ step: 1, text: "" }],
  };
  const kinds = new Map(good.steps.map((step) => [step.kind + Boolean(step.reads), step]));
  const small = structuredClone({ ...good, author, steps: [fill([0], [3]), ...kinds.values()] });
  const damage = (holder) => {
    for (const [key, value] of Object.entries(holder)) {
      for (const odd of [undefined, null, -1, 1e300, "__proto__", [], {}]) {
        holder[key] = odd;
        try {
          drawAll(small, [1, small.steps?.length - 1]).step(0);
        } catch (error) {
          assert.match(error.code ?? error.stack, /^recording-/, `${key} = ${odd}`);
        }
      }
      holder[key] = value;
      if (typeof value === "object" && value) damage(value);
    }
  };
  damage(small);
});

test("huge blocks, deep stacks and odd names are drawn in a bounded picture", () => {
  const odd = JSON.parse('{"__proto__": 1, "constructor": "<b>", "toString": null}');
  const hostile = [
    [
      fill([0, 0], [2 ** 52, 2 ** 52]),
      fill([0, 0], [1e9, 0]),
      { kind: "read", line: 1e9, reads: [cell(2 ** 52, -(2 ** 52)), cell()] },
    ],
    many(30_000, (at) => ({ kind: "call", line: 1, name: "f".repeat(200), variables: { ...odd, at } })),
    many(30_000, () => ({ kind: "return", line: 0 })),
    many(20_000, (at) => ({ ...fill([at + 1, 0], [1, 10_000]), reads: [cell(0, 0)] })),
    [{ kind: "write", line: 1, cells: many(50_000, (at) => cell(`key ${at}`)), globals: odd }],
  ];
  for (const steps of hostile) drawAll({ ...good, tables: [{ name: "__proto__" }], steps }).step(0);
  for (const unit of ["a[", '"\\', "/*", "'''", "a[b[c]]", "x &"]) {
    const code = unit.repeat(20_000);
    drawAll({ ...good, code });
    for (const language of ["cpp", "python"])
      assert.equal(
        tokensOf({ code, language })[0]
          .map(([, text]) => text)
          .join(""),
        code,
      );
  }
});
