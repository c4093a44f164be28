// What the walk-throughs and the figures both say.

import type { Convergence, Round, Series } from "../../../core/generated/all.js";
import { mark } from "../../../language/marks.js";
import { raised, real, whole } from "../../../language/numbers.js";
import type { Narration } from "../../../player/figure.js";
import type { StepWords } from "../en.js";
import { after, equals, exactness, ratioText, relativeText } from "./sums.js";

/** Trying 2^`exponent` as t. */
export function narratePower(series: Series, exponent: number, words: StepWords): Narration {
  const [power, b] = [mark("t", whole(2 ** exponent)), mark("b", whole(series.b))];
  const isEnough = 2 ** exponent === series.t;
  return {
    why: isEnough ? words.enough(power, b) : words.tooSmall(power, b),
    formula: `2${raised(exponent)} = ${power} ${isEnough ? "≥" : "<"} ${b}`,
    description: words.describePowers(whole(2 ** exponent), whole(series.b)),
  };
}

/** The last of `rounds`, in the fast method. */
export function narrateRound(
  convergence: Convergence,
  rounds: Round[],
  words: StepWords,
): Omit<Narration, "description"> {
  const { series } = convergence;
  const [now, before] = [rounds.at(-1), rounds.at(-2)];
  if (!now || !before) {
    const why = series.terms === 1 ? words.onlyRound : words.firstRound;
    return { why, formula: `${mark("S", "S(1)")} = 1`, line: "start" };
  }
  const [name, old, value] = [`S(${now.terms})`, real(before.sum, 8), real(now.sum, 8)].map((text) => mark("S", text));
  const factor: Parameters<typeof equals>[0] = now.doubled
    ? [after(convergence, before.terms).power, 6]
    : [series.ratio, 8];
  const [start, sign] = [equals([before.sum, 8], factor), equals([now.sum, 8], factor)];
  return now.doubled
    ? {
        why: `${words.doubled(before.terms)} ${words.afterDoubling[exactness(series) ?? "gap"](now.terms)}`,
        formula: `${name} ${start} ${old} × (1 + ${mark("power", relativeText(convergence, before.terms, 6))}) ${sign} ${value}`,
        line: "double",
      }
    : {
        why: words.oneMore,
        formula: `${name} ${start} ${mark("term", 1)} + ${mark("r", ratioText(series, 8))} × ${old} ${sign} ${value}`,
        line: "add",
      };
}
