// The core's functions, typed. Each returns when it is done; jobs.ts has the sliced forms.

import type { FormExample, Method, Steps } from "./generated/all.js";
import { type Exports, instanceFor, load } from "./instance.js";
import { Trace } from "./trace.js";
import type { Details, Fields, Input, Pitfall, Position, ProblemId, Solution, Source } from "./types.js";

export interface Options {
  /** `fast` unless given. */
  method?: Method | undefined;
  /** Fixes shuffles and simulations. 0 unless given. */
  seed?: number | string | undefined;
}

export interface PlayOptions extends Pick<Options, "seed"> {
  /** The moves so far, as numbers or as text with dots between them. */
  moves?: readonly number[] | string | undefined;
}

export type Goal = keyof Exports["Goal"] & string;

/** Loads the solvers. It finds them by itself, unless `source` says where they are. */
export function init(source?: Source): Promise<void> {
  return load("all", source);
}

/** @internal */
export function finish<T>(core: Exports, id: ProblemId, goal: Goal, input: Input, options?: Options): T {
  return core.finish(id, core.Goal[goal], input, options?.method, options?.seed);
}

/** The answer with its evidence, and the input as it was understood. */
export function solve<Id extends ProblemId>(id: Id, input: Input, options?: Options): Solution<Id> {
  return instanceFor(id).call((core) => finish(core, id, "Solution", input, options));
}

/** The steps by which the method finds the answer. */
export function trace<Id extends ProblemId>(id: Id, input: Input, options?: Options): Trace<Id> {
  const instance = instanceFor(id);
  // The caller may change its input later, so the trace keeps a clean copy.
  const kept = [fieldsOf(id, input), { method: options?.method }] as const;
  const build = (core: Exports): Steps => finish(core, id, "Trace", ...kept);
  return new Trace(instance, instance.call(build), build);
}

/** What a page shows beside the answer. */
export function details<Id extends ProblemId>(id: Id, input: Input, options?: Options): Details<Id> {
  return instanceFor(id).call((core) => finish(core, id, "Details", input, options));
}

/** Each known wrong solution, run on `input`. */
export function pitfalls<Id extends ProblemId>(id: Id, input: Input): Pitfall<Id>[] {
  return instanceFor(id).call((core) => finish(core, id, "Pitfalls", input));
}

/** The position of a game after its moves. */
export function play<Id extends ProblemId>(id: Id, input: Input, options?: PlayOptions): Position<Id> {
  return instanceFor(id).call((core) => core.play(id, input, options?.seed, options?.moves));
}

/** @internal For a call that only one problem has. */
export function callCore<T>(id: ProblemId, work: (core: Exports) => T): T {
  return instanceFor(id).call(work);
}

/** @internal Each field's clean text, for an input in any form. */
export function fieldsOf(id: ProblemId, input: Input): Fields {
  return Object.fromEntries(instanceFor(id).call((core) => core.fields(id, input)));
}

/** @internal */
export function randomFields(id: ProblemId, seed: number): Fields {
  return Object.fromEntries(instanceFor(id).call((core) => core.randomFields(id, seed)));
}

/** @internal The whole example that one of the fields holds, if one does. */
export function exampleIn(id: ProblemId, fields: Fields): FormExample | null {
  return instanceFor(id).call((core) => core.exampleIn(id, fields));
}

/** @internal Each field's clean text, if `text` is a whole example. */
export function splitExample(id: ProblemId, text: string): Fields | undefined {
  const fields = instanceFor(id).call((core) => core.splitExample(id, text));
  return fields ? Object.fromEntries(fields) : undefined;
}

/** @internal The numbers in a `moves` attribute. */
export function readMoves(id: ProblemId, moves: string | undefined): number[] {
  return instanceFor(id).call((core) => core.readMoves(moves));
}
