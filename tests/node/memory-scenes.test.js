// PerfectMemory's sentences, formulas and pictures agree.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { source } from "../support/controller.js";
import { close, drawn, labelsOf, resize, sceneAt, stepsOf } from "../support/figures.js";
import { relationsIn } from "../support/formula.js";

after(close);

const ID = "perfect-memory";
const { solve } = await source("core/api.ts");
const { stillShapes } = await source("draw/svg.ts");
const textsOf = (scene) => labelsOf(scene).map(({ text }) => text);

test("a rounded number never follows =", async () => {
  const shown = [{ method: "editorial" }, { method: "fast" }, { figure: "growth" }, { figure: "outcomes" }];
  for (const [rows, cols] of [
    [1, 2],
    [2, 4],
    [4, 4],
    [50, 50],
  ]) {
    for (const what of shown) {
      const widget = await drawn(ID, { rows, cols, ...what });
      for (const width of [360, 800]) {
        resize(widget, width);
        for (const step of stepsOf(widget, 24)) {
          const scene = sceneAt(widget, step);
          // No exact value here has more than three decimals.
          for (const text of [scene.formula, ...textsOf(scene)]) assert.doesNotMatch(text, /= [^=≈]*\.\d{4}/);
          const exact = scene.formula.split(" ≈ ")[0];
          assert.ok(!relationsIn(exact, { isStrict: true }).includes(false), scene.formula);
        }
      }
      widget.disconnect();
    }
  }
});

test("a step of the recurrence has its formula's numbers in its picture, and they give its value", async () => {
  const widget = await drawn(ID, { rows: 4, cols: 13, method: "fast" });
  resize(widget, 360);
  for (let pairs = 3; pairs <= 26; pairs += 1) {
    const scene = sceneAt(widget, pairs - 1);
    const texts = textsOf(scene);
    const formula = scene.formula.replace(/(?<!^)E\(\d+\)/g, (name) => texts[texts.indexOf(name) + 1]);
    assert.deepEqual(relationsIn(formula), [true], formula);
    const numbersIn = (text) =>
      text
        .replace(/E\(\d+\)/g, "")
        .match(/\d[\d,.]*/g)
        .sort();
    assert.deepEqual(numbersIn(texts.join(" ")), numbersIn(formula));
    // The constant goes into the sum from above, and so cannot be read as added to the result.
    const heightOf = (text) => labelsOf(scene).find((label) => label.text === text).y;
    assert.ok(heightOf("constant") < heightOf("+") && heightOf("+") < heightOf(`E(${pairs})`));
  }
  widget.disconnect();
});

test("Fast's last step tells of the work that its card counts", async () => {
  for (const [rows, cols] of [
    [2, 4],
    [2, 31],
    [2, 32],
    [50, 50],
    [1000, 1000],
  ]) {
    const widget = await drawn(ID, { rows, cols, method: "fast", step: "last" });
    const { work } = solve(ID, { rows, cols }, { method: "fast" });
    assert.deepEqual(widget.walkthrough.scene.why.match(/[\d,]+ values/g), [`${work} values`]);
    widget.disconnect();
  }
});

test("a still picture has only the side of each card that is up", async () => {
  const widget = await drawn(ID, { figure: "cards", rows: 2, cols: 2, moves: "0" });
  const cards = stillShapes(widget.walkthrough.scene.sketch.shapes).filter(({ kind, fill }) => kind === "box" && fill);
  assert.deepEqual(
    cards.map(({ fill }) => fill),
    ["paper", "muted", "muted", "muted"],
  );
  widget.disconnect();
});

test("in Play every card has a fingertip's room, and they touch without overlapping", async () => {
  for (const [rows, cols] of [
    [1, 2],
    [4, 4],
    [4, 13],
    [10, 10],
    [1, 50],
    [50, 2],
  ]) {
    const widget = await drawn(ID, { view: "play", rows, cols });
    for (const width of [300, 360, 700, 1280]) {
      resize(widget, width);
      const { targets, width: room, height } = widget.walkthrough.scene.sketch;
      assert.equal(targets.length, rows * cols);
      for (const [card, { x, y, w, h }] of targets.entries()) {
        assert.ok(
          w >= 44 && x > -0.01 && x + w < room + 0.01 && y + h < height + 0.01,
          `${rows} × ${cols} at ${width}`,
        );
        if (targets[card + 1]?.y === y) assert.ok(Math.abs(targets[card + 1].x - x - w) < 0.01);
      }
    }
    widget.disconnect();
  }
});
