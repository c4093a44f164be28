// The expected turns against the pairs, between the luckiest game and the unluckiest.

import type { CurvePoint } from "../../../core/generated/all.js";
import { axes, type Projection } from "../../../draw/plot.js";
import type { Area, Sketch } from "../../../draw/sketch.js";
import type { StepWords } from "../en.js";
import { TONES } from "../tones.js";

/** Plots `curve`, with room for `top` pairs. It returns where a point goes. */
export function drawCurve(
  sketch: Sketch,
  area: Area,
  curve: CurvePoint[],
  top: number,
  words: StepWords,
  withLine: boolean,
): Projection {
  const across = { from: 0, to: top, label: words.pairs, whole: true };
  const up = { from: 0, to: 2 * top - 1, label: words.expected, whole: true };
  const place = axes(sketch, "curve", { ...area, w: area.w - 6 }, across, up);
  sketch.path("luck", `M${[place(1, 1), place(top, top), place(top, up.to)].join("L")}Z`, {
    fill: TONES.E,
    soft: true,
  });
  const [right, floor] = place(top, 0);
  sketch.text("luck", [right, floor - 9], words.luck, { size: 11.5, fill: "muted", anchor: "end" });
  if (withLine) {
    const line = curve.map(({ pairs, line }) => place(pairs, line));
    sketch.line("line", line, { stroke: TONES.line, weight: 2, quantity: "line" });
  }
  for (const [index, { pairs, value }] of curve.entries()) {
    const radius = curve.length > 24 ? 2.5 : 4.5;
    sketch.dot(`point${index}`, place(pairs, value), radius, { fill: TONES.E, quantity: "E" });
  }
  return place;
}
