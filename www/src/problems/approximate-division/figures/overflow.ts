// The powers of t in binary, against the 32 digits that an integer has room for.

import { CAPTION, Sketch, upTo } from "../../../draw/sketch.js";
import { raised, whole } from "../../../language/numbers.js";
import type { FigureWords } from "../en.js";

/** The top digit of a 32-bit integer is its sign. */
export const SIGN_BIT = 31;
/** With t up to 2 to this power, the first power to overflow is still in the picture. */
export const MOST_EXPONENT = 16;

const COLUMNS = SIGN_BIT + MOST_EXPONENT;
const MOST_ROWS = 3;
const HEAD = 24;
const ROW = 54;

/** The last few powers of t = 2^`exponent` up to the `power`th, out of `most`. */
export function sketchOverflow(
  width: number,
  exponent: number,
  power: number,
  most: number,
  words: FigureWords,
): Sketch {
  const rows = Math.min(MOST_ROWS, most);
  const sketch = new Sketch(width, HEAD + rows * ROW + 8);
  const pitch = (width - 6) / COLUMNS;
  const leftOf = (place: number): number => (COLUMNS - 1 - place) * pitch;
  const edge = leftOf(SIGN_BIT);
  sketch.box(
    "integer",
    { x: edge, y: HEAD, w: width - edge - 1, h: rows * ROW + 6 },
    { stroke: "ink", weight: 1.5 },
    3,
  );
  sketch.text("integer", [width - 2, 11], words.integer, { ...CAPTION, size: 13, anchor: "end" });

  const first = Math.max(1, power + 1 - rows);
  for (const row of upTo(power + 1 - first)) {
    const [at, y] = [first + row, HEAD + row * ROW];
    const top = at * exponent;
    const tone =
      top < SIGN_BIT ? ({ fill: "purple", quantity: "t" } as const) : ({ fill: "red", quantity: "gap" } as const);
    const name = `t${raised(at)} = 2${raised(top)}`;
    sketch.text(`name${at}`, [0, y + 16], name, { ...tone, size: 14, bold: true, anchor: "start" });
    const stored = words.stored(whole(top < SIGN_BIT ? 2 ** top : top === SIGN_BIT ? -(2 ** top) : 0));
    const size = sketch.narrow ? 11 : 14;
    sketch.text(`stored${at}`, [width - 7, y + 16], stored, { ...tone, size, bold: top >= SIGN_BIT, anchor: "end" });
    for (const place of upTo(top + 1)) {
      const cell = { x: leftOf(place) + 0.75, y: y + 29, w: pitch - 1.5, h: 22 };
      const look = place === top ? tone : ({ fill: "muted", soft: true, bold: false } as const);
      if (pitch < 11) sketch.box(`digit${at}.${place}`, cell, look, 2);
      else sketch.chip(`digit${at}.${place}`, cell, Number(place === top), { ...look, size: 12 }, 2);
    }
  }
  return sketch;
}
