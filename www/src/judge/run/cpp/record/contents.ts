// What a stretch of memory holds, as the cells and blocks of a recording.

import type { Index, Value } from "../../../../replay/recording.js";
import type { Entry, Tape } from "../../record/tape.js";
import type { Memory } from "./memory.js";
import type { Region } from "./regions.js";
import type { Slot } from "./slots.js";

/** Any more cells show when they are read. */
export const MOST_LISTED = 2_000;

/** One thing in a slot, or with `run`, several items in a row. Bits all have the address of their vector's first. */
export interface Span {
  slot: Slot;
  address: number;
  indices: readonly Index[];
  run?: { first: number; count: number; isBits?: boolean };
}

/** The largest parts of `region` that lie between two addresses. A value counts if any of it does. */
export function spansIn(region: Region, from: number, to: number): Span[] {
  const { kind, slot, start, end, indices } = region;
  const spans: Span[] = [];
  const items = (item: Slot, address: number, count: number, outer: readonly Index[]): void => {
    const { size } = item.shape;
    const [low, high] = [Math.max((from - address) / size, 0), Math.min((to - address) / size, count)];
    const [first, last] = [Math.ceil(low), Math.floor(high)];
    if (low < first) part(item, address + (first - 1) * size, [...outer, first - 1]);
    if (last - first === 1) part(item, address + first * size, [...outer, first]);
    else if (last > first)
      spans.push({ slot: item, address: address + first * size, indices: outer, run: { first, count: last - first } });
    if (high > last && last >= first) part(item, address + last * size, [...outer, last]);
  };
  const part = (slot: Slot, address: number, indices: readonly Index[]): void => {
    const { shape, item, fields } = slot;
    if (address >= to || address + shape.size <= from) return;
    const isInside = from <= address && address + shape.size <= to;
    if (shape.kind === "struct") for (const field of fields) part(field, address + field.offset, indices);
    else if (isInside || slot.leaf) spans.push({ slot, address, indices });
    else if (shape.kind === "array" && item) items(item, address, shape.length, indices);
  };
  if (kind === "items") items(slot, start, (end - start) / slot.shape.size, indices);
  else if (kind === "variable" || kind === "node") part(slot, start, indices);
  return spans;
}

export class Contents {
  constructor(
    private readonly tape: Tape,
    private readonly memory: Memory,
  ) {}

  /** The items of an array or a vector, from `first` on. */
  itemsOf({ slot: { shape, item }, address, indices }: Span, first = 0): Span | undefined {
    if (!item || shape.kind === "map") return undefined;
    const [start, count] = this.memory.items(shape, address);
    const run = { first, count: count - first, isBits: shape.kind === "bits" };
    return { slot: item, address: run.isBits ? start : start + first * item.shape.size, indices, run };
  }

  /** The first cells of the table of `leaf`. */
  list(span: Span, leaf: Slot, most = MOST_LISTED, entries: Entry[] = []): Entry[] {
    const { memory } = this;
    const { slot, address, indices, run } = span;
    const { shape, item } = slot;
    if (!leaf.table) return entries;
    if (run) {
      for (let at = 0; at < run.count && entries.length < most; at += 1) {
        const inner = [...indices, run.first + at];
        if (run.isBits) entries.push([leaf.table, inner, memory.bit(address, run.first + at)]);
        else this.list({ slot, address: address + at * shape.size, indices: inner }, leaf, most, entries);
      }
    } else if (slot.leaf) entries.push([leaf.table, [...indices], memory.value(slot.leaf, address)]);
    else if (shape.kind === "map" && item) {
      for (const node of memory.nodes(shape, address)) {
        if (entries.length >= most) break;
        const inner = [...indices, ...memory.key(shape.key, node + shape.keyAt)];
        if (shape.item) this.list({ slot: item, address: node + shape.itemAt, indices: inner }, leaf, most, entries);
        else entries.push([leaf.table, inner, true]);
      }
    } else {
      const inner = this.#below(span, leaf);
      if (inner) this.list(inner, leaf, most, entries);
    }
    return entries;
  }

  /** The same for all its tables. */
  listAll(span: Span): Entry[] {
    return span.slot.leaves.flatMap((leaf) => this.list(span, leaf));
  }

  /** The next level on the way to `leaf`. A run leads to its first item. */
  #below(span: Span, leaf: Slot): Span | undefined {
    const { slot, address, indices, run } = span;
    if (run) return run.count > 0 ? { slot, address, indices } : undefined;
    const field = slot.fieldWith(leaf);
    return field ? { slot: field, address: address + field.offset, indices } : this.itemsOf(span);
  }

  /** The block of cells that it would be if every row were like the first. A map has none. */
  extentOf(span: Span, leaf: Slot): { from: number[]; size: number[] } | undefined {
    const from = span.indices.filter((index) => typeof index === "number");
    const size = from.map(() => 1);
    if (from.length < span.indices.length) return undefined;
    for (let part: Span | undefined = span; part; part = this.#below(part, leaf)) {
      if (!part.run && part.slot === leaf) return { from, size };
      if (!part.run) continue;
      from.push(part.run.first);
      size.push(part.run.count);
    }
    return undefined;
  }

  /** Whether it is a block with these lengths, all of one value. */
  #isBlock(span: Span, leaf: Slot, lengths: readonly number[], value: Value): boolean {
    const { memory } = this;
    const { slot, address, indices, run } = span;
    if (!run) {
      if (slot.leaf) return memory.value(slot.leaf, address) === value;
      const inner = this.#below(span, leaf);
      return inner !== undefined && this.#isBlock(inner, leaf, lengths, value);
    }
    if (run.count !== lengths[0]) return false;
    const [{ size }, rest] = [slot.shape, lengths.slice(1)];
    const count = !run.isBits && memory.repeats(address, size, run.count) ? 1 : run.count;
    for (let at = 0; at < count; at += 1) {
      const isSame = run.isBits
        ? memory.bit(address, run.first + at) === value
        : this.#isBlock({ slot, address: address + at * size, indices }, leaf, rest, value);
      if (!isSame) return false;
    }
    return true;
  }

  /** Tells each table how large it is. That must not depend on whether the tape is listening. */
  measure(span: Span): void {
    for (const leaf of span.slot.leaves) {
      const { from = [], size = [] } = (leaf.table && this.extentOf(span, leaf)) ?? {};
      leaf.table?.reach(from.map((first, axis) => first + (size[axis] ?? 1) - 1));
    }
  }

  /** Records it as the first values of its tables. `old` are the cells that were there, which may be gone. */
  fill(line: number, span: Span, old: readonly Entry[] = []): void {
    const { tape } = this;
    this.measure(span);
    for (const leaf of span.slot.leaves) {
      const { table } = leaf;
      if (table && !tape.isListening) tape.fill(line, table, undefined);
      if (!table || !tape.isListening) continue;
      const extent = this.extentOf(span, leaf);
      const value = (extent && this.list(span, leaf, 1)[0]?.[2]) ?? null;
      const lengths = extent?.size.slice(span.indices.length) ?? [];
      const isBlock = extent && this.#isBlock(span, leaf, lengths, value);
      const entries = isBlock ? [] : this.list(span, leaf);
      // What the table held must not show through where cells are not listed.
      const hides = entries.length >= MOST_LISTED && table.id !== undefined;
      const block = extent && (isBlock || hides) ? { ...extent, value: isBlock ? value : null } : undefined;
      const listed = new Set(old.length > 0 ? entries.map(([, indices]) => String(indices)) : []);
      const isKept = (indices: Index[]): boolean =>
        block
          ? lengths.every((length, axis) => isBelow(indices, block.from, span.indices.length + axis, length))
          : listed.has(String(indices));
      for (const [other, indices] of old) if (other === table && !isKept(indices)) entries.push([table, indices, null]);
      if (block || entries.length > 0) tape.fill(line, table, block, entries);
    }
  }

  /** A whole container that has changed starts again as a new table of the same name. */
  renew(line: number, span: Span): void {
    const { tape } = this;
    const shown = span.slot.leaves.filter(({ table }) => table?.id !== undefined);
    for (const leaf of span.slot.leaves) leaf.table = tape.table(leaf.name);
    this.fill(line, span);
    for (const { table } of shown) if (table && table.id === undefined) tape.fill(line, table, undefined);
  }
}

function isBelow(indices: readonly Index[], from: readonly number[], axis: number, length: number): boolean {
  return Number(indices[axis]) < (from[axis] ?? 0) + length;
}
