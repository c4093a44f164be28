// What the core makes of the text in the fields.

import { exampleIn, solve } from "../../core/api.js";
import { attempt } from "../../core/errors.js";
import type { Claim } from "../../core/generated/all.js";
import { isLoaded } from "../../core/instance.js";
import type { Fields, ProblemId, Solution, UpsolveError } from "../../core/types.js";

/** The answer that an example states, with that example. */
export type ExampleClaim = Claim & { example: Fields | string };

export interface Reading<Id extends ProblemId = ProblemId> {
  /** The text in each field. */
  typed: Fields;
  /** The fields, or the text of one that holds a whole example. It is a new value exactly when they change. */
  value: Fields | string;
  /** The field that holds a whole example, if one does. */
  exampleField?: string | undefined;
  solution?: Solution<Id> | undefined;
  error?: UpsolveError | undefined;
}

export function read<Id extends ProblemId>(id: Id, typed: Fields): Reading<Id> {
  if (!isLoaded(id)) return { typed, value: typed };
  const example = attempt(() => exampleIn(id, typed)).value;
  const value = example?.text ?? typed;
  const { value: solution, error } = attempt(() => solve(id, value));
  return { typed, value, exampleField: example?.field, solution, error };
}
