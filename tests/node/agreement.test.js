// A step's sentence, formula and picture tell of the same thing.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { close, drawn, labelsOf, resize, sceneAt, stepsOf } from "../support/figures.js";

after(close);

async function scenesOf(id, attributes) {
  const widget = await drawn(id, attributes);
  resize(widget, 1240);
  const scenes = stepsOf(widget).map((step) => sceneAt(widget, step));
  widget.disconnect();
  return scenes.map((scene) => ({ ...scene, texts: labelsOf(scene).map(({ text }) => text) }));
}

const countOf = ({ shapes }, pattern) => shapes.filter(({ key }) => pattern.test(key)).length;
const CMAJ7 = { strings: "E A D G B E", chord: "Cmaj7" };

test("the search names the fingering that it keeps, and only the fingers that move", async () => {
  const scenes = await scenesOf("guitar-chords", { ...CMAJ7, method: "editorial" });
  for (const step of [11, 14, 16]) {
    assert.match(scenes[step].why, /still shows the best so far/);
    assert.ok(scenes[step].texts.includes("The best so far plays"));
    assert.doesNotMatch(scenes[step].formula, /\+ 0 /);
  }
  assert.match(scenes[18].why, /none moves/);
  const across = await scenesOf("guitar-chords", { strings: "E F", chord: "F# D#", method: "editorial" });
  assert.match(across.at(-3).why, /fret 11 .* 1 finger .* moves up 12/);
});

test("a window flags every string that has no chord note", async () => {
  const [, open] = await scenesOf("guitar-chords", { ...CMAJ7, method: "fast" });
  assert.match(open.why, /string 5 \(A\) and string 4 \(D\) have/);
  assert.match(open.formula, /6 − 2 = 4 < 6/);
  assert.equal(countOf(open, /^stress/), 2);
});

test("PerfectMemory plots no answer while it asks for it, and writes a value one way", async () => {
  const [idea] = await scenesOf("perfect-memory", { rows: 2, cols: 4, method: "fast" });
  assert.equal(countOf(idea, /point/), 0);
  const { formula, texts } = (await scenesOf("perfect-memory", { rows: 2, cols: 4, method: "editorial" }))[13];
  assert.deepEqual(`${formula} ${texts}`.match(/2\.6\d+/g), Array(3).fill("2.66667"));
});

test("a term between two exact sums is not rounded", async () => {
  const { formula, texts } = (await scenesOf("approximate-division", { a: 2, b: 5, terms: 6, method: "editorial" }))[8];
  assert.equal(formula, "0.34375 + 0.03515625 = 0.37890625");
  assert.ok(texts.includes("term 3 = 0.03515625") && texts.includes("4 digits settled from the first 1"));
});

test("LittleSquares defines the mex before it shows it, and draws what it speaks of", async () => {
  const board = "...#/..##/..../....";
  const scenes = await scenesOf("little-squares", { board, method: "editorial" });
  const first = scenes.find(({ why, formula, texts }) => `${why}${formula}${texts}`.includes("mex"));
  assert.match(first.why, /called the mex/);
  assert.ok(scenes[7].texts.includes("00000101"));
  const fast = await scenesOf("little-squares", { board, method: "fast" });
  assert.equal(countOf(fast[3], /^option.*move$/), 2);
});

test("a game's keys are no part of the description that a still picture takes", async () => {
  for (const id of ["little-squares", "perfect-memory"]) {
    const widget = await drawn(id, { view: "play" });
    const { description, keys } = widget.walkthrough.scene;
    assert.match(keys, /Arrows move/);
    assert.doesNotMatch(description, /Arrows/);
    widget.disconnect();
  }
});
