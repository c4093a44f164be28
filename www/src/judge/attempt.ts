// One press of Run or Submit, from the download of a compiler to the result.

import { home } from "../app/home.js";
import type { ProblemId } from "../core/types.js";
import type { CodeLanguage, Form, Outcome, Preparation, Program } from "./program.js";
import { watchingRecursion } from "./recursion.js";
import type { Failure, Report, Test } from "./report.js";
import { runnerFor } from "./run/index.js";
import { callOf, judgeOutput, judgeProgram, mayHideFault, passes, seenIn, signatureOf, tests } from "./session.js";
import type { Refusal } from "./types.js";

export type Submission = { id: ProblemId; code: string } & (
  | { kind: "run"; tab: CodeLanguage; tests: readonly Test[]; isOwnInput: boolean }
  | { kind: "submit"; tab: CodeLanguage }
  /** The code is what a program printed elsewhere. */
  | { kind: "output"; tab: "other" }
);

type Stage = Preparation | { stage: "starting" } | { stage: "testing" | "shrinking"; done: number; total: number };

/** A test that Run has tried. */
export interface Trial {
  test: Test;
  outcome: Outcome;
  hasPassed: boolean;
  /** Its answer beside the right one, in the form that Submit gives. */
  seen: Failure;
}

export type Result =
  | { kind: "ran"; trials: Trial[]; form: Form | undefined }
  | { kind: "judged"; report: Report }
  | { kind: "refused"; report: Refusal }
  | { kind: "cancelled" }
  /** Something other than the code is to blame. */
  | { kind: "error"; error: Error & { code?: unknown } };

/** What the page shows of an attempt, which may be one from before a reload. */
export type AttemptState = Pick<Attempt, "request" | "stage" | "result">;

export class Attempt {
  stage: Stage = { stage: "starting" };
  /** Nothing while it runs. */
  result: Result | undefined;
  /** It never rejects. */
  readonly finished: Promise<Result>;
  readonly #running = new AbortController();
  #finish: (result: Result) => void = () => {};

  /** `changed` is told of each new stage, and of the result. */
  constructor(
    readonly request: Submission,
    private readonly changed: () => void,
  ) {
    this.finished = new Promise((resolve) => {
      this.#finish = resolve;
    });
    this.#work()
      .catch(
        (error: unknown): Result => ({
          kind: "error",
          error: error instanceof Error ? error : new Error(String(error)),
        }),
      )
      .then((result) => this.#end(result) && changed());
  }

  cancel(): void {
    if (this.#end({ kind: "cancelled" })) this.#running.abort();
  }

  /** Returns whether this is what ended it. */
  #end(result: Result): boolean {
    if (this.result) return false;
    this.result = result;
    this.#finish(result);
    return true;
  }

  #reach(stage: Stage): void {
    if (this.result) return;
    this.stage = stage;
    this.changed();
  }

  async #work(): Promise<Result> {
    const { request } = this;
    const { id, code } = request;
    if (request.kind === "output") return { kind: "judged", report: judgeOutput(id, code) };
    const { signal } = this.#running;
    const runner = await runnerFor(request.tab, home.address);
    signal.throwIfAborted();
    const prepared = await runner.prepare(code, signatureOf(id), { signal, onProgress: (stage) => this.#reach(stage) });
    if ("verdict" in prepared) {
      const report = { verdict: prepared.verdict, passed: 0, total: tests(id).length, failure: { fault: prepared } };
      return { kind: "refused", report };
    }
    const program = watchingRecursion(prepared, () => tests(id).map((test) => callOf(id, test)));
    try {
      if (request.kind === "run")
        return { kind: "ran", trials: await this.#try(program, request.tests), form: program.form };
      const report = await judgeProgram(id, program, {
        signal,
        onProgress: ({ phase, done, total }) => this.#reach({ stage: phase, done, total }),
      });
      return { kind: "judged", report };
    } finally {
      program.close();
    }
  }

  /** It stops at a test that gives no answer, since an endless loop would cost its whole time on each. */
  async #try(program: Program, tests: readonly Test[]): Promise<Trial[]> {
    const { id } = this.request;
    const trials: Trial[] = [];
    for (const test of tests) {
      this.#reach({ stage: "testing", done: trials.length, total: tests.length });
      const outcome = await program.run(callOf(id, test));
      this.#running.signal.throwIfAborted();
      trials.push({ test, outcome, hasPassed: passes(id, test, outcome), seen: seenIn(id, test, outcome) });
      if (outcome.kind === "failed") break;
    }
    const first = trials.find(({ hasPassed }) => !hasPassed);
    const fault = first && mayHideFault(first.outcome) && (await program.inspect?.(callOf(id, first.test)));
    if (fault) first.seen.fault = fault;
    return trials;
  }
}
