// One press of Run, Submit or Watch, from the download of a compiler to the result.

import { home } from "../app/home.js";
import type { Recording } from "../replay/recording.js";
import type { Finding } from "./first-wrong.js";
import type { Call, CodeLanguage, Form, Outcome, Preparation, Program } from "./program.js";
import type { Report, TextReport } from "./report.js";
import { runnerFor } from "./run/index.js";
import { mayHideFault } from "./session.js";
import type { Case, Examiner, Seen } from "./tasks/task.js";
import type { Refusal } from "./types.js";

export type Submission = { code: string } & (
  | { kind: "run"; tab: CodeLanguage; tests: readonly Case[]; isOwnInput: boolean }
  | { kind: "submit"; tab: CodeLanguage }
  /** `made` is this code's recording on this test, where there is one already. */
  | { kind: "record"; tab: CodeLanguage; test: Case; findsWrong: boolean; made?: Recording | undefined }
  /** The code is what a program printed elsewhere. */
  | { kind: "output"; tab: "other" }
);

type Stage =
  | Preparation
  | { stage: "starting" | "recording" | "comparing" }
  | { stage: "testing" | "shrinking"; done: number; total: number };

/** A test that Run has tried. */
export interface Trial {
  test: Case;
  outcome: Outcome;
  /** With no answer to compare with, whether it gave one. */
  hasPassed: boolean;
  seen: Seen;
}

export type Result =
  | { kind: "ran"; trials: Trial[]; form: Form | undefined }
  | { kind: "judged"; report: Report | TextReport }
  | { kind: "recorded"; recording: Recording; finding: Finding | null | undefined }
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
    private readonly examiner: Examiner,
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
    const { request, examiner } = this;
    const { code } = request;
    if (request.kind === "output") {
      if (!examiner.elsewhere) throw new Error("This problem takes no pasted output.");
      return { kind: "judged", report: examiner.elsewhere.judge(code) };
    }
    const { signal } = this.#running;
    const runner = await runnerFor(request.tab, home.address);
    signal.throwIfAborted();
    const prepared = await runner.prepare(code, examiner.signature, {
      signal,
      onProgress: (stage) => this.#reach(stage),
    });
    if ("verdict" in prepared) {
      const report = {
        verdict: prepared.verdict,
        passed: 0,
        total: examiner.countTests(),
        failure: { fault: prepared },
      };
      return { kind: "refused", report };
    }
    const program = examiner.watch(prepared);
    try {
      if (request.kind === "record") return await this.#record(program, request);
      if (request.kind === "run")
        return { kind: "ran", trials: await this.#try(program, request.tests), form: program.form };
      const report = await examiner.judge(program, {
        signal,
        onProgress: ({ phase, done, total }) => this.#reach({ stage: phase, done, total }),
      });
      return { kind: "judged", report };
    } finally {
      program.close();
    }
  }

  async #record(program: Program, { test, findsWrong, made }: Submission & { kind: "record" }): Promise<Result> {
    const { examiner } = this;
    const record = async (call: Call): Promise<Recording> => {
      if (!program.record) throw new Error("This program cannot be recorded.");
      const recording = await program.record(call);
      this.#running.signal.throwIfAborted();
      return recording;
    };
    const own = examiner.callOf(test);
    if (!made) this.#reach({ stage: "recording" });
    const recording = made ?? (await record(own));
    if (!findsWrong || !examiner.findFirstWrong) return { kind: "recorded", recording, finding: undefined };
    this.#reach({ stage: "comparing" });
    const finding = await examiner.findFirstWrong(test, async (call) =>
      call.stdin === own.stdin ? recording : record(call),
    );
    return { kind: "recorded", recording, finding };
  }

  /** It stops at a test that gives no answer, since an endless loop would cost its whole time on each. */
  async #try(program: Program, tests: readonly Case[]): Promise<Trial[]> {
    const { examiner } = this;
    const trials: Trial[] = [];
    for (const test of tests) {
      this.#reach({ stage: "testing", done: trials.length, total: tests.length });
      const outcome = await program.run(examiner.callOf(test));
      this.#running.signal.throwIfAborted();
      trials.push({ test, outcome, ...examiner.grade(test, outcome) });
      if (outcome.kind === "failed") break;
    }
    const first = trials.find(({ hasPassed }) => !hasPassed);
    const fault = first && mayHideFault(first.outcome) && (await program.inspect?.(examiner.callOf(first.test)));
    if (fault) first.seen.fault = fault;
    return trials;
  }
}
