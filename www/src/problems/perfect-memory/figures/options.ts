// What the figures keep in attributes.

import type { Action } from "../../../draw/sketch.js";

/** The whole number that an attribute holds, brought within a range. */
export function wholeIn(text: string | undefined, least: number, most: number): number | undefined {
  return text && /^\s*\d+\s*$/.test(text) ? Math.max(least, Math.min(most, Number(text))) : undefined;
}

/** Goes on to the next seed, so that the same press always gives the same deal. */
export function shuffle(seed: number): Action {
  return { set: { seed: String((seed + 1) >>> 0), moves: null } };
}
