import { whole } from "../../language/numbers.js";
import type { Explainer } from "../../player/problem.js";
import type { Words } from "./en.js";
import { scene } from "./figures/scene.js";
import { answerFigures, answerText, equals } from "./figures/sums.js";

/** Longer fractions are left to the details. */
const SHORT_FRACTION = 26;

export function explainer({ steps: words }: Words): Explainer<"approximate-division"> {
  return {
    labels: words.labels,
    answerLabel: words.answerLabel,
    chapter: (name) => words.chapters[name],
    summarize({ input: { a, b, terms }, answer, fraction: { numerator, denominator } }) {
      const short = denominator !== "1" && numerator.length + denominator.length < SHORT_FRACTION;
      const fraction = `${numerator}/${denominator}`;
      return {
        answer: answerText(answer),
        evidence: !short
          ? ""
          : equals([answer, answerFigures(answer)]) === "="
            ? `= ${fraction}`
            : words.exactly(fraction),
        brief: words.brief(`${whole(a)}/${whole(b)}`, terms),
        understood: words.understood(`${whole(a)} / ${whole(b)}`, terms),
      };
    },
    scene: (step, sketch, context) => scene(step, sketch, context, words),
  };
}
