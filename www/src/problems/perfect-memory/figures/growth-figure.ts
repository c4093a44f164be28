// E(n) beside its line, with one n picked out.

import { callCore } from "../../../core/api.js";
import type { CurvePoint } from "../../../core/generated/all.js";
import { textWidth } from "../../../draw/measure.js";
import { type Action, Sketch, upTo } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { real, whole } from "../../../language/numbers.js";
import type { Figure } from "../../../player/figure.js";
import type { FigureWords, StepWords } from "../en.js";
import { TONES } from "../tones.js";
import { drawCurve } from "./curve.js";
import { wholeIn } from "./options.js";
import { equalTo } from "./signs.js";

/** Even a small board's plot goes far enough to show the trend. */
const [FEWEST_PAIRS, MOST_PAIRS] = [8, 50_000];
const MOST_POINTS = 32;

function pointAt(pairs: number): CurvePoint {
  return callCore("perfect-memory", (core) => core.curvePoint(pairs));
}

export function growthFigure(words: StepWords, own: FigureWords): Figure<"perfect-memory"> {
  return {
    draw({ solution, attributes }, width) {
      const board = (solution.input.rows * solution.input.cols) / 2;
      if (board > MOST_PAIRS) return own.noGrowth(2 * MOST_PAIRS);
      const top = Math.max(FEWEST_PAIRS, board);
      const count = Math.min(top, MOST_POINTS);
      const curve = upTo(count).map((index) => pointAt(1 + Math.round((index * (top - 1)) / (count - 1))));
      const { pairs, value, line } = pointAt(wholeIn(attributes.at, 1, top) ?? board);
      const sketch = new Sketch(width, Sketch.isNarrow(width) ? 250 : 300);
      const place = drawCurve(sketch, sketch.area, curve, top, words, true);

      const [[left, floor], [right, ceiling], [x, y]] = [place(0, 0), place(top, 2 * top - 1), place(pairs, value)];
      // Towards the right, the guide stops short of the plot's caption.
      const foot = x > right - textWidth(words.luck, 12) ? floor - 18 : floor;
      sketch.path("guide", `M${left},${y}H${x}V${Math.max(y, foot)}`, { stroke: TONES.E, dashed: true });
      sketch.dot("chosen", [x, y], 8, { fill: TONES.E, stroke: "paper", weight: 2, quantity: "E" });
      const style = { anchor: "start", size: sketch.narrow ? 13 : 16, bold: true } as const;
      const name = `E(${pairs})`;
      const readings = [
        ["E", `${name} ${equalTo(value)}`],
        ["line", `${own.line} ≈ ${real(line)}`],
      ] as const;
      for (const [row, [quantity, text]] of readings.entries()) {
        const at = [left + 8, ceiling + style.size * (0.6 + 1.35 * row)] as const;
        sketch.text(`reading${row}`, at, text, { ...style, fill: TONES[quantity], quantity });
      }

      const slide = (pairs: number): Action => ({ set: { at: String(Math.max(1, Math.min(top, Math.round(pairs)))) } });
      const action = (share: number): Action => slide((top * (share * width - left)) / (right - left));
      sketch.target("plot", sketch.area, { action, drags: true });
      return {
        sketch,
        why: own.growth(pairs, real(value), real(Math.abs(value - line), 2), value > line),
        formula: `(3 − 2 ln 2) × ${whole(pairs)} + 7/8 − 2 ln 2 ≈ ${mark("line", real(line))}`,
        description: words.describeCurve(top, real(curve.at(-1)?.value ?? 0)),
        controls: [{ label: own.pairs, value: pairs, text: whole(pairs), min: 1, max: top, slide }],
      };
    },
  };
}
