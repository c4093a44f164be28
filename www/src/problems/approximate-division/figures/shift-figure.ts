// Dividing by a power of two, as a shift of the binary point.

import { type Action, Sketch } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { real, whole } from "../../../language/numbers.js";
import { type Figure, ownSteps } from "../../../player/figure.js";
import { isLive, seriesOf, sliderFor, type Wording } from "./live.js";
import { exponentOf } from "./powers.js";
import { drawShift, MOST_DIGITS, MOST_PLACES, placeValues, SHIFT_HEIGHT } from "./shift.js";

/** A shift shows at least this many places before the point. */
const USUAL_DIGITS = 4;

export function shiftFigure({ own }: Wording): Figure<"approximate-division"> {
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
