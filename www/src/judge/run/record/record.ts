// Records one call of a program, inside the worker that runs it.

import {
  type Ending,
  LONGEST_VALUE,
  RECORDING_VERSION,
  type Recording,
  type Value,
} from "../../../replay/recording.js";
import type { CodeLanguage, Fault, FaultKind, Outcome } from "../../program.js";
import { KEPT_TEXT, RECORD_LIMIT_MS } from "../limits.js";
import { Tape } from "./tape.js";

type Head = Pick<Recording, "language" | "code" | "input">;

const ENDINGS: Partial<Record<FaultKind, Ending["kind"]>> = {
  time: "time",
  memory: "memory",
  "many-arrays": "memory",
  output: "output",
  "stack-overflow": "recursion",
  "deep-recursion": "recursion",
  "bad-index": "bad-index",
};

/** Nothing for what is not a number, a boolean, a string or empty. */
export function asValue(value: unknown): Value | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : String(value);
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : asValue(String(value));
  if (typeof value === "string") return value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE - 1)}…` : value;
  return typeof value === "boolean" ? value : value === undefined || value === null ? null : undefined;
}

function endingOf({ kind, verdict, message }: Fault): Ending {
  const isOurs = verdict === "not-judged" || verdict === "compile-error";
  return { kind: ENDINGS[kind] ?? (isOurs ? "unrecordable" : "crash"), ...(message && { message }) };
}

function recordingOf(head: Head, tape: Tape, outcome: Outcome): Recording {
  const answer = outcome.kind === "returned" ? asValue(outcome.value) : undefined;
  const fault = outcome.kind === "failed" ? outcome.fault : undefined;
  return {
    version: RECORDING_VERSION,
    ...head,
    output: outcome.kind === "wrote" ? outcome.stdout.slice(0, KEPT_TEXT) : outcome.printed,
    ...(answer !== undefined && { answer }),
    ending: fault ? endingOf(fault) : { kind: "finished" },
    ...tape.finish(fault?.line),
  };
}

/** `run` runs the program afresh, reporting to the tape. A run that is too long is run again, to keep only what counts. */
export async function record(head: Head, run: (tape: Tape) => Promise<Outcome> | Outcome): Promise<Recording> {
  const limitMs = RECORD_LIMIT_MS[head.language];
  const whole = new Tape(limitMs);
  const outcome = await run(whole);
  const needed = whole.isCut && outcome.kind !== "failed" ? whole.survey?.needed() : undefined;
  if (!needed) return recordingOf(head, whole, outcome);
  const thinned = new Tape(limitMs, needed);
  return recordingOf(head, thinned, await run(thinned));
}

/** What the page makes of a worker's reply. A worker that had to be ended leaves only the reason. */
export function recordingFrom(head: Head, reply: Recording | Outcome): Recording {
  return "steps" in reply ? reply : recordingOf(head, new Tape(0), reply);
}

/** How long the page waits for a worker's two runs. */
export function patienceFor(language: CodeLanguage): number {
  return 3 * RECORD_LIMIT_MS[language];
}
