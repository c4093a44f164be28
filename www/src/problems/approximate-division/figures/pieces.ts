// Terms closing the gap. The top bar is a/b, and each bar below magnifies the end of the one above.

import type { Convergence } from "../../../core/generated/all.js";
import { fitting, sizeToFit, textWidth } from "../../../draw/measure.js";
import { type Area, CAPTION, type Sketch, upTo } from "../../../draw/sketch.js";
import { raised } from "../../../language/numbers.js";
import type { StepWords } from "../en.js";
import { about, after, equation, exactness, termFigures } from "./sums.js";

const ABOVE = 24;
const BELOW = 24;
const GAP = { fill: "red", quantity: "gap" } as const;

interface Pieces {
  /** How many terms have been added. Rows beyond them show the terms to come. */
  terms: number;
  rows: number;
  /** The last term that there will be. No row is drawn beyond it. */
  last?: number;
  /** "symbols" names the terms by their formulas, and "sum" singles none of them out. */
  look?: "symbols" | "sum";
  /** A label for what the terms add up to, which is shown if there is room. */
  sum?: string;
}

/** The ways to write a term: in full if a formula has it so, and short. */
function valuesOf(convergence: Convergence, number: number): string[] {
  const { term } = after(convergence, number);
  const full = about(term, termFigures(convergence, number));
  return full.startsWith("≈") ? [about(term)] : [full, about(term)];
}

/** Returns the place of the gap that is left, if there is one. */
export function drawPieces(
  sketch: Sketch,
  area: Area,
  convergence: Convergence,
  { terms, rows, last = Infinity, look, sum }: Pieces,
  words: StepWords,
): Area | undefined {
  const { series } = convergence;
  const { x, w } = area;
  const exact = exactness(series);
  const h = Math.min(56, (0.58 * (area.h - ABOVE - BELOW)) / (rows - 0.42));
  const pitch = (area.h - ABOVE - BELOW - h) / (rows - 1);
  const top = area.y + (Math.max(0, rows - last) * pitch) / 2;
  /** Where the first `count` terms of a row end. */
  const end = (count: number): number => w * (1 - series.ratio ** count);
  const toneOf = (term: number) =>
    term === terms && look !== "sum"
      ? ({ fill: "orange", quantity: "term" } as const)
      : ({ fill: "blue", quantity: "total" } as const);
  const nameOf = (term: number, room: number): string => {
    const symbols = ["a/t", "a/t × r"][term - 1] ?? `a/t × r${raised(term - 1)}`;
    const values = look === "symbols" ? [symbols] : term > terms ? [] : valuesOf(convergence, term);
    const names = [...values.map((value) => equation(words.term(term), value)), ...values, words.term(term)];
    return fitting(names, room - 10, 12, true);
  };

  const heading = equation("a/b", about(series.quotient, 6));
  if (sum && textWidth(heading + sum, 14, true) + 12 < w)
    sketch.text("total", [x + w, top + 10], sum, { ...toneOf(0), size: 14, bold: true, anchor: "end" });
  sketch.text("whole", [x, top + 10], heading, {
    size: 14,
    bold: true,
    anchor: "start",
  });
  const firsts = upTo(rows).map((row) => (row === 0 ? 1 : row + 1 + Math.max(0, terms - rows)));
  let gapArea: Area | undefined;
  for (const [row, first] of firsts.entries()) {
    if (first > last) break;
    const y = top + ABOVE + row * pitch;
    const [bar, isAdded] = [{ x, y, w, h }, first <= terms];
    // A gap too thin to see still gets a sliver.
    const cut = exact ? w : Math.min(w - 3, end(1));
    if (row > 0 && !exact) {
      const [from, rise] = [Math.min(w - 3, end(first - (firsts[row - 1] ?? 0))), pitch - h];
      const funnel = `M${from},${-rise}H${w}V0H0C0,${-rise * 0.75} ${from},${-rise * 0.25} ${from},${-rise}Z`;
      sketch.path(`funnel${first}`, funnel, { fill: "muted", soft: true, opacity: isAdded ? 1 : 0.5 }, [x, y]);
      if (isAdded) sketch.text(`zoom${first}`, [x + w - 6, y - 10], words.magnified, { ...CAPTION, anchor: "end" });
    }
    if (first === terms) {
      const left = look === "symbols" ? `a/b × r${raised(terms)}` : about(after(convergence, terms).gap);
      const text = exact ? words.noGap : equation(words.gap, left);
      sketch.text("left", [x + w - 2, y + h + 13], text, { ...GAP, size: 14, anchor: "end", bold: true });
      if (!exact) gapArea = { ...bar, x: x + cut, w: w - cut };
    }

    const isZero = exact === "zero" || (exact && row > 0);
    const name = isZero ? equation(words.term(first), "0") : nameOf(first, cut);
    const size = sizeToFit(name, cut - 10, sketch.narrow ? 14 : 16, true);
    if (isZero || !isAdded) {
      const stroke = isAdded && first === terms && !look ? "orange" : "muted";
      if (!exact) sketch.box(`gap${first}`, bar, { stroke: "line" }, 6);
      sketch.chip(`term${first}`, { ...bar, w: cut }, name, { stroke, dashed: true, size, bold: isAdded });
      continue;
    }
    if (!exact) {
      const from = first === terms ? cut : end(terms + 1 - first);
      if (w - from > 2)
        sketch.box(`gap${first}`, { ...bar, x: x + from, w: w - from }, { ...GAP, soft: true, stroke: "red" });
    }
    sketch.chip(`term${first}`, { ...bar, w: cut - 1.5 }, name, { ...toneOf(first), size }, 4);
    for (let term = first + 1; term <= terms && !exact; term += 1) {
      const from = Math.min(w - 3, end(term - first));
      // The terms too thin to tell apart are drawn as one.
      const isRest = from === w - 3;
      const room = isRest ? 3 : Math.max(0.5, end(term + 1 - first) - from - 1.5);
      const number = fitting([words.term(term), String(term), ""], room - 6, 13, true);
      sketch.chip(
        `term${first}.${term}`,
        { ...bar, x: x + from, w: room },
        number,
        toneOf(term),
        Math.min(4, room / 2),
      );
      if (isRest) break;
    }
  }
  return gapArea;
}
