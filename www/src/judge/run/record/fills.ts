// Makes one step of a loop that only fills tables.

import type { Block, Cell, Step, Value } from "../../../replay/recording.js";

/** Writes of one value that make a whole block are a fill from this many on. */
const SMALLEST_BLOCK = 8;
/** Any others, such as a sieve's, become one step after this many. */
const MOST_APART = 64;
const MOST_LISTED = 2_000;
/** A loop sets only a few variables between two of its writes. */
const MOST_BETWEEN = 8;

/** What one line has put in one table so far. */
class Run {
  readonly cells: Cell[] = [];
  /** Its writes, while they are still steps of their own. */
  readonly steps: Step[] = [];
  /** The step that stands for them all, once there are enough. */
  folded: Step | undefined;
  readonly #low: number[];
  readonly #high: number[];
  #count = 0;

  constructor(
    readonly line: number,
    readonly table: number,
    readonly value: Value,
    from: readonly number[],
  ) {
    [this.#low, this.#high] = [[...from], [...from]];
  }

  get #block(): Block | undefined {
    const size = this.#low.map((low, axis) => (this.#high[axis] ?? 0) - low + 1);
    const isWhole = size.reduce((product, length) => product * length, 1) === this.#count;
    return isWhole ? { from: this.#low, size, value: this.value } : undefined;
  }

  get isLong(): boolean {
    return this.#count > MOST_APART || (this.#count >= SMALLEST_BLOCK && this.#block !== undefined);
  }

  takes(line: number, value: Value, from: readonly number[]): boolean {
    return line === this.line && value === this.value && from.length === this.#low.length;
  }

  /** Without a `size`, it is one cell. */
  add(from: readonly number[], size: readonly number[] | undefined): void {
    let count = 1;
    for (let axis = 0; axis < from.length; axis += 1) {
      const low = from[axis] ?? 0;
      const length = size?.[axis] ?? 1;
      this.#low[axis] = Math.min(this.#low[axis] ?? 0, low);
      this.#high[axis] = Math.max(this.#high[axis] ?? 0, low + length - 1);
      count *= length;
    }
    this.#count += count;
    if (!size && this.cells.length < MOST_LISTED)
      this.cells.push({ table: this.table, indices: [...from], value: this.value });
  }

  /** Cells that are not listed show when they are read. */
  get step(): Step {
    const { line, table, cells } = this;
    const block = this.#block;
    if (block) return { kind: "fill", line, table, block };
    return cells.length === this.#count ? { kind: "write", line, cells } : { kind: "fill", line, table, cells };
  }
}

interface Counter {
  line: number;
  value: Value;
  field: "variables" | "globals";
}

export class Fills {
  #runs: Run[] = [];
  /** Where in `steps` the loop's last write ends. */
  #end = 0;
  /** The variables that the loop sets between its writes, by name. */
  readonly #counters = new Map<string, Counter>();
  #counted = 0;

  constructor(private readonly steps: Step[]) {}

  /** Takes a write or a block that followed no read. `step` makes it a step, if it is to be one of its own. */
  add(line: number, table: number, value: Value, from: number[], size: number[] | undefined, step: () => Step): void {
    const { steps } = this;
    let run = this.#runs.find((run) => run.table === table);
    if ((run && !run.takes(line, value, from)) || steps.length > this.#end + MOST_BETWEEN) {
      this.close();
      run = undefined;
    }
    if (!run) {
      run = new Run(line, table, value, from);
      this.#runs.push(run);
    }
    run.add(from, size);
    this.#counted = 0;
    if (run.folded) {
      if (steps.length > this.#end) this.#drop(steps.splice(this.#end));
      return;
    }
    const own = step();
    steps.push(own);
    run.steps.push(own);
    if (run.steps.length > 1 && run.isLong) this.#fold(run);
    this.#end = steps.length;
  }

  /** Takes an assignment that is only the loop counting on, and says whether it was. */
  count(line: number, name: string, value: Value): boolean {
    const counter = this.#counters.get(name);
    if (counter?.line !== line || ++this.#counted > MOST_BETWEEN) return false;
    counter.value = value;
    return true;
  }

  /** Ends the loop, since the code has done something else. */
  close(): void {
    if (this.#runs.length === 0) return;
    for (const run of this.#runs) {
      if (!run.folded) continue;
      const { step } = run;
      for (const [name, { field, value }] of this.#counters) step[field] = { ...step[field], [name]: value };
      this.steps[this.steps.lastIndexOf(run.folded)] = step;
    }
    this.#runs = [];
    this.#counters.clear();
  }

  #fold(run: Run): void {
    const { steps } = this;
    const since = steps.splice(steps.lastIndexOf(run.steps[0] as Step));
    run.folded = run.step;
    this.#drop(since.filter(({ kind }) => kind === "assign"));
    steps.push(...since.filter((step) => step.kind !== "assign" && !run.steps.includes(step)), run.folded);
  }

  #drop(assignments: readonly Step[]): void {
    for (const { line, variables, globals } of assignments) {
      const field = variables ? "variables" : "globals";
      for (const [name, value] of Object.entries(variables ?? globals ?? {}))
        this.#counters.set(name, { line, value, field });
    }
  }
}
