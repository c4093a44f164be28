// The four outcomes that branch from a state, as a picture and as formulas.

import type { Branching, Outcome } from "../../../core/generated/all.js";
import { textWidth } from "../../../draw/measure.js";
import type { Area, Sketch } from "../../../draw/sketch.js";
import { real } from "../../../language/numbers.js";
import type { StepWords } from "../en.js";
import { TONES } from "../tones.js";
import { drawCards, faceUp, TURNED_UP } from "./cards.js";
import { chanceOf, isChanceExact } from "./narration.js";
import { signOf } from "./signs.js";
import { TALL } from "./symbols.js";

export const OUTCOMES = Object.keys(TURNED_UP) as Outcome[];

/** One row for each outcome, on a branch as thick as its probability. Without `figures` for the values, only the states. */
export function drawBranches(
  sketch: Sketch,
  area: Area,
  state: Branching,
  words: StepWords,
  figures: number | undefined,
  focus?: Outcome,
): void {
  const pitch = area.h / 4;
  const trunk = area.w > 380 ? 56 : 18;
  const h = Math.min(area.w / 9, pitch - 8, 46);
  const w = h / TALL;
  const [left, right] = [area.x + trunk + 2 * w + 14, area.x + area.w - 5];
  const longest = Math.max(
    textWidth(words.outcomes.deferred, 1, true) + textWidth(`E(${state.rest}, ${state.known}) →`, 1),
    figures ? textWidth(`p = 000/000  0 + 0.${"0".repeat(figures - 1)}`, 1) : 0,
  );
  const size = Math.max(11, Math.min(16, pitch / 2.7, (right - left) / longest));
  sketch.path("trunk", `M5,4V${3 * pitch}`, { stroke: "line", weight: 8 }, [area.x, area.y]);
  for (const [index, outcome] of OUTCOMES.entries()) {
    const branch = state.branches.find((branch) => branch.outcome === outcome);
    const y = area.y + pitch * (index + 0.5);
    const [above, below] = [y - size * 0.6, y + size * 0.6];
    const style = { fill: branch ? TONES[outcome] : "muted", quantity: outcome, size, anchor: "start" } as const;
    const row = { x: area.x + trunk - 2, y: y - pitch / 2 + 1, w: area.w - trunk + 2, h: pitch - 2 };
    sketch.box(`${outcome}.row`, row, { fill: TONES[outcome], soft: true, opacity: Number(focus === outcome) }, 8);
    const weight = branch ? 1.5 + (6.5 * branch.ways) / branch.total : 1;
    const limb = `M${area.x + 5},${y - pitch / 2 + 4}Q${area.x + 5},${y} ${area.x + trunk - 3},${y}`;
    sketch.path(`${outcome}.limb`, limb, { stroke: branch ? TONES[outcome] : "line", weight, quantity: outcome });
    for (const [card, symbol] of TURNED_UP[outcome].entries()) {
      const [key, at] = [`${outcome}.card${card}`, { x: area.x + trunk + 4 + card * (w + 3), y: y - h / 2, w, h }];
      if (branch) faceUp(sketch, key, at, symbol, outcome === "remembered" && card === 1 ? "known" : outcome);
      else sketch.box(key, at, { stroke: "line" }, w / 7);
    }
    sketch.text(`${outcome}.name`, [left, above], words.outcomes[outcome], { ...style, bold: Boolean(branch) });
    const chance = branch ? `${signOf(isChanceExact(branch, 3))} ${chanceOf(branch, 3)}` : "= 0";
    sketch.text(`${outcome}.chance`, [left, below], `p ${chance}`, style);
    if (!branch) continue;
    const next = `E(${branch.rest}, ${branch.known})`;
    const [upper, lower] = figures
      ? [next, `${branch.turns} + ${real(branch.value, figures)}`]
      : [words.turns(branch.turns), `→ ${next}`];
    sketch.text(`${outcome}.next`, [right, above], upper, { ...style, anchor: "end", fill: "ink" });
    sketch.text(`${outcome}.cost`, [right, below], lower, { ...style, anchor: "end" });
  }
}

/** Fills `sketch` with a state of a board of `cards` cards, over its outcomes. It returns the outcomes' area. */
export function drawOutcomes(sketch: Sketch, state: Branching, cards: number, words: StepWords, focus?: Outcome): Area {
  const { width, height } = sketch;
  const [w, top] = [Math.min(width, 520), Math.round(height * (sketch.narrow ? 0.27 : 0.32))];
  const below = { x: (width - w) / 2, y: top + 4, w, h: height - top - 4 };
  const isPossible = state.branches.some(({ outcome }) => outcome === focus);
  drawCards(sketch, { ...sketch.area, h: top }, state, cards, words, { flipping: isPossible ? focus : undefined });
  drawBranches(sketch, below, state, words, undefined, focus);
  return below;
}
