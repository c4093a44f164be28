// The figures that `figure` can name.

import { solve } from "../../../core/api.js";
import type { Convergence, Series } from "../../../core/generated/all.js";
import type { Step } from "../../../core/types.js";
import { type Action, Sketch } from "../../../draw/sketch.js";
import type { Language } from "../../../language/language.js";
import { mark } from "../../../language/marks.js";
import { raised, real, tiny, whole } from "../../../language/numbers.js";
import { readSettings } from "../../../player/controller/settings.js";
import { chapterSteps, type Figure, type FigureData, ownSteps, type Scene } from "../../../player/figure.js";
import type { Words } from "../words/en.js";
import type { FigureWords } from "../words/figures.js";
import { drawDigits, planDigits, settledIn } from "./digits.js";
import { drawError } from "./error.js";
import { narratePower, narrateRound } from "./narration.js";
import { MOST_EXPONENT, SIGN_BIT, sketchOverflow } from "./overflow.js";
import { drawPieces } from "./pieces.js";
import { drawPowers, exponentOf, HANDLE_HEIGHT } from "./powers.js";
import { bReach, type Reach, termsReach } from "./reach.js";
import { drawRounds, roundsHeight } from "./rounds.js";
import { MOST_SLICES, sketchShares } from "./shares.js";
import { drawShift, MOST_DIGITS, MOST_PLACES, placeValues, SHIFT_HEIGHT } from "./shift.js";
import { after, convergenceOf, exactness, ratioText, relativeText } from "./sums.js";

type Id = "approximate-division";

/** A shift shows at least this many places before the point. */
const USUAL_DIGITS = 4;

/** A figure's parts that depend on the language. */
interface Wording {
  words: Words;
  own: FigureWords;
}

/** A figure with a row of step controls is changed by those alone.
 * One with no controls has no keys or Undo, so it is still. */
function isLive({ attributes }: FigureData<Id>): boolean {
  return attributes.steps === undefined && !readSettings(attributes).hidden.has("controls");
}

function sliderFor(data: FigureData<Id>, label: string, value: number, reach: Reach): Partial<Scene> {
  const { min, max, slide } = reach;
  return isLive(data) ? { controls: [{ label, value, text: whole(value), min, max, slide }], isEditable: true } : {};
}

function seriesOf({ solution }: FigureData<Id>): Series {
  return convergenceOf({ ...solution.input, terms: 1 }).series;
}

function shift({ own }: Wording): Figure<Id> {
  const slide = (places: number): Action => ({ input: { b: String(2 ** Math.round(places)) }, set: { step: null } });
  return {
    steps: (data) => ownSteps(["power", exponentOf(seriesOf(data).t) + 1]),
    draw(data, width, places) {
      const { a, t } = seriesOf(data);
      const [mostA, mostB] = [2 ** MOST_DIGITS - 1, 2 ** MOST_PLACES];
      if (a === 0 || a > mostA || t > mostB) return own.shiftLimit(mostA, mostB);
      const sketch = new Sketch(width, SHIFT_HEIGHT);
      const value = real(a / 2 ** places);
      const { x, w } = drawShift(sketch, a, USUAL_DIGITS, { places, result: `${a} ÷ ${2 ** places} = ${value}` }, own);
      const action = (share: number) => slide(MOST_PLACES * Math.max(0, Math.min(1, (share * width - x) / w)));
      if (isLive(data)) sketch.target("places", sketch.area, { action, drags: true });
      return {
        sketch,
        why: own.shift(whole(a), mark("t", 2 ** places), places),
        formula: `${placeValues(a, places).join(" + ")} = ${mark("term", value)}`,
        description: own.describeShift(a.toString(2), places),
        ...sliderFor(data, own.places, places, { min: 0, max: MOST_PLACES, slide }),
      };
    },
  };
}

function shares({ own }: Wording): Figure<Id> {
  const slide = (b: number): Action => ({ input: { b: String(b) }, set: { step: null } });
  return {
    steps: ({ solution }) => ownSteps(["terms", solution.input.terms]),
    draw(data, width, step) {
      const convergence = convergenceOf(data.solution.input);
      const { a, b, c, t } = convergence.series;
      if (a === 0) return own.needsA;
      if (t > MOST_SLICES) return own.sharesLimit(MOST_SLICES);
      // With nothing left over, there is no second round.
      const rounds = c === 0 ? 1 : step + 1;
      return {
        sketch: sketchShares(width, convergence, rounds, own),
        why: own.shares(rounds, b, c),
        formula: sumFormula({ convergence, terms: rounds }),
        description: own.describeShares(t, b),
        ...sliderFor(data, "b", b, { min: 1, max: MOST_SLICES, slide }),
      };
    },
  };
}

function overflow({ own }: Wording): Figure<Id> {
  /** The powers of t that the terms divide by, up to the first that overflows. */
  const countOf = (data: FigureData<Id>): number =>
    Math.min(data.solution.input.terms, Math.ceil(SIGN_BIT / exponentOf(seriesOf(data).t)));
  return {
    steps: (data) => ownSteps(["terms", countOf(data)]),
    draw(data, width, step) {
      const [exponent, power] = [exponentOf(seriesOf(data).t), step + 1];
      if (exponent === 0 || exponent > MOST_EXPONENT) return own.overflowLimit(2 ** MOST_EXPONENT);
      const top = exponent * power;
      return {
        sketch: sketchOverflow(width, exponent, power, countOf(data), own),
        why: (top < SIGN_BIT ? own.fits : top === SIGN_BIT ? own.turnsNegative : own.overflows)(power),
        formula: `${mark("t", whole(2 ** exponent))}${raised(power)} = ${whole(2 ** top)}`,
        description: own.describeOverflow,
      };
    },
  };
}

function doubling({ words }: Wording): Figure<Id> {
  return {
    needs: "fast",
    steps: ({ trace }) => chapterSteps(trace, "doubling", "doubling"),
    draw({ trace }, width, step) {
      const roundsAt = (step: number) => trace.step(step) as Step<Id> & { kind: "round" | "answer" };
      const [{ series, rounds }, all] = [roundsAt(step), roundsAt(trace.length - 1).rounds];
      const sketch = new Sketch(width, roundsHeight(all.length, Sketch.isNarrow(width) ? 34 : 42));
      drawRounds(sketch, sketch.area, all, rounds.length - 1, words);
      const description = words.describeRounds(rounds.map(({ terms }) => terms).join(", "));
      return { ...narrateRound(convergenceOf(series), rounds, words), sketch, description };
    },
  };
}

function powers({ words, own }: Wording): Figure<Id> {
  return {
    steps: (data) => ownSteps(["power", exponentOf(seriesOf(data).t) + 1]),
    draw(data, width, step) {
      const series = seriesOf(data);
      const reach = bReach(series.t, data.attributes);
      const [low, high] = reach.ladder;
      const sketch = new Sketch(width, HANDLE_HEIGHT + (high + 1 - low) * (Sketch.isNarrow(width) ? 33 : 40));
      // An early step may try a power that is below the bars.
      const below = Math.max(0, low - step);
      const bars = drawPowers(sketch, sketch.area, series, [low - below, high - below], step);
      if (isLive(data) && below === 0) {
        const action = (share: number) => reach.slide(((share * width - bars.x) / bars.w) * 2 ** high);
        sketch.target("b", sketch.area, { action, drags: true, quantity: "b" });
      }
      const scene = { ...narratePower(series, step, words), sketch, ...sliderFor(data, "b", series.b, reach) };
      if (2 ** step < series.t) return scene;
      const [b, t, c] = [mark("b", whole(series.b)), mark("t", whole(series.t)), mark("c", whole(series.c))];
      const why = series.c === 0 ? own.powersExact(b) : own.powers(b, t, c);
      return { ...scene, why, formula: `${mark("c", "c")} = ${t} − ${b} = ${c}` };
    },
  };
}

/** What a figure of the terms is drawn from. `convergence` goes on as far as they can be dragged. */
interface Sum {
  convergence: Convergence;
  terms: number;
  reach: Reach | undefined;
}

/** A figure with a step for each term, and a slider for their number. */
function ofTerms({ words }: Wording, draw: (sum: Sum, width: number) => Scene | string): Figure<Id> {
  return {
    steps: ({ solution }) => ownSteps(["terms", solution.input.terms]),
    draw(data, width, step) {
      const { input } = data.solution;
      const [terms, reach] = [step + 1, termsReach(input.terms, data.attributes)];
      const convergence = convergenceOf({ ...input, terms: reach.max });
      const scene = draw({ convergence, terms, reach: isLive(data) ? reach : undefined }, width);
      return typeof scene === "string" ? scene : { ...scene, ...sliderFor(data, words.labels.terms, terms, reach) };
    },
  };
}

/** The terms written out, and their sum. */
function sumFormula({ convergence, terms }: Omit<Sum, "reach">): string {
  const { a, b } = convergence.series;
  const term = (number: number): string =>
    mark(number === terms ? "term" : "total", tiny(after(convergence, number).term, 6));
  const parts = terms <= 3 ? [1, 2, 3].slice(0, terms).map(term) : [term(1), term(2), "…", term(terms)];
  if (terms === 1) return `${whole(a)}/${mark("t", whole(convergence.series.t))} = ${parts[0]}`;
  return `${parts.join(" + ")} = ${mark("total", real(solve("approximate-division", { a, b, terms }).answer))}`;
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
    why: exact ? own.exact : own.pieces(terms, ratioText(convergence.series), tiny(after(convergence, terms).gap)),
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

function error({ own }: Wording, { convergence, terms, reach }: Sum, width: number): Scene {
  const { series } = convergence;
  const exact = exactness(series);
  const sketch = new Sketch(width, exact ? 150 : Sketch.isNarrow(width) ? 220 : 270);
  const [left, right] = drawError(sketch, convergence, terms, own);
  if (reach) {
    const action = (share: number) => reach.slide(((share * width - left) / (right - left)) * series.terms);
    sketch.target("terms", sketch.area, { action, drags: true, quantity: "power" });
  }
  if (exact) return { sketch, why: exact === "zero" ? own.zero : own.exact, description: own.describeNoError };
  const relative = relativeText(convergence, terms);
  const power = terms === 1 ? "" : ` = (${whole(series.c)}/${whole(series.t)})${raised(terms)}`;
  return {
    sketch,
    why: own.error(ratioText(series)),
    formula: `${mark("r", "r")}${raised(terms)}${power} = ${mark("power", relative)}`,
    description: own.describeError(terms, relative),
  };
}

export default function figures(words: Words, _language: Language, own: FigureWords): Record<string, Figure<Id>> {
  const wording = { words, own };
  return {
    powers: powers(wording),
    pieces: ofTerms(wording, (sum, width) => pieces(wording, sum, width)),
    bits: ofTerms(wording, (sum, width) => bits(wording, sum, width)),
    error: ofTerms(wording, (sum, width) => error(wording, sum, width)),
    shift: shift(wording),
    shares: shares(wording),
    overflow: overflow(wording),
    doubling: doubling(wording),
  };
}
