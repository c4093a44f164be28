// The fast method's walk-through. A phone shows one picture, and a wider stage has the curve beside it.

import { callCore } from "../../../core/api.js";
import type { CurvePoint, RecurrenceStep } from "../../../core/generated/all.js";
import { textWidth } from "../../../draw/measure.js";
import { axes } from "../../../draw/plot.js";
import { type Area, centre, type Point, type Sketch, upTo } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { real, whole } from "../../../language/numbers.js";
import type { Narration } from "../../../player/figure.js";
import type { StepWords } from "../en.js";
import { TONES } from "../tones.js";
import { drawCurve } from "./curve.js";
import { drawFlow, termFormula } from "./flow.js";
import { equalTo, isExact, signOf } from "./signs.js";
import { drawTree } from "./tree.js";

const ROLES = ["E", "last", "before"] as const;
/** From this many pairs on, the solver adds this many terms of a series to the line, as solve/fast.rs has it. */
const [SERIES_FROM, SERIES_TERMS] = [32, 8];

/** The curve so far, with the values that this step is about picked out. */
function drawProgress(sketch: Sketch, area: Area, step: RecurrenceStep, words: StepWords): void {
  const { kind, curve } = step;
  const top = Math.max(2, curve.at(-1)?.pairs ?? 0);
  // The first step only asks, so it plots no value.
  const known = kind === "idea" ? [] : curve;
  const place = drawCurve(sketch, area, known, top, words, kind === "line" || kind === "answer");
  for (const [age, role] of [...ROLES.slice(0, kind === "term" ? 3 : kind === "idea" ? 0 : 1).entries()].reverse()) {
    const { pairs = 0, value = 0 } = curve.at(-1 - age) ?? {};
    sketch.dot(`${role}.point`, place(pairs, value), 7, { fill: TONES[role], quantity: role, stroke: "paper" });
  }
  // A label stands just outside the shading, whose upper edge is 2n − 1.
  const label = (text: string, [pairs, value]: Point, quantity: "E" | "line"): void => {
    const [[x, y], [edge]] = [place(pairs, value), place((value + 1) / 2, value)];
    const w = textWidth(text, 14, true);
    const start = Math.max(edge - 18, place(0, 0)[0] + w + 4);
    // Or a line of the grid may strike it through.
    sketch.box("reading", { x: start - w, y: y - 8, w: w + 3, h: 16 }, { fill: "paper" });
    sketch.line(
      "leader",
      [
        [start + 5, y],
        [x - 8, y],
      ],
      { stroke: TONES[quantity], dashed: true, quantity },
    );
    sketch.text("reading", [start, y], text, { anchor: "end", size: 14, bold: true, fill: TONES[quantity], quantity });
  };
  const [middle, newest] = [curve[Math.floor(curve.length / 2)], curve.at(-1)];
  if (kind === "line" && middle) label(words.theLine, [middle.pairs, middle.line], "line");
  if (step.kind === "idea" && step.pairs === newest?.pairs) {
    const { pairs } = step;
    const range = [place(pairs, pairs), place(pairs, 2 * pairs - 1)];
    sketch.line("range", range, { stroke: TONES.E, weight: 3, quantity: "E" });
    label(`E(${pairs}) = ?`, [pairs, (3 * pairs - 1) / 2], "E");
  }
  if (step.kind === "answer" && step.pairs === newest?.pairs)
    label(`E(${step.pairs}) ${equalTo(step.answer)}`, [step.pairs, step.answer], "E");
}

/** The editorial's table, of which only the first column is wanted, down to the row for `pairs`. */
function drawColumn(sketch: Sketch, area: Area, pairs: number, words: StepWords): void {
  const rows = Math.max(4, Math.min(6, pairs));
  const first = Math.max(72, textWidth(`E(${pairs})`, 14, true) + 16);
  const [across, down] = [Math.min(80, (area.w - first - 2) / rows), (area.h - 28) / rows];
  const [x, y] = [area.x + (area.w - first - rows * across) / 2 + 2, area.y + 26];
  for (const row of upTo(rows)) {
    const isSkipped = pairs > rows && row === rows - 2;
    const count = pairs > rows && row === rows - 1 ? pairs : row + 1;
    const cell = { x, y: y + row * down, w: first - 5, h: down - 5 };
    if (isSkipped) sketch.text("skip", centre(cell), "…", { fill: TONES.E, size: 18, bold: true });
    else
      sketch.chip(`value${count}`, cell, `E(${count})`, {
        fill: TONES.E,
        soft: count !== pairs,
        quantity: "E",
        size: 14,
      });
    for (const column of upTo(isSkipped ? 0 : row + 1)) {
      const other = { ...cell, x: x + first + column * across, w: across - 5 };
      sketch.box(`cell${row}.${column}`, other, { stroke: "muted", dashed: true, opacity: 0.6 });
    }
  }
  sketch.text("wanted", [x, y - 14], words.wanted, { fill: TONES.E, bold: true, anchor: "start", quantity: "E" });
  sketch.text("skipped", [x + first + rows * across - 5, y - 14], words.notNeeded, { fill: "muted", anchor: "end" });
}

function drawGap(sketch: Sketch, area: Area, curve: CurvePoint[], words: StepWords): void {
  // On a long curve the first gap would flatten all the others.
  const gaps = curve
    .slice((curve.at(-1)?.pairs ?? 0) > 48 ? 1 : 0)
    .map(({ pairs, value, line }) => [pairs, value - line] as const);
  const heights = gaps.map(([, gap]) => gap);
  const across = { from: 0, to: Math.max(2, curve.at(-1)?.pairs ?? 0), label: words.pairs, whole: true };
  const place = axes(sketch, "gap", { ...area, x: area.x + 6, w: area.w - 12 }, across, {
    from: Math.min(...heights, 0),
    to: Math.max(...heights, -0.2 * Math.min(...heights)),
    label: words.gap,
  });
  sketch.line("zero", [place(0, 0), place(across.to, 0)], { stroke: "purple", weight: 2, quantity: "line" });
  for (const [pairs, gap] of gaps)
    sketch.dot(`gap${pairs}`, place(pairs, gap), gaps.length > 24 ? 2.5 : 4, { fill: "blue", quantity: "E" });
}

export function recurrenceScene(step: RecurrenceStep, sketch: Sketch, words: StepWords): Narration {
  const [plot, side] = sketch.narrow ? [undefined, sketch.area] : sketch.panes(0.48, 1);
  const { curve } = step;
  const newest = curve.at(-1) ?? { pairs: 0, value: 0 };
  const description =
    step.kind === "idea" ? words.describeColumn(step.pairs) : words.describeCurve(newest.pairs, real(newest.value));
  const name = (pairs: number): string => mark("E", `E(${pairs})`);
  // An answer that owes nothing to the gap needs only the curve.
  const isAlone =
    step.kind === "answer" ? step.pairs < SERIES_FROM || (!plot && !step.byLine) : step.kind === "line" && !plot;
  const curveArea = isAlone ? sketch.area : plot;
  if (curveArea) drawProgress(sketch, curveArea, step, words);
  switch (step.kind) {
    case "idea":
      drawColumn(sketch, side, step.pairs, words);
      return { why: words.fastIdea, formula: `${name(step.pairs)} = ?`, description, line: "idea" };
    case "start": {
      const tree = callCore("perfect-memory", (core) => core.outcomeTree([2, curve.length]));
      const h = Math.min(side.h, 290);
      if (tree) drawTree(sketch, { ...side, y: side.y + (side.h - h) / 2, h }, tree, words);
      return {
        why: words.start(curve.length),
        formula:
          curve.length === 1 ? `${name(1)} = 1` : `${name(2)} = 1/3×2 + 2/3×3 = 8/3 ≈ ${mark("E", real(newest.value))}`,
        description,
        line: "start",
      };
    }
    case "term": {
      drawFlow(sketch, side, step, words);
      const why = step.pairs === 3 ? words.firstTerm : words.nextTerm(step.pairs, real(step.value - step.last, 5));
      return { why, formula: termFormula(step), description, line: "term" };
    }
    case "line": {
      if (!isAlone) drawGap(sketch, side, curve, words);
      const formula = `${real(step.slope, 7)}×${whole(step.pairs)} − ${real(-step.intercept)} ≈ ${mark("line", real(step.line))}`;
      return { why: words.line, formula, description, line: "line" };
    }
    case "answer": {
      const { pairs, byLine } = step;
      if (!isAlone) drawGap(sketch, side, curve, words);
      const answer = real(step.answer, 11);
      const why = byLine
        ? words.byLine(pairs, answer, SERIES_TERMS)
        : pairs < SERIES_FROM
          ? words.byRecurrence(pairs, answer)
          : words.bySeries(pairs, answer, SERIES_FROM, SERIES_TERMS);
      const formula = `${name(pairs)} ${signOf(isExact(step.answer))} ${mark("E", answer)}`;
      return { why, formula, description, line: byLine ? "line" : "answer" };
    }
  }
}
