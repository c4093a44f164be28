// What the compiler's worker tells the program's worker about the probes that it has put in.

/** A value that is shown whole. */
export interface Leaf {
  kind: "int" | "unsigned" | "float" | "bool" | "char" | "string";
  size: number;
}

export interface Field {
  name: string;
  offset: number;
  shape: Shape;
}

/** A set has no `item`. The offsets are from the start of a node. */
export interface MapShape {
  kind: "map";
  size: number;
  isHashed: boolean;
  key: Shape;
  keyAt: number;
  item: Shape | undefined;
  itemAt: number;
}

/** How a type lies in memory. Sizes are in bytes. */
export type Shape =
  | Leaf
  | MapShape
  /** Its length is -1 until the program has worked it out. */
  | { kind: "array"; size: number; length: number; item: Shape }
  | { kind: "vector"; size: number; item: Shape }
  /** A vector<bool>, and a std::function. */
  | { kind: "bits" | "function"; size: number }
  /** An object has methods, so its fields go by their bare names. It `isWhole` if no field is left out. */
  | { kind: "struct"; size: number; fields: Field[]; isObject: boolean; isWhole: boolean };

const LEAVES = new Set(["int", "unsigned", "float", "bool", "char", "string"]);

export function isLeaf(shape: Shape): shape is Leaf {
  return LEAVES.has(shape.kind);
}

export interface Routine {
  /** Empty for a lambda that has none of its own. */
  name: string;
  line: number;
  /** Whether it always counts as part of its caller. */
  isQuiet: boolean;
  isConstructor: boolean;
  result: Leaf | undefined;
}

export interface Variable {
  name: string;
  line: number;
  shape: Shape;
  /** A `result` is built in its caller's memory. A `captured` one is shared with a lambda. */
  kind: "global" | "local" | "captured" | "parameter" | "this" | "result";
  isReference: boolean;
  /** Whether it can be reached by its address, and not only by its name. */
  isPlaced: boolean;
}

/** What a call of the library does to the operands `a` and `b`, and which of its probes that takes. */
export const ROLES = {
  /** Asks the map `a` for the key `b`. */
  item: "after",
  find: "after",
  count: "after",
  /** Adds to the map `a`, and says how at `b`. */
  insert: "after",
  put: "after",
  /** Takes from the map `a` the key `b`, or the node `b`. */
  erase: "both",
  unlink: "both",
  /** Changes the length of the vector `a`, and leaves its other items be. */
  push: "both",
  resize: "both",
  /** Reads bit `b` of the vector `a`. */
  bitAt: "after",
  /** Reads or writes the bit that `a` refers to. */
  readBit: "after",
  writeBit: "after",
  /** Changes the vector<bool> that the iterator `a` is in. */
  bits: "both",
  /** Gives `a` its first value, a new value, or perhaps a new value. */
  make: "after",
  set: "both",
  touch: "both",
  swap: "both",
  destroy: "after",
  /** Writes a value or a C string at `a`. */
  scan: "after",
  /** Writes through each reference in the tuple `a`. */
  tie: "after",
  /** Works out, or fills, all between `a` and `b`. */
  arrange: "both",
  fill: "both",
  /** Fills `b` bytes from `a`. */
  bytes: "after",
  /** Works out, or fills, from `a` up to the result. */
  produce: "after",
  copy: "after",
} as const;

export type Role = keyof typeof ROLES;

/** One probe in the code. */
export interface Site {
  line: number;
  /** Of what the operand points to, or 0 if that is not known. */
  size: number;
  role: Role | undefined;
  /** The variable, or the reference to a value, that the operand is. */
  variable: Variable | undefined;
  /** Whether the probe's `base` is a vector, and not an array. */
  isInVector: boolean;
}

/** A probe's first argument is a place in one of these lists. */
export interface Plan {
  routines: Routine[];
  variables: Variable[];
  sites: Site[];
}

/** The functions that the instrumented program imports, and how many arguments each takes. */
export const PROBES = {
  start: 1,
  length: 1,
  declare: 2,
  restore: 1,
  calling: 2,
  pass: 2,
  enter: 1,
  leave: 2,
  tick: 0,
  assign: 2,
  bind: 2,
  load: 3,
  store: 3,
  open: 2,
  before: 3,
  after: 4,
  printed: 0,
};

export type Probe = keyof typeof PROBES;
