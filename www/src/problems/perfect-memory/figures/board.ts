// Cards in their places, as a player who forgets nothing sees them.

import type { Area, Sketch } from "../../../draw/sketch.js";
import { TONES } from "../tones.js";
import { faceDown } from "./cards.js";
import { drawCard } from "./faces.js";
import { TALL } from "./symbols.js";

/** The room of each of `count` cards, in rows of `across` in the middle of `area`. Neighbours touch. */
export function gridOf(area: Area, count: number, across: number): Area[] {
  const rows = Math.ceil(count / across);
  const w = Math.min(64, area.w / across, area.h / rows / TALL);
  const [left, top] = [area.x + (area.w - w * across) / 2, area.y + (area.h - w * TALL * rows) / 2];
  return Array.from({ length: count }, (_, card) => ({
    x: left + w * (card % across),
    y: top + w * TALL * Math.floor(card / across),
    w,
    h: w * TALL,
  }));
}

/** The card itself, inside its room. */
export function cardIn({ x, y, w, h }: Area): Area {
  return { x: x + 0.06 * w, y: y + 0.06 * h, w: 0.88 * w, h: 0.88 * h };
}

/** A known card shows its face, and an unseen one its back. */
export function drawRemembered(sketch: Sketch, key: string, area: Area, face: number | null): void {
  if (face === null) faceDown(sketch, key, area);
  else drawCard(sketch, key, area, face, TONES.known, "known");
}
