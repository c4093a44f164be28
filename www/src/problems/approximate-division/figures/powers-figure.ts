import { Sketch } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { whole } from "../../../language/numbers.js";
import { type Figure, ownSteps } from "../../../player/figure.js";
import { isLive, seriesOf, sliderFor, type Wording } from "./live.js";
import { narratePower } from "./narration.js";
import { drawPowers, exponentOf, HANDLE_HEIGHT } from "./powers.js";
import { bReach } from "./reach.js";

export function powersFigure({ words, own }: Wording): Figure<"approximate-division"> {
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
