// What a run has to show, worked out once: its tables, its calls and its key steps.

import type { Call } from "../calls.js";
import { History } from "../history.js";
import type { Cell, Index } from "../recording.js";
import type { Replay } from "../replay.js";
import type { Axis } from "./axis.js";
import { Forest } from "./forest.js";
import { Sheet } from "./sheet.js";
import { Source } from "./source.js";

/** The pictures that are no table. No table can have such a name. */
export const CALLS = "#calls";
export const VARIABLES = "#variables";

const MOST_OFFERED = 24;
/** How many steps before a write are searched for the cells that it came from. */
const LOOK_BACK = 400;

const plans = new WeakMap<Replay, Plan>();

export function planOf(replay: Replay): Plan {
  const plan = plans.get(replay) ?? new Plan(replay);
  plans.set(replay, plan);
  return plan;
}

export class Plan {
  readonly forest: Forest;
  readonly sheets = new Map<string, Sheet>();
  /** Those that are worth offering, the busiest first. */
  readonly ranked: Sheet[];
  /** The steps that finish a cell or a call. In a run with neither, every step. */
  readonly keySteps: number[] = [];
  readonly sentences: Map<number, string>;
  readonly lines: string[];
  /** The most variables that there could be to show at once. */
  readonly variableCount: number;
  readonly #source: Source;
  /** The strings that each variable has held. */
  readonly #texts = new Map<string, History<string>>();
  /** The cell that stands for a memoised call: the one that it wrote, or the one that it handed back. */
  readonly #cellOf = new Map<Call, Cell>();

  constructor(readonly replay: Replay) {
    const { code, steps, author } = replay.recording;
    this.lines = code.split(/\r?\n/);
    this.#source = new Source(code);
    this.forest = new Forest(replay, this.#source);
    this.sentences = new Map(author?.sentences?.map(({ step, text }) => [step, text]));
    for (const [id, table] of replay.tables.entries()) {
      const sheet = this.sheets.get(table.name) ?? new Sheet(table.name, replay, this.#source);
      this.sheets.set(table.name, sheet);
      sheet.addCopy(id, table);
    }
    const names = new Set<string>();
    let finishes = 0;
    for (const [at, step] of steps.entries()) {
      this.#noteCells(at);
      for (const set of [step.variables, step.globals]) {
        for (const name in set) {
          names.add(name);
          if (typeof set[name] === "string") this.#noteText(at, name, set[name]);
        }
      }
      const isFinish = step.kind === "write" || (step.kind === "return" && replay.callAt(at).parent !== replay.top);
      const isKey = isFinish || ["return", "fill", "end"].includes(step.kind) || this.sentences.has(at);
      if (isKey) this.keySteps.push(at);
      finishes += Number(isFinish);
    }
    if (finishes < 2) this.keySteps = steps.map((_, at) => at);
    this.variableCount = names.size;
    const weight = (sheet: Sheet): number => sheet.work * (sheet.isText ? 0.1 : 1);
    const all = [...this.sheets.values()].filter(({ isEmpty }) => !isEmpty);
    this.ranked = all.sort((one, other) => weight(other) - weight(one)).slice(0, MOST_OFFERED);
  }

  /** Every picture that there is, by name. */
  get pictures(): string[] {
    return [...this.ranked.map(({ name }) => name), ...(this.forest.branches.length > 1 ? [CALLS] : []), VARIABLES];
  }

  sheetOf({ table }: Pick<Cell, "table">): Sheet | undefined {
    return this.sheets.get(this.replay.tables[table]?.name ?? "");
  }

  /** The string or the table of characters that runs along `axis`, if one does. */
  textAlong(axis: Axis): { name: string; letterAt(index: Index, step: number): string } | undefined {
    const isText = (name: string): boolean => this.#texts.has(name) || this.sheets.get(name)?.isText === true;
    const { name, by = 0 } = this.#source.textAlong(axis, isText) ?? {};
    if (name === undefined) return undefined;
    const letterAt = (index: Index, step: number): string => {
      const [history, at] = [this.#texts.get(name), Number(index) + by];
      const cell = this.sheets.get(name)?.cellAt([at], step).content?.value;
      return (history?.at(step) ?? history?.values[0])?.[at] ?? (typeof cell === "string" ? cell : "");
    };
    return { name, letterAt };
  }

  /**
   * The cells that a step used. A write that reads none itself takes those that went into variables, or came back
   * from calls, since the last write.
   */
  sourcesAt(at: number): Cell[] {
    const { steps } = this.replay.recording;
    const step = steps[at];
    const own = step?.reads ?? [];
    const [target] = step?.kind === "write" ? step.cells : [];
    if (!target) return distinct(own);
    const sheet = this.sheetOf(target);
    const isOther = (cell: Cell): boolean => keyOf(cell) !== keyOf(target);
    if (own.some(isOther)) return distinct(own);
    const call = this.replay.callAt(at);
    const found: Cell[][] = [own];
    for (let back = at - 1, count = 0; back > call.start && count < LOOK_BACK; back -= 1, count += 1) {
      const [earlier, inner] = [steps[back], this.replay.callAt(back)];
      const cell = this.#cellOf.get(inner);
      if (inner !== call) {
        if (cell && this.sheetOf(cell) === sheet) found.push([cell]);
        back = inner.start;
      } else if (earlier?.kind === "assign") found.push(earlier.reads ?? []);
      else if (earlier?.kind === "skip") break;
      else if (earlier?.kind === "write" && earlier.cells[0]) {
        if ([sheet, this.ranked[0]].includes(this.sheetOf(earlier.cells[0]))) break;
      }
    }
    return distinct(found.reverse().flat());
  }

  #noteText(at: number, name: string, text: string): void {
    const history = this.#texts.get(name) ?? new History();
    this.#texts.set(name, history);
    history.add(at, text);
  }

  #noteCells(at: number): void {
    const [step, call] = [this.replay.recording.steps[at], this.replay.callAt(at)];
    if (!step) return;
    for (const cell of step.reads ?? []) this.sheetOf(cell)?.note(at, step, cell, "read");
    if (step.kind === "fill") this.sheetOf(step)?.noteFill(at, step.table, step.block);
    if (step.kind === "fill" || step.kind === "write") {
      for (const cell of step.cells ?? []) this.sheetOf(cell)?.note(at, step, cell, step.kind);
    }
    if (step.kind === "write" && step.cells[0]) this.#cellOf.set(call, step.cells[0]);
    const handed = step.kind === "return" && step.reads?.findLast(({ value }) => value === step.value);
    if (handed) this.#cellOf.set(call, handed);
  }
}

function keyOf({ table, indices }: Cell): string {
  return `${table} ${indices}`;
}

/** A line may read very many cells, and only the first can be shown. */
function distinct(cells: readonly Cell[]): Cell[] {
  return [...new Map(cells.slice(0, 500).map((cell) => [keyOf(cell), cell])).values()];
}
