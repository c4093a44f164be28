// Reports to the tape what probes.py sends.

import type { Block, Index, Value } from "../../../../replay/recording.js";
import type { Fault } from "../../../program.js";
import { fault, isStackOverflow, Stop } from "../../faults.js";
import { KEPT_TEXT, RECORD_LIMIT_MS } from "../../limits.js";
import { asValue } from "../../record/record.js";
import type { Table } from "../../record/table.js";
import type { Entry, Tape } from "../../record/tape.js";

type Cell = [table: number, indices: Index[], value: Value];

type Event =
  /** The next table, counting from 0. */
  | ["table", name: string]
  | ["call", line: number, name: string, args: [string, Value][]]
  | ["return", line: number, value: Value]
  | ["unwind", depth: number]
  | ["assign", line: number, name: string, value: Value, isGlobal: boolean]
  | ["read", line: number, ...Cell]
  | ["write", line: number, cells: Cell[]]
  /** Writes of one value along a row. */
  | ["span", line: number, table: number, row: Index[], start: number, step: number, count: number, value: Value]
  | ["fill", line: number, table: number, block: Block | null, cells: Cell[]]
  | ["print", line: number, text: string];

/** As in probes.py. */
const WANTED = { everything: 0, cells: 1, nothing: 2, stop: 3 };

/** Python measures a string in characters, and a recording in UTF-16. */
const fitted = (value: Value): Value => (typeof value === "string" ? (asValue(value) ?? null) : value);

export class Events {
  /** Why the run was stopped. It stands whatever the program does about it. */
  fault: Fault | undefined;
  readonly #tables: Table[] = [];
  readonly #deadline = performance.now() + RECORD_LIMIT_MS.python;
  #wanted = WANTED.everything;
  #isFlooded = false;
  #printed = 0;

  constructor(private readonly tape: Tape) {}

  /** Takes a batch, and says what is wanted from now on. `line` is the one that is running, or 0 at the end. */
  readonly take = (batch: string, line: number): number => {
    try {
      const events: Event[] = JSON.parse(batch);
      for (const event of events) this.#report(event);
      if (this.#isFlooded)
        this.fault = fault("output", "", events.findLast((event) => event[0] === "print")?.[1] ?? line);
      else if (line > 0 && performance.now() > this.#deadline) this.fault = fault("time", "", line);
    } catch (thrown) {
      if (!(thrown instanceof Stop || isStackOverflow(String(thrown)))) throw thrown;
      this.fault = fault(thrown instanceof Stop ? "time" : "deep-recursion", "", line);
    }
    // A run that is cut short is run again only to thin a table that was huge by then.
    if (this.tape.isCut && this.#wanted === WANTED.everything)
      this.#wanted = this.#tables.some(({ isHuge }) => isHuge) && this.tape.survey ? WANTED.cells : WANTED.nothing;
    return this.fault ? WANTED.stop : this.#wanted;
  };

  /** A flood ends the run at its next batch. As an error, the program could catch it and lose us the recording. */
  guard(write: () => void): void {
    try {
      if (!this.#isFlooded) write();
    } catch (thrown) {
      if (!(thrown instanceof Stop)) throw thrown;
      this.#isFlooded = true;
    }
  }

  #table(serial: number): Table {
    return this.#tables[serial] as Table;
  }

  readonly #entry = ([table, indices, value]: Cell): Entry => [this.#table(table), indices, fitted(value)];

  #report(event: Event): void {
    const { tape } = this;
    switch (event[0]) {
      case "read":
        tape.read(event[1], this.#table(event[2]), event[3], fitted(event[4]));
        break;
      case "assign":
        tape.assign(event[1], event[2], fitted(event[3]), event[4]);
        break;
      case "write": {
        const entries = event[2].map(this.#entry);
        if (entries[0] && entries.length === 1) tape.write(event[1], ...entries[0]);
        else tape.writeAll(event[1], entries);
        break;
      }
      case "call":
        tape.call(
          event[1],
          event[2],
          event[3].map(([name, value]) => [name, fitted(value)]),
        );
        break;
      case "return":
        tape.return(event[1], fitted(event[2]) ?? undefined);
        break;
      case "unwind":
        tape.unwind(event[1]);
        break;
      case "table":
        this.#tables.push(tape.table(event[1]));
        break;
      case "span": {
        const [, line, table, row, start, step, count, value] = event;
        for (let at = 0; at < count; at += 1)
          tape.write(line, this.#table(table), [...row, start + at * step], fitted(value));
        break;
      }
      case "fill": {
        const [, line, table, block, cells] = event;
        tape.fill(
          line,
          this.#table(table),
          block ? { ...block, value: fitted(block.value) } : undefined,
          cells.map(this.#entry),
        );
        break;
      }
      case "print": {
        const [line, text] = [event[1], event[2].slice(0, KEPT_TEXT - this.#printed)];
        this.#printed += text.length;
        tape.at(line);
        tape.print(text);
      }
    }
  }
}
