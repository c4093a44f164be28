// Records what a call of the library has done, from what its operands hold before and after.

import type { Index, Value } from "../../../../replay/recording.js";
import type { Entry, Tape } from "../../record/tape.js";
import type { Calls } from "./calls.js";
import { type Contents, MOST_LISTED, type Span, spansIn } from "./contents.js";
import type { Memory } from "./memory.js";
import type { MapShape, Site } from "./plan.js";
import type { Place, Region, Regions } from "./regions.js";

/** A larger argument is taken to be left alone by a function that is not known to change it. */
const LARGEST_WATCHED = 64;

/** What was noted before the call. */
interface Note {
  cells?: Entry[];
  bytes?: Uint8Array;
  length?: number;
  key?: Index[] | undefined;
  place?: Place | undefined;
}

export class Library {
  /** By site. A call can only be inside itself through a callback, which then takes its own notes first. */
  readonly #notes = new Map<Site, Note[]>();

  constructor(
    private readonly tape: Tape,
    private readonly memory: Memory,
    private readonly regions: Regions,
    private readonly contents: Contents,
    private readonly calls: Calls,
  ) {}

  before(site: Site, a: number, b: number): void {
    const notes = this.#notes.get(site) ?? [];
    notes.push(this.#note(site, a, b));
    this.#notes.set(site, notes);
  }

  #note({ role, size }: Site, a: number, b: number): Note {
    const { memory, regions } = this;
    if (role === "bits") return { place: regions.placeAt(memory.word(a)) };
    if (role === "touch") {
      const isWatched = size <= LARGEST_WATCHED && regions.find(a);
      return isWatched ? { bytes: memory.bytes.slice(a, a + size), cells: this.#losable(a, a + size) } : {};
    }
    if (role === "arrange" || role === "fill") return { cells: this.#losable(Math.min(a, b), Math.max(a, b)) };
    if (role === "swap") return { cells: [a, b].flatMap((from) => this.#losable(from, from + size)) };
    if (role === "set") return { cells: this.#losable(a, a + size) };
    const place = regions.placeAt(a);
    const shape = place?.slot.shape;
    if (!place || !shape) return {};
    const isSimple = place.slot.item?.leaf !== undefined && role !== "resize";
    const cells = isSimple || role === "push" ? [] : this.#losable(a, a + shape.size);
    if (shape.kind !== "map") return { place, cells, length: memory.items(shape, a)[1] };
    const isKey = role === "unlink" || size === shape.key.size;
    const key = isKey ? memory.key(shape.key, role === "unlink" ? b + shape.keyAt : b) : undefined;
    return { place, cells, key, length: memory.sizeOf(shape, a) };
  }

  /** The cells of the rows between two addresses. A whole table needs none, since it starts again. */
  #losable(from: number, to: number): Entry[] {
    const region = this.tape.isListening ? this.regions.find(from) : undefined;
    if (!region?.slot.canShrink) return [];
    const rows = spansIn(region, from, to).filter((span) => span.slot.canShrink && !isWhole(span));
    return rows.flatMap((row) => this.contents.listAll(row));
  }

  after(site: Site, a: number, b: number, result: number): void {
    const { memory, regions } = this;
    const { role, line, size } = site;
    const note = this.#notes.get(site)?.pop() ?? {};
    const entries: Entry[] = [];
    const changed = (from: number, to: number, isWorkedOut = false): void =>
      this.#changed(line, Math.min(from, to), Math.max(from, to), isWorkedOut, note.cells, entries);
    /** With no size, it is the one value or container there. */
    const whole = (at: number, bytes = size): void =>
      changed(at, at + (bytes || (regions.placeAt(at)?.slot.shape.size ?? 0)));
    if (role === "make" || role === "set") whole(a);
    else if (role === "touch") {
      if (note.bytes?.some((byte, at) => byte !== memory.bytes[a + at])) whole(a);
    } else if (role === "swap") for (const at of [a, b]) whole(at);
    else if (role === "tie") for (let at = a; at < a + size; at += 4) whole(memory.word(at), 0);
    else if (role === "scan") {
      const isText = size !== 1 && regions.placeAt(a)?.slot.shape.kind === "char";
      if (isText) changed(a, memory.bytes.indexOf(0, a) + 1, true);
      else whole(a, 0);
    } else if (role === "arrange" || role === "fill") changed(a, b, role === "arrange");
    else if (role === "bytes") changed(a, a + b);
    else if (role === "produce" || role === "copy") {
      // An inserter is the address of its container, before and after.
      if (a === result && regions.placeAt(a)?.slot.item) whole(a, 0);
      else if (regions.find(Math.min(a, result)) === regions.find(Math.max(a, result) - 1))
        changed(a, result, role === "produce");
    } else if (role === "bits") {
      if (note.place) whole(note.place.address, 0);
    } else if (role === "destroy") {
      const region = regions.find(a);
      if (region) regions.close(region, a, a + size);
    } else if (role === "readBit" || role === "writeBit") this.#bit(site, a);
    else {
      const place = note.place ?? regions.placeAt(a);
      const shape = place?.slot.shape;
      const isDone =
        !place ||
        (shape?.kind === "map"
          ? this.#ofMap(site, place, shape, b, result, note)
          : this.#ofVector(site, place, b, note));
      if (!isDone) whole(a, 0);
    }
    this.#write(line, entries);
  }

  /** Single values are writes, and are added to `entries`. Rows are fills, unless their cells were worked out. */
  #changed(line: number, from: number, to: number, isWorkedOut: boolean, old: Entry[] = [], entries: Entry[]): void {
    const { contents, regions } = this;
    const region = from < to ? regions.find(from) : undefined;
    if (!region) return;
    for (const span of this.#spans(region, from, to)) {
      const { slot, run } = span;
      if (slot.leaf && !slot.table) this.calls.set(line, span);
      else if (isWhole(span)) contents.renew(line, span);
      else if ((isWorkedOut && !slot.canShrink) || (slot.leaf && !run)) {
        const cells = contents.listAll(span);
        if (cells.length < MOST_LISTED) entries.push(...cells);
        else contents.fill(line, span);
      } else {
        const isOwn = ([, indices]: Entry): boolean => span.indices.every((index, axis) => indices[axis] === index);
        contents.fill(
          line,
          span,
          old.filter((cell) => isOwn(cell) && (!run || isIn(cell[1][span.indices.length], run))),
        );
      }
    }
  }

  #spans(region: Region, from: number, to: number): Span[] {
    const { kind, container } = region;
    if (kind === "text" || kind === "bits") return [this.regions.placeIn(region, from) ?? []].flat();
    if (region.slot.canShrink) this.regions.close(region, from, to);
    return spansIn(region, from, kind === "items" ? Math.min(to, this.memory.word(container + 4)) : to);
  }

  #write(line: number, entries: readonly Entry[]): void {
    const [only] = entries;
    if (only && entries.length === 1) this.tape.write(line, ...only);
    else this.tape.writeAll(line, entries);
  }

  /** A reference to a bit is the address of a word, and a mask. */
  #bit({ role, line }: Site, reference: number): void {
    const [word, mask] = [this.memory.word(reference), this.memory.word(reference + 4)];
    const region = this.regions.find(word);
    const table = region?.kind === "bits" ? region.slot.table : undefined;
    if (!region || !table) return;
    const index = 8 * (word - region.start) + 31 - Math.clz32(mask);
    const value = this.memory.bit(region.start, index);
    this.tape[role === "readBit" ? "read" : "write"](line, table, [...region.indices, index], value);
  }

  /** False if it has to be recorded as a change of the whole vector. */
  #ofVector({ role, line }: Site, place: Place, index: number, { length = 0 }: Note): boolean {
    const { contents, tape } = this;
    const { slot, address, indices } = place;
    const [start, count] = this.memory.items(slot.shape, address);
    const table = slot.item?.table;
    this.regions.open(place);
    if (role === "bitAt") {
      if (table && index >= 0 && index < count)
        tape.read(line, table, [...indices, index], this.memory.bit(start, index));
    } else if (count > length) {
      const added = contents.itemsOf(place, length);
      const isValues = slot.item?.leaves.every(({ depth }) => depth === indices.length + 1);
      if (added && role === "push" && isValues) this.#write(line, contents.listAll(added));
      else if (added) contents.fill(line, added);
    } else if (count < length) {
      if (role !== "push" || !table) return false;
      tape.write(line, table, [...indices, count], null);
    }
    return true;
  }

  /** The same for a map or a set. */
  #ofMap({ role, line, size }: Site, place: Place, shape: MapShape, b: number, result: number, note: Note): boolean {
    const { memory, regions, tape } = this;
    const { item } = place.slot;
    const table = item?.table;
    const indicesOf = (key: Index[]): Index[] => [...place.indices, ...key];
    const valueAt = (address: number): Value => (shape.item && item?.leaf ? memory.value(item.leaf, address) : true);
    if (role === "item") regions.openNode(place, shape, result - shape.itemAt);
    else if (role === "find" || role === "count") {
      // A tree's end is a node inside the map itself.
      const isThere = result !== 0 && result !== place.address + 4;
      if (isThere && role === "find") regions.openNode(place, shape, result);
      else if (isThere) regions.open(place);
      if (!table || size !== shape.key.size) return true;
      const key = memory.key(shape.key, b);
      const node = isThere && shape.item ? regions.nodesOf(place).get(JSON.stringify(key)) : undefined;
      if (!isThere || !shape.item || node)
        tape.read(line, table, indicesOf(key), isThere ? valueAt(node?.start ?? 0) : null);
    } else if (role === "insert" || role === "put") {
      const node = memory.word(b);
      const region = regions.openNode(place, shape, node);
      if (role === "insert" && !memory.bytes[b + 4]) return true;
      const entries: Entry[] = [];
      if (region) this.#changed(line, region.start, region.end, false, [], entries);
      else if (table) entries.push([table, indicesOf(memory.key(shape.key, node + shape.keyAt)), true]);
      this.#write(line, entries);
    } else if (memory.sizeOf(shape, place.address) !== note.length) {
      const [nodes, name] = [regions.nodesOf(place), JSON.stringify(note.key)];
      const node = nodes.get(name);
      if (!table || !note.key) return false;
      if (node) regions.remove(node);
      nodes.delete(name);
      tape.write(line, table, indicesOf(note.key), null);
    }
    return true;
  }
}

/** Whether it is a whole table that can lose cells. */
function isWhole({ slot, indices, run }: Span): boolean {
  return slot.canShrink && indices.length === 0 && !run;
}

function isIn(index: Index | undefined, { first, count }: { first: number; count: number }): boolean {
  return Number(index) >= first && Number(index) < first + count;
}
