// The numbers that the pictures are drawn from, and how they are written.

import { callCore, solve } from "../../../core/api.js";
import type { Convergence, DigitTable, PartialSum, Scientific, Series } from "../../../core/generated/all.js";
import { mark } from "../../../language/marks.js";
import { real, tiny, whole } from "../../../language/numbers.js";

export type Division = Pick<Series, "a" | "b" | "terms">;

export function convergenceOf({ a, b, terms }: Division): Convergence {
  return callCore("approximate-division", (core) => core.convergence({ a, b, terms }));
}

export function digitTableOf({ a, b, terms }: Division, first: number, last: number, columns: number): DigitTable {
  return callCore("approximate-division", (core) => core.digitTable({ a, b, terms }, first, last, columns));
}

/** The sum of the first `terms` terms, which must be among those followed. */
export function after({ sums }: Convergence, terms: number): PartialSum {
  return sums[terms - 1] as PartialSum;
}

/** Why no gap is left after the first term, if none is. Every sentence about a gap asks this first. */
export function exactness({ a, c }: Series): "zero" | "power" | undefined {
  return a === 0 ? "zero" : c === 0 ? "power" : undefined;
}

type Real = number | Scientific;

function write(value: Real, figures: number): string {
  return typeof value === "number" ? real(value, figures) : tiny(value, figures);
}

/** A number for a sentence or a label. It follows "≈" if it is rounded. */
export function about(value: Real, figures = 4): string {
  return `${equals([value, figures]) === "=" ? "" : "≈ "}${write(value, figures)}`;
}

/** A name and its value, as `about` writes it. */
export function equation(name: string, value: string): string {
  return `${name} ${value.startsWith("≈") ? "" : "= "}${value}`;
}

/** r is always below a half, so it gets as many figures as it takes to look so. */
function ratioFigures(ratio: number, least: number): number {
  let needed = least;
  while (Number(ratio.toPrecision(needed)) >= 0.5) needed += 1;
  return needed;
}

export function ratioText({ ratio }: Series, figures = 4): string {
  return real(ratio, ratioFigures(ratio, figures));
}

export function aboutRatio({ ratio }: Series): string {
  return about(ratio, ratioFigures(ratio, 4));
}

/** r^`terms`, the relative error. After one term it is r, and is written as r is. */
export function relativeText(convergence: Convergence, terms: number, figures = 4): string {
  return terms === 1 ? ratioText(convergence.series, figures) : tiny(after(convergence, terms).power, figures);
}

export function aboutRelative(convergence: Convergence, terms: number): string {
  return terms === 1 ? aboutRatio(convergence.series) : about(after(convergence, terms).power);
}

/** The figures that take term `number` as far as a sum's ninth, so that it is not rounded where the sums are exact. */
export function termFigures(convergence: Convergence, number: number): number {
  const fall = after(convergence, 1).term.exponent - after(convergence, number).term.exponent;
  return Math.max(6, Math.min(9, 9 - fall));
}

export const answerFigures = (answer: number): number => (answer < 1e-4 ? 9 : 11);

/** The answer as the head and the last step both write it. */
export function answerText(answer: number): string {
  return real(answer, answerFigures(answer));
}

/** The same for a sentence. A sum that falls short is rounded, even where a double cannot tell it from a/b. */
export function aboutAnswer(series: Series, answer: number): string {
  const text = about(answer, answerFigures(answer));
  return !exactness(series) && text === real(series.quotient, 15) ? `≈ ${text}` : text;
}

/** The sign of a formula, whose numbers are each written to so many figures. It is "=" only if none loses any. */
export function equals(...written: [value: Real, figures: number][]): string {
  return written.every(([value, figures]) => write(value, figures) === write(value, 15)) ? "=" : "≈";
}

/** The terms written out, and their sum. */
export function sumFormula({ convergence, terms }: { convergence: Convergence; terms: number }): string {
  const { a, b } = convergence.series;
  const term = (number: number): string =>
    mark(number === terms ? "term" : "total", tiny(after(convergence, number).term, 6));
  const parts = terms <= 3 ? [1, 2, 3].slice(0, terms).map(term) : [term(1), term(2), "…", term(terms)];
  const { answer } = solve("approximate-division", { a, b, terms });
  const sign = equals([after(convergence, 1).term, 6], [after(convergence, terms).term, 6], [answer, 6]);
  if (terms === 1) return `${whole(a)}/${mark("t", whole(convergence.series.t))} ${sign} ${parts[0]}`;
  return `${parts.join(" + ")} ${sign} ${mark("total", real(answer))}`;
}
