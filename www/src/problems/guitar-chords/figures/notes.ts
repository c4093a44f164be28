// The chord's notes in a row, each checked off or crossed out.

import type { Fingering } from "../../../core/generated/all.js";
import { type Area, CAPTION, type Sketch } from "../../../draw/sketch.js";
import type { StepWords } from "../en.js";
import { named } from "../names.js";

/** How a note or a string looks when it is at fault, when it sounds, and before either is known. */
export function lookOf(isFaulty: boolean, isSounding: boolean) {
  return isFaulty
    ? ({ fill: "paper", stroke: "red", dashed: true, weight: 2, quantity: "missing" } as const)
    : isSounding
      ? ({ fill: "blue", stroke: "blue", quantity: "frets" } as const)
      : ({ fill: "paper", stroke: "ink" } as const);
}

/** The row is as tall as `area`, and in its middle. */
export function drawNotes(
  sketch: Sketch,
  { x, y, w, h }: Area,
  notes: readonly string[],
  sounding: readonly string[] = [],
  missing: readonly string[] = [],
): void {
  const pitch = Math.min(h + 38, w / notes.length);
  const size = Math.max(11, Math.min(h / 2.3, pitch / 2.6, 17));
  for (const [index, note] of notes.entries()) {
    const [isMissing, isSounding] = [missing.includes(note), sounding.includes(note)];
    const sign = pitch < 3.9 * size ? "" : isMissing ? " ✗" : isSounding ? " ✓" : "";
    const area = { x: x + w / 2 + (index - notes.length / 2) * pitch + 2, y, w: pitch - 4, h };
    const look = { ...lookOf(isMissing, isSounding), soft: true, size };
    sketch.chip(`note${index}`, area, named(note) + sign, look, Math.min(h, area.w) / 2);
  }
}

/** The notes that must sound, under their caption and in the middle of `area`. */
export function drawChord(
  sketch: Sketch,
  area: Area,
  notes: string[],
  words: StepWords,
  fingering?: Pick<Fingering, "sounds" | "missing">,
  caption = words.mustSound,
): void {
  const h = Math.min(44, area.h - 22);
  const y = area.y + (area.h - h + 20) / 2;
  sketch.text("notes", [area.w / 2, y - 11], caption, { ...CAPTION, anchor: "middle" });
  drawNotes(sketch, { ...area, y, h }, notes, fingering?.sounds, fingering?.missing);
}
