// Heaps of stones, a row each, with or without their sum in binary.

import { type Area, CAPTION, centre, Sketch, upTo } from "../../../draw/sketch.js";
import type { FigureWords } from "../en.js";
import { drawXor } from "./tables.js";

const NAME = 66;
const DOWN = 42;
/** Room on the right for a heap's size, where no sum gives it. */
const SIZE = 30;
/** What drawXor keeps above and below its rows. */
const [ABOVE, BELOW] = [18, 8];

interface Heaps {
  /** The sizes that the game began with. */
  start: readonly number[];
  sizes: readonly number[];
  /** Moves whose stones are marked as just taken. */
  recent: readonly { heap: number; left: number; taken: number }[];
  /** With it, the sum is drawn, and the stones are grouped by their heap's binary digits. */
  xor?: number | undefined;
}

export function heapsSketch(
  { start, sizes, recent, xor }: Heaps,
  width: number,
  own: FigureWords,
): { sketch: Sketch; stoneAt(heap: number, stone: number): Area } {
  const [most, rows, hasSum] = [Math.max(...start), sizes.length, xor !== undefined];
  // The sum stands beside the heaps, row by row, where there is room.
  const bits = Math.max(3, most.toString(2).length);
  const sumWidth = 44 + bits * 34;
  const isBeside = hasSum && width >= NAME + most * 34 + sumWidth;
  const right = isBeside ? sumWidth : hasSum ? 0 : SIZE;
  const pitch = Math.min(46, (width - NAME - right) / most);
  const sumHeight = hasSum ? ABOVE + BELOW + (isBeside ? DOWN : 28) * (rows + 1) : 0;
  const sketch = new Sketch(width, isBeside ? sumHeight : DOWN * rows + 6 + sumHeight);
  const across = NAME + most * pitch + right;
  const gap = isBeside ? Math.min(24, width - across) : 0;
  const left = (width - across - gap) / 2;
  const top = isBeside ? ABOVE - 1 : 1;
  const stoneAt = (heap: number, stone: number): Area => ({
    x: left + NAME + stone * pitch,
    y: top + heap * DOWN,
    w: pitch,
    h: DOWN,
  });

  for (const [heap, size] of sizes.entries()) {
    const middle = top + (heap + 0.5) * DOWN;
    sketch.text(`heap${heap}`, [left, middle], own.heap(heap), { ...CAPTION, size: 13 });
    if (!hasSum) {
      const style = { fill: "blue", quantity: "value", bold: true, size: 16, anchor: "end" } as const;
      sketch.text(`size${heap}`, [left + across - 2, middle], size, style);
    }
    const radius = Math.min(pitch, DOWN) / 2 - (hasSum && pitch > 24 ? 6 : 4);
    for (const bit of upTo(hasSum ? bits : 0).filter((bit) => (size >> bit) & 1)) {
      const { x } = stoneAt(heap, (size >> (bit + 1)) << (bit + 1));
      const area = { x: x + 1.5, y: middle - radius - 4, w: pitch * 2 ** bit - 3, h: 2 * radius + 8 };
      const look =
        ((xor ?? 0) >> bit) & 1
          ? ({ fill: "purple", soft: true, stroke: "purple", quantity: "total" } as const)
          : ({ stroke: "muted" } as const);
      sketch.box(`group${heap}.${bit}`, area, look, radius + 4);
    }
    for (const stone of upTo(start[heap] ?? 0)) {
      const isRecent = recent.some(
        (take) => take.heap === heap && stone >= take.left && stone < take.left + take.taken,
      );
      const look =
        stone < size
          ? ({ fill: "blue", quantity: "value" } as const)
          : ({ stroke: isRecent ? "orange" : "line", weight: 1.5, dashed: true } as const);
      sketch.dot(`stone${heap}.${stone}`, centre(stoneAt(heap, stone)), radius, look);
    }
  }
  const sum = isBeside
    ? { x: left + across + gap - sumWidth, y: 0, w: sumWidth, h: sumHeight }
    : { x: 0, y: DOWN * rows + 6, w: width, h: sumHeight };
  if (xor !== undefined) drawXor(sketch, sum, sizes, xor, isBeside ? undefined : own.heap, { bits });
  return { sketch, stoneAt };
}
