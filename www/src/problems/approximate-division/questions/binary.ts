// The questions about binary digits.

import type { Quotient } from "../../../core/generated/all.js";
import { Sketch } from "../../../draw/sketch.js";
import { raised, real, whole } from "../../../language/numbers.js";
import { sketchOverflow } from "../figures/overflow.js";
import { exponentOf } from "../figures/powers.js";
import { drawShift, MOST_DIGITS, SHIFT_HEIGHT } from "../figures/shift.js";
import { convergenceOf } from "../figures/sums.js";
import type { Kind } from "./kind.js";

const OVERFLOW_ROWS = 3;

export const shift: Kind<"shift"> = ({ facts, replies, chosen }, width, { shift: words, figures }) => {
  const { a, b } = facts;
  const valueIn = ({ top, bottom }: Quotient): number => top / bottom;
  const value = chosen ? valueIn(chosen.value) : 0;
  const drops = chosen?.reason === "dropped";
  const places = exponentOf(drops ? b : a / value);
  const sketch = new Sketch(width, SHIFT_HEIGHT);
  const moved = chosen && { places, drops, result: words.worth(real(value)) };
  drawShift(sketch, a, MOST_DIGITS, moved, figures);
  return {
    sketch,
    prompt: words.prompt(a, a.toString(2), b),
    description: words.description(a.toString(2)),
    labels: replies.map((reply) => valueIn(reply).toString(2)),
    explanation: chosen && words.reasons(b, Math.abs(places), value.toString(2), real(value))[chosen.reason],
  };
};

export const overflow: Kind<"overflow"> = ({ facts, replies, chosen }, width, { overflow: words, figures }) => {
  const { b, t, terms } = convergenceOf(facts).series;
  const [exponent, power] = [exponentOf(t), chosen?.value ?? 1];
  const name = (power: number): string => `t${raised(power)}`;
  return {
    sketch: sketchOverflow(width, exponent, Math.min(power, terms), OVERFLOW_ROWS, figures),
    prompt: words.prompt(whole(b), `${whole(t)} = 2${raised(exponent)}`),
    description: figures.describeOverflow,
    labels: replies.map(name),
    explanation: chosen && words.reasons(name(power), `2${raised(exponent * power)}`, exponent)[chosen.reason],
  };
};
