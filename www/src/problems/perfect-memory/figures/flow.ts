// One step of the recurrence, as a picture and as a formula with the same numbers.

import type { RecurrenceStep } from "../../../core/generated/all.js";
import { sizeToFit } from "../../../draw/measure.js";
import { type Area, centre, type Sketch } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { real, whole } from "../../../language/numbers.js";
import type { StepWords } from "../en.js";
import { TONES } from "../tones.js";
import { isExact, signOf } from "./signs.js";

type Term = Extract<RecurrenceStep, { kind: "term" }>;

/** From this divisor on, whole weights are too long to read, and are shown already divided. */
const LONG = 1e6;

function weightsOf({ pairs, lastWeight, beforeWeight, constant, divisor }: Term): [string, string, string, string?] {
  const share = (weight: number): string => real(weight / divisor);
  // The constant shrinks as the values grow, so it needs ever fewer figures.
  const small = real(constant / divisor, pairs < 30 ? 4 : 2);
  return divisor < LONG
    ? [whole(lastWeight), whole(beforeWeight), whole(constant), whole(divisor)]
    : [share(lastWeight), share(beforeWeight), small];
}

/** A negative factor goes in brackets. */
function factor(text: string): string {
  return text.startsWith("−") ? `(${text})` : text;
}

export function termFormula(step: Term): string {
  const { pairs, last, before, value } = step;
  const [a, b, c, d] = weightsOf(step);
  const [one, other] = d ? [`E(${pairs - 1})`, `E(${pairs - 2})`] : [real(last), real(before)];
  const sum = `${a}×${mark("last", one)} + ${b}×${mark("before", other)} + ${c}`.replaceAll("+ −", "− ");
  const working = d ? `= (${sum}) / ${factor(d)}` : `≈ ${sum}`;
  return `${mark("E", `E(${pairs})`)} ${working} ${signOf(isExact(value))} ${mark("E", real(value))}`;
}

/** The two values and the constant meet in one sum, from which the new value comes. */
export function drawFlow(sketch: Sketch, area: Area, step: Term, words: StepWords): void {
  const { pairs, last, before, value } = step;
  const [a, b, c, d] = weightsOf(step);
  const [w, h] = [Math.min(140, area.w / 3 - 6), area.h / 5];
  const [middle, top, bottom] = [centre(area)[0], area.y + 4, area.y + area.h - h - 6];
  const [plus, radius] = [top + 0.55 * area.h, 15];
  const size = area.w > 320 ? 14 : 12;
  const drawValue = (key: string, box: Area, name: string, text: string, role?: "E" | "last" | "before"): void => {
    const tone = role ? TONES[role] : "muted";
    const [[x], style] = [centre(box), { fill: tone, quantity: role }] as const;
    sketch.box(key, box, { ...style, soft: true, stroke: tone }, 8);
    sketch.text(`${key}.name`, [x, box.y + 0.28 * h], name, { ...style, size });
    const large = sizeToFit(text.padEnd(7, "0"), box.w - 12, h / 2.8, true);
    sketch.text(`${key}.text`, [x, box.y + 0.68 * h], text, { ...style, size: large, bold: true });
  };

  const inputs = [
    [`value${pairs - 1}`, `E(${pairs - 1})`, real(last), "last", a],
    [`value${pairs - 2}`, `E(${pairs - 2})`, real(before), "before", b],
    ["constant", words.constant, c],
  ] as const;
  for (const [index, [key, name, text, role, weight]] of inputs.entries()) {
    const side = index - 1;
    const x = middle + side * (w + 7);
    drawValue(key, { x: x - w / 2, y: top, w, h }, name, text, role);
    const [tone, level] = [role ? TONES[role] : "muted", top + h + 0.1 * area.h] as const;
    const line = { stroke: tone, quantity: role, weight: 1.75 } as const;
    sketch.line(
      `stem${index}`,
      [
        [x, top + h + 3],
        [x, level + (weight ? -11 : 12)],
      ],
      line,
    );
    if (weight)
      sketch.text(`weight${index}`, [x, level], `× ${factor(weight)}`, {
        fill: tone,
        quantity: role,
        size,
        bold: true,
      });
    const end = side === 0 ? ([middle, plus - radius - 3] as const) : ([middle + side * (radius + 4), plus] as const);
    sketch.arrow(`in${index}`, [x, level + 12], end, line, side * 14);
  }
  sketch.chip(
    "plus",
    { x: middle - radius, y: plus - radius, w: 2 * radius, h: 2 * radius },
    "+",
    { stroke: "ink", weight: 1.5, size: 18 },
    radius,
  );
  sketch.arrow("out", [middle, plus + radius + 3], [middle, bottom - 4], { stroke: TONES.E, quantity: "E" });
  const divided = { fill: TONES.E, quantity: "E", size, bold: true, anchor: "start" } as const;
  if (d) sketch.text("divisor", [middle + 12, (plus + radius + bottom) / 2], `÷ ${factor(d)}`, divided);
  drawValue(`value${pairs}`, { x: middle - 0.65 * w, y: bottom, w: 1.3 * w, h }, `E(${pairs})`, real(value), "E");
}
