// The figures that have a step for each term.

import type { Convergence } from "../../../core/generated/all.js";
import { Sketch } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { raised, whole } from "../../../language/numbers.js";
import { type Figure, ownSteps, type Scene } from "../../../player/figure.js";
import { drawDigits, planDigits, settledIn } from "./digits.js";
import { drawError } from "./error.js";
import { isLive, sliderFor, type Wording } from "./live.js";
import { drawPieces } from "./pieces.js";
import { type Reach, termsReach } from "./reach.js";
import {
  about,
  aboutRatio,
  aboutRelative,
  after,
  convergenceOf,
  equals,
  equation,
  exactness,
  relativeText,
  sumFormula,
} from "./sums.js";

/** What a figure of the terms is drawn from. `convergence` goes on as far as they can be dragged. */
interface Sum {
  convergence: Convergence;
  terms: number;
  reach: Reach | undefined;
}

type Draw = (wording: Wording, sum: Sum, width: number) => Scene | string;

/** A figure with a step for each term, and a slider for their number. */
function ofTerms(draw: Draw, wording: Wording): Figure<"approximate-division"> {
  return {
    steps: ({ solution }) => ownSteps(["terms", solution.input.terms]),
    draw(data, width, step) {
      const { input } = data.solution;
      const [terms, reach] = [step + 1, termsReach(input.terms, data.attributes)];
      const convergence = convergenceOf({ ...input, terms: reach.max });
      const scene = draw(wording, { convergence, terms, reach: isLive(data) ? reach : undefined }, width);
      return typeof scene === "string"
        ? scene
        : { ...scene, ...sliderFor(data, wording.words.labels.terms, terms, reach) };
    },
  };
}

function pieces({ words, own }: Wording, sum: Sum, width: number): Scene | string {
  const { convergence, terms, reach } = sum;
  const exact = exactness(convergence.series);
  if (exact === "zero") return own.needsA;
  const sketch = new Sketch(width, Sketch.isNarrow(width) ? 206 : 244);
  const gap = drawPieces(sketch, sketch.area, convergence, { terms, rows: 3 }, words);
  if (gap && reach && terms < reach.max) sketch.target("gap", gap, { action: reach.slide(terms + 1), quantity: "gap" });
  return {
    sketch,
    why: exact
      ? own.exact
      : own.pieces(terms, equation("r", aboutRatio(convergence.series)), about(after(convergence, terms).gap)),
    formula: sumFormula(sum),
    description: exact ? words.describeExact[exact] : words.describeTerms,
  };
}

function bits({ words, own }: Wording, { convergence, terms }: Sum, width: number): Scene | string {
  const { series } = convergence;
  if (series.a === 0) return own.needsA;
  const rows = { rows: series.c === 0 ? 1 : 6, rowHeight: Sketch.isNarrow(width) ? 23 : 28, most: series.terms };
  const digits = planDigits({ ...series, terms }, width, rows, words);
  const sketch = new Sketch(width, digits.height);
  drawDigits(sketch, sketch.area, digits, words);
  const settled = settledIn(digits);
  const why = settled === null ? own.exact : own.bits(terms, settled);
  return { sketch, why: digits.table.endless ? `${own.endless} ${why}` : why, description: own.describeBits };
}

function error(wording: Wording, sum: Sum, width: number): Scene {
  const height = exactness(sum.convergence.series) ? 150 : Sketch.isNarrow(width) ? 220 : 270;
  return errorScene(wording, sum, new Sketch(width, height));
}

export function errorScene({ own }: Wording, { convergence, terms, reach }: Sum, sketch: Sketch): Scene {
  const { series } = convergence;
  const exact = exactness(series);
  const [left, right] = drawError(sketch, convergence, terms, own);
  if (reach) {
    const action = (share: number) => reach.slide(((share * sketch.width - left) / (right - left)) * series.terms);
    sketch.target("terms", sketch.area, { action, drags: true, quantity: "power" });
  }
  if (exact) return { sketch, why: exact === "zero" ? own.zero : own.exact, description: own.describeNoError };
  const relative = relativeText(convergence, terms);
  const power = terms === 1 ? "" : ` = (${whole(series.c)}/${whole(series.t)})${raised(terms)}`;
  return {
    sketch,
    why: own.error(equation("r", aboutRatio(series))),
    formula: `${mark("r", "r")}${raised(terms)}${power} ${equals([after(convergence, terms).power, 4])} ${mark("power", relative)}`,
    description: own.describeError(terms, aboutRelative(convergence, terms)),
  };
}

export const piecesFigure = (wording: Wording): Figure<"approximate-division"> => ofTerms(pieces, wording);
export const bitsFigure = (wording: Wording): Figure<"approximate-division"> => ofTerms(bits, wording);
export const errorFigure = (wording: Wording): Figure<"approximate-division"> => ofTerms(error, wording);
