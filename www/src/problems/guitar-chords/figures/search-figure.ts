// The editorial's search alone: its choices, its tries and its refinement.

import { Sketch } from "../../../draw/sketch.js";
import { isOn } from "../../../player/controller/settings.js";
import { chapterSteps, type Figure } from "../../../player/figure.js";
import type { FigureWords } from "../en.js";
import { searchScene } from "./search-scene.js";

export function searchFigure(words: FigureWords): Figure<"guitar-chords"> {
  return {
    needs: "editorial",
    steps({ trace, solution }) {
      // It opens on the last string's choices, where the count is complete.
      return { ...chapterSteps(trace, "choices", "refinement"), usual: solution.frets.length };
    },
    draw({ trace, solution, attributes }, width, index) {
      const step = trace.step(index);
      if ("window" in step) return "";
      const sketch = new Sketch(width, Math.max(250, Math.min(400, 160 + 40 * solution.frets.length)));
      return { ...searchScene(step, sketch, words.steps, isOn(attributes["left-handed"])), sketch };
    },
  };
}
