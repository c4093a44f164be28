// The walk-through as a figure: every step of a trace, on a stage of one size.

import type { Method } from "../core/generated/all.js";
import { Sketch } from "../draw/sketch.js";
import { isOn } from "./controller/settings.js";
import type { Figure, Scene } from "./figure.js";
import type { Explainer } from "./problem.js";

/** Every scene of a walk-through is this tall, so that nothing moves around it. Its width is from 280 to 800. */
export function stageHeight(width: number): number {
  return Sketch.isNarrow(width) ? 300 : 380;
}

/** Puts "?" for each number that is `answer` to three digits or more. The working reaches it before the last step. */
function withhold(scene: Scene, answer: number): Scene {
  const mask = (text = ""): string =>
    text.replace(/\d[\d,]*\.(\d+)/g, (number, decimals: string) => {
      const scale = 10 ** decimals.length;
      const digits = Number(number.replace(/\D/g, ""));
      return digits >= 100 && Math.abs(digits - answer * scale) <= 0.5 ? "?" : number;
    });
  for (const shape of scene.sketch.shapes) if (shape.kind === "text") shape.text = mask(shape.text);
  return { ...scene, why: mask(scene.why), formula: mask(scene.formula), description: mask(scene.description) };
}

export function walkthroughFigure(explainer: Explainer, method: Method): Figure {
  return {
    needs: method,
    steps: ({ trace }) => ({ outline: trace, first: 0, last: trace.length - 1, usual: 0 }),
    draw(data, width, step) {
      const { trace, attributes } = data;
      const sketch = new Sketch(width, stageHeight(width));
      const scene = { ...explainer.scene(trace.step(step), sketch, { trace, step, attributes }), sketch };
      const isHeld = isOn(attributes.suspense) && step < trace.length - 1;
      return isHeld ? withhold(scene, Number(data.solution.answer)) : scene;
    },
  };
}
