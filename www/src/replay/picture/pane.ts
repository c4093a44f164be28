// What the parts of a picture share.

import type { Area, Sketch, Style } from "../../draw/sketch.js";
import type { Colour } from "../../draw/theme.js";
import type { Cell, Index } from "../recording.js";
import type { ReplayWords } from "../words/en.js";
import type { Plan } from "./plan.js";
import { clipped } from "./text.js";

/** A cell or a call to point out. */
export interface Mark {
  /** "missing" should have been read and was not. "extra" was read and should not have been. */
  kind: "wrong" | "missing" | "extra";
  /** A table's, or a function's. */
  name: string;
  /** A cell's, or a call's whole-number arguments. */
  indices: readonly Index[];
  /** Its place in the recording's `tables`, where several have the name. Without it, the one in use. */
  table?: number;
}

/** A quantity has one colour, in the picture and in the sentence. */
export const TONES = { written: "blue", read: "orange" } as const satisfies Record<string, Colour>;

/** Each has a sign as well as a colour. */
export const MARKS: Record<Mark["kind"], { sign: string; style: Style & { stroke: Colour } }> = {
  wrong: { sign: "✗", style: { stroke: "red", weight: 2.5 } },
  missing: { sign: "+", style: { stroke: "green", weight: 2, dashed: true } },
  extra: { sign: "−", style: { stroke: "red", weight: 2, dashed: true } },
};

/** One step, as it is being drawn. */
export interface Moment {
  sketch: Sketch;
  plan: Plan;
  step: number;
  words: ReplayWords;
  marks: readonly Mark[];
  reads: readonly Cell[];
  writes: readonly Cell[];
}

export interface Pane {
  /** The height that it would like at this width. */
  height(width: number): number;
  draw(moment: Moment, area: Area): void;
}

export const TITLE_HEIGHT = 24;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function drawTitle({ sketch }: Moment, key: string, { x, y, w }: Area, title: string): void {
  sketch.text(`${key}.title`, [x, y + 9], clipped(title, w, 13, true), { size: 13, bold: true, anchor: "start" });
}

/** Outlines `area`, with the mark's sign on its corner. */
export function drawMark({ sketch }: Moment, key: string, area: Area, kind: Mark["kind"]): void {
  const { sign, style } = MARKS[kind];
  sketch.box(`${key}.mark`, area, style, 5);
  const corner = { x: Math.min(area.x + area.w - 8, sketch.width - 14), y: area.y - 7, w: 14, h: 14 };
  sketch.chip(`${key}.sign`, corner, sign, { fill: style.stroke, size: 11 }, 7);
}
