import type { Step } from "../../../core/types.js";
import { Sketch } from "../../../draw/sketch.js";
import { chapterSteps, type Figure } from "../../../player/figure.js";
import type { Wording } from "./live.js";
import { narrateRound } from "./narration.js";
import { drawRounds, roundsHeight } from "./rounds.js";
import { convergenceOf } from "./sums.js";

export function doublingFigure({ words }: Wording): Figure<"approximate-division"> {
  return {
    needs: "fast",
    steps: ({ trace }) => chapterSteps(trace, "doubling", "doubling"),
    draw({ trace }, width, step) {
      const roundsAt = (step: number) =>
        trace.step(step) as Step<"approximate-division"> & { kind: "round" | "answer" };
      const [{ series, rounds }, all] = [roundsAt(step), roundsAt(trace.length - 1).rounds];
      const sketch = new Sketch(width, roundsHeight(all.length, Sketch.isNarrow(width) ? 34 : 42));
      drawRounds(sketch, sketch.area, all, rounds.length - 1, words);
      const description = words.describeRounds(rounds.map(({ terms }) => terms).join(", "));
      return { ...narrateRound(convergenceOf(series), rounds, words), sketch, description };
    },
  };
}
