// Positions one move away, shelved by their values. The first empty shelf is the mex.

import type { Move } from "../../../core/generated/all.js";
import { type Area, CAPTION, type Sketch } from "../../../draw/sketch.js";
import type { StepWords } from "../en.js";
import { drawMiniature } from "./board.js";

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
  const pitch = Math.min(sketch.narrow ? 68 : 96, (area.h - 22) / (values.length || 1));
  const top = area.y + 22 + (sketch.narrow ? 0 : (area.h - 22 - pitch * values.length) / 2);
  const width = strip[0]?.length ?? 1;
  const room = area.w - 36;
  const fullest = Math.max(...values.map((value) => options.filter((option) => option.value === value).length), 1);
  const notes = pitch >= 38 && fullest * 112 <= room + 7 && options.some(({ note }) => note);
  const grid = (side: number) => {
    const [across, down] = [Math.max(side * width + 7, notes ? 112 : 0), 2 * side + (notes ? 20 : 5)];
    return {
      side,
      across,
      down,
      columns: Math.floor((room + 7) / across),
      lines: Math.max(1, Math.floor((pitch - 2) / down)),
    };
  };
  // The largest cells with which the fullest shelf fits. Failing that, some options are only counted.
  const fitting = [32, 24, 18, 14, 11, 9, 7, 6]
    .map(grid)
    .find(({ down, columns, lines }) => down < pitch && columns * lines >= fullest);
  const { side, across, down, columns, lines } = fitting ?? grid(pitch < 17 ? 5 : 6);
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
    const h = Math.min(28, pitch - 2);
    sketch.chip(`shelf${value}`, { x: area.x, y: y + (pitch - h) / 2, w: 28, h }, value, {
      ...look,
      size: h < 20 ? 11.5 : 14,
    });
    if (isMex)
      sketch.text("mex", [area.x + 36, y + pitch / 2], words.mex, {
        fill: "blue",
        quantity: "value",
        bold: true,
        anchor: "start",
        size: 12.5,
      });
    const shown = shelved.length <= columns * lines ? shelved.length : Math.max(1, columns * lines - 1);
    const used = Math.min(lines, Math.ceil(shelved.length / columns));
    const spot = (place: number): [number, number] => [
      area.x + 36 + (place % columns) * across,
      y + (pitch - used * down) / 2 + 3 + Math.floor(place / columns) * down,
    ];
    const small = { size: 11.5, fill: "muted", anchor: "start" } as const;
    for (const [place, { played, note }] of shelved.slice(0, shown).entries()) {
      const [[left, upper], key] = [spot(place), `option${value}.${place}`];
      drawMiniature(sketch, key, [left, upper], side, strip, played);
      if (notes) sketch.text(`${key}.note`, [left, upper + 2 * side + 8], note ?? "", small);
    }
    // Where only one option fits, the count of the others goes right after it.
    const [left, upper] = shown < columns * lines ? spot(shown) : [spot(0)[0] + across, spot(0)[1]];
    if (shown < shelved.length) sketch.text(`more${value}`, [left, upper + side], `+${shelved.length - shown}`, small);
  }
}
