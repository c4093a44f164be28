// The tree of a small board, with one game or the sum of them all picked out.

import { callCore } from "../../../core/api.js";
import type { OutcomeTree } from "../../../core/generated/all.js";
import type { Input } from "../../../core/types.js";
import { Sketch } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { ratio, real } from "../../../language/numbers.js";
import { type Figure, ownSteps } from "../../../player/figure.js";
import type { FigureWords, StepWords } from "../en.js";
import { drawTree, FOOT, HEAD, meanOf, termOf } from "./tree.js";

function treeOf(input: Input): OutcomeTree | null {
  return callCore("perfect-memory", (core) => core.outcomeTree(input));
}

export function treeFigure(words: StepWords, own: FigureWords): Figure<"perfect-memory"> {
  return {
    steps: ({ input }) => ownSteps(["games", treeOf(input)?.paths.length ?? 0], ["answer", 1]),
    draw({ input, solution }, width, step) {
      const tree = treeOf(input);
      if (!tree) return own.noTree;
      const { paths } = tree;
      const down = paths.length > 2 ? 40 : Sketch.isNarrow(width) ? 58 : 74;
      const sketch = new Sketch(width, HEAD + down * paths.length + FOOT);
      const w = Math.min(width, 180 + 130 * (paths.at(-1)?.turns.length ?? 0));
      const area = { ...sketch.area, x: (width - w) / 2, w };
      const path = paths[step];
      drawTree(sketch, area, tree, words, path && step);

      const labels = paths.map(({ turns, deals }) => {
        const names = turns.map(({ outcome }) => words.outcomes[outcome]);
        const outcomes = names.filter((_, turn) => turns[turn]?.outcome !== "deferred" || turns[turn]?.total !== 1);
        return `${outcomes.join(", ")}: ${words.turns(turns.length)}, p = ${ratio(deals, tree.deals)}`;
      });
      for (const [row, label] of labels.entries()) {
        const pressed = row === step;
        const action = { step: pressed ? paths.length : row };
        sketch.target(`game${row}`, { ...area, y: HEAD + down * row, h: down }, { label, pressed, action });
      }
      const description = `${own.describeTree} ${labels.join("; ")}.`;
      if (path) {
        const chance = ratio(path.deals, tree.deals);
        const factors = path.turns
          .filter(({ ways, total }) => ways < total)
          .map(({ outcome, ways, total }) => mark(outcome, ratio(ways, total)));
        const formula = `p = ${factors.length > 1 ? `${factors.join(" × ")} = ` : ""}${chance}`;
        return { sketch, why: own.game(path.turns.length, chance), formula, description };
      }
      const [mean, rounded] = [meanOf(tree), real(solution.answer, 4)];
      const terms = paths.map((path) => termOf(path, tree)).join(" + ");
      const formula = `${terms} = ${mark("E", mean)}${mean === rounded ? "" : ` ≈ ${rounded}`}`;
      return { sketch, why: own.tree(paths.length), formula, description };
    },
  };
}
