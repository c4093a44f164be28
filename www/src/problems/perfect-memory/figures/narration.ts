// States and their branches, in words and formulas.

import type { Branch, Branching, TableStep } from "../../../core/generated/all.js";
import { wrapped } from "../../../draw/measure.js";
import { mark, spans } from "../../../language/marks.js";
import { ratio, real } from "../../../language/numbers.js";
import type { Narration } from "../../../player/figure.js";
import type { StepWords } from "../en.js";
import { isExact, signOf } from "./signs.js";

/** The size at which `wrapped` breaks a formula where a phone does. */
const FORMULA_SIZE = 12.9;

export type CellStep = Extract<TableStep, { table: unknown }>;

export function stateOf(step: CellStep): Pick<Branching, "rest" | "known" | "branches"> {
  return step.kind === "base" ? { rest: 0, known: 0, branches: [] } : step.state;
}

/** A branch's probability: as a fraction while that is easy to read. */
export function chanceOf({ ways, total }: Branch, figures = 6): string {
  const fraction = ratio(ways, total);
  return fraction.length <= 7 ? fraction : real(ways / total, figures);
}

export function isChanceExact(branch: Branch, figures = 6): boolean {
  return chanceOf(branch, figures).includes("/") || isExact(branch.ways / branch.total, figures);
}

export function cellName({ rest, known }: Pick<Branch, "rest" | "known">): string {
  return `${mark("E", `E(${rest}, `)}${mark("known", known)}${mark("E", ")")}`;
}

/** `name` as the sum of its branches, with `space` about the signs inside a term. */
function working(name: string, { branches }: Branching, value: number, figures: number, space = ""): string {
  const terms = branches.map((branch) => {
    const term = `${chanceOf(branch, figures)} × (${branch.turns} + ${real(branch.value, figures)})`;
    return mark(branch.outcome, term.replaceAll(" ", space));
  });
  const areExact = branches.every((branch) => isChanceExact(branch, figures) && isExact(branch.value, figures));
  // As many figures as the table's cell has, at least.
  const shown = Math.max(4, figures);
  const result = `${signOf(areExact && isExact(value, shown))} ${mark("E", real(value, shown))}`;
  return `${name} ${signOf(areExact)} ${terms.join(" + ")} ${result}`;
}

/** The same with each term multiplied out. */
function products(state: Branching, value: number): string {
  const short = (number: number): string => real(Number(number.toFixed(value < 100 ? 3 : 2)), 7);
  const terms = state.branches.map(({ outcome, ways, total, turns, value }) =>
    mark(outcome, short((ways / total) * (turns + value))),
  );
  return `${cellName(state)} ≈ ${terms.join(" + ")} ≈ ${mark("E", short(value))}`;
}

/** A cell as the sum of its branches, in the fullest form that takes two lines of `width`, and its values' figures. */
export function sumOf(state: Branching, value: number, width = Infinity): { formula: string; figures: number } {
  const form = (name: string, figures: number, space?: string) => ({
    formula: working(name, state, value, figures, space),
    figures,
  });
  // Fewer figures would round the turn itself away.
  const counts = [6, 5, 4, 3].filter((figures) => value < 2 * 10 ** (figures - 2));
  const forms = [
    form(cellName(state), 6, "\u00a0"),
    ...counts.map((figures) => form(cellName(state), figures)),
    ...counts.map((figures) => form(mark("E", "E"), figures)),
  ];
  const fits = ({ formula }: { formula: string }): boolean => {
    const plain = spans(formula).reduce((all, { text }) => all + text, "");
    return wrapped(plain, width, FORMULA_SIZE, true).length <= 2;
  };
  return forms.find(fits) ?? { formula: products(state, value), figures: 6 };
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

export function narrateCell(step: CellStep, words: StepWords, width = Infinity): Narration {
  const name = cellName(stateOf(step));
  if (step.kind === "base")
    return { why: words.base, formula: `${name} = 0`, description: words.emptyBoard, line: "base" };
  const { rest, known } = step.state;
  const description = describeBranches(step.state, words);
  if (step.kind === "answer") {
    const answer = real(step.answer, 11);
    const formula = `${name} ${signOf(isExact(step.answer))} ${mark("E", answer)}`;
    return { why: words.tableAnswer(rest, answer), formula, description, line: "answer" };
  }
  const why = known === 0 ? words.noneKnown(rest) : 2 * known === rest ? words.allKnown(rest) : words.cell(rest, known);
  return { why, formula: sumOf(step.state, step.value, width).formula, description, line: "cell" };
}
