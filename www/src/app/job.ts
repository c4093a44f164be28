// Apart from Effects, so that a store which runs no job does not bring the core.

import { Job, type JobSpec } from "../core/jobs.js";
import type { Effects } from "./effects.js";

/** Keeps the job running for as long as each update asks for it. */
export function keepJob<T>(effects: Effects, name: string, spec: JobSpec): Job<T> {
  const key = [spec.id, spec.goal, spec.input, spec.method, spec.seed];
  const start = (): Job<T> => new Job(spec, () => effects.act());
  return effects.keep(name, key, start, (job) => job.drop());
}
