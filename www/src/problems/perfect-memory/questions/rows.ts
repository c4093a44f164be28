// Labelled rows of cards, for the questions about a state.

import { type Area, Sketch, upTo } from "../../../draw/sketch.js";
import type { Colour } from "../../../draw/theme.js";
import { TALL } from "../figures/symbols.js";

const LABEL = 22;

interface Rows {
  sketch: Sketch;
  /** Writes a row's label, and gives the places of its `count` cards. */
  row(index: number, label: string, tone: Colour, count: number): Area[];
}

/** A picture with `count` rows, the longest of which has `most` cards. */
export function rowsOf(width: number, count: number, most: number): Rows {
  const pitch = Math.min(46, width / most);
  const [w, down] = [pitch - 4, LABEL + (pitch - 4) * TALL + 8];
  const sketch = new Sketch(width, Math.round(count * down));
  return {
    sketch,
    row(index, label, tone, cards) {
      sketch.text(`row${index}`, [width / 2, index * down + 10], label, { fill: tone, bold: true });
      const left = (width - pitch * cards) / 2 + 2;
      return upTo(cards).map((card) => ({ x: left + pitch * card, y: index * down + LABEL, w, h: w * TALL }));
    },
  };
}
