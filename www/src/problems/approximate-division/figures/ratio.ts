// t as b and c, and under it a/b split in the same proportion.

import type { Convergence } from "../../../core/generated/all.js";
import { fitting, sizeToFit, textWidth } from "../../../draw/measure.js";
import type { Area, Sketch } from "../../../draw/sketch.js";
import { whole } from "../../../language/numbers.js";
import type { StepWords } from "../en.js";
import { about, aboutRatio, after, equation, exactness } from "./sums.js";

const BAR = 56;
const SHARE = { fill: "teal", quantity: "r" } as const;

export function drawRatio(sketch: Sketch, { x, y: top, w, h }: Area, convergence: Convergence, words: StepWords): void {
  const { series } = convergence;
  const { a, b, t, c, ratio, quotient } = series;
  const { term, gap } = after(convergence, 1);
  const cut = c === 0 ? w : Math.min(w - 3, w * (1 - ratio));
  const [upper, lower] = [top + 42, top + h - BAR - 42];
  // The band shows that both bars are cut in the same place.
  if (c > 0)
    sketch.box(
      "share",
      { x: x + cut, y: upper + BAR, w: w - cut, h: lower - upper - BAR },
      { ...SHARE, soft: true, opacity: 0.6 },
      0,
    );
  const label = { size: 15, bold: true };
  const rows = [
    {
      y: upper,
      outwards: -1,
      all: ["t", "purple", `t = ${whole(t)}`],
      most: ["b", "green", "b", whole(b)],
      rest: ["c", `c = ${whole(c)}`],
      isEmpty: false,
    },
    {
      y: lower,
      outwards: 1,
      all: [undefined, "ink", equation("a/b", about(quotient, 6))],
      most: ["term", "orange", "a/t", about(term)],
      rest: ["gap", exactness(series) ? words.noGap : equation(words.gap, about(gap))],
      isEmpty: a === 0,
    },
  ] as const;
  for (const [index, { y, outwards, all, most, rest, isEmpty }] of rows.entries()) {
    const beyond = (distance: number): number => y + BAR / 2 + outwards * (BAR / 2 + distance);
    const brace = `M${x + 1},${beyond(6)}V${beyond(14)}h${w - 2}V${beyond(6)}`;
    sketch.path(`brace${index}`, brace, { stroke: all[1], quantity: all[0], weight: 1.5 });
    sketch.text(`all${index}`, [x + w / 2, beyond(29)], all[2], { ...label, fill: all[1], quantity: all[0] });
    const [quantity, tone, letter, value] = most;
    const name = fitting([equation(letter, value), letter], cut - 8, 11, true);
    const look = isEmpty ? { stroke: tone, dashed: true } : { fill: tone };
    const size = sizeToFit(name, cut - 8, 17, true);
    if (c > 0 && !isEmpty) {
      const style = { fill: "red", soft: true, stroke: "red", quantity: rest[0] } as const;
      sketch.box(`rest${index}`, { x: x + cut, y, w: w - cut, h: BAR }, style);
    }
    sketch.chip(`most${index}`, { x, y, w: isEmpty ? w : cut, h: BAR }, name, { ...look, quantity, size }, 4);
    const restLook = { ...label, fill: "red", quantity: rest[0], anchor: "end" } as const;
    sketch.text(`rest${index}.name`, [x + w - 6, beyond(-BAR - 16)], rest[1], restLook);
  }

  const share = equation("r = c/t", aboutRatio(series));
  const middle = (upper + BAR + lower) / 2;
  const size = sizeToFit(share, w - 6, 17, true);
  // Where the band is too thin for its label, the label stands beside it.
  const room = textWidth(share, size, true) + 6;
  const end = room > w - cut && room < cut ? cut : w;
  sketch.text("ratio", [x + end - 6, middle], share, { ...SHARE, size, bold: true, anchor: "end" });
}
