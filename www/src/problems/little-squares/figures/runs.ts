// The value of each run of empty columns, as the fast method finds it.

import { Sketch } from "../../../draw/sketch.js";
import { chapterSteps, type Figure } from "../../../player/figure.js";
import type { FigureWords, StepWords } from "../en.js";
import { runScene } from "./scene.js";

export function runsFigure(words: StepWords, own: FigureWords): Figure<"little-squares"> {
  return {
    needs: "fast",
    steps: ({ trace }) => chapterSteps(trace, "runs", "runs", 1),
    draw({ trace, attributes }, width, step) {
      const { first, last } = chapterSteps(trace, "runs", "runs");
      const sketch = new Sketch(width, Sketch.isNarrow(width) ? 350 : 290);
      const length = {
        label: "k",
        value: Math.min(step, last - 1) - first + 1,
        min: 1,
        max: last - first,
        slide: (k: number) => ({ step: first + k - 1 }),
      };
      const controls = [
        length,
        { label: own.period, action: { step: step === last ? last - 1 : last }, pressed: step === last },
      ];
      const shown = trace.step(step);
      if (shown.kind !== "run" && shown.kind !== "period") return own.tooLarge;
      return { ...runScene(shown, sketch, words), sketch, controls: attributes.steps ? [] : controls };
    },
  };
}
