// The Solve page draws the board before the first turn, in its true shape however large it is.

import { Sketch, upTo } from "../../draw/sketch.js";
import type { Exercise } from "../../player/exercise.js";
import type { Figure } from "../../player/figure.js";
import type { Words } from "./en.js";
import { faceDown } from "./figures/cards.js";
import { TALL } from "./figures/symbols.js";

const TALLEST = 220;
/** A narrower card has no room for the pattern on its back. */
const NARROWEST = 14;

function boardFigure({ describe }: Words["sample"]): Figure<"perfect-memory"> {
  return {
    draw({ solution }, width) {
      const { rows, cols } = solution.input;
      const pitch = Math.min(44, width / cols, TALLEST / TALL / rows);
      const sketch = new Sketch(width, Math.ceil(rows * pitch * TALL));
      for (const card of upTo(rows * cols)) {
        const x = width / 2 + pitch * ((card % cols) - cols / 2 + 0.06);
        const y = pitch * TALL * (Math.floor(card / cols) + 0.05);
        const area = { x, y, w: 0.88 * pitch, h: 0.9 * pitch * TALL };
        if (pitch < NARROWEST) sketch.box(`card${card}`, area, { fill: "muted" }, area.w / 7);
        else faceDown(sketch, `card${card}`, area);
      }
      return { sketch, why: "", description: describe(rows, cols) };
    },
  };
}

export function exercise(words: Words): Exercise<"perfect-memory"> {
  return {
    ...words.exercise,
    figure: boardFigure(words.sample),
    drawnSample: 1,
    states: () => import("./states/index.js"),
  };
}
