// Axes for small plots. This is all that d3-scale would have been used for.

import { real } from "../language/numbers.js";
import type { Area, Point, Sketch } from "./sketch.js";

interface Axis {
  from: number;
  to: number;
  label: string;
  /** Keeps the ticks on whole numbers. */
  whole?: boolean;
  format?: (value: number) => string;
}

export type Projection = (x: number, y: number) => Point;

function ticks({ from, to, whole }: Axis, most: number): number[] {
  const rough = Math.max((to - from) / most, whole ? 1 : Number.MIN_VALUE);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const gap = decade * ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10);
  const first = Math.ceil(from / gap);
  return Array.from({ length: Math.floor(to / gap + 1e-9) - first + 1 }, (_, index) => (first + index) * gap);
}

/** Draws axes that fill `area`, and returns where a pair of values goes. */
export function axes(sketch: Sketch, key: string, area: Area, across: Axis, up: Axis): Projection {
  const small = { size: 11.5, fill: "muted" } as const;
  const levels = ticks(up, Math.max(2, area.h / 45));
  const name = (axis: Axis, value: number): string => axis.format?.(value) ?? real(value, 4);
  const left = area.x + 10 + 6.6 * Math.max(...levels.map((value) => name(up, value).length));
  const [right, top, bottom] = [area.x + area.w - 14, area.y + 28, area.y + area.h - 34];
  const share = ({ from, to }: Axis, value: number): number => (value - from) / (to - from || 1);
  const place: Projection = (x, y) => [
    left + share(across, x) * (right - left),
    bottom - share(up, y) * (bottom - top),
  ];

  for (const value of levels) {
    const [, y] = place(0, value);
    sketch.box(`${key}.level${value}`, { x: left, y: y - 0.5, w: right - left, h: 1 }, { fill: "line" }, 0);
    sketch.text(`${key}.y${value}`, [left - 6, y], name(up, value), { ...small, anchor: "end" });
  }
  for (const value of ticks(across, Math.max(2, area.w / 60))) {
    sketch.text(`${key}.x${value}`, [place(value, 0)[0], bottom + 11], name(across, value), small);
  }
  sketch.text(`${key}.across`, [right, bottom + 26], across.label, { ...small, anchor: "end" });
  sketch.text(`${key}.up`, [area.x, area.y + 9], up.label, { ...small, anchor: "start" });
  return place;
}
