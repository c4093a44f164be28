// A state with its name, and the turn that leads from one state to the next.

import type { Branch, Branching, Outcome } from "../../../core/generated/all.js";
import { sizeToFit, textWidth } from "../../../draw/measure.js";
import { type Area, CAPTION, centre, type Sketch } from "../../../draw/sketch.js";
import type { StepWords } from "../en.js";
import { TONES } from "../tones.js";
import { drawCards } from "./cards.js";
import { chanceOf } from "./narration.js";
import { TALL } from "./symbols.js";

type State = Pick<Branching, "rest" | "known">;

/** The symbols that are known after each outcome, when only symbol 0 was before. */
const KNOWN_AFTER: Record<Outcome, number[]> = { remembered: [], lucky: [0], deferred: [1], fresh: [2, 1, 0] };

/** A state of a board of `cards` cards, and the two counts that name it. */
export function drawState(sketch: Sketch, area: Area, state: State, cards: number, words: StepWords): void {
  const { rest, known } = state;
  const row = drawCards(sketch, { ...area, y: area.y + 0.15 * area.h, h: 0.4 * area.h }, state, cards, words);
  const blue = { fill: TONES.E, quantity: "E" } as const;
  const over = row.y - 14;
  sketch.path("left", `M${row.x},${over + 7}V${over}h${row.w}v7`, { stroke: TONES.E, weight: 1.75, quantity: "E" });
  const label = words.left(rest);
  const half = textWidth(label, 15, true) / 2;
  const x = Math.min(centre(row)[0], area.x + area.w - half);
  sketch.text("left", [x, over - 13], label, { ...blue, size: 15, bold: true });

  const parts = [`E(${rest},`, `${known}`, ")"] as const;
  const size = sizeToFit(parts.join(" "), area.w - 20, area.h / 7, true);
  const [middle, y] = [centre(area)[0], area.y + 0.72 * area.h];
  const [before, count] = [textWidth(parts[0], size, true), textWidth(known, size, true) + 0.3 * size];
  const split = middle + (before - count - 0.4 * size) / 2;
  const large = { size, bold: true } as const;
  sketch.text("name.rest", [split, y], parts[0], { ...blue, ...large, anchor: "end" });
  sketch.text("name.known", [split + count, y], known, {
    fill: TONES.known,
    quantity: "known",
    ...large,
    anchor: "end",
  });
  sketch.text("name.end", [split + count + 1, y], ")", { ...blue, ...large, anchor: "start" });
  sketch.text("meaning", [middle, y + 0.6 * size + 16], words.turnsLeft, { fill: "muted", size: 14 });
}

/** The cards before and after one outcome of `state`. */
export function drawTurn(
  sketch: Sketch,
  area: Area,
  state: State,
  branch: Branch,
  cards: number,
  words: StepWords,
): void {
  const { outcome } = branch;
  const [head, between] = [18, 0.22 * area.h];
  const h = (area.h - between) / 2 - head;
  const lower = area.y + area.h - h - head;
  const row = drawCards(sketch, { ...area, y: area.y + head, h }, state, cards, words, { flipping: outcome });
  const after = { symbols: KNOWN_AFTER[outcome], prefix: "after.", widest: row.h / TALL };
  drawCards(sketch, { ...area, y: lower + head, h }, branch, cards, words, after);
  const heading = { ...CAPTION, size: 13, bold: true } as const;
  sketch.text("now", [area.x + 2, area.y + 11], `${words.now}: E(${state.rest}, ${state.known})`, heading);
  sketch.text("next", [area.x + 2, lower + 11], `${words.afterwards}: E(${branch.rest}, ${branch.known})`, heading);

  const [[x], y] = [centre(area), lower - between / 2];
  const style = { fill: TONES[outcome], quantity: outcome, size: 15 } as const;
  const reach = between / 2 - 8;
  sketch.arrow("turn", [x, y - reach], [x, y + reach], { stroke: TONES[outcome], weight: 2.5, quantity: outcome });
  const size = sizeToFit(words.outcomes[outcome], area.w / 2 - 14, 15, true);
  sketch.text("turn.name", [x - 12, y], words.outcomes[outcome], { ...style, size, bold: true, anchor: "end" });
  sketch.text("turn.cost", [x + 12, y], `${words.turns(branch.turns)}, p = ${chanceOf(branch)}`, {
    ...style,
    size,
    anchor: "start",
  });
}
