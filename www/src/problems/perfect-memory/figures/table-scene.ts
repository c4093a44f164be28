// The editorial method's walk-through. A phone shows one picture, and a wider stage two.

import type { TableStep } from "../../../core/generated/all.js";
import { sizeToFit } from "../../../draw/measure.js";
import type { Area, Sketch } from "../../../draw/sketch.js";
import type { Narration } from "../../../player/figure.js";
import type { SceneContext } from "../../../player/problem.js";
import type { StepWords } from "../en.js";
import { TONES } from "../tones.js";
import { drawBranches } from "./branches.js";
import { drawCards } from "./cards.js";
import { type CellStep, cellName, chanceFormula, describeBranches, narrateCell, sumOf } from "./narration.js";
import { drawCells, drawMap, drawTable } from "./table.js";
import { drawState, drawTurn } from "./turn.js";

/** With more cards than this, a cell's working is too long for a phone's formula, and becomes its picture. */
const MOST_IN_FORMULA = 16;

/** Any cell, and the three that it reads: why the table is filled downwards and from the right. */
function drawStencil(sketch: Sketch, area: Area, words: StepWords): void {
  const [across, h] = [area.w / 4, Math.min(64, area.h / 4)];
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

/** A wider page sets its formulas larger. */
function formulaWidth({ narrow, width }: Sketch): number {
  return narrow ? width : 0.88 * width;
}

/** A cell as the sum over its outcomes, with its values written as the formula writes them. */
function drawSum(sketch: Sketch, area: Area, { state, value }: CellStep & { kind: "cell" }, words: StepWords): void {
  const { figures } = sumOf(state, value, formulaWidth(sketch));
  const heading = `E(${state.rest}, ${state.known}) = ${words.sum}`;
  const style = { fill: TONES.E, quantity: "E", anchor: "start", size: sizeToFit(heading, area.w - 4, 15) } as const;
  sketch.text("sum", [area.x + 1, area.y + 12], heading, style);
  drawBranches(sketch, { ...area, y: area.y + 26, h: area.h - 26 }, state, words, figures);
}

/** The filled table of a large board, with its answer in the corner. */
function drawFilled(sketch: Sketch, step: CellStep, words: StepWords, context: SceneContext): void {
  const side = Math.min(sketch.width - 40, sketch.height - 38);
  const map = { x: (sketch.width - side) / 2, y: 8, w: side, h: side };
  drawMap(sketch, map, step, words, context);
  const under = map.y + side + 18;
  const style = { bold: true, size: 14 } as const;
  const name = `E(${step.table.cards}, 0)`;
  sketch.text("corner", [map.x - 6, under], name, { ...style, fill: TONES.E, quantity: "E", anchor: "start" });
  const known = { fill: TONES.known, quantity: "known", anchor: "end" } as const;
  sketch.text("across", [map.x + side, under], `${words.known} →`, { ...known, size: 12, bold: true });
}

function drawOnPhone(sketch: Sketch, step: CellStep, words: StepWords, context: SceneContext): void {
  const { area } = sketch;
  if (step.kind === "base" || step.table.cards <= MOST_IN_FORMULA) drawCells(sketch, area, step, words);
  else if (step.kind === "cell") drawSum(sketch, area, step, words);
  else drawFilled(sketch, step, words, context);
}

function drawBeside(sketch: Sketch, step: CellStep, words: StepWords, context: SceneContext): void {
  const [left, right] = sketch.panes(sketch.width < 640 ? 0.55 : 0.48, 1);
  const { cards } = step.table;
  if (step.kind === "base") drawStencil(sketch, left, words);
  else if (step.kind === "answer") drawState(sketch, left, step.state, cards, words);
  else {
    const top = 100;
    drawCards(sketch, { ...left, h: top }, step.state, cards, words);
    drawSum(sketch, { ...left, y: top, h: left.h - top }, step, words);
  }
  drawTable(sketch, right, step, words, context);
}

export function tableScene(step: TableStep, sketch: Sketch, words: StepWords, context: SceneContext): Narration {
  if (step.kind !== "idea" && step.kind !== "outcome") {
    (sketch.narrow ? drawOnPhone : drawBeside)(sketch, step, words, context);
    return narrateCell(step, words, formulaWidth(sketch));
  }
  const { state } = step;
  const branch = step.kind === "outcome" ? state.branches[step.branch] : undefined;
  // The example is the end of a game on the reader's own board, where that is large enough.
  const own = (context.trace.step(context.trace.length - 1) as CellStep).table.cards;
  const cards = Math.max(own, state.rest);
  if (!branch) drawState(sketch, sketch.area, state, cards, words);
  else if (sketch.width < 640) drawTurn(sketch, sketch.area, state, branch, cards, words);
  else {
    const [left, right] = sketch.panes(0.53, 1);
    drawTurn(sketch, left, state, branch, cards, words);
    drawBranches(sketch, { ...right, y: 30, h: right.h - 60 }, state, words, undefined, branch.outcome);
  }
  return {
    why: branch ? words.outcome[branch.outcome] : words.idea(own < state.rest),
    formula: branch ? chanceFormula(state, branch) : `${cellName(state)} = ?`,
    description: describeBranches(state, words),
    line: branch?.outcome ?? "state",
  };
}
