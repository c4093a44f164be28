// The table: whole while it is small, else a heat map and a window around the current cell.

import { textWidth } from "../../../draw/measure.js";
import { type Area, centre, type Point, type Sketch } from "../../../draw/sketch.js";
import { real } from "../../../language/numbers.js";
import type { SceneContext } from "../../../player/problem.js";
import type { StepWords } from "../en.js";
import { TONES } from "../tones.js";
import { drawHeatMap } from "./heat-map.js";
import { type CellStep, stateOf } from "./narration.js";
import { equalTo } from "./signs.js";

const SMALL = { size: 11.5, fill: "muted" } as const;

/** The whole table in a square, with a ring on the current cell. */
export function drawMap(sketch: Sketch, map: Area, step: CellStep, words: StepWords, context: SceneContext): void {
  const { rest, known } = stateOf(step);
  const across = (count: number): number => (map.w * (count + 0.5)) / (step.table.cards / 2 + 1);
  const here: Point = [map.x + across(known), map.y + across(rest / 2)];
  drawHeatMap(sketch, map, context);
  sketch.dot("here", here, 5, { stroke: "paper", weight: 5 });
  sketch.dot("here.ring", here, 5, { stroke: "ink", weight: 2 });
  for (const [line, text] of map.w > 150 ? words.heatMap.entries() : [])
    sketch.text(`map${line}`, [map.x + map.w - 16, map.y + 6 + 15 * line], text, { ...SMALL, anchor: "end" });
}

/** With `asButtons` the cells answer to the keyboard too, for a picture that has no step controls. */
export function drawTable(
  sketch: Sketch,
  area: Area,
  step: CellStep,
  words: StepWords,
  context: SceneContext,
  asButtons = false,
): void {
  if (step.table.whole) {
    drawCells(sketch, area, step, words, asButtons);
    return;
  }
  const isBeside = area.w > 1.3 * area.h;
  const side = isBeside ? Math.min(area.h - 8, area.w * 0.38, area.w - 226) : Math.min(area.w - 12, area.h - 186);
  const map = { x: area.x + 6, y: area.y + (isBeside ? (area.h - side) / 2 : 8), w: side, h: side };
  if (!isBeside) map.x = area.x + (area.w - side) / 2;
  drawMap(sketch, map, step, words, context);
  const others = isBeside
    ? { ...area, x: area.x + side + 8, w: area.w - side - 8 }
    : { ...area, y: map.y + side + 10, h: area.h - side - 18 };
  drawCells(sketch, others, step, words, asButtons);
}

/** The whole table, or the window around the current cell. */
export function drawCells(sketch: Sketch, area: Area, step: CellStep, words: StepWords, asButtons = false): void {
  const [{ cells, whole }, state] = [step.table, stateOf(step)];
  const rows = [...new Set(cells.map(({ rest }) => rest))];
  const first = Math.min(...cells.map(({ known }) => known));
  const columns = whole ? rows.length : 4;
  const [margin, head, foot] = [40, 30, 7];
  const pitchX = Math.min(120, (area.w - margin) / columns);
  const pitchY = Math.min(90, 1.3 * pitchX, (area.h - head - foot) / rows.length);
  const [gapX, gapY] = [
    pitchX > (asButtons ? 54 : 66) ? pitchX / 8 : 3,
    Math.max(pitchY < 30 ? 5 : 11, pitchY * 0.36 - 3),
  ];
  const left = area.x + margin + (area.w - margin - pitchX * columns) / 2;
  const top = area.y + head + (area.h - head - foot - pitchY * rows.length) / 2;
  const place = (rest: number, known: number): Area => ({
    x: left + (known - first) * pitchX + gapX / 2,
    y: top + rows.indexOf(rest) * pitchY + gapY / 2,
    w: pitchX - gapX,
    h: pitchY - gapY,
  });

  const heading = { ...SMALL, size: pitchX > 70 ? 13 : 11.5 };
  const known = { ...heading, fill: TONES.known, quantity: "known" } as const;
  sketch.text("across", [left + (pitchX * columns) / 2, top - 22], `${words.known} →`, { ...known, bold: true });
  sketch.text("down", [left - 2, top - 6], words.cardsLeft, { ...SMALL, anchor: "end", bold: true });
  for (let column = first; column < first + columns; column += 1)
    sketch.text(`column${column}`, [centre(place(0, column))[0], top - 6], column, known);
  for (const rest of rows) {
    const style = { ...(rest < 1000 ? heading : SMALL), anchor: "end" } as const;
    sketch.text(`row${rest}`, [left - 2, centre(place(rest, 0))[1]], rest, style);
  }

  const [room, usual] = [pitchX - gapX - 6, Math.max(11, Math.min(18, pitchX / 4.7, pitchY / 2.4))];
  // A walk-through has each value three times, so its cells take the formula's six figures if they can.
  const sizeForSix = room / textWidth("0.00000", 1, true);
  const hasSix = !asButtons && sizeForSix >= 11;
  const size = hasSix ? Math.min(usual, sizeForSix) : usual;
  const figures = hasSix ? 6 : Math.min(5, Math.floor(room / textWidth("0", size, true) - 0.5));
  for (const { rest, known, value, step } of cells) {
    const isCurrent = rest === state.rest && known === state.known;
    const read = state.branches.find((branch) => branch.rest === rest && branch.known === known)?.outcome;
    const look = isCurrent
      ? ({ fill: TONES.E, quantity: "E" } as const)
      : read
        ? ({ fill: TONES[read], soft: true, stroke: TONES[read], quantity: read } as const)
        : ({ fill: value === null ? undefined : "panel", stroke: "line", bold: false } as const);
    const [key, at] = [`cell${rest}.${known}`, place(rest, known)];
    const text = value === null ? "" : real(value, Math.max(2, figures));
    sketch.chip(key, at, text, { ...look, size, ...(text.length > 4 && pitchX < 50 && { bold: false }) });
    const label = `E(${rest}, ${known})${value === null ? "" : ` ${equalTo(value, Math.max(2, figures))}`}`;
    // A press moves the window, so a double click is known by its place there and not by its cell.
    sketch.target(
      `place${rows.indexOf(rest)}.${known - first}`,
      { x: at.x - gapX / 2, y: at.y - gapY / 2, w: pitchX, h: pitchY },
      { action: { step }, quantity: isCurrent ? "E" : read, ...(asButtons && { label, pressed: isCurrent }) },
    );
  }

  // The first step shows the order in which the rest is filled.
  for (const rest of step.kind === "base" ? rows.slice(1) : []) {
    const [from, to] = [centre(place(rest, rest / 2)), centre(place(rest, 0))];
    sketch.arrow(`order${rest}`, from, to, { stroke: TONES.E, quantity: "E" });
  }

  const to = place(state.rest, state.known);
  for (const { outcome, rest, known } of state.branches) {
    const from = place(rest, known);
    const style = { stroke: TONES[outcome], quantity: outcome };
    const [low, under] = [from.y + from.h, to.y + to.h];
    const share = { remembered: 0.04, lucky: 0.36, deferred: 0.7, fresh: 0.7 }[outcome];
    const x = to.x + to.w * share;
    if (outcome === "fresh") sketch.arrow(outcome, [from.x + from.w / 2, under], [x, under + 2], style, gapY / 2 + 2);
    else sketch.arrow(outcome, [outcome === "remembered" ? from.x + from.w - 6 : x, low], [x, to.y - 1], style);
  }
}
