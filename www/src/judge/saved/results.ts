// Each tab's last verdict, kept so that it outlasts Back and a reload.
//
// A record may hold anything, so a result is built anew from it: texts, numbers and known names are taken, and
// the task reads each input and gives its answer.

import { loadRecord, type Saved, saveRecord } from "../../app/records.js";
import type { PitfallKind, ProblemId } from "../../core/types.js";
import type { AttemptState, Result, Submission, Trial } from "../attempt.js";
import type { JudgeContent } from "../content.js";
import type { Tab } from "../languages.js";
import { Literal, literalOf } from "../literals.js";
import type { Fault, Form, Outcome } from "../program.js";
import type { Failure, Report, TextFailure, TextReport } from "../report.js";
import { fault, isFaultKind } from "../run/faults.js";
import { isText, type Seen } from "../tasks/task.js";

const MISMATCHES = ["nan", "wrong-type", "few-digits"] as const;
/** A verdict on a huge test would take the room that the rest of the page needs. */
const LONGEST_RECORD = 300_000;

const keyOf = (id: string, tab: Tab): string => `upsolve.result.${id}.${tab}`;

/** JSON cannot hold all that a program may return, so `got` is kept as it is shown. */
function written(failure: Seen): object {
  if (isText(failure)) return failure;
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

export function saveResult(id: string, request: Submission, result: Result): void {
  const { tab, code } = request;
  const record = recordOf(result) ?? {};
  const isOwnInput = request.kind === "run" && request.isOwnInput;
  const fits = JSON.stringify(record).length <= LONGEST_RECORD;
  saveRecord(keyOf(id, tab), fits ? { ...record, code, isOwnInput } : {}, "sessionStorage");
}

const partsOf = (value: unknown): Saved => Object(value);
const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
const numberOf = (value: unknown): number => (typeof value === "number" && value > 0 ? value : 0);

const formOf = ({ form }: Saved): Form | undefined => (form === "method" || form === "program" ? form : undefined);

function faultOf(value: unknown): Fault | undefined {
  const { kind, message, line } = partsOf(value);
  return isFaultKind(kind) ? fault(kind, textOf(message), Math.floor(numberOf(line))) : undefined;
}

function differenceOf(value: unknown): TextFailure["difference"] {
  const { token, line, expected, got } = partsOf(value);
  if (!numberOf(token)) return undefined;
  return { token: numberOf(token), line: numberOf(line), expected: textOf(expected), got: textOf(got) };
}

function failureOf(saved: Saved, { examiner, guide }: JudgeContent): Seen {
  const { input, expected } = examiner.testOf(saved.input);
  const [number, fault] = [numberOf(saved.number) || undefined, faultOf(saved.fault)];
  const seen = { printed: textOf(saved.printed), number, fault };
  if (typeof input === "string") {
    if (saved.expected !== expected) throw new Error("The author has changed this test.");
    const got = typeof saved.got === "string" ? saved.got : undefined;
    const difference = differenceOf(saved.difference);
    return { ...seen, input, expected: expected?.toString(), got, pitfall: null, difference };
  }
  const pitfall = textOf(saved.pitfall) as PitfallKind<ProblemId>;
  return {
    ...seen,
    input,
    expected: expected as Failure["expected"],
    got: typeof saved.got === "string" ? new Literal(saved.got) : saved.got === null ? null : undefined,
    pitfall: pitfall && typeof guide?.article.pitfall?.(pitfall)?.title === "string" ? pitfall : null,
    why: MISMATCHES.find((name) => name === saved.why),
  };
}

function trialOf(saved: Saved, content: JudgeContent): Trial {
  const seen = failureOf(saved, content);
  const fault = faultOf(saved.stop);
  const spent = { printed: textOf(saved.printed), ms: numberOf(saved.ms) };
  const outcome: Outcome = fault
    ? { kind: "failed", fault, ...spent }
    : { kind: "returned", value: seen.got, ...spent };
  return { test: seen, outcome, hasPassed: saved.hasPassed === true, seen };
}

function submissionOf(saved: Saved, content: JudgeContent): Result | undefined {
  const [passed, total, refusal] = [numberOf(saved.passed), numberOf(saved.total), faultOf(saved.refusal)];
  if (refusal)
    return { kind: "refused", report: { verdict: refusal.verdict, passed, total, failure: { fault: refusal } } };
  const report: Report = { verdict: "accepted", passed, total, skipped: numberOf(saved.skipped), form: formOf(saved) };
  if (saved.slowestMs !== undefined) report.slowestMs = numberOf(saved.slowestMs);
  if (saved.verdict === "accepted") return { kind: "judged", report };
  const failure = failureOf(partsOf(saved.failure), content);
  const verdict = saved.verdict === "wrong-answer" ? saved.verdict : failure.fault?.verdict;
  return verdict && { kind: "judged", report: { ...report, verdict, failure } as Report | TextReport };
}

/** Nothing where there is no record, or a damaged one. */
export function loadResult(id: string, tab: Tab, content: JudgeContent): AttemptState | undefined {
  const saved = loadRecord(keyOf(id, tab), "sessionStorage");
  const { code } = saved;
  if (typeof code !== "string") return undefined;
  const stage = { stage: "starting" } as const;
  try {
    if (tab !== "other" && Array.isArray(saved.trials)) {
      const trials = saved.trials.map((trial) => trialOf(partsOf(trial), content));
      const isOwnInput = saved.isOwnInput === true;
      const tests = isOwnInput ? trials.map(({ test }) => test) : content.examiner.samples;
      return {
        request: { kind: "run", tab, code, tests, isOwnInput },
        stage,
        result: { kind: "ran", trials, form: formOf(saved) },
      };
    }
    const result = submissionOf(saved, content);
    const request: Submission = tab === "other" ? { kind: "output", tab, code } : { kind: "submit", tab, code };
    return result && { request, stage, result };
  } catch {
    return undefined;
  }
}
