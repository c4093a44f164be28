// Both walk-throughs. They open and end alike, and differ in how they sum.

import type { Convergence, Round } from "../../../core/generated/all.js";
import type { Step } from "../../../core/types.js";
import { fitting } from "../../../draw/measure.js";
import type { Area, Sketch } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { real, tiny, whole } from "../../../language/numbers.js";
import type { Narration } from "../../../player/figure.js";
import type { SceneContext } from "../../../player/problem.js";
import type { StepWords } from "../en.js";
import { drawDigits, planDigits } from "./digits.js";
import { narratePower, narrateRound } from "./narration.js";
import { drawPieces } from "./pieces.js";
import { drawPowers, exponentOf, ladderTo } from "./powers.js";
import { drawRatio } from "./ratio.js";
import { drawRounds } from "./rounds.js";
import {
  about,
  aboutAnswer,
  aboutRelative,
  after,
  answerFigures,
  answerText,
  convergenceOf,
  equals,
  equation,
  exactness,
  ratioText,
  termFigures,
} from "./sums.js";

type DivisionStep = Step<"approximate-division">;

const WIDEST = 720;
const MOST_POWERS = 6;
const IDEA_TERMS = 3;
const ERROR_LINE = 24;

/** The rounds, and under them what the one at `now` does to the relative error. */
function drawDoubling(
  sketch: Sketch,
  area: Area,
  convergence: Convergence,
  rounds: Round[],
  now: number,
  words: StepWords,
): void {
  drawRounds(sketch, { ...area, h: area.h - ERROR_LINE }, rounds, now, words);
  // The first round has changed nothing yet.
  if (now === 0) return;
  const [before = "", error = ""] = rounds
    .slice(now - 1, now + 1)
    .map(({ terms }) => aboutRelative(convergence, terms));
  const change = `${before} → ${error}`;
  // One sign serves both numbers.
  const both = change.includes("≈") ? `≈ ${change.replaceAll("≈ ", "")}` : change;
  const texts = [both, error].map((value) => `${words.relativeError} ${value}`);
  const text = exactness(convergence.series) ? words.noGap : fitting(texts, area.w, 13, true);
  const style = { fill: "teal", quantity: "power", bold: true, anchor: "end" } as const;
  sketch.text("relative", [area.x + area.w, area.y + area.h - ERROR_LINE / 2], text, style);
}

export function scene(step: DivisionStep, sketch: Sketch, { trace }: SceneContext, words: StepWords): Narration {
  const { series } = step;
  const [a, b, t] = [whole(series.a), mark("b", whole(series.b)), mark("t", whole(series.t))];
  const convergence = convergenceOf(series);
  const exact = exactness(series);
  const w = Math.min(sketch.width, WIDEST);
  const area = { x: (sketch.width - w) / 2, y: 4, w, h: sketch.height - 8 };
  // A phone shows one picture at a time.
  if ("accuracy" in step && !sketch.narrow) {
    const rows = { rows: 1, rowHeight: 24, most: series.terms };
    const digits = planDigits({ ...series, terms: step.accuracy.terms }, w, rows, words);
    area.h -= digits.height + 6;
    drawDigits(sketch, { ...area, y: area.y + area.h + 6 }, digits, words);
  }
  const pieces = exact ? words.describeExact[exact] : words.describeTerms;

  switch (step.kind) {
    case "idea": {
      drawPieces(sketch, area, convergence, { terms: IDEA_TERMS, rows: IDEA_TERMS, look: "symbols" }, words);
      const formula = `a/${mark("b", "b")} = ${mark("total", "a/t + a/t × r")} + ${mark("term", "a/t × r²")} + …`;
      return { why: `${words.idea} ${words.afterIdea[exact ?? "gap"]}`, formula, description: pieces, line: "idea" };
    }
    case "power": {
      const high = Math.min(exponentOf(series.t), Math.max(step.exponent + 1, MOST_POWERS - 1));
      drawPowers(sketch, area, series, ladderTo(high, MOST_POWERS), step.exponent);
      return { ...narratePower(series, step.exponent, words), line: "power" };
    }
    case "ratio": {
      drawRatio(sketch, area, convergence, words);
      const fraction = series.t < 1e6 ? ` = ${mark("c", whole(series.c))}/${t}` : "";
      return {
        why: series.c === 0 ? words.noRatio : exact ? words.idleRatio : words.ratio,
        formula: `${mark("r", "r")} = (${t} − ${b}) / ${t}${fraction} ${equals([series.ratio, 6])} ${mark("r", ratioText(series, 6))}`,
        description: words.describeRatio(whole(series.t), whole(series.b), whole(series.c)),
        line: "ratio",
      };
    }
    case "term": {
      const { terms } = step.accuracy;
      drawPieces(sketch, area, convergence, { terms, rows: 3, last: series.terms }, words);
      const figures = termFigures(convergence, terms);
      const [term, sum] = [mark("term", tiny(step.term, figures)), mark("total", real(step.sum, 9))];
      const sign = equals([step.before, 9], [step.term, figures], [step.sum, 9]);
      return {
        why: terms === 1 ? words.firstTerm[exact ?? "gap"] : exact ? words.zeroTerm(terms) : words.nextTerm(terms),
        formula:
          terms === 1 ? `${a}/${t} ${sign} ${term}` : `${mark("total", real(step.before, 9))} + ${term} ${sign} ${sum}`,
        description: pieces,
        line: terms === 1 ? "first" : "term",
      };
    }
    case "round": {
      const { rounds } = trace.step(trace.length - 1) as DivisionStep & { kind: "answer" };
      drawDoubling(sketch, area, convergence, rounds, step.rounds.length - 1, words);
      return {
        ...narrateRound(convergence, step.rounds, words),
        description: words.describeRounds(step.rounds.map(({ terms }) => terms).join(", ")),
      };
    }
    case "answer": {
      const last = step.rounds.at(-1);
      const [answer, { gap }] = [answerText(step.answer), after(convergence, series.terms)];
      const [{ terms }, said] = [series, aboutAnswer(series, step.answer)];
      const all = { terms, rows: 3, last: terms, look: "sum", sum: equation(words.sum, said) } as const;
      drawPieces(sketch, area, convergence, all, words);
      const sum = last ? `${a}/${t} × ${mark("S", real(last.sum, 11))}` : `${a}/${b} − ${mark("gap", tiny(gap, 8))}`;
      return {
        why: exact ? words.exactAnswer : words.answer(terms, said, about(gap)),
        formula: `${sum} ${equals(last ? [last.sum, 11] : [gap, 8], [step.answer, answerFigures(step.answer)])} ${mark("total", answer)}`,
        description: pieces,
        line: "answer",
      };
    }
  }
}
