// Each problem's Solve page says the same in both languages, and its notes are about the core's samples.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { root } from "../../tools/lib/run.js";
import { close, source } from "../support/controller.js";

after(close);
await (await source("core/instance.ts")).load(
  "judge",
  readFileSync(join(root, "www/src/core/generated/judge_bg.wasm")),
);
const { callOf, samplesOf } = await source("judge/session.ts");
const { DEFINITIONS } = await source("problems/registry.ts");

/** Each note's sample, and the answer that its reasoning comes to. */
const NOTED = {
  "perfect-memory": { "1 2": 1, "2 2": (1 / 3) * 2 + (2 / 3) * 3, "2 3": (3 * 1 + 4 * 8 + 5 * 6) / 15 },
  "approximate-division": { "2 5 2": 2 * (1 / 8 + 3 / 64), "7 8 5": 7 / 8, "1 3 3": 1 / 4 + 1 / 16 + 1 / 64 },
  "guitar-chords": {
    "E A D G B E/E G# B": 2,
    "E A D G B E/C E G": 3,
    "D A D G A D/D G A": 0,
    "E F/F# D#": 13 - 11 + 1,
  },
  "little-squares": { ".#/#.": "second", "../..": "first", "...#/..##": "first", "../../../..": "second" },
};

for (const { id, load } of DEFINITIONS.filter(({ isJudged }) => isJudged)) {
  test(`${id}: the notes follow the samples, and Korean has all that English has`, async () => {
    const [en, ko] = [(await load("en")).exercise, (await load("ko")).exercise];
    const rounded = (answer) => (typeof answer === "number" ? answer.toFixed(9) : answer);
    assert.deepEqual(
      samplesOf(id)
        .slice(0, en.notes.length)
        .map((sample) => [callOf(id, sample).stdin.trim().replaceAll("\n", "/"), rounded(sample.expected)]),
      Object.entries(NOTED[id]).map(([input, answer]) => [input, rounded(answer)]),
    );
    assert.ok(en.hints.length === 3 || en.hints.length === 4);
    const sentences = ({ task, stdin, constraints, notes, hints }) => [task, stdin, ...constraints, ...notes, ...hints];
    const code = (text) => new Set(text.match(/`[^`]*`/g));
    assert.deepEqual(sentences(ko).map(code), sentences(en).map(code));
  });
}
