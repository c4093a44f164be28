// One run of someone's code, as it is stored. docs/replay.md describes the format.

export const RECORDING_VERSION = 1;
export const MAX_STEPS = 120_000;
/** In all the steps together. */
export const MAX_CELLS = 600_000;
export const MAX_DIMENSIONS = 6;
/** A longer string is cut short. */
export const LONGEST_VALUE = 200;

/** A character is a string, and so is a number that JSON cannot hold, such as "NaN". An empty cell is null. */
export type Value = number | boolean | string | null;
export type Variables = Record<string, Value>;
/** A pair or a tuple that is used as a key is several indices. */
export type Index = number | string;

export interface Cell {
  /** Its place in the recording's `tables`. */
  table: number;
  indices: Index[];
  value: Value;
}

/** A block of cells with one value. */
export interface Block {
  from: number[];
  size: number[];
  value: Value;
}

export type Action =
  /** Its `variables` are the arguments, in order, and its line is the function's first. */
  | { kind: "call"; name: string }
  /** It has no value if the function gave none that can be shown, or was left by an exception. */
  | { kind: "return"; value?: Value }
  | { kind: "assign" }
  /** A line that looked at cells, and changed nothing. */
  | { kind: "read" }
  /** Values that the code worked out. There are several after a swap or a sort. */
  | { kind: "write"; cells: Cell[] }
  /** A table's first values: the block, and then the cells. */
  | { kind: "fill"; table: number; block?: Block; cells?: Cell[] }
  | { kind: "print"; text: string }
  /** Work that the answer does not depend on. The tables that it `forgets` changed in ways that were not kept. */
  | { kind: "skip"; forgets?: number[] }
  /** The last step, which `ending` explains. */
  | { kind: "end" };

export type Step = Action & {
  /** From 1. */
  line: number;
  /** The cells that the line read first. */
  reads?: Cell[];
  /** Those of the current call that it set. */
  variables?: Variables;
  /** The same for variables that outlast a call: globals, members, and those that an inner function sets. */
  globals?: Variables;
};

export const ENDINGS = [
  "finished",
  "time",
  "memory",
  "output",
  "recursion",
  "bad-index",
  "crash",
  "unrecordable",
] as const;

export interface Ending {
  /** "time" is the recorder's own limit, and no verdict. */
  kind: (typeof ENDINGS)[number];
  /** The program's or the compiler's own words. */
  message?: string;
}

/** What an author adds, to make a figure of a run. */
export interface AuthorsPart {
  /** Tables by name, "#calls" for the tree, or "#variables". */
  show?: string[];
  /** The first and the last. */
  steps?: [number, number];
  /** Names for a table's indices, in place of those in the code. An empty one changes nothing. */
  axes?: { table: string; labels: string[] }[];
  /** In place of the replay's own. */
  sentences?: { step: number; text: string }[];
}

export interface Recording {
  version: typeof RECORDING_VERSION;
  language: "cpp" | "python" | "javascript";
  code: string;
  /** As standard input. */
  input: string;
  output: string;
  /** What a method returned. */
  answer?: Value;
  ending: Ending;
  /** Whether the run went on past the steps that are here. */
  isCut?: boolean;
  /** A name comes again for each table that had it, such as a local one in each call. */
  tables: { name: string }[];
  steps: Step[];
  author?: AuthorsPart;
}
