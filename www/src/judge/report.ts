// What the judge gives back.

import type {
  JudgeCause,
  JudgeDifference,
  JudgeMismatch,
  JudgePhase,
  JudgeTest,
  JudgeVerdict,
} from "../core/generated/all.js";
import type { Answer, PitfallKind, ProblemId, Solution } from "../core/types.js";
import type { Fault, Form } from "./program.js";

export type Verdict = JudgeVerdict;

/** `input` has the fields by name. */
export type Test<Id extends ProblemId = ProblemId> = JudgeTest<Solution<Id>["input"]>;

/** The smallest input that was found to fail. */
export interface Failure<Id extends ProblemId = ProblemId> {
  input: Solution<Id>["input"];
  expected: Answer;
  /** What was returned, as it was; what was written, as a number or a short text; undefined after a fault. */
  got: unknown;
  /** The known wrong solution that agreed with this one on every input. */
  pitfall: PitfallKind<Id> | null;
  /** Why there was no answer. Beside a wrong answer, an overflow, a bad index or a missing return that may explain it. */
  fault?: Fault;
  printed?: string;
  /** In pasted output, which test it is, from 1. */
  number?: number;
  /** What is amiss with the form of `got`, where it is not merely wrong. */
  why?: JudgeMismatch;
}

export interface Report<Id extends ProblemId = ProblemId> {
  verdict: Verdict;
  passed: number;
  total: number;
  /** How code in the editor was judged. */
  form?: Form;
  /** The tests that were not run, after a limit was broken. */
  skipped?: number;
  /** The longest that a test took to give its answer. */
  slowestMs?: number;
  failure?: Failure<Id>;
}

/** The shortest test of a tests file that failed. */
export interface TextFailure extends Pick<Failure, "fault" | "printed"> {
  input: string;
  /** Undefined only in Run, for an input of the reader's that is not in the file. */
  expected: string | undefined;
  /** The first 16,000 characters of the output, or undefined after a fault. */
  got: string | undefined;
  pitfall: null;
  /** Its place in the file, from 1. */
  number?: number;
  /** The first token that is wrong. */
  difference?: JudgeDifference;
}

export interface TextReport extends Omit<Report, "failure"> {
  failure?: TextFailure;
}

/** Shrinking usually ends long before its `total`. */
export interface Progress {
  phase: JudgePhase;
  done: number;
  total: number;
}

/** What the judge throws, beside the errors of reading an input. A `rule` is in English. */
export type JudgeError = Error & JudgeCause;
