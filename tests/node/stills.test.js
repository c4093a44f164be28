// A still picture cannot be pressed, so it never says to.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { contentOf, source } from "../support/controller.js";
import { METHODS } from "../support/data.js";
import { close, drawn, sceneAt, stepsOf } from "../support/figures.js";

after(close);

const { DEFINITIONS } = await source("problems/registry.ts");
const { stillShapes } = await source("draw/svg.ts");

/** Each suits every figure of its problem. */
const INPUTS = {
  "perfect-memory": { rows: 2, cols: 3 },
  "approximate-division": { a: 2, b: 5, terms: 3 },
  "guitar-chords": { strings: "E A D G B E", chord: "Am" },
  "little-squares": { board: "../.." },
};

/** Commands only: a fret may well be "pressed", and a window may "slide". */
const COMMANDS = {
  en: /(^|[.:?!] |\b(or|and|then) )(press|drag|slide|tap|click|hover|move (a|the) slider)\b/im,
  ko: /(누르|클릭하|드래그하|끄|미)세요|(눌러|끌어|밀어|움직여|움직이며)[^.\n]*세요|(칸|돌|카드)[을를] 누르면/,
};

/** All the words that a saved picture, a snippet's still or `picture()` can hold. */
function wordsOf(controller, step) {
  const { why, formula, description, shapes } = sceneAt(controller, step);
  const labels = stillShapes(shapes).map(({ text }) => text);
  return [why, formula, description, controller.walkthrough.scene.question?.prompt, ...labels].join("\n");
}

async function check(id, shown) {
  for (const [lang, command] of Object.entries(COMMANDS)) {
    const controller = await drawn(id, { ...INPUTS[id], ...shown, lang });
    for (const step of stepsOf(controller, 40))
      assert.doesNotMatch(wordsOf(controller, step), command, `${JSON.stringify(shown)}, step ${step}`);
    controller.disconnect();
  }
}

for (const { id, figures } of DEFINITIONS) {
  test(`${id}: no still of a figure, a step or a question says what to press`, async () => {
    const { questions } = await contentOf(id);
    for (const figure of figures.names) if (figure !== figures.game) await check(id, { figure, steps: "all" });
    for (const method of METHODS) await check(id, { method });
    for (const question of Object.keys(questions)) for (const seed of [0, 1, 2]) await check(id, { question, seed });
  });

  test(`${id}: nor does a still of its game`, async () => {
    await check(id, { figure: figures.game, steps: "all" });
    if ((await contentOf(id)).game) await check(id, { view: "play" });
  });
}

test("the commands are known by their form", () => {
  for (const text of ["Press a cell.", "It wins. Drag the window.", "Find it: press a stone."])
    assert.match(text, COMMANDS.en);
  for (const text of ["칸을 눌러 채우거나 비워 보세요.", "카드를 누르세요.", "돌을 누르면 가져갑니다."])
    assert.match(text, COMMANDS.ko);
});
