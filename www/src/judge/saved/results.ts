// Each tab's last verdict, kept so that it outlasts Back and a reload.
//
// A record may hold anything, so a result is built anew from it: texts, numbers and known names are taken, and
// the core reads each input and gives its answer.

import { loadRecord, type Saved, saveRecord } from "../../app/records.js";
import type { Input, PitfallKind, ProblemId } from "../../core/types.js";
import type { Article } from "../../player/problem.js";
import type { AttemptState, Result, Submission, Trial } from "../attempt.js";
import type { Tab } from "../languages.js";
import { Literal, literalOf } from "../literals.js";
import type { Fault, Form, Outcome } from "../program.js";
import { fault, isFaultKind } from "../run/faults.js";
import { type Failure, type Report, samplesOf, testOf } from "../session.js";

const MISMATCHES = ["nan", "wrong-type", "few-digits"] as const;

const keyOf = (id: string, tab: Tab): string => `upsolve.result.${id}.${tab}`;

/** JSON cannot hold all that a program may return, so `got` is kept as it is shown. */
function written(failure: Failure): object {
  const { got } = failure;
  return { ...failure, got: got === undefined || got === null ? got : literalOf(got) };
}

function recordOf(result: Result): object | undefined {
  if (result.kind === "refused") return { total: result.report.total, refusal: result.report.failure.fault };
  if (result.kind === "judged") {
    const { failure } = result.report;
    return { ...result.report, failure: failure && written(failure) };
  }
  if (result.kind !== "ran") return undefined;
  const trials = result.trials.map(({ hasPassed, outcome, seen }) => ({
    ...written(seen),
    hasPassed,
    ms: outcome.ms,
    stop: outcome.kind === "failed" ? outcome.fault : undefined,
  }));
  return { trials, form: result.form };
}

/** An attempt that reached no verdict leaves the one before it. */
export function saveResult(request: Submission, result: Result): void {
  const { id, tab, code } = request;
  const record = recordOf(result);
  const isOwnInput = request.kind === "run" && request.isOwnInput;
  if (record) saveRecord(keyOf(id, tab), { ...record, code, isOwnInput }, "sessionStorage");
}

const partsOf = (value: unknown): Saved => Object(value);
const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
const numberOf = (value: unknown): number => (typeof value === "number" && value > 0 ? value : 0);

const formOf = ({ form }: Saved): Form | undefined => (form === "method" || form === "program" ? form : undefined);

function faultOf(value: unknown): Fault | undefined {
  const { kind, message, line } = partsOf(value);
  return isFaultKind(kind) ? fault(kind, textOf(message), Math.floor(numberOf(line))) : undefined;
}

function failureOf(id: ProblemId, saved: Saved, article: Article): Failure {
  const { input, expected } = testOf(id, saved.input as Input);
  const pitfall = textOf(saved.pitfall) as PitfallKind<ProblemId>;
  const [why, fault] = [MISMATCHES.find((name) => name === saved.why), faultOf(saved.fault)];
  return {
    input,
    expected,
    got: typeof saved.got === "string" ? new Literal(saved.got) : saved.got === null ? null : undefined,
    pitfall: pitfall && typeof article.pitfall?.(pitfall)?.title === "string" ? pitfall : null,
    printed: textOf(saved.printed),
    ...(numberOf(saved.number) > 0 && { number: numberOf(saved.number) }),
    ...(why && { why }),
    ...(fault && { fault }),
  };
}

function trialOf(id: ProblemId, saved: Saved, article: Article): Trial {
  const seen = failureOf(id, saved, article);
  const fault = faultOf(saved.stop);
  const spent = { printed: textOf(saved.printed), ms: numberOf(saved.ms) };
  const outcome: Outcome = fault
    ? { kind: "failed", fault, ...spent }
    : { kind: "returned", value: seen.got, ...spent };
  return { test: testOf(id, saved.input as Input), outcome, hasPassed: saved.hasPassed === true, seen };
}

function submissionOf(id: ProblemId, saved: Saved, article: Article): Result | undefined {
  const [passed, total, refusal] = [numberOf(saved.passed), numberOf(saved.total), faultOf(saved.refusal)];
  if (refusal)
    return { kind: "refused", report: { verdict: refusal.verdict, passed, total, failure: { fault: refusal } } };
  const report: Report = { verdict: "accepted", passed, total, skipped: numberOf(saved.skipped), form: formOf(saved) };
  if (saved.slowestMs !== undefined) report.slowestMs = numberOf(saved.slowestMs);
  if (saved.verdict === "accepted") return { kind: "judged", report };
  const failure = failureOf(id, partsOf(saved.failure), article);
  const verdict = saved.verdict === "wrong-answer" ? saved.verdict : failure.fault?.verdict;
  return verdict && { kind: "judged", report: { ...report, verdict, failure } };
}

/** Nothing where there is no record, or a damaged one. The judge must have loaded. */
export function loadResult(id: ProblemId, tab: Tab, article: Article): AttemptState | undefined {
  const saved = loadRecord(keyOf(id, tab), "sessionStorage");
  const { code } = saved;
  if (typeof code !== "string") return undefined;
  const stage = { stage: "starting" } as const;
  try {
    if (tab !== "other" && Array.isArray(saved.trials)) {
      const trials = saved.trials.map((trial) => trialOf(id, partsOf(trial), article));
      const isOwnInput = saved.isOwnInput === true;
      const tests = isOwnInput ? trials.map(({ test }) => test) : samplesOf(id);
      return {
        request: { kind: "run", id, tab, code, tests, isOwnInput },
        stage,
        result: { kind: "ran", trials, form: formOf(saved) },
      };
    }
    const result = submissionOf(id, saved, article);
    const request: Submission = tab === "other" ? { kind: "output", id, tab, code } : { kind: "submit", id, tab, code };
    return result && { request, stage, result };
  } catch {
    return undefined;
  }
}
