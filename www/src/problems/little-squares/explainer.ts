import { sizeOf } from "../../core/rows.js";
import type { Explainer } from "../../player/problem.js";
import { scene } from "./figures/scene.js";
import type { Words } from "./words/en.js";

/** The answer names the values of this many strips at most. */
const MOST_NAMED = 6;

export default function explainer(words: Words): Explainer<"little-squares"> {
  return {
    errors: words.errors,
    labels: words.labels,
    answerLabel: words.answerLabel,
    answerLabelInPlay: words.answerLabelInPlay,
    chapter: (name) => words.chapters[name],
    summarize({ input, answer, strips, xor, winningMove }) {
      const size = sizeOf(input, "board");
      const sum = strips.length > 1 && strips.length <= MOST_NAMED ? strips.join(" ⊕ ") : "XOR";
      return {
        answer: words.winners[answer],
        evidence: strips.length > MOST_NAMED && winningMove ? words.move(winningMove) : `${sum} = ${xor}`,
        brief: words.brief(...size),
        understood: words.understood(...size, strips.length),
      };
    },
    scene: (step, sketch) => scene(step, sketch, words),
  };
}
