// Frets 0 to 24 in one row at any width, so that distances along the neck are true.

import { type Area, centre, Sketch, type Style, upTo } from "../../../draw/sketch.js";
import { named } from "../names.js";
import { boardHeight, Fretboard } from "./fretboard.js";

export const LAST_FRET = 24;
const [PITCH, RADIUS] = [52, 12];
/** Room at each end for a finger that is wider than its fret. */
const INSET = 8;

export const FINGER = { fill: "blue", stroke: "paper", quantity: "frets" } as const;
export const VACANT = { fill: "paper", stroke: "blue", dashed: true, weight: 1.5 } as const;

export class LongNeck {
  readonly sketch: Sketch;
  readonly board: Fretboard;

  constructor(width: number, strings: readonly string[], isMirrored: boolean) {
    const height = boardHeight(1, strings.length, PITCH);
    this.sketch = new Sketch(width, height + 2);
    this.board = new Fretboard(this.sketch, strings, { rows: [upTo(LAST_FRET + 1)], height, isMirrored, inset: INSET });
  }

  /** A circle with its note, under its fret's number. Returns the area for a press, which a fingertip can hit. */
  place(key: string, string: number, fret: number, note: string, look: Style): Area {
    const [x, y] = centre(this.board.cell(string, fret));
    const circle = { x: x - RADIUS, y: y - RADIUS, w: 2 * RADIUS, h: 2 * RADIUS };
    this.sketch.chip(key, circle, named(note), { ...look, size: 12 }, RADIUS);
    if (fret > 0) this.sketch.text(`${key}.fret`, [x, y - RADIUS - 6], fret, { size: 11, bold: true });
    const left = Math.max(0, Math.min(this.sketch.width - PITCH, x - PITCH / 2));
    return { x: left, y: y - PITCH / 2, w: PITCH, h: PITCH };
  }
}
