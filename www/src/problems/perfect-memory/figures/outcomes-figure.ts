// The full board with some cards known, and what its next turn can bring.

import { callCore } from "../../../core/api.js";
import { Sketch } from "../../../draw/sketch.js";
import { type Figure, ownSteps } from "../../../player/figure.js";
import type { FigureWords, StepWords } from "../en.js";
import { drawOutcomes, OUTCOMES } from "./branches.js";
import { chanceFormula, describeBranches, sumOf } from "./narration.js";
import { wholeIn } from "./options.js";

export function outcomesFigure(words: StepWords, own: FigureWords): Figure<"perfect-memory"> {
  return {
    needs: "editorial",
    steps: () => ({ ...ownSteps(["idea", 1], ["outcomes", OUTCOMES.length]), usual: 0 }),
    draw({ input, solution, attributes, trace }, width, step) {
      const pairs = (solution.input.rows * solution.input.cols) / 2;
      const known = wholeIn(attributes.known, 0, pairs) ?? Number(pairs > 2);
      const cell = trace.step(callCore("perfect-memory", (core) => core.stepInLastRow(input, known)) ?? 0);
      if (cell.kind !== "cell") return words.emptyBoard;
      const { state, value } = cell;
      const focus = OUTCOMES[step - 1];
      const branch = state.branches.find(({ outcome }) => outcome === focus);
      const sketch = new Sketch(width, Sketch.isNarrow(width) ? 270 : 320);
      const rows = drawOutcomes(sketch, state, state.rest, words, focus);
      for (const [index, outcome] of OUTCOMES.entries()) {
        const pressed = outcome === focus;
        sketch.target(
          outcome,
          { ...rows, y: rows.y + (index * rows.h) / 4, h: rows.h / 4 },
          { label: words.outcomes[outcome], pressed, quantity: outcome, action: { step: pressed ? 0 : index + 1 } },
        );
      }
      const whole = own.state(state.rest, known, state.branches.length);
      return {
        sketch,
        why: focus ? (branch ? own.outcome : own.impossible)[focus] : whole,
        formula: branch ? chanceFormula(state, branch) : focus ? "p = 0" : sumOf(state, value).formula,
        description: describeBranches(state, words),
        controls: [
          { label: own.known, value: known, min: 0, max: pairs, slide: (count) => ({ set: { known: String(count) } }) },
        ],
      };
    },
  };
}
