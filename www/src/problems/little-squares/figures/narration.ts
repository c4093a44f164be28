// Phrases that the walk-throughs, the figures and the questions share.

import { mark } from "../../../language/marks.js";
import type { StepWords } from "../en.js";

export function valuesSeen(options: readonly { value: number }[]): string {
  const values = [...new Set(options.map(({ value }) => value))].sort((a, b) => a - b);
  return `{${mark("seen", values.join(", "))}}`;
}

export function xorOf(values: readonly number[], total: number, changed?: number): string {
  const terms = values.map((value, strip) => mark(strip === changed ? "move" : "value", value));
  return `${values.length > 1 ? terms.join(" ⊕ ") : "XOR"} = ${mark("total", total)}`;
}

export function describeBoard(rows: readonly string[], values: readonly number[], words: StepWords): string {
  return words.describeBoard(rows.map(words.describeRow).join("; "), values.join(", "));
}
