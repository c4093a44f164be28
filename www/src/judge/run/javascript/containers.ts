// The reader's arrays, maps, sets and dictionaries, as tables.

import { type Index, MAX_DIMENSIONS, type Value } from "../../../replay/recording.js";
import { asValue } from "../record/record.js";
import type { Table } from "../record/table.js";
import type { Entry, Tape } from "../record/tape.js";

/** Of a larger table that is not all one value, the rest show when they are read. */
const MOST_LISTED = 2_000;

/** Where a container is in a table. */
export interface Place {
  table: Table;
  indices: Index[];
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isContainer(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  if (isList(value) || value instanceof Map || value instanceof Set) return true;
  const isPlain = [Object.prototype, null].includes(Object.getPrototypeOf(value));
  // An object with methods is no dictionary, and a getter is the reader's code, which only the reader may run.
  const isData = (part: PropertyDescriptor): boolean => "value" in part && typeof part.value !== "function";
  return isPlain && Object.values(Object.getOwnPropertyDescriptors(value)).every(isData);
}

export function indexOf(key: unknown): Index | undefined {
  if (typeof key === "number" && Number.isFinite(key)) return key + 0;
  if (typeof key === "string" && /^(0|-?[1-9]\d{0,14})$/.test(key)) return Number(key);
  const value = asValue(Array.isArray(key) && key.every((part) => asValue(part) !== undefined) ? String(key) : key);
  return typeof value === "number" || value === undefined ? value : String(value ?? key);
}

function* entriesOf(container: object): Generator<[unknown, unknown]> {
  if (container instanceof Set) for (const key of container) yield [key, true];
  else if (isList(container)) for (let at = 0; at < container.length; at += 1) yield [at, container[at]];
  else yield* container instanceof Map ? container : Object.entries(container);
}

/** Its size along each axis and its value, if it is a block of one value. */
function uniform(item: unknown, depth: number): { size: number[]; value: Value } | undefined {
  if (!isList(item)) {
    const value = asValue(item);
    return value === undefined ? undefined : { size: [], value };
  }
  const first = item.length > 0 && depth < MAX_DIMENSIONS ? uniform(item[0], depth + 1) : undefined;
  if (!first) return undefined;
  // `new Array(n)` may be billions of cells long, and hold nothing.
  const last = first.value === null ? Math.min(item.length, MOST_LISTED) : item.length;
  for (let at = 1; at < last; at += 1) {
    if (item[at] === item[0]) continue;
    const next = uniform(item[at], depth + 1);
    if (next?.value !== first.value || String(next.size) !== String(first.size)) return undefined;
  }
  return { size: [item.length, ...first.size], value: first.value };
}

export class Containers {
  readonly places = new WeakMap<object, Place>();

  constructor(private readonly tape: Tape) {}

  /** Puts `container` at `place`, and records what it holds. */
  adopt(line: number, container: object, place: Place): void {
    const { table, indices } = place;
    const from = indices.filter((index) => typeof index === "number");
    const shape = from.length === indices.length ? uniform(container, from.length) : undefined;
    const entries = this.list(container, place, !shape);
    const block = shape && {
      from: [...from, ...shape.size.map(() => 0)],
      size: [...from.map(() => 1), ...shape.size],
      value: shape.value,
    };
    if (block || entries.length > 0) this.tape.fill(line, table, block, entries);
  }

  /** Gives `container` and its rows their places, and lists its first cells if `isWanted`. */
  list(container: object, place: Place, isWanted = true, entries: Entry[] = [], seen = new Set()): Entry[] {
    this.places.set(container, place);
    if (place.indices.length === MAX_DIMENSIONS || seen.has(container)) return entries;
    seen.add(container);
    for (const [key, item] of entriesOf(container)) {
      const [index, value] = [indexOf(key), asValue(item)];
      if (index === undefined) continue;
      const indices = [...place.indices, index];
      if (value !== undefined && (!isWanted || entries.length >= MOST_LISTED)) break;
      if (value !== undefined) entries.push([place.table, indices, value]);
      else if (isContainer(item)) this.list(item, { table: place.table, indices }, isWanted, entries, seen);
    }
    seen.delete(container);
    return entries;
  }
}
