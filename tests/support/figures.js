// What a widget shows on each step, in Node.

import assert from "node:assert/strict";
import { open, settle, source } from "./controller.js";
import { spreadOf } from "./data.js";

export { close } from "./controller.js";
export const { PALETTES, SOFT } = await source("draw/theme.ts");
export const { ko } = await source("language/korean.ts");
export const { mark, spans } = await source("language/marks.ts");
const { attributesOf } = await source("draw/attributes.ts");

/** A controller that has its picture. It fails if the widget would say why there is none. */
export async function drawn(id, given) {
  const attributes = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, String(value)]));
  const controller = await open(id, attributes);
  const { walkthrough, effects, input } = controller;
  while (!walkthrough.scene || walkthrough.isBusy || controller.language !== (attributes.lang ?? "en")) {
    assert.ifError(walkthrough.obstacle ?? effects.downloadError);
    // A figure may do without a solution.
    if (!attributes.figure) assert.ifError(input.current.error);
    await settle(controller);
  }
  return controller;
}

/** `width` is that of the inside of the widget's frame. */
export function resize(controller, width) {
  controller.setSurroundings({ ...controller.surroundings, width });
}

/** Every step, or a spread if there are more than `most`. */
export function stepsOf({ walkthrough }, most = Infinity) {
  const { first = 0, last = 0 } = walkthrough.timeline ?? {};
  return spreadOf(last - first + 1, most).map((step) => first + step);
}

const plain = (marked = "") =>
  spans(marked)
    .map(({ text }) => text)
    .join("");

/** The scene of a step, with its words as they are read. */
export function sceneAt({ walkthrough }, step) {
  walkthrough.goToStep(step);
  assert.deepEqual([walkthrough.step, walkthrough.obstacle], [step, undefined]);
  const { sketch, why, formula, description, line } = walkthrough.scene;
  const { width, height, shapes } = sketch;
  return { step, width, height, shapes, why: plain(why), formula: plain(formula), description, line };
}

/** The answer, as the widget writes it. */
export function answerOf({ explainer, input }) {
  return explainer.summarize(input.current.solution).answer;
}

/** The text that can be seen in a scene, as SVG sets it. */
export function labelsOf({ shapes }) {
  return shapes
    .filter(({ kind, text, opacity }) => kind === "text" && text.trim() && opacity !== 0)
    .map((shape) => {
      const { "font-size": size, "font-weight": weight, "text-anchor": anchor } = attributesOf(shape, String);
      return { text: shape.text, x: shape.x, y: shape.y, size, isBold: weight >= 600, anchor };
    });
}
