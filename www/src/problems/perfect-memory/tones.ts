import type { Colour } from "../../draw/theme.js";

export const TONES = {
  E: "blue",
  known: "orange",
  remembered: "green",
  lucky: "teal",
  deferred: "purple",
  fresh: "red",
  last: "orange",
  before: "green",
  line: "purple",
  slip: "red",
  sample: "orange",
} as const satisfies Record<string, Colour>;

export type Quantity = keyof typeof TONES;
