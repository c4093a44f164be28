import type { Replay } from "../replay.js";

/** What tells apart the copies of a table that a loop makes. */
export interface Turns {
  /** The loop's variable. Without one, the copies are numbered. */
  name: string;
  values: number[];
  copyOf: Map<number, number>;
}

/** `births` are the steps that made the copies. The variable is the one that was set just before each. */
export function turnsOf({ recording }: Replay, births: readonly number[]): Turns {
  const sets = births.map((birth) => recording.steps[birth - 1]).map((step) => step?.variables ?? step?.globals);
  const [name = ""] = Object.keys(sets[0] ?? {});
  const own = sets.map((set) => set?.[name]).filter((value): value is number => Number.isInteger(value));
  const isNamed = new Set(own).size === births.length;
  const values = isNamed ? own : births.map((_, at) => at + 1);
  return { name: isNamed ? name : "", values, copyOf: new Map(values.map((value, at) => [value, at])) };
}
