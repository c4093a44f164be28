// The editorial method's walk-through.

import type { TableStep } from "../../../core/generated/all.js";
import type { Area, Sketch } from "../../../draw/sketch.js";
import type { Narration } from "../../../player/figure.js";
import type { SceneContext } from "../../../player/problem.js";
import type { StepWords } from "../en.js";
import { TONES } from "../tones.js";
import { drawBranches, drawOutcomes } from "./branches.js";
import { drawCards } from "./cards.js";
import { type CellStep, cellName, chanceFormula, describeBranches, narrateCell, stateOf } from "./narration.js";
import { drawTable } from "./table.js";

/** Any cell, and the three that it reads: why the table is filled downwards and from the right. */
function drawStencil(sketch: Sketch, area: Area, words: StepWords): void {
  const [across, h] = [area.w / 4, Math.min(48, area.h / 4)];
  const upper = area.y + area.h / 2 - 1.45 * h;
  const lower = upper + 1.9 * h;
  const cell = (column: number, y: number): Area => ({ x: area.x + across * column + 4, y, w: across - 8, h });
  const [x, y] = [area.x + 1.5 * across, lower + h / 2];
  for (const [outcome, column] of [
    ["remembered", 0],
    ["lucky", 1],
    ["fresh", 3],
  ] as const) {
    const style = { stroke: TONES[outcome], quantity: outcome };
    const from = cell(column, column === 3 ? lower : upper);
    sketch.chip(`stencil${column}`, from, "✓", { ...style, fill: TONES[outcome], soft: true, size: 15 });
    if (column === 3) sketch.arrow(`stencil${column}`, [from.x - 3, y], [x + across / 2, y], style);
    else
      sketch.arrow(`stencil${column}`, [from.x + from.w / 2, upper + h + 3], [x + 20 * (column - 1), lower - 4], style);
  }
  sketch.chip("stencil", cell(1, lower), "?", { fill: TONES.E, quantity: "E", size: 15 });
  sketch.text("fewer", [area.x + 4, upper - 11], words.fewerCards, { fill: "muted", anchor: "start" });
  sketch.text("more", [area.x + area.w - 4, lower - 11], words.moreKnown, { fill: "muted", anchor: "end" });
}

export function tableScene(step: TableStep, sketch: Sketch, words: StepWords, context: SceneContext): Narration {
  if (step.kind === "idea" || step.kind === "outcome") {
    const { state } = step;
    const branch = step.kind === "outcome" ? state.branches[step.branch] : undefined;
    // The example is the end of a game on the reader's own board, where that is large enough.
    const { cards } = (context.trace.step(context.trace.length - 1) as CellStep).table;
    drawOutcomes(sketch, state, Math.max(cards, state.rest), words, branch?.outcome);
    return {
      why: branch ? words.outcome[branch.outcome] : words.idea(cards < state.rest),
      formula: branch ? chanceFormula(state, branch) : `${cellName(state)} = ?`,
      description: describeBranches(state, words),
      line: branch?.outcome ?? "state",
    };
  }

  const [left, right] = sketch.panes(sketch.width < 640 ? 0.55 : 0.48, 0.52);
  const top = sketch.narrow ? 60 : 116;
  const below = { ...left, y: top, h: left.h - top };
  drawCards(sketch, { ...left, h: top }, stateOf(step), step.table.cards, words);
  drawTable(sketch, right, step, words, context);
  if (step.kind === "base") drawStencil(sketch, below, words);
  else drawBranches(sketch, below, step.state, words, true);
  return narrateCell(step, words);
}
