import type { Answer, Cause, PitfallReport, Pitfall as PitfallRun, Problems, Report } from "./generated/all.js";

export type ProblemId = keyof Problems;
export type Solution<Id extends ProblemId = ProblemId> = Problems[Id]["solution"] & Report;
export type Step<Id extends ProblemId = ProblemId> = Problems[Id]["step"];
export type ChapterName<Id extends ProblemId = ProblemId> = Problems[Id]["chapter"];

/** A member that only some problems have. */
/** A state in our notation, and a way in which solutions name one. Only some problems have them. */
export type State<Id extends ProblemId = ProblemId> = Optional<Id, "state">;
export type Indexing<Id extends ProblemId = ProblemId> = Optional<Id, "indexing">;

type Optional<Id extends ProblemId, Key extends string> = Problems[Id] extends infer Members
  ? Members extends Record<Key, infer Member>
    ? Member
    : never
  : never;

export type Details<Id extends ProblemId> = Optional<Id, "details">;
export type PitfallKind<Id extends ProblemId> = Optional<Id, "mistake">;
export type Position<Id extends ProblemId> = Optional<Id, "position">;
/** A known wrong solution, run on an input. */
export type Pitfall<Id extends ProblemId = ProblemId> = PitfallRun<PitfallKind<Id>> & PitfallReport;
export type { Answer };

type Value = string | number | bigint | readonly Value[];

/** Pasted text, the fields by name, or their values in order. Any field may be text. */
export type Input = string | readonly Value[] | { readonly [field: string]: Value | undefined };

/** Each field's text, by name. */
export type Fields = Readonly<Record<string, string>>;

/** Where a wasm module is. */
export type Source = string | URL | BufferSource | Response | Promise<Response> | WebAssembly.Module;

/** Faults of the core itself, which it cannot report. */
export type CoreFailure = "not-ready" | "download-failed" | "wasm-blocked" | "wasm-unsupported" | "crashed";

/** What every function here throws. */
export type UpsolveError = Error & { field?: string } & (
    | Cause
    | { [Code in CoreFailure]: { code: Code } }[CoreFailure]
  );
