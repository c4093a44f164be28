// Which variable or table an address is in.
//
// A variable is a region from its declaration. A container's items become one when the code first asks for any.

import type { Index } from "../../../../replay/recording.js";
import type { Memory } from "./memory.js";
import type { MapShape } from "./plan.js";
import type { Slot } from "./slots.js";

/** A region is listed by the pages that it is on, which are the smallest of these that it could fit in. */
const PAGE_BITS = [6, 10, 14, 20, 30];

export class Region {
  isOpen = true;
  /** The items of the containers in it, by each container's address. A map's are by their keys. */
  inner: Map<number, Region | Map<string, Region>> | undefined;

  /** Unless it is a `variable`, it belongs to the container at `container`, which is in `parent`. */
  constructor(
    readonly kind: "variable" | "items" | "bits" | "text" | "node",
    readonly start: number,
    readonly end: number,
    readonly slot: Slot,
    readonly indices: readonly Index[] = [],
    readonly parent?: Region,
    readonly container = 0,
  ) {}
}

/** A value or a container, which is as far down as an address alone can lead. */
export interface Place {
  region: Region;
  slot: Slot;
  address: number;
  indices: Index[];
}

export class Regions {
  readonly #pages = PAGE_BITS.map(() => new Map<number, Region[]>());

  constructor(private readonly memory: Memory) {}

  #listsOf({ start, end }: Region): [pages: Map<number, Region[]>, page: number][] {
    const level = PAGE_BITS.findIndex((bits) => end - start <= 2 ** bits);
    const [pages, bits = 0] = [this.#pages[level], PAGE_BITS[level]];
    if (!pages || end <= start) return [];
    const [first, last] = [start >> bits, (end - 1) >> bits];
    return (first === last ? [first] : [first, last]).map((page) => [pages, page]);
  }

  add(region: Region): Region {
    region.isOpen = true;
    for (const [pages, page] of this.#listsOf(region)) pages.set(page, [region, ...(pages.get(page) ?? [])]);
    return region;
  }

  remove(region: Region): void {
    region.isOpen = false;
    for (const [pages, page] of this.#listsOf(region)) {
      const rest = pages.get(page)?.filter((other) => other !== region) ?? [];
      if (rest.length > 0) pages.set(page, rest);
      else pages.delete(page);
    }
    this.close(region, region.start, region.end);
  }

  /** Forgets the items of the containers between two addresses. */
  close({ inner }: Region, from: number, to: number): void {
    if (!inner) return;
    const few = (to - from) / 4 < inner.size && Array.from({ length: (to - from) / 4 }, (_, at) => from + 4 * at);
    for (const address of few || inner.keys()) {
      const items = inner.get(address);
      if (!items || address < from || address >= to) continue;
      inner.delete(address);
      for (const region of items instanceof Map ? items.values() : [items]) this.remove(region);
    }
  }

  /** It asks each container, since the library can move their items unseen. */
  holds(region: Region, address: number): boolean {
    if (address < region.start || address >= region.end || !region.isOpen) return false;
    const { kind, start, parent, container } = region;
    if (!parent) return true;
    const isMoved = kind !== "node" && this.memory.word(container) !== start;
    if (isMoved || (kind === "items" && address >= this.memory.word(container + 4))) return false;
    return this.holds(parent, container);
  }

  find(address: number): Region | undefined {
    for (let level = 0; level < PAGE_BITS.length; level += 1) {
      const regions = this.#pages[level]?.get(address >> (PAGE_BITS[level] ?? 0));
      if (regions) for (const region of regions) if (this.holds(region, address)) return region;
    }
    return undefined;
  }

  /** A character leads to its string, and a bit to its vector. */
  placeIn(region: Region, address: number): Place | undefined {
    const { kind, parent } = region;
    if (parent && (kind === "text" || kind === "bits")) return this.placeIn(parent, region.container);
    let { slot, start } = region;
    const indices = new Array<Index>(slot.leaves[0]?.depth ?? 0);
    let depth = 0;
    for (; depth < region.indices.length; depth += 1) indices[depth] = region.indices[depth] ?? 0;
    for (let isItem = kind === "items"; ; ) {
      if (isItem) {
        const index = ((address - start) / slot.size) | 0;
        indices[depth++] = index;
        start += index * slot.size;
      }
      isItem = slot.isArray;
      if (!isItem && slot.fields.length === 0) break;
      const part = isItem ? slot.item : fieldAt(slot, address - start);
      if (!part) return undefined;
      slot = part;
      start += part.offset;
    }
    if (indices.length !== depth) indices.length = depth;
    return { region, slot, address: start, indices };
  }

  placeAt(address: number): Place | undefined {
    const region = this.find(address);
    return region && this.placeIn(region, address);
  }

  /** Whether it is still all the room that its vector has. */
  isCurrent({ kind, isOpen, start, end, container }: Region): boolean {
    return (
      isOpen && kind === "items" && start === this.memory.word(container) && end === this.memory.word(container + 8)
    );
  }

  /** Makes a container's items known. */
  open(place: Place): void {
    const { memory } = this;
    const { region, slot, address, indices } = place;
    const { shape, item } = slot;
    if (shape.kind === "map") {
      if (!shape.item || this.nodesOf(place).size === memory.sizeOf(shape, address)) return;
      for (const node of memory.nodes(shape, address)) this.openNode(place, shape, node);
      return;
    }
    const isText = shape.kind === "string";
    if (!isText && !item) return;
    const [start, count] = isText ? memory.characters(address) : memory.items(shape, address);
    const kind = isText ? "text" : shape.kind === "bits" ? "bits" : "items";
    const end = kind === "items" ? memory.word(address + 8) : start + (isText ? count : 4 * Math.ceil(count / 32));
    const known = region.inner?.get(address);
    if (start === address || (known instanceof Region && known.start === start && known.end === end)) return;
    this.close(region, address, address + 4);
    region.inner ??= new Map();
    region.inner.set(address, this.add(new Region(kind, start, end, item ?? slot, indices, region, address)));
  }

  /** The nodes of a map that are known, by their keys as JSON. */
  nodesOf({ region, address }: Place): Map<string, Region> {
    region.inner ??= new Map();
    const known = region.inner.get(address);
    const nodes = known instanceof Map ? known : new Map<string, Region>();
    region.inner.set(address, nodes);
    return nodes;
  }

  openNode(place: Place, shape: MapShape, node: number): Region | undefined {
    const { item } = place.slot;
    if (!item || !shape.item) return undefined;
    const key = this.memory.key(shape.key, node + shape.keyAt);
    const [nodes, name, start] = [this.nodesOf(place), JSON.stringify(key), node + shape.itemAt];
    const known = nodes.get(name);
    if (known?.start === start) return known;
    if (known) this.remove(known);
    const indices = [...place.indices, ...key];
    const region = new Region("node", start, start + item.shape.size, item, indices, place.region, place.address);
    nodes.set(name, this.add(region));
    return region;
  }
}

function fieldAt({ fields }: Slot, at: number): Slot | undefined {
  return fields.find(({ offset, shape }) => offset <= at && at < offset + shape.size);
}
