// A chord diagram: strings upright, and the nut or the first fret's number on top.

import type { Barre } from "../../../core/generated/all.js";
import { type Point, type Sketch, upTo } from "../../../draw/sketch.js";
import { named } from "../names.js";

export interface Diagram {
  /** 0 is open and −1 is muted. */
  frets: readonly number[];
  notes: readonly (string | null)[];
  fingers?: readonly number[];
  barres?: readonly Barre[];
}

const [ACROSS, DOWN, TOP, SIDE] = [18, 21, 20, 28];

export function fretsText(frets: readonly number[]): string {
  return frets.map((fret) => (fret < 0 ? "×" : fret)).join(" ");
}

function shownFrets(frets: readonly number[]): [first: number, count: number] {
  const pressed = frets.filter((fret) => fret > 0);
  const high = Math.max(0, ...pressed);
  const first = high <= 4 ? 1 : Math.min(...pressed);
  return [first, Math.max(4, high - first + 1)];
}

/** At a scale of 1, with the strings in the middle. */
export function diagramSize({ frets }: Diagram): [width: number, height: number] {
  return [ACROSS * (frets.length - 1) + 2 * SIDE, TOP + shownFrets(frets)[1] * DOWN + 20];
}

export function drawDiagram(sketch: Sketch, origin: Point, scale: number, diagram: Diagram, mirrored: boolean): void {
  const { frets, notes, fingers, barres = [] } = diagram;
  const [first, rows] = shownFrets(frets);
  const [left, top] = [origin[0] + SIDE * scale, origin[1] + TOP * scale];
  const [across, down, r] = [ACROSS * scale, DOWN * scale, 8 * scale];
  const [w, h] = [across * (frets.length - 1), rows * down];
  const x = (string: number): number => left + across * (mirrored ? frets.length - 1 - string : string);
  const y = (fret: number): number => top + (fret - first + 0.5) * down;
  // Letters grow more slowly than the grid, which leaves room between the notes' names.
  const size = 6 + 5 * scale;
  const finger = { fill: "blue", quantity: "frets" } as const;

  const wires = upTo(rows + 1).map((row) => `M${left},${top + row * down}h${w}`);
  const strings = frets.map((_, string) => `M${x(string)},${top}v${h}`);
  sketch.path("grid", [...wires, ...strings].join(""), { stroke: "muted" });
  if (first === 1) sketch.box("nut", { x: left - 1, y: top - 3 * scale, w: w + 2, h: 4 * scale }, { fill: "ink" }, 1);
  else sketch.text("first", [left - 1.4 * r, y(first)], first, { size, bold: true, anchor: "end" });
  for (const { from, to, fret } of barres) {
    const area = { x: Math.min(x(from), x(to)) - r, y: y(fret) - r, w: across * (to - from) + 2 * r, h: 2 * r };
    sketch.box(`barre${fret}.${from}`, area, finger, r);
  }
  for (const [string, fret] of frets.entries()) {
    const [key, arm] = [`string${string}`, r / 2];
    const head: Point = [x(string), origin[1] + r];
    const cross = `M${-arm},${-arm}l${r},${r}m0,${-r}l${-r},${r}`;
    const dot = { x: x(string) - r, y: y(fret) - r, w: 2 * r, h: 2 * r };
    if (fret < 0) sketch.path(key, cross, { stroke: "muted", weight: 1.5 }, head);
    else if (fret === 0) sketch.dot(key, head, 4.5 * scale, { stroke: "blue", weight: 1.5 });
    else sketch.chip(key, dot, fingers?.[string] || "", { ...finger, size }, r);
    sketch.text(`${key}.note`, [x(string), top + h + 11 * scale], named(notes[string] ?? ""), { size, fill: "muted" });
  }
}
