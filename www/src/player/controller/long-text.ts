// Text that is too long to read in one go.

import type { Claim } from "../../core/generated/all.js";
import { isLong, type Job } from "../../core/jobs.js";
import type { Fields, ProblemId, Solution } from "../../core/types.js";
import type { Effects } from "./effects.js";
import { type Reading, read } from "./reading.js";

export interface Shortened {
  /** The fields, in a form that is quick to read. Nothing until the job has made them. */
  fields: Fields | undefined;
  /** The field with a long text, which is taken as a whole example, and the job that reads it. */
  field?: string;
  job?: Job<[fields: [string, string][], claim: Claim | null]>;
}

/** Reads a long text once, in slices. Call it in an update. */
export function shortened(effects: Effects, id: ProblemId, typed: Fields): Shortened {
  const entries = Object.entries(typed);
  // One value of several may be long by its padding alone.
  const trim = (): [string, string][] =>
    entries.map(([name, text]) => [name, entries[1] && isLong(text) ? text.trim() : text]);
  const trimmed = effects.keep("trimmed", entries.flat(), trim);
  const long = trimmed.find(([, text]) => isLong(text));
  if (!long) return { fields: Object.fromEntries(trimmed) };
  // Only a problem's whole module reads long texts.
  if (!effects.core(id)) return { fields: undefined };
  const job: Shortened["job"] = effects.job("reading", { id, goal: "Reading", input: long[1] });
  return { fields: job.value && Object.fromEntries(job.value[0]), field: long[0], job };
}

/** As `read`, in slices. Call it in an update. */
export function readLong<Id extends ProblemId>(effects: Effects, id: Id, typed: Fields): Reading<Id> {
  const { fields, field, job } = shortened(effects, id, typed);
  if (!job) return fields ? { ...read(id, fields), typed } : { typed, value: "", progress: 0 };
  if (job.error) return { typed, value: "", exampleField: field, error: job.error };
  if (!fields) return { typed, value: "", progress: job.progress };

  // All that follows takes the clean form, so that nothing reads the text again.
  const texts = Object.values(fields);
  const value = effects.keep("clean", [job], () => (texts.length > 1 ? fields : (texts[0] ?? "")));
  const {
    isDone,
    value: solution,
    error,
  } = effects.job<Solution<Id>>("solving", { id, goal: "Solution", input: value });
  if (!isDone) return { typed, value: "", progress: job.progress };
  const stated = job.value?.[1];
  // The wrong solutions are tried on the example too, unless it is long even when clean.
  const example = stated && !isLong(value) ? `${texts.join("\n")}\nReturns: ${stated.text}` : value;
  const claim = stated ? { ...stated, example } : undefined;
  return { typed, value, exampleField: field, clean: fields, claim, solution, error };
}
