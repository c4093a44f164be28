// What a recorded program holds at any step. It runs no code.

import { Call } from "./calls.js";
import { checked } from "./check.js";
import { History } from "./history.js";
import type { Index, Recording, Step, Value, Variables } from "./recording.js";
import { Table } from "./tables.js";

/** The program just after a step. */
export interface Snapshot {
  line: number;
  /** Those in progress, outermost first. */
  calls: { name: string; args: Variables }[];
  variables: Variables;
  output: string;
  tables: { name: string; cells: { indices: Index[]; value: Value }[] }[];
}

export class Replay {
  /** Stands for the code outside any function. */
  readonly top = new Call("", 0, {}, undefined);
  /** By their place in the recording. */
  readonly tables: Table[];
  readonly #callAt: Call[] = [];
  /** For each name, which of the tables that have it was last used. */
  readonly #named = new Map<string, History<Table>>();
  readonly #output = new History<string>();

  constructor(readonly recording: Recording) {
    this.tables = recording.tables.map(({ name }) => new Table(name));
    let call = this.top;
    for (const [at, step] of recording.steps.entries()) {
      this.#noteCells(at, step);
      if (step.kind === "call") call = new Call(step.name, at, step.variables ?? {}, call);
      this.#callAt.push(call);
      call.set(at, step.variables);
      this.top.set(at, step.globals);
      if (step.kind === "print") this.#output.add(at, (this.#output.at(at) ?? "") + step.text);
      if (step.kind === "end") this.#output.add(at, recording.output);
      if (step.kind === "return") call = call.finish(at, step.value);
    }
  }

  get length(): number {
    return this.recording.steps.length;
  }

  /** A step that returns is still inside its call. */
  callAt(step: number): Call {
    return this.#callAt[step] ?? this.top;
  }

  /** One for each name, in the order that they appeared. */
  tablesAt(step: number): Table[] {
    return [...this.#named.values()].flatMap((history) => history.at(step) ?? []);
  }

  /** Of the tables that have `name`, the one that was last used. */
  tableAt(name: string, step: number): Table | undefined {
    return this.#named.get(name)?.at(step);
  }

  variablesAt(step: number): Variables {
    return { ...this.top.variablesAt(step), ...this.callAt(step).variablesAt(step) };
  }

  outputAt(step: number): string {
    return this.#output.at(step) ?? "";
  }

  step(step: number): Snapshot {
    const { line } = this.recording.steps[step] ?? {};
    if (line === undefined) throw new RangeError(`There is no step ${step}. They run from 0 to ${this.length - 1}.`);
    return {
      line,
      calls: this.callAt(step).stack.map(({ name, args }) => ({ name, args })),
      variables: this.variablesAt(step),
      output: this.outputAt(step),
      tables: this.tablesAt(step).map((table) => ({ name: table.name, cells: table.cellsAt(step) })),
    };
  }

  #noteCells(at: number, step: Step): void {
    for (const cell of step.reads ?? []) this.#use(at, cell.table)?.read(at, cell);
    if (step.kind === "skip") for (const table of step.forgets ?? []) this.tables[table]?.forget(at);
    if (step.kind === "fill") this.#use(at, step.table)?.fill(at, step.block, step.cells);
    if (step.kind === "write") for (const cell of step.cells) this.#use(at, cell.table)?.write(at, cell);
  }

  #use(at: number, id: number): Table | undefined {
    const table = this.tables[id];
    if (!table) return undefined;
    const history = this.#named.get(table.name) ?? new History();
    this.#named.set(table.name, history);
    if (history.at(at) !== table) history.add(at, table);
    return table;
  }
}

/** The steps of a recording, which may come from anyone. It throws a `RecordingError` if it cannot be read. */
export function replay(recording: Recording): Replay {
  return new Replay(checked(recording));
}
