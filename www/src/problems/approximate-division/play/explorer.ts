// What Play draws: the figure of the error, with a slider for each number.

import { Sketch } from "../../../draw/sketch.js";
import { whole } from "../../../language/numbers.js";
import type { Control, Figure } from "../../../player/figure.js";
import { isLive, type Wording } from "../figures/live.js";
import { termsReach } from "../figures/reach.js";
import { convergenceOf } from "../figures/sums.js";
import { errorScene } from "../figures/terms-figures.js";

const MOST_SLID = 128;

export function explorer(wording: Wording): Figure<"approximate-division"> {
  return {
    isWide: true,
    draw(data, width) {
      const { a, b, terms } = data.solution.input;
      const { labels } = wording.words;
      const reach = termsReach(terms, data.attributes);
      const sum = {
        convergence: convergenceOf({ a, b, terms: reach.max }),
        terms,
        reach: isLive(data) ? reach : undefined,
      };
      // It is as tall when there is no error, so that the sliders stay under the pointer.
      const scene = errorScene(wording, sum, new Sketch(width, Sketch.isNarrow(width) ? 200 : 230));
      const slider = (field: "a" | "b", value: number, min: number): Control => ({
        label: labels[field],
        value,
        text: whole(value),
        min,
        max: MOST_SLID,
        slide: (value) => ({ input: { a: String(a), b: String(b), terms: String(terms), [field]: String(value) } }),
      });
      const termsSlider = { ...reach, label: labels.terms, value: terms, text: whole(terms) };
      return { ...scene, controls: [slider("a", a, 0), slider("b", b, 1), termsSlider] };
    },
  };
}
