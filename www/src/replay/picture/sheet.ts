// All the tables that have one name, as one thing to draw. Its layout is the same on every step.

import { textWidth } from "../../draw/measure.js";
import type { Call } from "../calls.js";
import { History } from "../history.js";
import type { Block, Cell, Index, Step, Value } from "../recording.js";
import type { Replay } from "../replay.js";
import type { Content, Table } from "../tables.js";
import { type Axis, indicesFor } from "./axis.js";
import type { Source } from "./source.js";
import { indexText, isInfinite, short, spoken, valueText } from "./text.js";
import { type Turns, turnsOf } from "./turns.js";

/** First values that are listed count as in use, unless there are more than this. */
const MOST_LISTED = 400;
/** The widest value is looked for among about this many. */
const SAMPLE = 2_000;

const PAIR = /^-?\d{1,9},-?\d{1,9}$/;

export interface Layout {
  axes: Axis[];
  look: "values" | "flags" | "bars";
  /** Of the widest value, in ems. */
  ems: number;
  /** The least and the greatest number. */
  range: [number, number];
}

export class Sheet {
  /** The cell that was last read or written. */
  readonly focus = new History<Cell>();
  /** By their place in the recording, each with its number among them. */
  readonly copies = new Map<number, number>();
  /** How much of the run's work goes into it. */
  work = 0;
  #isFlat = true;
  #isAllText = true;
  #hasLetters = false;
  #declared: number[] = [];
  #layout: Layout | undefined;
  #turns: Turns | undefined;
  readonly #tables: Table[] = [];
  readonly #used: Cell[] = [];
  readonly #listed: Cell[] = [];
  readonly #firstValues: Value[] = [];
  /** The calls that write to it. */
  readonly #makers = new Set<Call>();
  /** The step at which each copy was made. */
  readonly #births = new Map<number, number>();
  readonly #busy = new Map<number, number>();

  constructor(
    readonly name: string,
    private readonly replay: Replay,
    private readonly source: Source,
  ) {}

  /** Whether it holds only characters. */
  get isText(): boolean {
    return this.#isAllText && this.#hasLetters;
  }

  /** Whether the run only reads it, so that its first values are all that it has. */
  get isGiven(): boolean {
    return this.#makers.size === 0 && this.#listed.length > 0;
  }

  get isEmpty(): boolean {
    return this.#used.length + this.#listed.length + this.#declared.length === 0;
  }

  addCopy(id: number, table: Table): void {
    this.copies.set(id, this.#tables.push(table) - 1);
  }

  note(at: number, step: Step, cell: Cell, how: "read" | "write" | "fill"): void {
    const isLetter = typeof cell.value === "string" && cell.value.length === 1;
    (how === "fill" ? this.#listed : this.#used).push(cell);
    this.#hasLetters ||= isLetter;
    this.#isAllText &&= isLetter || !cell.value;
    this.#isFlat &&= cell.indices.length === 1 && typeof cell.indices[0] === "number";
    if (!this.#births.has(cell.table)) this.#births.set(cell.table, at);
    if (how === "fill") return;
    this.#busy.set(step.line, (this.#busy.get(step.line) ?? 0) + 1);
    this.focus.add(at, cell);
    if (how === "write") this.#makers.add(this.replay.callAt(at));
    this.work += how === "read" ? 0.1 : step.reads ? 3 : 1;
  }

  noteFill(at: number, table: number, block: Block | undefined): void {
    if (!this.#births.has(table)) this.#births.set(table, at);
    if (!block) return;
    const { from, size, value } = block;
    this.#declared = from.map((low, axis) => Math.max(this.#declared[axis] ?? 0, low + (size[axis] ?? 0)));
    this.#firstValues.push(value);
  }

  get layout(): Layout {
    this.#layout ??= this.#layOut();
    return this.#layout;
  }

  /** Where a cell is drawn. A key such as "3,4" is two indices. */
  placeOf({ table, indices }: Pick<Cell, "table" | "indices">): Index[] {
    if (this.isRolling) return [this.#rows.values[this.copies.get(table) ?? 0] ?? 0, ...indices];
    const [key] = indices;
    const isPair = indices.length === 1 && typeof key === "string" && PAIR.test(key);
    return isPair ? key.split(",").map(Number) : indices;
  }

  /** Whether a loop makes it afresh on each turn. Its copies are then the rows of one grid. */
  get isRolling(): boolean {
    return this.#isFlat && this.copies.size > 2 && this.#makers.size === 1;
  }

  get #rows(): Turns {
    this.#turns ??= turnsOf(
      this.replay,
      [...this.copies.keys()].map((id) => this.#births.get(id) ?? 0),
    );
    return this.#turns;
  }

  /** A cell of the row before, which the code reads under another name, as after `above = row`. */
  echoOf(read: Cell, step: number): Index[] | undefined {
    const before = (this.copies.get(this.idAt(step)) ?? 0) - 1;
    const isSame = this.isRolling && this.#tables[before]?.contentAt(read.indices, step)?.value === read.value;
    return isSame ? [this.#rows.values[before] ?? 0, ...read.indices] : undefined;
  }

  /** The copy that is in use at `step`, or the first. */
  idAt(step: number): number {
    return this.focus.at(step)?.table ?? this.copies.keys().next().value ?? 0;
  }

  /** What is at `place`, and the step that a press on it goes to: its last write, or else its next. */
  cellAt(place: readonly Index[], step: number): { content: Content | undefined; goesTo: number | undefined } {
    const current = this.replay.tableAt(this.name, step) ?? this.#tables[0];
    const table = this.isRolling ? this.#tables[this.#rows.copyOf.get(Number(place[0])) ?? -1] : current;
    const indices = this.isRolling ? place.slice(1) : place;
    const content = table?.contentAt(indices, step);
    const history = table?.cells.get(String(indices))?.history;
    const next = content?.isWritten ? content : history?.values.find((one) => one.isWritten && one.step > step);
    return { content, goesTo: (next ?? content)?.step };
  }

  /** As the code would write it. */
  cellText({ indices }: Pick<Cell, "indices">): string {
    const axes = this.layout.axes.slice(-indices.length);
    const isKey = (index: Index): boolean => typeof index === "string" && !PAIR.test(index);
    const texts = indices.map((index, axis) => (isKey(index) ? spoken(index) : indexText(index, axes[axis]?.bits)));
    return `${short(this.name)}[${texts.join("][")}]`;
  }

  #layOut(): Layout {
    const isShort = this.#listed.length <= MOST_LISTED || this.#used.length === 0;
    const cells = isShort ? this.#used.concat(this.#listed) : this.#used;
    const used: Set<Index>[] = [];
    const range: Layout["range"] = [Infinity, -Infinity];
    for (const cell of cells) {
      for (const [axis, index] of this.placeOf(cell).entries()) {
        used[axis] ??= new Set();
        used[axis].add(index);
      }
      if (typeof cell.value !== "number" || isInfinite(cell.value)) continue;
      range[0] = Math.min(range[0], cell.value);
      range[1] = Math.max(range[1], cell.value);
    }
    const own = Number(this.isRolling);
    const count = Math.max(1, used.length || this.#declared.length);
    const names = [
      ...(own ? [{ name: this.#rows.name, shift: 0 }] : []),
      ...this.source.indexNames(this.name, count - own, this.#busy),
    ];
    const labels = this.replay.recording.author?.axes?.find(({ table }) => table === this.name)?.labels ?? [];
    const axes = names.map(({ name, shift }, axis): Axis => {
      const indices = indicesFor(used[axis] ?? new Set(), this.#declared[axis - own] ?? 0, count === 1);
      const last = indices.at(-1);
      const isMask = typeof last === "number" && last >= 3 && last < 2 ** 20 && this.source.isMask(name);
      return { name, shift, label: short(labels[axis] || name, 40), indices, bits: isMask ? 32 - Math.clz32(last) : 0 };
    });

    const every = Math.ceil(cells.length / SAMPLE);
    const sample = cells.filter((_, at) => at % every === 0).map(({ value }) => value);
    const values = [...new Set([...sample, ...this.#firstValues.slice(0, SAMPLE), ...range.filter(Number.isFinite)])];
    const isFlags = values.length > 0 && values.every((value) => typeof value === "boolean" || value === null);
    const ems = isFlags ? 1 : Math.max(1, ...values.map((value) => textWidth(valueText(value), 1, true)));
    return { axes, look: isFlags ? "flags" : count === 1 && this.#isShuffled() ? "bars" : "values", ems, range };
  }

  /** Whether it ends with the numbers that it began with, in another order, as after a sort. */
  #isShuffled(): boolean {
    const histories = [...(this.#tables[0]?.cells.values() ?? [])].map(({ history }) => history.values);
    const [first = [], last = []] = [0, -1].map((end) => histories.map((values) => values.at(end)?.value));
    const isNumeric = first.length > 2 && first.every((value) => typeof value === "number" && !isInfinite(value));
    return isNumeric && String(first) !== String(last) && String(first.sort()) === String(last.sort());
  }
}
