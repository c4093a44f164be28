// Turns what a running program does into the steps of a recording. Each language reports to it in its own way.

import {
  type Block,
  type Cell,
  type Index,
  MAX_CELLS,
  MAX_STEPS,
  type Recording,
  type Step,
  type Value,
} from "../../../replay/recording.js";
import { fault, Stop } from "../faults.js";
import { Fills } from "./fills.js";
import { Survey } from "./survey.js";
import { Table } from "./table.js";

/** A line that reads more cells than this takes several steps. */
const MOST_READS = 64;
/** A loop that does nothing but count keeps this many of its turns, and its last. */
const MOST_TURNS = 64;
/** A call that writes more cells than this is building a table, and its result is not simply the last of them. */
const MOST_MEMOS = 8;
const TICKS_BETWEEN_CLOCKS = 1_024;
const now = performance.now.bind(performance);

export type Entry = readonly [table: Table, indices: Index[], value: Value];

interface Frame {
  name: string;
  firstLine: number;
  line: number;
  args: [name: string, value: Value][];
  variables: Map<string, Value>;
  /** The hash of the last cell of a huge table that it wrote. */
  written?: number;
  /** How many times that cell has changed. */
  moves?: number;
}

export class Tape {
  /** While it is not, only calls, variables, ticks and the cells of huge tables need be reported. */
  isListening = true;
  isCut = false;
  readonly survey: Survey | undefined;
  readonly #steps: Step[] = [];
  readonly #fills = new Fills(this.#steps);
  readonly #tables: Recording["tables"] = [];
  readonly #top: Frame = { name: "", firstLine: 1, line: 1, args: [], variables: new Map() };
  readonly #frames = [this.#top];
  #frame = this.#top;
  /** The calls that the steps show as in progress, and how many of the first of them really are. */
  #shown = { depth: 1, alive: 1 };
  #reads: Cell[] = [];
  #readLine = 0;
  /** Once work has been skipped, the small tables that it changed. */
  #skipped: Set<number> | undefined;
  #counts = { serial: 0, cells: 0, hugeWrites: 0, turns: 0, ticks: 0 };
  readonly #deadline: number;

  /** It keeps only the stretches that a survey has found to be `needed`. Without them, it makes that survey. */
  constructor(
    limitMs: number,
    private readonly needed?: ReadonlySet<number>,
  ) {
    this.#deadline = now() + limitMs;
    this.survey = needed ? undefined : new Survey();
  }

  /** The number of calls in progress. */
  get depth(): number {
    return this.#frames.length - 1;
  }

  table(name: string): Table {
    return new Table(name, ++this.#counts.serial);
  }

  /** For each turn of a loop. It throws a `Stop` once the time is up, and from then on. */
  tick(): void {
    if (++this.#counts.ticks < TICKS_BETWEEN_CLOCKS) return;
    if (now() > this.#deadline) throw new Stop(fault("time", "", this.#frame.line));
    this.#counts.ticks = 0;
  }

  /** Says which line is running, for what is printed or goes wrong. */
  at(line: number): void {
    this.#frame.line = line;
  }

  call(line: number, name: string, args: Frame["args"]): void {
    this.tick();
    if (this.isListening) this.#add({ kind: "call", line, name, variables: Object.fromEntries(args) });
    this.#frame = { name, firstLine: line, line, args, variables: new Map() };
    this.#frames.push(this.#frame);
    if (this.isListening) this.#shown.depth = this.#shown.alive = this.#frames.length;
  }

  return(line: number, value?: Value): void {
    const { written, moves = 0 } = this.#frame;
    if (this.isListening) {
      this.#add({ kind: "return", line, ...(value !== undefined && { value }) });
      this.#shown.depth -= 1;
    }
    this.unwind(this.depth - 1);
    // A memoised call hands its cell's value back, so the caller depends on that cell without reading it.
    if (written !== undefined && value !== undefined && moves <= MOST_MEMOS) this.survey?.read(written);
  }

  /** Leaves calls, as an exception does. That shows only if the program goes on. */
  unwind(depth: number): void {
    while (this.#frames.length > Math.max(depth, 0) + 1) this.#frames.pop();
    this.#frame = this.#frames[this.#frames.length - 1] ?? this.#top;
    this.#shown.alive = Math.min(this.#shown.alive, this.#frames.length);
  }

  assign(line: number, name: string, value: Value, isGlobal: boolean): void {
    if (this.isCut) return;
    const frame = isGlobal ? this.#top : this.#frame;
    if (this.isListening && !this.#fills.count(line, name, value)) {
      const field = frame === this.#top ? "globals" : "variables";
      const last = this.#steps[this.#steps.length - 1];
      const isTurn = last?.kind === "assign" && last.line === line && last[field]?.[name] !== undefined;
      this.#counts.turns = isTurn && this.#reads.length === 0 ? this.#counts.turns + 1 : 0;
      if (this.#counts.turns > MOST_TURNS) this.#steps.pop();
      const set = { [name]: value };
      this.#add(
        frame === this.#top ? { kind: "assign", line, globals: set } : { kind: "assign", line, variables: set },
      );
    }
    frame.variables.set(name, value);
  }

  read(line: number, table: Table, indices: Index[], value: Value): void {
    if (table.isHuge) this.survey?.read(table.hash(indices));
    if (!this.isListening) return;
    this.#fills.close();
    if (line !== this.#readLine || this.#reads.length === MOST_READS) this.#flushReads();
    this.#catchUp();
    this.#frame.line = this.#readLine = line;
    this.#reads.push(this.#cell([table, indices, value]));
  }

  /** An empty cell has the value null. */
  write(line: number, table: Table, indices: Index[], value: Value): void {
    table.reach(indices);
    if (this.isListening) {
      const step = (): Step => ({ kind: "write", line, cells: [this.#cell([table, indices, value])] });
      this.#put(line, table, value, indices, undefined, step);
    }
    this.#wrote(table, indices);
  }

  /** Several cells at once, as in a swap or a sort. */
  writeAll(line: number, entries: readonly Entry[]): void {
    if (entries.length === 0) return;
    if (this.isListening) this.#add({ kind: "write", line, cells: entries.map((entry) => this.#cell(entry)) });
    for (const [table, indices] of entries) this.#wrote(table, indices);
  }

  /** A table's first values, or a row's. Cells that are left out show when they are read. */
  fill(line: number, table: Table, block: Block | undefined, entries: readonly Entry[] = []): void {
    if (block) table.reach(block.from.map((from, axis) => from + (block.size[axis] ?? 0) - 1));
    const step = (): Step => ({
      kind: "fill",
      line,
      table: this.#idOf(table),
      ...(block && { block }),
      ...(entries.length > 0 && { cells: entries.map((entry) => this.#cell(entry)) }),
    });
    if (!this.isListening) this.#missed(table);
    else if (block && entries.length === 0) this.#put(line, table, block.value, block.from, block.size, step);
    else this.#add(step());
  }

  print(text: string): void {
    if (!this.isListening || text === "") return;
    const last = this.#steps.at(-1);
    const { line } = this.#frame;
    if (last?.kind === "print" && last.line === line && this.#reads.length === 0) last.text += text;
    else this.#add({ kind: "print", line, text });
  }

  /** `line` is where the program failed, if it did. */
  finish(line: number | undefined): Pick<Recording, "tables" | "steps" | "isCut"> {
    this.#flushReads();
    this.#fills.close();
    const last = this.#steps.at(-1)?.line ?? 1;
    this.#steps.push({ kind: "end", line: this.isCut ? last : (line ?? last) });
    return { ...(this.isCut && { isCut: true }), tables: this.#tables, steps: this.#steps };
  }

  #idOf(table: Table): number {
    table.id ??= this.#tables.push({ name: table.name }) - 1;
    return table.id;
  }

  #cell([table, indices, value]: Entry): Cell {
    this.#counts.cells += 1;
    return { table: this.#idOf(table), indices, value };
  }

  /** Adds a write or a block, which may be one turn of a loop that fills the table. */
  #put(line: number, table: Table, value: Value, from: Index[], size: number[] | undefined, step: () => Step): void {
    if (this.#reads.length === 0 && from.every((index) => typeof index === "number")) {
      this.#catchUp();
      this.#fills.add(line, this.#idOf(table), value, from, size, step);
      this.#checkLength();
    } else this.#add(step());
  }

  #wrote(table: Table, indices: readonly Index[]): void {
    if (!table.isHuge) this.#missed(table);
    else if (this.survey) {
      const [frame, hash] = [this.#frame, table.hash(indices)];
      if (hash !== frame.written) frame.moves = (frame.moves ?? 0) + 1;
      frame.written = hash;
      this.survey.write(hash);
    } else {
      this.isListening = !this.isCut && this.needed?.has(++this.#counts.hugeWrites) === true;
      if (!this.isListening) this.#skipped ??= new Set();
    }
  }

  #missed({ id, isHuge }: Table): void {
    if (!this.isListening && id !== undefined && !isHuge) this.#skipped?.add(id);
  }

  #add(step: Step): void {
    const { kind, line } = step;
    if (kind !== "assign") this.#fills.close();
    // The reads and the line belong to the caller.
    if (kind === "call" || line !== this.#readLine) this.#flushReads();
    this.#catchUp();
    if (this.#reads.length > 0) [step.reads, this.#reads] = [this.#reads, []];
    if (kind !== "call") this.#frame.line = line;
    this.#steps.push(step);
    this.#checkLength();
  }

  #flushReads(): void {
    if (this.#reads.length === 0) return;
    this.#steps.push({ kind: "read", line: this.#readLine, reads: this.#reads });
    this.#reads = [];
    this.#checkLength();
  }

  /** Brings the steps up to date after skipped work or a caught exception. */
  #catchUp(): void {
    if (!this.#skipped && this.#shown.depth === this.#shown.alive) return;
    const [steps, shown, skipped] = [this.#steps, this.#shown, this.#skipped];
    this.#fills.close();
    this.#flushReads();
    const { line, variables } = this.#frames[shown.alive - 1] ?? this.#top;
    const set = (own: Frame["variables"]) => ({ variables: Object.fromEntries(own) });
    for (; shown.depth > shown.alive; shown.depth -= 1)
      steps.push({ kind: "return", line: steps.at(-1)?.line ?? line });
    if (skipped) {
      const globals = Object.fromEntries(this.#top.variables);
      steps.push({ kind: "skip", line, forgets: [...skipped], globals, ...set(variables) });
    }
    for (const frame of this.#frames.slice(shown.alive)) {
      steps.push({ kind: "call", line: frame.firstLine, name: frame.name, variables: Object.fromEntries(frame.args) });
      steps.push({ kind: "skip", line: frame.line, ...set(frame.variables) });
    }
    shown.depth = shown.alive = this.#frames.length;
    this.#skipped = undefined;
  }

  #checkLength(): void {
    if (this.#steps.length < MAX_STEPS && this.#counts.cells < MAX_CELLS) return;
    this.isCut = true;
    this.isListening = false;
  }
}
