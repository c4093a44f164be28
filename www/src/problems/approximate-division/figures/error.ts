// The error against the number of terms. On a scale of powers of ten it falls in a straight line.

import type { Convergence } from "../../../core/generated/all.js";
import { textWidth } from "../../../draw/measure.js";
import { axes } from "../../../draw/plot.js";
import { type Point, type Sketch, upTo } from "../../../draw/sketch.js";
import { raised } from "../../../language/numbers.js";
import type { FigureWords } from "../en.js";
import { aboutRelative, after, exactness } from "./sums.js";

const MOST_DOTS = 40;
/** The axis goes this much further down than the line, so that the last dot's label has room. */
const HEADROOM = 1.18;

/** Plots every sum of `convergence`, and singles out that of `terms`. Returns where 0 terms and the most lie. */
export function drawError(
  sketch: Sketch,
  convergence: Convergence,
  terms: number,
  words: FigureWords,
): [left: number, right: number] {
  const most = convergence.series.terms;
  const isExact = exactness(convergence.series) !== undefined;
  const level = (count: number): number => {
    if (isExact || count === 0) return 0;
    const { mantissa, exponent } = after(convergence, count).power;
    return exponent + Math.log10(mantissa);
  };
  const format = (exponent: number): string => (exponent === 0 ? "1" : `10${raised(exponent)}`);
  const place = axes(
    sketch,
    "error",
    { ...sketch.area, w: sketch.width - 4 },
    { from: 0, to: most, label: words.termsAxis, whole: true },
    isExact
      ? { from: -0.15, to: 1, label: words.absoluteAxis, whole: true }
      : { from: HEADROOM * level(most), to: 0, label: words.relativeAxis, whole: true, format },
  );
  const at = (count: number): Point => place(count, level(count));
  const tone = { fill: "teal", quantity: "power" } as const;
  const [x, y] = at(terms);
  sketch.line("later", [[x, y], at(most)], { stroke: "muted", dashed: true, opacity: 0.6 });
  sketch.line("so far", [at(1), [x, y]], { stroke: "teal", weight: 2.5, quantity: "power" });
  for (const count of most <= MOST_DOTS ? upTo(most).map((index) => index + 1) : []) {
    const radius = Math.min(4, sketch.width / most / 4.5);
    sketch.dot(
      `dot${count}`,
      at(count),
      count <= terms ? radius : 0.6 * radius,
      count <= terms ? tone : { fill: "muted" },
    );
  }
  sketch.dot("halo", [x, y], 13, { ...tone, soft: true, stroke: "teal" });
  sketch.dot("here", [x, y], 7, tone);

  // The line leaves the space above it to the right empty, and that below it to the left.
  const value = isExact ? "0" : aboutRelative(convergence, terms);
  const [[left, top], half] = [place(0, 0), textWidth(value, 15, true) / 2];
  let spot: Point = [Math.min(x, sketch.width - half), y - 26];
  if (!isExact && x + 16 + 2 * half < sketch.width) spot = [x + 16 + half, Math.max(top - 3, y - 9)];
  else if (!isExact && x - 16 - 2 * half > left) spot = [x - 16 - half, y + 9];
  sketch.text("value", spot, value, { ...tone, size: 15, bold: true });
  return [left, at(most)[0]];
}
