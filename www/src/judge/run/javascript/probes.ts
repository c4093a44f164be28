// What the reader's JavaScript calls, once it is instrumented. No probe changes a value that passes through it.

import { type Index, MAX_DIMENSIONS, type Value } from "../../../replay/recording.js";
import { asValue } from "../record/record.js";
import type { Table } from "../record/table.js";
import type { Entry, Tape } from "../record/tape.js";
import { Containers, indexOf, isContainer, isList, type Place } from "./containers.js";

/** The `a` and `k` of `a[k]`, or of `a.k(…args)`. */
interface Target {
  of: unknown;
  place: Place | undefined;
  key: unknown;
  args?: unknown[];
  isGiven?: boolean;
}

interface Frame {
  depth: number;
  /** Where it returned, unless an exception ended it. */
  line: number;
  result: unknown;
}

/** Who gave a table its name. */
interface Owner {
  frame: Frame | undefined;
  isRead: boolean;
}

function indicesOf({ indices }: Place, index: Index): Index[] {
  return indices.length === 0 ? [index] : indices.length === 1 ? [indices[0] ?? 0, index] : [...indices, index];
}

export class Probes {
  readonly #containers: Containers;
  readonly #owners = new WeakMap<Table, Owner>();
  readonly #frames: Frame[] = [];

  constructor(readonly tape: Tape) {
    this.#containers = new Containers(tape);
  }

  turn(line: number): void {
    this.tape.at(line);
    this.tape.tick();
  }

  call(line: number, name: string, args: [string, unknown][]): Frame {
    const { tape } = this;
    const frame = { depth: tape.depth, line: 0, result: undefined };
    const shown: [string, Value][] = [];
    for (const [name, given] of args) {
      const value = asValue(given);
      if (value !== undefined) shown.push([name, value]);
    }
    tape.call(line, name, shown);
    this.#frames[frame.depth] = frame;
    for (const [name, given] of args) if (!this.#placeOf(given)) this.#name(line, name, given, false);
    return frame;
  }

  result<T>(frame: Frame, line: number, result?: T): T | undefined {
    frame.line = line;
    frame.result = result;
    return result;
  }

  leave({ depth, line, result }: Frame): void {
    this.tape.unwind(line ? depth + 1 : depth);
    if (line) this.tape.return(line, result === undefined ? undefined : asValue(result));
  }

  set<T>(line: number, passing: T, name: string, given: unknown, isGlobal: boolean): T {
    const value = asValue(given);
    if (value === undefined) this.#name(line, name, given, isGlobal);
    else this.tape.assign(line, name, value, isGlobal);
    return passing;
  }

  field<T>(line: number, name: string, value: T): T {
    return this.set(line, value, name, value, true);
  }

  target(of: unknown, key?: string): Target {
    return { of, place: this.#placeOf(of), key };
  }

  open({ of }: Target): unknown {
    return of;
  }

  /** `line` is given for `a[k] += x`, which reads the cell first. */
  key(target: Target, line: number, key: unknown): unknown {
    target.key = key;
    if (line && target.place && indexOf(key) !== undefined) this.got(line, this.#held(target), target);
    return key;
  }

  got<T>(line: number, item: T, { place, key }: Target): T {
    const index = place && indexOf(key);
    if (!place || index === undefined) return item;
    const { table } = place;
    const value = asValue(item);
    if (value === undefined) this.#locate(item, place, index);
    else if (table.isHuge || this.tape.isListening) {
      this.tape.read(line, table, indicesOf(place, index), value);
      if (this.tape.isListening) Object.assign(this.#owners.get(table) ?? {}, { isRead: true });
    }
    return item;
  }

  wrote<T>(line: number, passing: T, ...targets: Target[]): T {
    const entries: Entry[] = [];
    for (const target of targets) {
      const isResize = target.key === "length" && isList(target.of);
      if (isResize) this.#renew(line, target);
      else if (target.place && indexOf(target.key) !== undefined)
        this.#put(line, target.place, target.key, this.#held(target), entries);
    }
    this.#write(line, entries);
    return passing;
  }

  /** After `a[k] ??= x` and its like, which may leave the cell alone. */
  wroteIfGiven<T>(line: number, passing: T, target: Target): T {
    return target.isGiven ? this.wrote(line, passing, target) : passing;
  }

  /** After a method of an array, a map or a set. */
  called<T>(line: number, result: T, target: Target): T {
    const { of, place, key: method, args = [] } = target;
    if (!place) return result;
    const entries: Entry[] = [];
    const [key, given] = args;
    const put = (key: unknown, item: unknown): void => this.#put(line, place, key, item, entries);
    if (of instanceof Map || of instanceof Set) {
      const held = of instanceof Map ? of.get(key) : of.has(key) || undefined;
      if (method === "get" || method === "has") this.got(line, held, { ...target, key });
      else if (method === "clear") this.#renew(line, target);
      else put(key, held);
    } else if (isList(of)) {
      if (method === "at") this.got(line, result, { ...target, key: Number(key) + (Number(key) < 0 ? of.length : 0) });
      else if (method === "push") for (const [at, item] of args.entries()) put(of.length - args.length + at, item);
      else if (method === "pop" && asValue(result) !== undefined) put(of.length, null);
      else if (method === "fill" && given === undefined) this.#containers.adopt(line, of, place);
      else if (/^(pop|shift|splice)$/.test(String(method))) this.#renew(line, target);
      else entries.push(...this.#containers.list(of, place));
    }
    this.#write(line, entries);
    return result;
  }

  #placeOf(value: unknown): Place | undefined {
    return typeof value === "object" && value !== null ? this.#containers.places.get(value) : undefined;
  }

  #held({ of, key }: Target): unknown {
    return (of as Record<string, unknown>)[key as string];
  }

  /** One row may be in several places, as after `Array(n).fill([])`. It is where it was last reached. */
  #locate(row: unknown, place: Place, index: Index): void {
    const known = this.#placeOf(row);
    const isThere = known?.table === place.table && known.indices[place.indices.length] === index;
    if (known && !isThere && place.indices.length + 1 < MAX_DIMENSIONS)
      this.#containers.places.set(row as object, { table: place.table, indices: indicesOf(place, index) });
  }

  #put(line: number, place: Place, key: unknown, item: unknown, entries: Entry[]): void {
    const [index, value] = [indexOf(key), asValue(item)];
    if (index === undefined || place.indices.length >= MAX_DIMENSIONS) return;
    const indices = indicesOf(place, index);
    if (value !== undefined) entries.push([place.table, indices, value]);
    else if (isContainer(item)) this.#containers.adopt(line, item, { table: place.table, indices });
  }

  #write(line: number, entries: Entry[]): void {
    const [only] = entries;
    if (only && entries.length === 1) this.tape.write(line, only[0], only[1], only[2]);
    else this.tape.writeAll(line, entries);
  }

  /** A container that has lost cells starts again as a new table of the same name. */
  #renew(line: number, { of, place }: Target): void {
    if (!place || !isContainer(of)) return;
    if (place.indices.length === 0) this.#start(line, place.table.name, of, this.#owners.get(place.table)?.frame);
    else this.#containers.adopt(line, of, place);
  }

  /** A second name for a table takes it over where rows roll, as in `previous = current`, or a helper only made it. */
  #name(line: number, name: string, container: unknown, isGlobal: boolean): void {
    const place = this.#placeOf(container);
    const frame = isGlobal ? undefined : this.#frames[this.tape.depth - 1];
    if (place) {
      const owner = this.#owners.get(place.table);
      const isLeft = owner?.frame !== undefined && owner.frame.line > 0 && !owner.isRead;
      if (place.indices.length > 0 || place.table.name === name || !(owner?.frame === frame || isLeft)) return;
    } else if (!isContainer(container)) return;
    this.#start(line, name, container as object, frame);
  }

  #start(line: number, name: string, container: object, frame: Frame | undefined): void {
    const table = this.tape.table(name);
    this.#owners.set(table, { frame, isRead: false });
    this.#containers.adopt(line, container, { table, indices: [] });
  }
}
