// A number in binary, and under it the same digits moved to the right.

import { type Area, CAPTION, type Sketch, upTo } from "../../../draw/sketch.js";
import type { FigureWords } from "../en.js";

/** The places that a phone has room for, before the point and after it. */
export const MOST_DIGITS = 6;
export const MOST_PLACES = 5;
export const SHIFT_HEIGHT = 204;

const POINT = 10;
const HEAD = 62;
const CELL = 36;
const BETWEEN = 42;
const MOVED = { fill: "orange", quantity: "term" } as const;

/** The value of each place that holds a 1, once `a` has moved `places` to the right. */
export function placeValues(a: number, places: number): string[] {
  const digits = [...a.toString(2)];
  return digits.flatMap((digit, index) => {
    const place = digits.length - 1 - index - places;
    return digit === "0" ? [] : place < 0 ? `1/${2 ** -place}` : String(2 ** place);
  });
}

/** The lower row. */
interface Moved {
  /** To the right, or if negative to the left. */
  places: number;
  /** Whether the digits that pass the point are lost. */
  drops?: boolean;
  result: string;
}

/** Has at least `room` places before the point. Returns the columns from the ones' place to the last. */
export function drawShift(sketch: Sketch, a: number, room: number, moved: Moved | undefined, words: FigureWords): Area {
  const digits = [...a.toString(2)].reverse();
  const wholePlaces = Math.max(room, digits.length);
  const columns = wholePlaces + MOST_PLACES;
  const pitch = Math.min(56, (sketch.width - POINT) / columns);
  const left = (sketch.width - POINT - columns * pitch) / 2;
  const middle = (place: number): number => left + (wholePlaces - 0.5 - place) * pitch + (place < 0 ? POINT : 0);
  const cell = (place: number, y: number): Area => ({ x: middle(place) - pitch / 2 + 1.5, y, w: pitch - 3, h: CELL });
  const [upper, lower] = [HEAD, HEAD + CELL + BETWEEN];

  sketch.text("values", [left + 2, 8], words.placeValues, CAPTION);
  for (const place of upTo(columns).map((index) => index - MOST_PLACES)) {
    const [x, look] = [middle(place), { fill: "muted", size: 13 } as const];
    sketch.text(`value${place}`, [x, place < 0 ? 49 : 41], 2 ** Math.abs(place), look);
    if (place < 0) {
      sketch.text(`over${place}`, [x, 32], 1, look);
      sketch.box(`bar${place}`, { x: x - 8, y: 40, w: 16, h: 1 }, { fill: "muted" }, 0);
    }
    for (const y of [upper, lower]) sketch.box(`cell${place}.${y}`, cell(place, y), { stroke: "line" }, 6);
  }
  for (const y of [upper, lower])
    sketch.dot(`point${y}`, [left + wholePlaces * pitch + POINT / 2, y + CELL - 5], 3, { fill: "ink" });

  for (const [place, digit] of digits.entries()) {
    const soft = digit === "0";
    sketch.chip(`before${place}`, cell(place, upper), digit, { fill: "muted", soft, size: 18 });
    if (!moved || (moved.drops && place < moved.places)) continue;
    const to = place - moved.places;
    sketch.chip(`after${place}`, cell(to, lower), digit, { ...MOVED, soft, size: 18 });
    const arrow = { stroke: "purple", quantity: "t", weight: 1.25 } as const;
    sketch.arrow(`move${place}`, [middle(place), upper + CELL + 4], [middle(to), lower - 5], arrow);
  }
  if (moved) {
    // The zeros between the digits and the point are part of how the number is written.
    const before = upTo(Math.max(0, moved.places + 1 - digits.length)).map((index) => -index);
    for (const place of [...before, ...upTo(Math.max(0, -moved.places))])
      sketch.text(`zero${place}`, [middle(place), lower + CELL / 2], 0, { fill: "muted", size: 18 });
    sketch.text("result", [sketch.width / 2, lower + CELL + 17], moved.result, { ...MOVED, size: 15, bold: true });
  }
  return { x: middle(0), y: 0, w: middle(-MOST_PLACES) - middle(0), h: sketch.height };
}
