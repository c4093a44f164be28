// What a step does, in a sentence, and the values to show beside its line.

import { mark } from "../../language/marks.js";
import type { Cell, Step, Value } from "../recording.js";
import type { Replay } from "../replay.js";
import { cellCount } from "../tables.js";
import type { ReplayWords } from "../words/en.js";
import { type Plan, planOf } from "./plan.js";
import { equals, short, spoken } from "./text.js";

const MOST_NAMED = 3;

function nameOf(plan: Plan, cell: Cell): string {
  return plan.sheetOf(cell)?.cellText(cell) ?? "";
}

/** A name with its value, which no line break parts. */
function held(name: string, value: Value): string {
  return `${name}\u00a0${equals(value).replace(" ", "\u00a0")}`;
}

/** What a step gave values to: its cells, and then its variables. */
function changesOf(plan: Plan, step: Step): { named: [name: string, value: Value][]; count: number } {
  const cells = step.kind === "write" ? step.cells : [];
  const variables = Object.entries({ ...step.globals, ...step.variables });
  const named = cells.slice(0, MOST_NAMED).map((cell): [string, Value] => [nameOf(plan, cell), cell.value]);
  if (cells.length > 0) return { named, count: cells.length };
  return {
    named: variables.slice(0, MOST_NAMED).map(([name, value]) => [short(name), value]),
    count: variables.length,
  };
}

function endingOf({ recording }: Replay, line: number, words: ReplayWords): string {
  const { ending, isCut, answer } = recording;
  const isAnswered = ending.kind === "finished" && answer !== undefined && answer !== null;
  const how = isAnswered
    ? words.answered(mark("written", spoken(answer)))
    : words.ending(ending.kind, isCut ? 0 : line);
  return [isCut && words.cut, how, short(ending.message ?? "", 200).trim()].filter(Boolean).join(" ");
}

function isSwap({ replay }: Plan, at: number, cells: readonly Cell[]): boolean {
  const before = (cell: Cell): unknown => replay.tables[cell.table]?.contentAt(cell.indices, at - 1)?.value;
  return cells.length === 2 && cells.every((cell, place) => before(cell) === cells[1 - place]?.value);
}

/** `reads` are the cells that the step used. Its quantities are marked, and the author's own sentence comes first. */
export function sentenceAt(plan: Plan, at: number, reads: readonly Cell[], words: ReplayWords): string {
  const { replay, forest } = plan;
  const [step, own] = [replay.recording.steps[at], plan.sentences.get(at)];
  if (own || !step) return short(own ?? "", Infinity);
  const { line } = step;
  // The cells that the arrows come from are named first.
  const [target] = step.kind === "write" ? step.cells : [];
  const isTarget = (cell: Cell): boolean => cell.table === target?.table && `${cell.indices}` === `${target.indices}`;
  const rank = (cell: Cell): number => (isTarget(cell) ? 1 : cell.table === target?.table ? 0 : 2);
  const readText = (cell: Cell): string => {
    const text = mark("read", held(nameOf(plan, cell), cell.value));
    return isTarget(cell) ? words.former(text) : text;
  };
  const read = reads
    .toSorted((one, other) => rank(one) - rank(other))
    .slice(0, MOST_NAMED)
    .map(readText);
  const used = words.list(read, reads.length - read.length);
  const call = replay.callAt(at);
  const branch = forest.branchOf(call);
  switch (step.kind) {
    case "call":
      return words.call(mark("written", forest.callText(call)), branch.call === call && branch.isRepeated);
    case "return": {
      const value = step.value === undefined || step.value === null ? "" : mark("written", spoken(step.value));
      return words.return(forest.callText(call), value, used);
    }
    case "fill": {
      const table = mark("written", short(replay.tables[step.table]?.name ?? ""));
      const count = step.block ? cellCount(step.block) : 0;
      const isPlain = step.block && step.block.value !== null && !step.cells?.length && count > 0 && count < 1e21;
      return isPlain
        ? words.fill(line, table, count, spoken(step.block?.value ?? null))
        : words.firstValues(line, table);
    }
    case "print":
      return words.print(line, short(step.text.slice(0, 200).trim(), 60));
    case "skip":
      return words.skip;
    case "end":
      return endingOf(replay, line, words);
    default: {
      const { named, count } = changesOf(plan, step);
      const [one = "", other = ""] = named.map(([name]) => mark("written", name));
      if (step.kind === "write" && isSwap(plan, at, step.cells)) return words.swap(line, one, other);
      const set = named.map(([name, value]) => mark("written", held(name, value)));
      if (count > 0) return words.set(line, words.list(set, count - set.length), used);
      return used ? words.read(line, used) : words.run(line);
    }
  }
}

export interface CurrentLine {
  /** From 1. */
  line: number;
  /** Such as "e ≈ 1.667": first what the step set, and then the other variables that the line names. */
  values: { text: string; isSet: boolean }[];
}

const MOST_BESIDE = 5;

export function lineAt(replay: Replay, at: number): CurrentLine {
  const plan = planOf(replay);
  const step = replay.recording.steps[at];
  if (!step || step.kind === "end") return { line: step?.line ?? 1, values: [] };
  const { named } = changesOf(plan, step);
  const set = named.map(([name, value]) => `${name} ${equals(value)}`);
  if (step.kind === "return" && step.value !== undefined && step.value !== null) set.unshift(`→ ${spoken(step.value)}`);
  const variables = replay.variablesAt(at);
  const words = new Set(plan.lines[step.line - 1]?.slice(0, 300).match(/[\p{L}_$][\p{L}\d_$]*/gu));
  const others = [...words]
    .filter((name) => Object.hasOwn(variables, name) && !named.some(([own]) => own === name))
    .map((name) => ({ text: `${short(name)} ${equals(variables[name] ?? null)}`, isSet: false }));
  return { line: step.line, values: [...set.map((text) => ({ text, isSet: true })), ...others].slice(0, MOST_BESIDE) };
}
