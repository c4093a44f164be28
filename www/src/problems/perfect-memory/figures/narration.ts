// States and their branches, in words and formulas.

import type { Branch, Branching, TableStep } from "../../../core/generated/all.js";
import { mark } from "../../../language/marks.js";
import { ratio, real } from "../../../language/numbers.js";
import type { Narration } from "../../../player/figure.js";
import type { StepWords } from "../en.js";

export type CellStep = Extract<TableStep, { table: unknown }>;

export function stateOf(step: CellStep): Pick<Branching, "rest" | "known" | "branches"> {
  return step.kind === "base" ? { rest: 0, known: 0, branches: [] } : step.state;
}

/** A branch's probability: as a fraction while that is easy to read. */
export function chanceOf({ ways, total }: Branch, figures = 6): string {
  const fraction = ratio(ways, total);
  return fraction.length <= 7 ? fraction : real(ways / total, figures);
}

export function cellName({ rest, known }: Pick<Branch, "rest" | "known">): string {
  return `${mark("E", `E(${rest}, `)}${mark("known", known)}${mark("E", ")")}`;
}

/** A cell as the sum of its branches. */
export function sumFormula(state: Branching, value: number): string {
  const terms = state.branches.map((branch) =>
    mark(branch.outcome, `${chanceOf(branch)}\u00a0×\u00a0(${branch.turns}\u00a0+\u00a0${real(branch.value)})`),
  );
  return `${cellName(state)} = ${terms.join(" + ")} = ${mark("E", real(value))}`;
}

/** The probability of an outcome, flip by flip. */
export function chanceFormula({ known, unseen, fresh }: Branching, { outcome, ways, total }: Branch): string {
  const second = { remembered: "", lucky: 1, deferred: mark("known", known), fresh: fresh - 2 }[outcome];
  const flips = second ? `${fresh}/${unseen} × ${second}/${unseen - 1} = ` : "";
  return `p = ${flips}${mark(outcome, ratio(ways, total))}`;
}

export function describeBranches(state: Branching, words: StepWords): string {
  const branches = state.branches.map(
    ({ outcome, ways, total, turns, rest, known }) =>
      `${words.outcomes[outcome]}, ${ratio(ways, total)}, ${words.turns(turns)}, E(${rest}, ${known})`,
  );
  return words.describeState(state.rest, state.known, branches.join("; "));
}

export function narrateCell(step: CellStep, words: StepWords): Narration {
  const name = cellName(stateOf(step));
  if (step.kind === "base")
    return { why: words.base, formula: `${name} = 0`, description: words.emptyBoard, line: "base" };
  const { rest, known } = step.state;
  const description = describeBranches(step.state, words);
  if (step.kind === "answer") {
    const answer = real(step.answer, 11);
    const formula = `${name} = ${mark("E", answer)}`;
    return { why: words.tableAnswer(rest, answer), formula, description, line: "answer" };
  }
  const why = known === 0 ? words.noneKnown(rest) : 2 * known === rest ? words.allKnown(rest) : words.cell(rest, known);
  return { why, formula: sumFormula(step.state, step.value), description, line: "cell" };
}
