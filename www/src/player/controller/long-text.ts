// Text that is too long to lay out in a field, or to read in one go.

import type { Claim } from "../../core/generated/all.js";
import { isWhollyLoaded, loadFor } from "../../core/instance.js";
import { isLong, type Job } from "../../core/jobs.js";
import type { Fields, ProblemId } from "../../core/types.js";
import type { Effects } from "./effects.js";

const MOST_LINES = 1000;

/** Whether the browser would take long to lay `text` out, so that its field only shows how it starts. */
export function isCut(text = ""): boolean {
  return isLong(text) || text.split(/[\n/]/, MOST_LINES + 1).length > MOST_LINES;
}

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
  if (!isWhollyLoaded(id)) {
    effects.download("whole core", () => loadFor(id));
    return { fields: undefined };
  }
  const job: Shortened["job"] = effects.job("reading", { id, goal: "Reading", input: long[1] });
  return { fields: job.value && Object.fromEntries(job.value[0]), field: long[0], job };
}
