// The judge's wasm, typed. Rust chooses each call and grades it; this only carries them to a program and back.

import { coreFailure } from "../core/errors.js";
import type { JudgeDifference, JudgeReport, JudgeTextReport } from "../core/generated/all.js";
import type * as Glue from "../core/generated/judge.js";
import { type Instance, instanceOf, load } from "../core/instance.js";
import type { Fields, Input, PitfallKind, ProblemId } from "../core/types.js";
import type { Call, Outcome, Program, Signature } from "./program.js";
import type { Failure, Progress, Report, Test, TextFailure, TextReport } from "./report.js";
import { KEPT_TEXT } from "./run/limits.js";
import type { TestsFile } from "./tests-file.js";

export type { Failure, Progress, Report, Test, Verdict } from "./report.js";

const SLOW_MS = 500;

type CoreReport<Id extends ProblemId> = JudgeReport<Test<Id>["input"], PitfallKind<Id>>;

interface OwnTest<Id extends ProblemId> {
  test: Test<Id>;
  call: Call;
  fields: [string, string][];
}

export interface JudgeOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** Everything else here needs this first. After a failure it can be asked again. */
export function loadJudge(): Promise<void> {
  return load("judge");
}

/** @internal The package ships no types for the glue. */
export function instance(): Instance<typeof Glue> {
  const running = instanceOf("judge");
  if (!running) throw coreFailure("not-ready");
  // The loader knows every module by the types of the one with all the solvers.
  return running as unknown as Instance<typeof Glue>;
}

export function signatureOf(id: ProblemId): Signature {
  return instance().call((core) => core.signature(id));
}

/** The statement's examples, in its order. */
export function samplesOf<Id extends ProblemId>(id: Id): Test<Id>[] {
  return instance().call((core) => core.samples(id));
}

/** Every test, from small to large. They are the same on every call. */
export function tests<Id extends ProblemId>(id: Id): Test<Id>[] {
  return instance().call((core) => core.tests(id));
}

function ownTest<Id extends ProblemId>(id: Id, input: unknown): OwnTest<Id> {
  return instance().call((core) => core.ownTest(id, input));
}

/** The reader's own input, in any form. It throws `outside-constraints` where the contest would never give it. */
export function testOf<Id extends ProblemId>(id: Id, input: Input): Test<Id> {
  return ownTest(id, input).test;
}

export function callOf(id: ProblemId, { input }: { input: unknown }): Call {
  return ownTest(id, input).call;
}

/** As a widget's attributes. */
export function fieldsOfTest(id: ProblemId, { input }: { input: unknown }): Fields {
  return Object.fromEntries(ownTest(id, input).fields);
}

function replyOf(outcome: Outcome): [kind: string, value: unknown] {
  if (outcome.kind === "failed") return [outcome.fault.verdict, undefined];
  return [outcome.kind, outcome.kind === "wrote" ? outcome.stdout : outcome.value];
}

export function passes(id: ProblemId, { input }: Pick<Test, "input">, outcome: Outcome): boolean {
  return instance().call((core) => core.passes(id, input, ...replyOf(outcome)));
}

/** One call's answer beside the right one, in the form that a report has. One call is too few to name a pitfall. */
export function seenIn(id: ProblemId, { input, expected }: Test, outcome: Outcome): Failure {
  const why = instance().call((core) => core.mismatch(id, input, ...replyOf(outcome)));
  const seen = { input, expected, got: undefined, pitfall: null, printed: outcome.printed, ...(why && { why }) };
  if (outcome.kind === "failed") return { ...seen, fault: outcome.fault };
  if (outcome.kind === "returned") return { ...seen, got: outcome.value };
  const text = outcome.stdout.trim();
  return { ...seen, got: typeof expected === "number" && Number.isFinite(Number(text || "?")) ? Number(text) : text };
}

/** The number of tests, and then each. Where they differ in their number of lines, an empty line ends each. */
export function allTestsText(id: ProblemId): string {
  return instance().call((core) => core.allTestsText(id));
}

/** Judges what a program wrote for `allTestsText`. It throws `too-few-answers` or `too-many-answers`. */
export function judgeOutput<Id extends ProblemId>(id: Id, text: string): Report<Id> {
  const report = reportOf<Id>(instance().call((core) => core.judgeOutput(id, text)));
  const { failure } = report;
  const isFailing = ({ input }: Test<Id>): boolean => JSON.stringify(input) === JSON.stringify(failure?.input);
  if (failure) failure.number = tests(id).findIndex(isFailing) + 1;
  return report;
}

/** `outcome` is that of the failing call. */
function reportOf<Id extends ProblemId>(core: CoreReport<Id>, outcome?: Outcome): Report<Id> {
  const { verdict, passed, total, skipped } = core;
  const report: Report<Id> = { verdict, passed, total, ...(skipped > 0 && { skipped }) };
  if (!core.failure) return report;
  const { input, expected, got, pitfall, why } = core.failure;
  const failure: Failure<Id> = { input, expected, got: got ?? undefined, pitfall, ...(why && { why }) };
  if (outcome?.kind === "returned") failure.got = outcome.value;
  if (outcome?.kind === "failed") failure.fault = outcome.fault;
  if (outcome?.printed) failure.printed = outcome.printed;
  return { ...report, failure };
}

/** Runs every test, and shrinks the first failure. It rejects with an aborted signal's reason, and leaves `program` open. */
export function judgeProgram<Id extends ProblemId>(
  id: Id,
  program: Program,
  options?: JudgeOptions,
): Promise<Report<Id>> {
  return judgeIn((core) => core.startJudging(id), reportOf<Id>, program, options);
}

/** Where `output` is first wrong, token by token. */
export function differenceOf(output: string, expected: string, tolerance: number | undefined): JudgeDifference | null {
  return instance().call((core) => core.difference(output, expected, tolerance));
}

export function textSeenIn(
  input: string,
  expected: string | undefined,
  outcome: Outcome,
  difference: JudgeDifference | null,
): TextFailure {
  return {
    input,
    expected,
    got: outcome.kind === "wrote" ? outcome.stdout.slice(0, KEPT_TEXT) : undefined,
    pitfall: null,
    ...(difference && { difference }),
    ...(outcome.kind === "failed" && { fault: outcome.fault }),
    ...(outcome.printed && { printed: outcome.printed }),
  };
}

/** As `judgeProgram`, on an author's tests. The failure is the shortest that fails. */
export function judgeTexts(
  { tests, tolerance }: TestsFile,
  program: Program,
  options?: JudgeOptions,
): Promise<TextReport> {
  const reportOfTexts = (
    { failing, difference, skipped, ...counts }: JudgeTextReport,
    outcome?: Outcome,
  ): TextReport => {
    const report = { ...counts, ...(skipped > 0 && { skipped }) };
    const test = failing === null ? undefined : tests[failing];
    if (!test || !outcome) return report;
    const seen = textSeenIn(test.input, test.output, outcome, difference);
    return { ...report, failure: { ...seen, number: tests.indexOf(test) + 1 } };
  };
  const [inputs, outputs] = [tests.map(({ input }) => input), tests.map(({ output }) => output)];
  return judgeIn((core) => core.startJudgingTexts(inputs, outputs, tolerance), reportOfTexts, program, options);
}

/** Makes each call that a session asks for. `finish` is given its report, and the outcome of the failing call. */
async function judgeIn<Core, Finished extends Report | TextReport>(
  start: (core: typeof Glue) => Glue.JudgeSession,
  finish: (core: Core, outcome?: Outcome) => Finished,
  program: Program,
  { signal, onProgress }: JudgeOptions = {},
): Promise<Finished> {
  signal?.throwIfAborted();
  const running = instance();
  const session = running.call(start);
  const { generation } = running;
  // A restart loses the session, so nothing here can be tried again.
  const use = <T>(work: () => T): T => {
    if (running.generation !== generation) throw coreFailure("crashed");
    return running.call(work, 0);
  };
  const nextRequest = () => use(() => session.request());
  try {
    let slowestMs = 0;
    let failing: { call: Call; outcome: Outcome } | undefined;
    for (let request = nextRequest(); request; request = nextRequest()) {
      const { call, limitMs, phase, done, total } = request;
      onProgress?.({ phase, done, total });
      // The budgets count all the time that the reader waits, a runner's restart included.
      const began = performance.now();
      const outcome = await program.run(call, limitMs ?? undefined);
      const waited = Math.max(performance.now() - began, outcome.ms);
      signal?.throwIfAborted();
      if (phase === "testing" && outcome.kind !== "failed") slowestMs = Math.max(slowestMs, outcome.ms);
      if (use(() => session.reply(...replyOf(outcome), waited))) failing = { call, outcome };
    }
    const core: Core = use(() => session.report());
    const report = { ...finish(core, failing?.outcome), slowestMs, ...(program.form && { form: program.form }) };
    if (report.failure && failing && mayHideFault(failing.outcome)) {
      const fault = await program.inspect?.(failing.call);
      signal?.throwIfAborted();
      if (fault) report.failure.fault = fault;
      if (fault?.verdict === "not-judged") {
        report.verdict = fault.verdict;
        report.failure.pitfall = null;
      }
    }
    // An endless loop comes without warning. A slow method has already been slow on the tests before.
    if (report.failure?.fault?.kind === "time" && slowestMs > SLOW_MS) report.failure.fault.kind = "slow";
    return report;
  } finally {
    if (running.generation === generation) session.free();
  }
}

/** An overflow or a bad index shows as a wrong answer, or as a run-time error that has no line. */
export function mayHideFault(outcome: Outcome): boolean {
  return outcome.kind !== "failed" || (outcome.fault.verdict === "runtime-error" && !outcome.fault.line);
}
