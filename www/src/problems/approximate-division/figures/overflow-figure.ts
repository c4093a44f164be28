import { mark } from "../../../language/marks.js";
import { raised, whole } from "../../../language/numbers.js";
import { type Figure, type FigureData, ownSteps } from "../../../player/figure.js";
import { seriesOf, type Wording } from "./live.js";
import { MOST_EXPONENT, SIGN_BIT, sketchOverflow } from "./overflow.js";
import { exponentOf } from "./powers.js";

export function overflowFigure({ own }: Wording): Figure<"approximate-division"> {
  /** The powers of t that the terms divide by, up to the first that overflows. */
  const countOf = (data: FigureData<"approximate-division">): number =>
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
