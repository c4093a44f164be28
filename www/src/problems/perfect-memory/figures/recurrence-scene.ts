// The fast method's walk-through.

import { callCore } from "../../../core/api.js";
import type { CurvePoint, RecurrenceStep } from "../../../core/generated/all.js";
import { sizeToFit, textWidth } from "../../../draw/measure.js";
import { axes } from "../../../draw/plot.js";
import { type Area, type Sketch, upTo } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { real, whole } from "../../../language/numbers.js";
import type { Narration } from "../../../player/figure.js";
import type { StepWords } from "../en.js";
import { TONES } from "../tones.js";
import { drawCurve } from "./curve.js";
import { drawTree } from "./tree.js";

const ROLES = ["E", "last", "before"] as const;

/** The curve so far, with the values that this step is about picked out. */
function drawProgress(sketch: Sketch, area: Area, { kind, curve }: RecurrenceStep, words: StepWords): void {
  const top = Math.max(2, curve.at(-1)?.pairs ?? 0);
  const place = drawCurve(sketch, area, curve, top, words, kind === "line" || kind === "answer");
  for (const [age, role] of [...ROLES.slice(0, kind === "term" ? 3 : 1).entries()].reverse()) {
    const { pairs = 0, value = 0 } = curve.at(-1 - age) ?? {};
    sketch.dot(`${role}.point`, place(pairs, value), 7, { fill: TONES[role], quantity: role, stroke: "paper" });
  }
}

/** The editorial's table, of which only the first column is wanted. */
function drawColumn(sketch: Sketch, area: Area, words: StepWords): void {
  const rows = 7;
  const [across, down] = [Math.min(46, area.w / rows), Math.min(46, (area.h - 24) / rows)];
  const [x, y] = [area.x + (area.w - rows * across) / 2, area.y + 22 + (area.h - 24 - rows * down) / 2];
  for (const row of upTo(rows)) {
    for (const column of upTo(row + 1)) {
      const cell = { x: x + column * across, y: y + row * down, w: across - 3, h: down - 3 };
      sketch.box(
        `cell${row}.${column}`,
        cell,
        column === 0 ? { fill: "blue", quantity: "E" } : { stroke: "muted", dashed: true, opacity: 0.6 },
      );
    }
  }
  sketch.text("wanted", [x, y - 12], words.wanted, { fill: "blue", bold: true, anchor: "start", quantity: "E" });
  sketch.text("skipped", [x + rows * across, y + 1.4 * down], words.notNeeded, { fill: "muted", anchor: "end" });
}

/** The newest value under the two that it comes from. `shares` are their weights, and the constant. */
function drawFlow(sketch: Sketch, area: Area, curve: CurvePoint[], shares: number[]): void {
  const [w, h] = [Math.min(160, area.w / 2 - 7), sketch.narrow ? 44 : 66];
  const tall = Math.min(area.h - 2, 290);
  const [middle, top] = [area.x + area.w / 2, area.y + (area.h - tall) / 2];
  const [bottom, between] = [top + tall - h, top + tall / 2];
  const size = area.w > 300 ? 15 : 12;
  for (const [age, { pairs, value }] of curve.slice(-3).reverse().entries()) {
    const role = ROLES[age] ?? "E";
    const side = [0, 1, -1][age] ?? 0;
    const box = { x: middle - w / 2 + side * (w / 2 + 6), y: age === 0 ? bottom : top, w, h };
    const [x, style] = [box.x + w / 2, { fill: TONES[role], quantity: role }];
    sketch.box(`value${pairs}`, box, { ...style, soft: true, stroke: TONES[role] }, 8);
    sketch.text(`value${pairs}.name`, [x, box.y + 0.28 * h], `E(${pairs})`, { ...style, size });
    const large = sizeToFit("0.00000", w - 14, h / 2.8, true);
    sketch.text(`value${pairs}.text`, [x, box.y + 0.68 * h], real(value), { ...style, size: large, bold: true });
    if (age === 0) {
      const constant = `+ ${real(shares[2] ?? 0, 3)}`.replace("+ −", "− ");
      const half = textWidth(constant, size) / 2;
      // One that is too long to go beside the result goes between the arrows.
      const isBeside = 2 * half + 5 < (area.w - w) / 2;
      sketch.text("constant", isBeside ? [box.x + w + 5 + half, box.y + h / 2] : [middle, top + h + 12], constant, {
        size,
      });
      continue;
    }
    sketch.arrow(role, [x, top + h + 4], [middle + side * 16, bottom - 4], { stroke: TONES[role], quantity: role });
    const label = [middle + side * (w / 4 + 20), between + 6] as const;
    const anchor = side < 0 ? "end" : "start";
    sketch.text(`${role}.share`, label, `× ${real(shares[age - 1] ?? 0, 3)}`, { ...style, size, anchor });
  }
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
  const [plot, side] = sketch.panes(0.52, 0.54);
  const { curve } = step;
  const newest = curve.at(-1) ?? { pairs: 0, value: 0 };
  const description = words.describeCurve(newest.pairs, real(newest.value));
  const name = (pairs: number): string => mark("E", `E(${pairs})`);
  drawProgress(sketch, plot, step, words);
  switch (step.kind) {
    case "idea":
      drawColumn(sketch, side, words);
      return { why: words.fastIdea, formula: `${name(step.pairs)} = ?`, description, line: "idea" };
    case "start": {
      const tree = callCore("perfect-memory", (core) => core.outcomeTree([2, curve.length]));
      const h = Math.min(side.h, 260);
      if (tree) drawTree(sketch, { ...side, y: side.y + (side.h - h) / 2, h }, tree, words);
      return {
        why: words.start(curve.length),
        formula:
          curve.length === 1 ? `${name(1)} = 1` : `${name(2)} = 1/3×2 + 2/3×3 = ${mark("E", real(newest.value))}`,
        description,
        line: "start",
      };
    }
    case "term": {
      const { pairs, last, before, lastWeight, beforeWeight, constant, divisor, value } = step;
      drawFlow(sketch, side, curve, [lastWeight / divisor, beforeWeight / divisor, constant / divisor]);
      const weighed = (weight: number, role: string, value: number): string =>
        `${whole(weight)}\u00a0×\u00a0${mark(role, real(value))}`;
      const sum = `${weighed(lastWeight, "last", last)} + ${weighed(beforeWeight, "before", before)} + ${whole(constant)}`;
      return {
        why: pairs === 3 ? words.firstTerm : words.nextTerm(pairs, real(value - last, 5)),
        formula: `${name(pairs)} = (${sum}) / ${whole(divisor)} = ${mark("E", real(value))}`.replaceAll("+ −", "− "),
        description,
        line: "term",
      };
    }
    case "line": {
      drawGap(sketch, side, curve, words);
      const formula = `${real(step.slope, 7)}×${whole(step.pairs)} − ${real(-step.intercept)} = ${mark("line", real(step.line))}`;
      return { why: words.line, formula, description, line: "line" };
    }
    case "answer": {
      drawGap(sketch, side, curve, words);
      const answer = real(step.answer, 11);
      const why = words.fastAnswer(step.pairs, answer, step.byLine);
      return {
        why,
        formula: `${name(step.pairs)} = ${mark("E", answer)}`,
        description,
        line: step.byLine ? "line" : "answer",
      };
    }
  }
}
