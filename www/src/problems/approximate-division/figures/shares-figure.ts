// The terms as rounds of sharing out a cake.

import type { Action } from "../../../draw/sketch.js";
import { type Figure, ownSteps } from "../../../player/figure.js";
import { sliderFor, type Wording } from "./live.js";
import { MOST_SLICES, sketchShares } from "./shares.js";
import { convergenceOf, sumFormula } from "./sums.js";

export function sharesFigure({ own }: Wording): Figure<"approximate-division"> {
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
