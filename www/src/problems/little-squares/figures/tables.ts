// The pictures that stand beside the board.

import { textWidth } from "../../../draw/measure.js";
import { type Area, CAPTION, type Sketch, upTo } from "../../../draw/sketch.js";
import type { Colour } from "../../../draw/theme.js";
import type { StepWords } from "../en.js";
import { drawMiniature } from "./board.js";

const BINARY = { size: 11.5, fill: "ink", anchor: "start" } as const;

/** The first of the table's strips, with their numbers in binary and their values, in the order that it fills them. */
export function drawCounting(
  sketch: Sketch,
  area: Area,
  width: number,
  values: number[],
  count: number,
  words: StepWords,
): void {
  const grid = (side: number) => {
    const across = Math.max(side * width + 30, textWidth((values.length - 1).toString(2), BINARY.size) + 14);
    const down = 2 * side + 16 + Math.max(6, side * 0.4);
    const columns = Math.floor((area.w + 12) / across);
    return { side, across, down, columns, shown: Math.min(values.length, columns * Math.floor((area.h - 44) / down)) };
  };
  // The largest cells with which enough strips fit to show how they count up.
  const enough = Math.min(values.length, sketch.narrow ? 8 : 16);
  const fitting = [36, 28, 22, 18, 15, 12, 10, 8, 7, 6].map(grid).find(({ shown }) => shown >= enough);
  const { side, across, down, columns, shown } = fitting ?? grid(5);
  const rows = Math.ceil(shown / columns);
  const top = area.y + 22 + (area.h - 44 - rows * down) / 2;
  sketch.text("counting", [area.x, top - 12], words.allStrips(count), CAPTION);
  // Leading zeros are left out where a digit for each cell has no room.
  const digits = textWidth("0".repeat(2 * width), BINARY.size) <= across - 14 ? 2 * width : 0;
  for (const empty of upTo(shown)) {
    const cells = [0, 1].map((row) =>
      upTo(width)
        .map((col) => ((empty >> (2 * col + row)) & 1 ? "." : "#"))
        .join(""),
    );
    const [x, y] = [area.x + (empty % columns) * across, top + Math.floor(empty / columns) * down];
    drawMiniature(sketch, `strip${empty}`, [x, y], side, cells);
    const style = { fill: "blue", quantity: "value", bold: true, anchor: "start", size: side > 12 ? 15 : 13 } as const;
    sketch.text(`strip${empty}`, [x + side * width + 4, y + side], values[empty] ?? "", style);
    sketch.text(`binary${empty}`, [x, y + 2 * side + 9], empty.toString(2).padStart(digits, "0"), BINARY);
  }
  const under = top + rows * down + 8;
  sketch.text("counting.key", [area.x, under], words.tableKey, CAPTION);
  if (shown < count)
    sketch.text("counting.more", [area.x + area.w - 2, under], "⋯", { size: 20, fill: "muted", anchor: "end" });
}

/** G(0), G(1), … in a row. */
export function drawRunValues(sketch: Sketch, area: Area, runs: readonly number[], lightsLast = true): void {
  const first = Math.max(0, runs.length - Math.floor((area.w - 36) / 24));
  const pitch = Math.min(38, (area.w - 36) / Math.max(5, runs.length - first));
  sketch.text("k", [area.x, area.y + 8], "k", CAPTION);
  sketch.text("G", [area.x, area.y + 32], "G(k)", { ...CAPTION, fill: "green", bold: true, quantity: "G" });
  for (const [k, value] of runs.entries()) {
    if (k < first) continue;
    const x = area.x + 36 + (k - first) * pitch;
    sketch.text(`k${k}`, [x + pitch / 2 - 1, area.y + 8], k, { size: 12, fill: "muted" });
    sketch.chip(`run${k}`, { x, y: area.y + 18, w: pitch - 2, h: 28 }, value, {
      fill: "green",
      soft: !lightsLast || k < runs.length - 1,
      quantity: "G",
    });
  }
}

/** The values in rows of one period, so that a repeat shows as a column of one colour. */
export function drawPeriod(
  sketch: Sketch,
  area: Area,
  runs: readonly number[],
  from: number,
  period: number,
  words: StepWords,
): void {
  const tones: Colour[] = ["blue", "orange", "green", "purple", "teal", "red"];
  const repeating = [...new Set(runs.slice(from))];
  const pitch = Math.min(44, (area.w - 28) / period);
  const down = (area.h - 24) / Math.ceil(runs.length / period);
  const left = area.x + (area.w - pitch * period + 28) / 2;
  sketch.text("period", [left - 28, area.y + 9], words.repeats(from), CAPTION);
  for (const [k, value] of runs.entries()) {
    const [x, y] = [left + (k % period) * pitch, area.y + 23 + Math.floor(k / period) * down];
    if (k % period === 0)
      sketch.text(`k${k}`, [left - 5, y + down / 2 - 1], k, { size: 11.5, fill: "muted", anchor: "end" });
    const settled = value === runs[runs.length - period + (k % period)];
    const tone = tones[repeating.indexOf(value) % tones.length];
    const look = settled ? { fill: tone, soft: k < from } : ({ fill: "panel", bold: false } as const);
    sketch.chip(`run${k}`, { x, y, w: pitch - 2, h: down - 2 }, value, { ...look, size: pitch > 30 ? 14 : 12 }, 4);
  }
}

/** The values in binary over their XOR. `changed` is a strip that a move has just set. No row is taller than `most`. */
export function drawXor(
  sketch: Sketch,
  area: Area,
  values: readonly number[],
  total: number,
  nameOf: ((row: number) => string) | undefined,
  { changed = -1, most = 42, bits = Math.max(3, Math.max(...values, total).toString(2).length) } = {},
): void {
  const down = Math.min(most, (area.h - 26) / (values.length + 1));
  const zoom = Math.max(1, Math.min(down / 48, area.w / 280));
  const names = (nameOf ? 112 : 44) * zoom;
  const pitch = Math.min(Math.max(42, down), (area.w - names) / bits);
  const left = area.x + (area.w - names - bits * pitch) / 2 + names;
  const top = area.y + 18 + (area.h - 26 - down * (values.length + 1)) / 2;
  const x = (bit: number): number => left + (bits - 1 - bit) * pitch;
  for (const bit of upTo(bits)) {
    const column = { x: x(bit), y: top - 2, w: pitch - 2, h: down * (values.length + 1) + 9 };
    sketch.box(
      `column${bit}`,
      column,
      { fill: "purple", soft: true, quantity: "total", opacity: (total >> bit) & 1 },
      7,
    );
    sketch.text(`weight${bit}`, [x(bit) + pitch / 2 - 1, top - 11], 2 ** bit, { size: 11.5, fill: "muted" });
  }
  for (const [row, value] of [...values, total].entries()) {
    const isTotal = row === values.length;
    const y = top + row * down + (isTotal ? 6 : 0);
    const [fill, quantity] = isTotal
      ? (["purple", "total"] as const)
      : row === changed
        ? (["orange", "move"] as const)
        : (["blue", "value"] as const);
    const name = { ...CAPTION, size: 13 * zoom, bold: isTotal, anchor: nameOf ? "start" : "end" } as const;
    sketch.text(
      `name${row}`,
      [left - names - (nameOf ? 0 : 6), y + down / 2 - 1],
      isTotal ? "XOR" : (nameOf?.(row) ?? ""),
      name,
    );
    sketch.text(`sum${row}`, [left - 8, y + down / 2 - 1], `${value} =`, {
      fill,
      quantity,
      bold: true,
      size: 15 * zoom,
      anchor: "end",
    });
    for (const bit of upTo(bits)) {
      const one = (value >> bit) & 1;
      const look = one ? { fill, quantity } : { bold: false };
      sketch.chip(`bit${row}.${bit}`, { x: x(bit) + 3, y: y + 1, w: pitch - 8, h: down - 4 }, one, {
        ...look,
        size: 14 * zoom,
      });
    }
  }
  const rule = top + values.length * down + 2;
  sketch.line(
    "rule",
    [
      [left - names, rule],
      [left + bits * pitch, rule],
    ],
    { stroke: "ink", weight: 1.5 },
  );
}
