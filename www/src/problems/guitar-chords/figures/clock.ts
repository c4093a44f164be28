// The twelve notes on a clock, and a walk round it.

import type { Point, Sketch, Style } from "../../../draw/sketch.js";
import { upTo } from "../../../draw/sketch.js";
import { NOTE_NAMES, named } from "../names.js";
import { lookOf } from "./notes.js";

export const CLOCK_HEIGHT = 264;
const [RADIUS, NOTE_RADIUS, NUMBER_RADIUS] = [96, 17, 124];
/** A walk spirals inwards, so that its second lap does not hide its first. */
const [WALK_RADIUS, LAP_GAP] = [68, 15];

/** The point `radius` from the middle, towards the note `pitch`. */
function towards(sketch: Sketch, pitch: number, radius: number): Point {
  const angle = (pitch * Math.PI) / 6;
  return [sketch.width / 2 + radius * Math.sin(angle), CLOCK_HEIGHT / 2 - radius * Math.cos(angle)];
}

/** Rings the note where a walk starts, and fills the one where it ends. A wrong end is red and dashed. */
export function endLooks(from: number, to: number | undefined, isRight = true): (pitch: number) => Style | undefined {
  const start = { fill: "paper", stroke: "ink", weight: 2.5 } as const;
  return (pitch) => (pitch === to ? lookOf(!isRight, true) : pitch === from ? start : undefined);
}

/** It takes the top of the sketch. `lookAt` gives the look of any note that stands out. */
export function drawClock(sketch: Sketch, lookAt: (pitch: number) => Style | undefined, names = NOTE_NAMES): void {
  sketch.dot("dial", towards(sketch, 0, 0), RADIUS, { stroke: "line", weight: 2 });
  for (const [pitch, name] of names.entries()) {
    const [x, y] = towards(sketch, pitch, RADIUS);
    const area = { x: x - NOTE_RADIUS, y: y - NOTE_RADIUS, w: 2 * NOTE_RADIUS, h: 2 * NOTE_RADIUS };
    const look = lookAt(pitch) ?? { fill: "paper", stroke: "line" };
    sketch.chip(`hour${pitch}`, area, named(name), { ...look, size: 14 }, NOTE_RADIUS);
    sketch.text(`hour${pitch}.number`, towards(sketch, pitch, NUMBER_RADIUS), pitch, { fill: "muted" });
  }
}

/** An arrow of `steps` steps from the note `from`, with a dot at each. Below zero it goes backwards. */
export function drawWalk(sketch: Sketch, from: number, steps: number): void {
  if (steps === 0) return;
  const [way, count] = [Math.sign(steps), Math.abs(steps)];
  const at = (step: number): Point => towards(sketch, from + way * step, WALK_RADIUS - (LAP_GAP * step) / 12);
  const style = { stroke: "orange", weight: 2, quantity: "walk" } as const;
  sketch.line(
    `walk${steps}`,
    upTo(6 * count + 1).map((part) => at(part / 6)),
    style,
  );
  sketch.arrow(`walk${steps}.end`, at(count - 0.2), at(count), style);
  for (const step of upTo(count)) sketch.dot(`step${step}`, at(step), 3, { fill: "orange", quantity: "walk" });
  const label = { fill: "orange", quantity: "walk", size: 20, bold: true } as const;
  sketch.text("steps", towards(sketch, 0, 0), `${steps > 0 ? "+" : "−"}${count}`, label);
}
