// The table alone, with arrows from the cells that the current one reads.

import { callCore } from "../../../core/api.js";
import { type Action, Sketch } from "../../../draw/sketch.js";
import { whole } from "../../../language/numbers.js";
import { chapterSteps, type Figure } from "../../../player/figure.js";
import type { FigureWords, StepWords } from "../en.js";
import { type CellStep, narrateCell, stateOf } from "./narration.js";
import { drawTable } from "./table.js";

export function tableFigure(words: StepWords, own: FigureWords): Figure<"perfect-memory"> {
  return {
    needs: "editorial",
    // It opens on the last cell in which all four outcomes can happen.
    steps: ({ trace }) => chapterSteps(trace, "table", "answer", 2),
    draw({ trace, attributes }, width, step) {
      const cell = trace.step(step) as CellStep;
      const [isWhole, pairs] = [cell.table.whole, cell.table.cards / 2];
      const isNarrow = Sketch.isNarrow(width);
      const height = isWhole ? 35 + (pairs + 1) * Math.min(72, (isNarrow ? 240 : 290) / (pairs + 1)) : 220;
      const sketch = new Sketch(width, isWhole || width > 420 ? Math.round(height) : 340);
      drawTable(sketch, sketch.area, cell, words, { trace, step, attributes }, true);
      // A window shows no row below its own, so the keyboard needs another way down.
      const { rest, known } = stateOf(cell);
      const slide = (row: number): Action => ({
        step: callCore("perfect-memory", (core) => core.stepInLastRow([2, row], Math.min(known, row))) ?? step,
      });
      const rows = { label: own.cards, value: rest / 2, text: whole(rest), min: 1, max: pairs, slide };
      return { ...narrateCell(cell, words), sketch, controls: isWhole ? [] : [rows] };
    },
  };
}
