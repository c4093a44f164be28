// What turns S(k) into S(2k)? The reply's copies of S(k) are laid under the terms that they should make.

import { CAPTION, Sketch, upTo } from "../../../draw/sketch.js";
import { raised } from "../../../language/numbers.js";
import type { Kind } from "./kind.js";

const CELL = 30;
const ROW = CELL + 24;

const powerOfR = (exponent: number): string => ["1", "r"][exponent] ?? `r${raised(exponent)}`;

/** A sum of powers of r, in which 1 + 1 is written as 2. */
function factor(exponents: number[]): string {
  return exponents.every((exponent) => exponent === 0) ? String(exponents.length) : exponents.map(powerOfR).join(" + ");
}

export const doubling: Kind<"doubling"> = ({ facts: { k }, chosen, replies }, width, { doubling: words }) => {
  const sketch = new Sketch(width, 3 * ROW);
  const pitch = Math.min(64, width / (2 * k));
  const left = (width - 2 * k * pitch) / 2;
  const drawRow = (row: number, name: string, from: number, count: number, fill: "muted" | "blue" | "orange"): void => {
    sketch.text(`name${row}`, [left + from * pitch + 1, row * ROW + 10], name, { ...CAPTION, size: 13, fill });
    for (const index of upTo(count)) {
      const cell = { x: left + (from + index) * pitch + 1, y: row * ROW + 21, w: pitch - 2, h: CELL };
      sketch.chip(`term${row}.${index}`, cell, powerOfR(from + index), { fill, soft: row === 0, size: 15 }, 4);
    }
  };
  drawRow(0, `S(${2 * k})`, 0, 2 * k, "muted");
  for (const [index, exponent] of (chosen?.value ?? [0]).entries()) {
    const name = chosen ? `S(${k}) × ${powerOfR(exponent)}` : `S(${k})`;
    drawRow(index + 1, name, exponent, k, index === 0 ? "blue" : "orange");
  }
  return {
    sketch,
    prompt: words.prompt(k),
    description: words.description(k),
    labels: replies.map(factor),
    explanation: chosen && words.reasons(k, powerOfR(k))[chosen.reason],
  };
};
