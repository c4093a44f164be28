// The package's calls that only this problem has.

import { callCore } from "../../core/api.js";
import type { Preset, Shape } from "../../core/generated/all.js";
import type { Input } from "../../core/types.js";

export interface ShapeOptions {
  /** The fret that the capo is on. Shapes count their frets from there. */
  capo?: number | string | undefined;
  /** The last fret that may be used, from the nut. 15 unless given. */
  lastFret?: number | string | undefined;
}

/** Shapes that a hand can play, best first. Where there is none, it throws the reason. */
export function guitarShapes(input: Input, options?: ShapeOptions): Shape[] {
  return callCore("guitar-chords", (core) => core.guitarShapes(input, options?.capo, options?.lastFret));
}

/** The tunings that have names. */
export function tunings(): Preset[] {
  return callCore("guitar-chords", (core) => core.tunings());
}
