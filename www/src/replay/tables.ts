import { within } from "./check.js";
import { History } from "./history.js";
import { type Block, type Cell, type Index, MAX_CELLS, type Value } from "./recording.js";

/** A block of more cells than this is not listed cell by cell. */
const LARGEST_LISTED = 10_000;
/** A read looks through no more blocks than this, to see whether one has covered its cell. */
const MOST_SEARCHED = 32;

/** What a cell holds, and since when. */
export interface Content {
  value: Value;
  step: number;
  /** Whether the code worked it out. If not, it is a first value. */
  isWritten: boolean;
}

function holds({ from, size }: Block, indices: readonly Index[]): boolean {
  for (let axis = 0; axis < indices.length; axis += 1) {
    const index = indices[axis];
    const low = from[axis] ?? 0;
    if (typeof index !== "number" || index < low || index >= low + (size[axis] ?? 0)) return false;
  }
  return indices.length === from.length;
}

export function cellCount({ size }: Block): number {
  return size.reduce((product, length) => product * length, 1);
}

function indicesIn({ from, size }: Block): number[][] {
  const along = (axis: number): number[] => Array.from({ length: size[axis] ?? 0 }, (_, at) => at + (from[axis] ?? 0));
  return from.reduce<number[][]>((rows, _, axis) => rows.flatMap((row) => along(axis).map((at) => [...row, at])), [[]]);
}

/** An array or a map, through the whole run. */
export class Table {
  /** Every cell that a step names. */
  readonly cells = new Map<string, { indices: Index[]; history: History<Content> }>();
  /** Where there is no block, all that was known is forgotten. */
  readonly blocks = new History<Block | undefined>();
  #searches = 0;

  constructor(readonly name: string) {}

  /** A read shows what a cell holds, even if no step put it there. */
  read(step: number, cell: Cell): void {
    const known = this.cells.get(String(cell.indices))?.history.at(step);
    if (known?.value !== cell.value) this.#set(step, cell, false);
    else if (this.blocks.steps.length - this.blocks.countAt(known.step) > MOST_SEARCHED)
      this.#set(step, cell, known.isWritten);
    else if (this.#underBlocks(known, cell.indices, step) !== known) this.#set(step, cell, false);
  }

  write(step: number, cell: Cell): void {
    this.#set(step, cell, true);
  }

  fill(step: number, block: Block | undefined, cells: readonly Cell[] = []): void {
    if (block) this.blocks.add(step, block);
    for (const cell of cells) this.#set(step, cell, false);
  }

  forget(step: number): void {
    this.blocks.add(step, undefined);
  }

  contentAt(indices: readonly Index[], step: number): Content | undefined {
    return this.#underBlocks(this.cells.get(String(indices))?.history.at(step), indices, step);
  }

  /** `own` is what the cell was last given by name, which a later block may have covered. */
  #underBlocks(own: Content | undefined, indices: readonly Index[], step: number): Content | undefined {
    const { steps, values } = this.blocks;
    for (let at = this.blocks.countAt(step) - 1; (steps[at] ?? -1) > (own?.step ?? -1); at -= 1) {
      const block = values[at];
      this.#searches += 1;
      if (!block) return undefined;
      if (holds(block, indices)) return { value: block.value, step: steps[at] ?? 0, isWritten: false };
    }
    return own;
  }

  cellsAt(step: number): { indices: Index[]; value: Value }[] {
    const blocks = this.blocks.values.slice(0, this.blocks.countAt(step));
    const distinct = new Map(
      blocks.flatMap((block) => (block ? [[`${block.from} ${block.size}`, block] as const] : [])),
    );
    let room = MAX_CELLS;
    const listed = [...distinct.values()].filter((block) => {
      const count = cellCount(block);
      if (count > 0 && count <= LARGEST_LISTED) room -= count;
      return count > 0 && count <= LARGEST_LISTED && room >= 0;
    });
    const filled = new Map(listed.flatMap(indicesIn).map((indices) => [String(indices), indices]));
    this.#searches = 0;
    const cells: { indices: Index[]; value: Value }[] = [];
    const list = (indices: Index[], content: Content | undefined): void => {
      within("searches", this.#searches);
      if (content && content.value !== null) cells.push({ indices, value: content.value });
    };
    for (const indices of filled.values()) list(indices, this.contentAt(indices, step));
    this.cells.forEach(({ indices, history }, key) => {
      if (!filled.has(key)) list(indices, this.#underBlocks(history.at(step), indices, step));
    });
    return cells;
  }

  #set(step: number, { indices, value }: Cell, isWritten: boolean): void {
    const cell = this.cells.get(String(indices)) ?? { indices, history: new History() };
    this.cells.set(String(indices), cell);
    cell.history.add(step, { value, step, isWritten });
  }
}
