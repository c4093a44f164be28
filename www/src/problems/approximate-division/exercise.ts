// The Solve page draws an input as one bar: the terms that are asked for, end to end, inside the length a/b.

import { fitting } from "../../draw/measure.js";
import { CAPTION, Sketch, upTo } from "../../draw/sketch.js";
import type { Exercise } from "../../player/exercise.js";
import type { Figure } from "../../player/figure.js";
import type { Words } from "./en.js";
import { about, convergenceOf, equation } from "./figures/sums.js";

const [TOP, BAR, HEIGHT] = [24, 34, 80];

function termsFigure(words: Words["sample"]): Figure<"approximate-division"> {
  return {
    draw({ solution }, width) {
      const { terms, ratio, quotient } = convergenceOf(solution.input).series;
      const [caption, whole] = [words.caption(terms), words.whole(equation("a/b", about(quotient, 6)))];
      const sketch = new Sketch(width, HEIGHT);
      const bar = { x: 1, y: TOP, w: width - 2, h: BAR };
      const end = (count: number): number => bar.w * (1 - ratio ** count);
      sketch.text("caption", [bar.x, 10], caption, { size: 13, fill: "blue", bold: true, anchor: "start" });
      sketch.box("whole", bar, { stroke: "muted", dashed: true }, 4);
      for (const before of upTo(terms)) {
        const w = end(before + 1) - end(before) - 1;
        if (w < 0.5) break;
        const name = fitting([words.term(before + 1), String(before + 1), ""], w - 6, 13, true);
        sketch.chip(
          `term${before}`,
          { ...bar, x: bar.x + end(before), w },
          name,
          { fill: "blue", size: 13 },
          Math.min(4, w / 2),
        );
      }
      sketch.text("quotient", [bar.x + bar.w, TOP + BAR + 13], whole, { ...CAPTION, anchor: "end" });
      return { sketch, why: caption, description: `${caption}. ${whole}` };
    },
  };
}

export function exercise(words: Words): Exercise<"approximate-division"> {
  return { ...words.exercise, figure: termsFigure(words.sample), showsAnswer: true };
}
