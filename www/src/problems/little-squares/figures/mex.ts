// Positions one move away, shelved by their values. The first empty shelf is the mex.

import type { Move } from "../../../core/generated/all.js";
import { type Area, CAPTION, type Point, type Sketch } from "../../../draw/sketch.js";
import type { StepWords } from "../en.js";
import { drawMiniature } from "./board.js";

/** The room on a shelf for its value, and for a note. */
const [LABEL, NOTE] = [42, 112];
const SIDES = [40, 32, 28, 24, 21, 18, 16, 14, 12, 11, 10, 9, 8, 7, 6];

interface Shelved {
  played: Move;
  value: number;
  /** How the value comes about, where there is room to say. */
  note?: string;
}

/** `mex` is marked once it is known. */
export function drawShelves(
  sketch: Sketch,
  area: Area,
  strip: readonly string[],
  options: readonly Shelved[],
  mex: number | undefined,
  words: StepWords,
): void {
  const values = [...new Set([...options.map(({ value }) => value), ...(mex === undefined ? [] : [mex])])].sort(
    (a, b) => a - b,
  );
  const pitch = Math.min(sketch.narrow ? 84 : 118, (area.h - 22) / (values.length || 1));
  const top = area.y + 22 + (area.h - 22 - pitch * values.length) / 2;
  const width = strip[0]?.length ?? 1;
  const room = area.w - LABEL - 2;
  const fullest = Math.max(...values.map((value) => options.filter((option) => option.value === value).length), 1);
  const grid = (side: number, notes?: "beside" | "below") => {
    const gap = Math.max(7, 0.6 * side);
    const across = notes === "beside" ? side * width + NOTE + 12 : Math.max(side * width + gap, notes ? NOTE : 0);
    const down = 2 * side + (notes === "below" ? 20 : Math.max(4, 0.4 * side));
    const columns = Math.floor((room + (notes ? 7 : gap)) / across);
    return { side, notes, across, down, columns, lines: Math.max(1, Math.floor((pitch - 3) / down)) };
  };
  // The largest cells with which the fullest shelf fits, with notes if it can. Failing that, some options are only counted.
  const hasNotes = pitch >= 24 && options.some(({ note }) => note);
  const noted = SIDES.filter((side) => hasNotes && side >= 8).flatMap((side) => [
    grid(side, "beside"),
    grid(side, "below"),
  ]);
  const fitting = [...noted, ...SIDES.map((side) => grid(side))].find(
    ({ down, columns, lines }) => down < pitch - 2 && columns * lines >= fullest,
  );
  const { side, notes, across, down, columns, lines } = fitting ?? grid(pitch < 17 ? 5 : 6);
  sketch.text("shelves", [area.x, top - 12], options.length > 0 ? words.oneMoveAway : words.noMoves, CAPTION);

  for (const [index, value] of values.entries()) {
    const y = top + index * pitch;
    const shelved = options.filter((option) => option.value === value);
    const isMex = value === mex;
    const look = isMex
      ? ({ fill: "blue", quantity: "value" } as const)
      : shelved.length === 0
        ? ({ stroke: "muted", dashed: true } as const)
        : ({ fill: "teal", soft: true, quantity: "seen" } as const);
    const gap = Math.min(3, pitch / 20);
    const shelf = { x: area.x, y: y + gap, w: area.w, h: pitch - 2 * gap };
    sketch.box(`under${value}`, shelf, isMex ? { fill: "blue", soft: true } : { fill: "panel" }, 8);
    const h = Math.min(28, shelf.h);
    sketch.chip(`shelf${value}`, { x: area.x + 6, y: y + (pitch - h) / 2, w: 28, h }, value, {
      ...look,
      size: h < 20 ? 11.5 : 14,
    });
    if (isMex)
      sketch.text("mex", [area.x + LABEL, y + pitch / 2], words.mex, {
        fill: "blue",
        quantity: "value",
        bold: true,
        anchor: "start",
        size: area.w > 340 ? 14 : 12,
      });
    const shown = shelved.length <= columns * lines ? shelved.length : Math.max(1, columns * lines - 1);
    const used = Math.min(lines, Math.ceil(shelved.length / columns));
    const spot = (place: number): [number, number] => [
      area.x + LABEL + (place % columns) * across,
      y + (pitch - used * down) / 2 + (notes === "below" ? 3 : down / 2 - side) + Math.floor(place / columns) * down,
    ];
    const small = { size: 11.5, fill: "muted", anchor: "start" } as const;
    for (const [place, { played, note }] of shelved.slice(0, shown).entries()) {
      const [[left, upper], key] = [spot(place), `option${value}.${place}`];
      drawMiniature(sketch, key, [left, upper], side, strip, played);
      const at: Point = notes === "beside" ? [left + side * width + 7, upper + side] : [left, upper + 2 * side + 8];
      if (notes) sketch.text(`${key}.note`, at, note ?? "", small);
    }
    // Where only one option fits, the count of the others goes right after it.
    const [left, upper] = shown < columns * lines ? spot(shown) : [spot(0)[0] + across, spot(0)[1]];
    if (shown < shelved.length) sketch.text(`more${value}`, [left, upper + side], `+${shelved.length - shown}`, small);
  }
}
