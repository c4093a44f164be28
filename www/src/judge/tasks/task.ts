// What a judge is asked to do. All that differs between one of our problems and a tests file is behind this.

import type { Fields } from "../../core/types.js";
import type { Problem } from "../../player/problem.js";
import type { Recording } from "../../replay/recording.js";
import type { Finding } from "../first-wrong.js";
import type { Call, Outcome, Program, Signature } from "../program.js";
import type { Failure, Report, TextFailure, TextReport } from "../report.js";
import type { JudgeOptions } from "../session.js";

/** One call's answer beside the right one, in the form that a report has. */
export type Seen = Failure | TextFailure;
/** An input, with its answer where that is known. */
export type Case = Pick<Seen, "input" | "expected">;

export interface Task {
  /** Names its drafts and progress in storage. */
  key: string;
  /** One of ours, which brings its statement, its hints and the tab for other languages. */
  problem?: Problem;
  /** It rejects with a coded error, and can then be asked again. */
  load(): Promise<Examiner>;
}

/** A task's tests, and how to judge by them. */
export interface Examiner {
  name: string;
  /** Without one, any code is a program. */
  signature?: Signature;
  /** For the statement, where the task has none of ours. */
  tolerance?: number | undefined;
  /** What Run tries. The reader's own input starts as the first. */
  samples: readonly Case[];
  countTests(): number;
  /** A test as it is typed. */
  fieldsOf(test: Pick<Case, "input">): Fields;
  /** Reads those fields, or a test's `input`. It throws what is wrong with them. */
  testOf(input: unknown): Case;
  callOf(test: Pick<Case, "input">): Call;
  /** `program`, with the faults settled that only the tests can tell from a limit of ours. */
  watch(program: Program): Program;
  grade(test: Case, outcome: Outcome): { hasPassed: boolean; seen: Seen };
  judge(program: Program, options: JudgeOptions): Promise<Report | TextReport>;
  /** Only a problem with states has it. */
  findFirstWrong?: ((test: Case, record: (call: Call) => Promise<Recording>) => Promise<Finding | null>) | undefined;
  /** For a program that runs on the reader's computer: all the tests as one input, and the verdict on its output. */
  elsewhere?: { input(): string; judge(output: string): Report };
}

export function isText(seen: Seen): seen is TextFailure {
  return typeof seen.input === "string";
}

export function isSameInput(one: { input: unknown } | undefined, other: { input: unknown } | undefined): boolean {
  return (
    Boolean(one && other) &&
    (one?.input === other?.input || JSON.stringify(one?.input) === JSON.stringify(other?.input))
  );
}
