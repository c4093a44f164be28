import type { Step } from "../../core/types.js";
import { isOn } from "../../player/controller/settings.js";
import type { Explainer } from "../../player/problem.js";
import type { Words } from "./en.js";
import { searchScene } from "./figures/search-scene.js";
import { seatsBefore, windowScene } from "./figures/window-scene.js";
import { listed } from "./names.js";

export function explainer({ steps: words, errors }: Words): Explainer<"guitar-chords"> {
  return {
    errors,
    labels: words.labels,
    answerLabel: words.answerLabel,
    chapter: (name) => words.chapters[name],
    summarize: ({ input, symbol, answer }) => ({
      answer: String(answer),
      evidence: words.evidence(answer),
      brief: `${symbol ?? listed(input.chord)} · ${listed(input.strings, "")}`,
      understood: words.understood(listed(input.strings), listed(input.chord) + (symbol ? ` (${symbol})` : "")),
    }),
    scene(step, sketch, { attributes, trace, step: index }) {
      const isMirrored = isOn(attributes["left-handed"]);
      return "window" in step
        ? windowScene(
            step,
            sketch,
            words,
            isMirrored,
            seatsBefore(step, () => trace.step(index - 1) as Step<"guitar-chords">),
          )
        : searchScene(step, sketch, words, isMirrored);
    },
  };
}
