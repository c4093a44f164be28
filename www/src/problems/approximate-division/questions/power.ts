// What is t? The reply is laid under b, with a mark at each power of two.

import { Sketch, upTo } from "../../../draw/sketch.js";
import { exponentOf } from "../figures/powers.js";
import { convergenceOf } from "../figures/sums.js";
import type { Kind } from "./kind.js";

const BAR = 30;

export const power: Kind<"power"> = ({ facts, replies, chosen }, width, { power: words }) => {
  const { b, t } = convergenceOf(facts).series;
  const sketch = new Sketch(width, 2 * BAR + 38);
  const at = (number: number): number => 1 + ((width - 16) * number) / (2 * t);
  const [lower, axis] = [BAR + 6, 2 * BAR + 14];
  sketch.chip("b", { x: 1, y: 0, w: at(b) - 1, h: BAR }, `b = ${b}`, { fill: "green", quantity: "b" });
  const look = { fill: "purple", quantity: "t" } as const;
  if (chosen)
    sketch.chip("t", { x: 1, y: lower, w: at(chosen.value) - 1, h: BAR }, chosen.value, {
      ...look,
      soft: !chosen.isRight,
    });
  else sketch.text("unknown", [4, lower + BAR / 2], "t = ?", { ...look, size: 15, bold: true, anchor: "start" });
  sketch.box("axis", { x: 1, y: axis, w: width - 2, h: 1 }, { fill: "muted" }, 0);
  for (const exponent of upTo(exponentOf(t) + 2)) {
    const x = at(2 ** exponent);
    sketch.box(`tick${exponent}`, { x: x - 0.5, y: axis - 4, w: 1, h: 9 }, { fill: "muted" }, 0);
    if (x > 26)
      sketch.text(`power${exponent}`, [x, axis + 15], chosen || 2 ** exponent < t / 2 ? 2 ** exponent : "?", {
        fill: "muted",
        size: 12,
      });
  }
  return {
    sketch,
    prompt: words.prompt(b),
    description: words.description(b),
    labels: replies.map(String),
    explanation: chosen && words.reasons(b, chosen.value)[chosen.reason],
  };
};
