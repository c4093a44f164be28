// The indices along one side of a table, and the part of them that fits.

import type { Index } from "../recording.js";
import type { IndexName } from "./source.js";
import { compareIndices } from "./text.js";

export interface Axis extends IndexName {
  /** The author's, or else its name. */
  label: string;
  /** In order. */
  indices: readonly Index[];
  /** For a bitmask, its number of binary digits. Otherwise 0. */
  bits: number;
}

/** A table that is declared no longer than this may be shown whole. */
const LONGEST_WHOLE = 400;

function gcd(one: number, other: number): number {
  return other === 0 ? one : gcd(other, one % other);
}

/** The indices to draw: those that are `used`, and the gaps between them if they are few. */
export function indicesFor(used: ReadonlySet<Index>, declared: number, isOnly: boolean): Index[] {
  const sorted = [...used].sort(compareIndices);
  const run = (from: number, count: number, gap = 1): number[] =>
    Array.from({ length: count }, (_, at) => from + at * gap);
  if (sorted.length === 0) return run(0, Math.min(declared, 24));
  if (!sorted.every((index): index is number => Number.isSafeInteger(index))) return sorted;
  const [low = 0, high = 0] = [sorted[0], sorted.at(-1)];
  const gap = sorted.length < 3 ? 1 : sorted.reduce((all, index) => gcd(index - low, all), 0);
  const isWellUsed = (gap === 1 && sorted.length >= 0.6 * declared) || (isOnly && declared <= 12);
  if (low >= 0 && high < declared && declared <= LONGEST_WHOLE && isWellUsed) return run(0, declared);
  // A long row starts from 0, so that its lines of ten do.
  const from = isOnly && gap === 1 && declared > high && high >= 10 && low > 0 && low <= 2 ? 0 : low;
  const count = (high - from) / gap + 1;
  return sorted.length >= 0.6 * count ? run(from, count, gap) : sorted;
}

/** Where `index` is, or would go. */
export function positionOf({ indices }: Axis, index: Index | undefined): number {
  let [low, high] = [0, index === undefined ? 0 : indices.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compareIndices(indices[middle] ?? 0, index ?? 0) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A mark may be on a cell that the run never touched. */
export function including(axis: Axis, more: readonly (Index | undefined)[]): Axis {
  const absent = more
    .filter((index) => index !== undefined)
    .filter((one) => axis.indices[positionOf(axis, one)] !== one);
  return absent.length === 0 ? axis : { ...axis, indices: [...axis.indices, ...new Set(absent)].sort(compareIndices) };
}

/**
 * The first of `room` positions to show out of `count`. It turns half a page at a time, so that it is mostly still,
 * and takes in as many of `wanted` as it can, the earliest first.
 */
export function windowStart(count: number, room: number, wanted: readonly number[]): number {
  const [focus = 0] = wanted;
  let [low, high] = [focus, focus];
  for (const at of wanted) {
    if (Math.max(high, at) - Math.min(low, at) < room) [low, high] = [Math.min(low, at), Math.max(high, at)];
  }
  const half = Math.ceil(room / 2);
  const page = Math.ceil((focus + 1 - room) / half) * half;
  return Math.max(0, Math.min(count - room, low, Math.max(page, high + 1 - room)));
}
