// Every deal of a small board with its turns, and their average.

import { callCore } from "../../../core/api.js";
import { Sketch } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { ratio, real } from "../../../language/numbers.js";
import type { Figure } from "../../../player/figure.js";
import type { FigureWords, StepWords } from "../en.js";
import { TONES } from "../tones.js";
import { drawCard, toneOf } from "./faces.js";
import { TALL } from "./symbols.js";

const MOST_CARDS = 6;
const [HEAD, FOOT] = [26, 34];

export function dealsFigure(words: StepWords, own: FigureWords): Figure<"perfect-memory"> {
  return {
    draw({ input, solution }, width) {
      const cards = solution.input.rows * solution.input.cols;
      const deals = cards <= MOST_CARDS && callCore("perfect-memory", (core) => core.allDeals(input));
      if (!deals) return own.noDeals;
      // Deals that take equally long share a column, so the columns are a bar chart too.
      const scores = [...new Set(deals.map(({ turns }) => turns))].sort();
      const columns = scores.map((score) => deals.filter(({ turns }) => turns === score));
      const across = Math.min(width / columns.length, 260);
      const pitch = Math.min(cards < MOST_CARDS ? 50 : 26, (across - 12) / cards);
      const [w, down] = [pitch - 2, (pitch - 2) * TALL + Math.max(6, pitch / 5)];
      const tall = down * Math.max(...columns.map(({ length }) => length));
      const sketch = new Sketch(width, Math.round(HEAD + tall + FOOT));
      for (const [index, column] of columns.entries()) {
        const x = width / 2 + across * (index + 0.5 - columns.length / 2);
        sketch.text(`score${index}`, [x, 10], words.turns(scores[index] ?? 0), { size: 15, bold: true });
        for (const [row, { faces }] of column.entries()) {
          for (const [place, face] of faces.entries()) {
            const at = { x: x + pitch * (place - cards / 2) + 1, y: HEAD + down * row, w, h: w * TALL };
            drawCard(sketch, `card${index}.${row}.${place}`, at, face, toneOf(face));
          }
        }
      }
      const total = deals.reduce((sum, { turns }) => sum + turns, 0);
      const [mean, rounded] = [ratio(total, deals.length), real(solution.answer, 4)];
      const style = { size: 16, bold: true, fill: TONES.E, quantity: "E" };
      sketch.text("mean", [width / 2, sketch.height - 14], own.average(mean), style);
      const terms = columns.map(({ length }, index) => `${length}\u00a0×\u00a0${scores[index]}`);
      const listed = deals.map(
        ({ faces, turns }) => `${faces.map((face) => "ABC"[face]).join(" ")}: ${words.turns(turns)}`,
      );
      return {
        sketch,
        why: own.deals(deals.length),
        formula: `(${terms.join(" + ")}) / ${deals.length} = ${mark("E", mean)}${mean === rounded ? "" : ` ≈ ${rounded}`}`,
        description: `${own.describeDeals} ${listed.join("; ")}.`,
      };
    },
  };
}
