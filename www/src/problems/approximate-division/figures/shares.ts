// a shared among b people. Each round cuts what is left into t slices, and hands out b of them.

import type { Convergence } from "../../../core/generated/all.js";
import { textWidth } from "../../../draw/measure.js";
import { type Area, Sketch, upTo } from "../../../draw/sketch.js";
import { whole } from "../../../language/numbers.js";
import type { FigureWords } from "../en.js";
import { about, after } from "./sums.js";

/** More slices than this are too thin to count on a phone. */
export const MOST_SLICES = 32;

const MOST_ROWS = 3;
const ABOVE = 26;
const BELOW = 26;
const BETWEEN = 50;
const NEWEST = { fill: "orange", quantity: "term" } as const;
const EARLIER = { fill: "blue", quantity: "total" } as const;
const LEFT_OVER = { fill: "red", quantity: "c" } as const;

/** The place of the bar in `row`, from 0. */
export function shareRow(width: number, row: number): Area {
  const h = Sketch.isNarrow(width) ? 38 : 46;
  return { x: 0, y: ABOVE + row * (h + BETWEEN), w: width, h };
}

/** The last few rounds up to `rounds`. Where there is room, those to come are outlines. */
export function sketchShares(width: number, convergence: Convergence, rounds: number, words: FigureWords): Sketch {
  const { a, b, c, t, terms } = convergence.series;
  const rows = Math.min(MOST_ROWS, terms);
  const sketch = new Sketch(width, shareRow(width, rows).y - BETWEEN + BELOW);
  const first = Math.max(1, rounds + 1 - rows);
  const pitch = width / t;
  const gutter = Math.min(3, pitch / 6);
  const leftAfter = (round: number): string => {
    const { mantissa, exponent } = after(convergence, round).gap;
    return about({ mantissa: mantissa * b, exponent }, 6);
  };

  const label = { size: 14, bold: true } as const;
  const title = words.cutInto(first === 1 ? whole(a) : leftAfter(first - 1), t);
  sketch.text("title", [0, 11], title, {
    ...label,
    size: textWidth(title, 14, true) < width ? 14 : 11,
    anchor: "start",
  });
  for (const row of upTo(rows)) {
    const [round, { y, h }] = [first + row, shareRow(width, row)];
    if (round > rounds || (c === 0 && round > 1)) {
      sketch.box(`later${round}`, { x: 1, y, w: width - 2, h }, { stroke: "muted", dashed: true, opacity: 0.6 });
      continue;
    }
    if (row > 0) {
      const [from, rise] = [b * pitch, BETWEEN];
      const funnel = `M${from},${-rise}H${width}V0H0C0,${-rise * 0.6} ${from},${-rise * 0.1} ${from},${-rise}Z`;
      sketch.path(`funnel${round}`, funnel, { ...LEFT_OVER, soft: true, opacity: 0.6 }, [0, y]);
    }
    const taken = round === rounds ? NEWEST : EARLIER;
    for (const slice of upTo(t)) {
      const area = { x: slice * pitch + gutter / 2, y, w: pitch - gutter, h };
      const look = slice < b ? taken : ({ ...LEFT_OVER, soft: true, stroke: "red" } as const);
      const [key, radius] = [`slice${round}.${slice}`, Math.min(5, pitch / 4)];
      if (slice < b && textWidth(b, 13, true) < area.w - 2) sketch.chip(key, area, slice + 1, look, radius);
      else sketch.box(key, area, look, radius);
    }
    const [each, rest] = [words.eachGets(about(after(convergence, round).term, 6)), words.leftOver(leftAfter(round))];
    const size = textWidth(each + rest, 14, true) < width - 16 ? 14 : 11;
    sketch.text(`each${round}`, [2, y + h + 13], each, { ...label, ...taken, size, anchor: "start" });
    sketch.text(`rest${round}`, [width - 4, y + h + 13], rest, { ...label, ...LEFT_OVER, size, anchor: "end" });
  }
  return sketch;
}
