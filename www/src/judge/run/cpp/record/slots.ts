// The parts of one variable, each with the name or the table that it is recorded under.

import { MAX_DIMENSIONS } from "../../../../replay/recording.js";
import type { Table } from "../../record/table.js";
import type { Tape } from "../../record/tape.js";
import { isLeaf, type Leaf, type Shape } from "./plan.js";

const BOOL: Leaf = { kind: "bool", size: 1 };

function indicesIn(key: Shape): number {
  if (key.kind === "struct") return key.fields.reduce((sum, { shape }) => sum + indicesIn(shape), 0);
  return key.kind === "array" ? key.length * indicesIn(key.item) : 1;
}

/** Whose variable it is. One that outlasts its call has no owner. */
export type Owner = object | undefined;

/** All the items of an array share one slot. */
export class Slot {
  readonly leaf: Leaf | undefined;
  /** Those of its shape, which are quicker to ask for here. */
  readonly size: number;
  readonly isArray: boolean;
  readonly item: Slot | undefined;
  readonly fields: Slot[] = [];
  /** Those in it that hold a value. */
  readonly leaves: Slot[];
  /** Whether it has a vector or a map in it, and so can lose cells. */
  readonly canShrink: boolean;
  /** For a value that is a cell. */
  table: Table | undefined;

  /** `depth` is the number of indices that lead to it, and `offset` its place in a struct. */
  constructor(
    tape: Tape,
    readonly shape: Shape,
    readonly name: string,
    readonly owner: Owner,
    readonly depth = 0,
    readonly offset = 0,
  ) {
    this.leaf = isLeaf(shape) ? shape : undefined;
    this.size = shape.size;
    this.isArray = shape.kind === "array";
    if (shape.kind === "struct") {
      const isBare = shape.isObject && depth === 0;
      for (const field of shape.fields) {
        const full = isBare ? field.name : `${name}.${field.name}`;
        this.fields.push(new Slot(tape, field.shape, full, isBare ? undefined : owner, depth, field.offset));
      }
    } else if (!this.leaf && shape.kind !== "function") {
      const inner = depth + (shape.kind === "map" ? indicesIn(shape.key) : 1);
      const item = ("item" in shape && shape.item) || BOOL;
      if (inner <= MAX_DIMENSIONS) this.item = new Slot(tape, item, name, owner, inner);
    }
    const parts = this.item ? [this.item] : this.fields;
    this.leaves = this.leaf ? [this] : parts.flatMap(({ leaves }) => leaves);
    this.canShrink = (this.item !== undefined && shape.kind !== "array") || parts.some(({ canShrink }) => canShrink);
    if (this.leaf && depth > 0) this.table = tape.table(name);
  }

  /** The field that has `leaf` in it. */
  fieldWith(leaf: Slot): Slot | undefined {
    return this.fields.find(({ leaves }) => leaves.includes(leaf));
  }
}

/** An array's shape, with the `lengths` that the program has worked out. */
export function sized(shape: Shape, lengths: number[]): Shape {
  if (shape.kind !== "array" || lengths.length === 0) return shape;
  const length = shape.length < 0 ? Math.max(lengths.shift() ?? 0, 0) : shape.length;
  const item = sized(shape.item, lengths);
  return { kind: "array", size: length * item.size, length, item };
}
