// From the text in the fields to a solution, or to the error that stands in its way.

import { fieldsOf, solve } from "../core/api.js";
import { attempt } from "../core/errors.js";
import type { Fields, Solution, UpsolveError } from "../core/types.js";
import type { Definition } from "./problem.js";

export interface Reading {
  /** The fields, or the text of one that holds a whole example. */
  input: Fields | string;
  solution?: Solution | undefined;
  error?: UpsolveError | undefined;
}

/** Codes that mean no more than "this is not a whole example". */
const NOT_AN_EXAMPLE = ["missing", "not-a-number", "unknown-note", "unknown-chord", "too-many-values"];

export function read({ id }: Definition, typed: Fields): Reading {
  const texts = Object.values(typed);
  // A lone field is the whole example, with any answer that it states.
  const input = texts.length === 1 ? (texts[0] ?? "") : typed;
  const { value, error } = attempt(() => solve(id, input));
  const field = error?.field;
  if (!error || !field || typeof input === "string") return { input, solution: value, error };

  const text = typed[field] ?? "";
  const whole = attempt(() => solve(id, text));
  // "1,5" is a slip in one number, not two numbers.
  const mayBeWhole = NOT_AN_EXAMPLE.includes(error.code);
  if (mayBeWhole && whole.value) return { input: text, solution: whole.value };
  const telling = mayBeWhole && whole.error && !whole.error.field && !NOT_AN_EXAMPLE.includes(whole.error.code);
  return { input, error: telling ? whole.error : error };
}

/** Every field's text, if what was pasted into `field` is a whole example. */
export function spread({ id, kind, examples }: Definition, field: string, text: string): Fields | undefined {
  // "1,200" is one number before it is two.
  const alone = attempt(() => fieldsOf(id, { ...examples[0], [field]: text }));
  const isOneValue = alone.error?.field !== field || !NOT_AN_EXAMPLE.includes(alone.error.code);
  return kind === "numbers" && isOneValue ? undefined : attempt(() => fieldsOf(id, text)).value;
}
