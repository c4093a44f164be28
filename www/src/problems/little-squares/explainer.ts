import type { Trace } from "../../core/trace.js";
import type { Explainer } from "../../player/problem.js";
import type { Words } from "./en.js";
import { scene } from "./figures/scene.js";
import { sizeOf } from "./size.js";

/** The answer names the values of this many strips at most. */
const MOST_NAMED = 6;

export function explainer({ steps: words, errors }: Words): Explainer<"little-squares"> {
  return {
    errors,
    labels: words.labels,
    answerLabel: words.answerLabel,
    answerLabelInPlay: words.answerLabelInPlay,
    chapter: (name) => words.chapters[name],
    summarize({ input, answer, strips, xor, winningMove }) {
      const size = sizeOf(input);
      const sum = strips.length > 1 && strips.length <= MOST_NAMED ? strips.join(" ⊕ ") : "XOR";
      return {
        answer: words.winners[answer],
        evidence: strips.length > MOST_NAMED && winningMove ? words.move(winningMove) : `${sum} = ${xor}`,
        brief: words.brief(...size),
        understood: words.understood(...size, strips.length),
      };
    },
    scene: (step, sketch, { trace }) => scene(step, sketch, trace as Trace<"little-squares">, words),
  };
}
