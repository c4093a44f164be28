// A state as a row of cards.

import type { Branching, Outcome } from "../../../core/generated/all.js";
import { textWidth } from "../../../draw/measure.js";
import { type Area, centre, inset, type Sketch, upTo } from "../../../draw/sketch.js";
import { whole } from "../../../language/numbers.js";
import type { StepWords } from "../en.js";
import { type Quantity, TONES } from "../tones.js";
import { symbolPath, TALL } from "./symbols.js";

/** The symbols that each outcome turns up. Symbol 0 is known, and 1 and 2 are new. */
export const TURNED_UP: Record<Outcome, number[]> = {
  remembered: [0, 0],
  lucky: [1, 1],
  deferred: [1, 0],
  fresh: [1, 2],
};
/** On a larger board than this, a large group is drawn as a pile. */
const MOST_APART = 16;
/** Rather than get narrower than this, cards overlap. */
const NARROWEST = 22;
/** From one card to the next, in card widths. */
const [APART, PILED] = [1.14, 0.16];

export function faceUp(sketch: Sketch, key: string, area: Area, symbol: number, quantity: Quantity, opacity = 1): void {
  const tone = TONES[quantity];
  sketch.box(key, area, { fill: "paper", stroke: tone, weight: area.w > 16 ? 1.5 : 1, quantity, opacity }, area.w / 7);
  const path = symbolPath(symbol, area.w * 0.33);
  sketch.path(`${key}.symbol${symbol}`, path, { fill: tone, quantity, opacity }, centre(area));
}

export function faceDown(sketch: Sketch, key: string, area: Area): void {
  sketch.box(key, area, { fill: "muted", stroke: "paper" }, area.w / 7);
  sketch.box(`${key}.back`, inset(area, area.w / 7), { stroke: "paper", opacity: 0.55 }, area.w / 14);
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Where a group's cards lie, in card widths. `loose` more lie beside a pile, to be flipped. */
function offsetsOf(count: number, cards: number, loose: number): number[] {
  if (cards <= MOST_APART || count <= 6) return upTo(count).map((card) => card * APART);
  const pile = upTo(4 + Math.floor((5 * count) / cards)).map((card) => card * PILED);
  return [...pile, ...upTo(loose).map((card) => (pile.at(-1) ?? 0) + (card + 1) * APART)];
}

interface Options {
  /** Turns up the cards of this outcome. */
  flipping?: Outcome | undefined;
  /** The symbols of the known cards, from the last. */
  symbols?: readonly number[];
  /** Starts every key, for a second row in one picture. */
  prefix?: string;
  widest?: number;
}

/** Gone, known and unseen cards, each group over its label. It returns where those that are not gone lie. */
export function drawCards(
  sketch: Sketch,
  area: Area,
  { rest, known }: Pick<Branching, "rest" | "known">,
  cards: number,
  words: StepWords,
  { flipping, symbols = [0], prefix = "", widest = 84 }: Options = {},
): Area {
  const counts = [
    ["gone", cards - rest],
    ["known", known],
    ["unseen", rest - known],
  ] as const;
  const groups = counts
    .filter(([, count]) => count > 0)
    .map(([name, count]) => {
      const offsets = offsetsOf(count, cards, name === "unseen" ? 2 : 0);
      return { name, label: `${words[name]} ${whole(count)}`, offsets, span: offsets.at(-1) ?? 0 };
    });
  const isRoomy = textWidth(groups.map(({ label }) => label).join(""), 13, true) < 0.8 * area.w;
  const [size, gap] = isRoomy ? [13, area.w / 28] : [11, 6];
  const room = area.w - 2 - gap * (groups.length - 1);
  // A group is never narrower than its label, which so stays under its own cards.
  const widths = (w: number, spread: number): number[] =>
    groups.map(({ label, span }) => Math.max(textWidth(label, size, isRoomy), w * (1 + span * spread)));
  let [w, spread] = [Math.min(widest, (area.h - 28) / TALL), 1];
  while (w > NARROWEST && sum(widths(w, 1)) > room) w -= 1;
  while (spread > 0.1 && sum(widths(w, spread)) > room) spread -= 0.02;

  const h = w * TALL;
  const y = area.y + 7 + (area.h - 28 - h) / 2;
  const slots = widths(w, spread);
  const flipped = flipping ? TURNED_UP[flipping].slice(flipping === "remembered" ? 1 : 0) : [];
  const start = area.x + 1 + (room - sum(slots)) / 2;
  let [left, place] = [start, 0];
  for (const [index, { name, label, offsets, span }] of groups.entries()) {
    const slot = slots[index] ?? 0;
    // Dashes that overlap are only noise.
    const isApart = spread * (offsets[1] ?? APART) > 1;
    for (const [card, offset] of offsets.entries()) {
      const at = { x: left + (slot - w) / 2 + w * spread * (offset - span / 2), y, w, h };
      const key = prefix + (cards > MOST_APART ? name + card : `card${place++}`);
      // The last cards of a group lie on top, so they are the ones that take part.
      const depth = offsets.length - 1 - card;
      const symbol = flipped.at(-1 - depth);
      const raised = { ...at, y: y - 6 };
      if (name === "gone") sketch.box(key, at, { fill: "paper", stroke: "muted", dashed: isApart }, w / 7);
      else if (name === "known")
        faceUp(sketch, key, depth === 0 && flipped.includes(0) ? raised : at, symbols[depth] ?? 2 + depth, "known");
      else if (flipping && symbol !== undefined) faceUp(sketch, key, raised, symbol, flipping);
      else faceDown(sketch, key, at);
    }
    const look = name === "known" ? ({ fill: TONES.known, quantity: name } as const) : ({ fill: "muted" } as const);
    sketch.text(prefix + name, [left + slot / 2, y + h + 12], label, { ...look, size, bold: isRoomy });
    left += slot + gap;
  }
  const x = start + (cards > rest ? (slots[0] ?? 0) + gap : 0);
  return { x, y, w: left - gap - x, h };
}
