import type { TableStep } from "../../core/generated/all.js";
import type { Step } from "../../core/types.js";
import { real, whole } from "../../language/numbers.js";
import type { Explainer } from "../../player/problem.js";
import type { Words } from "./en.js";
import { recurrenceScene } from "./figures/recurrence-scene.js";
import { tableScene } from "./figures/table-scene.js";

/** Longer fractions are left to the details. */
const SHORT_FRACTION = 20;

function isOfTable(step: Step<"perfect-memory">): step is TableStep {
  return !("curve" in step);
}

export function explainer({ steps: words, errors }: Words): Explainer<"perfect-memory"> {
  return {
    errors,
    labels: words.labels,
    answerLabel: words.answerLabel,
    chapter: (name) => words.chapters[name],
    summarize({ input: { rows, cols }, answer, fraction }) {
      const exact = fraction && fraction.denominator !== "1" && `${fraction.numerator}/${fraction.denominator}`;
      return {
        answer: real(answer, 11),
        evidence:
          exact && exact.length <= SHORT_FRACTION
            ? words.exactly(exact)
            : words.perPair(real((2 * answer) / rows / cols, 4)),
        brief: `${whole(rows)} × ${whole(cols)}`,
        understood: words.understood(`${whole(rows)} × ${whole(cols)}`, rows * cols),
      };
    },
    scene: (step, sketch, context) =>
      isOfTable(step) ? tableScene(step, sketch, words, context) : recurrenceScene(step, sketch, words),
  };
}
