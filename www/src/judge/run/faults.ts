// What can go wrong: a fault is the code's, and an error is not.

import type { FailedVerdict, Fault, FaultKind } from "../program.js";
import { KEPT_TEXT } from "./limits.js";

const VERDICTS: Record<FaultKind, FailedVerdict> = {
  empty: "compile-error",
  "too-long": "compile-error",
  syntax: "compile-error",
  "python-2": "compile-error",
  "no-class": "compile-error",
  "no-function": "compile-error",
  "no-method": "compile-error",
  exception: "runtime-error",
  crash: "runtime-error",
  exit: "runtime-error",
  "stack-overflow": "runtime-error",
  "integer-overflow": "runtime-error",
  "bad-index": "runtime-error",
  "no-return": "runtime-error",
  time: "time-limit",
  slow: "time-limit",
  memory: "memory-limit",
  output: "output-limit",
  library: "not-judged",
  "gcc-only": "not-judged",
  "constexpr-math": "not-judged",
  "const-operator": "not-judged",
  "cpp-exceptions": "not-judged",
  "size-width": "not-judged",
  "long-width": "not-judged",
  "deep-recursion": "not-judged",
  "many-arrays": "not-judged",
  "long-output": "not-judged",
  compiler: "not-judged",
};

export function isFaultKind(name: unknown): name is FaultKind {
  return typeof name === "string" && Object.hasOwn(VERDICTS, name);
}

export function fault(kind: FaultKind, message = "", line?: number): Fault {
  return { verdict: VERDICTS[kind], kind, message: message.slice(0, KEPT_TEXT), ...(line && line > 0 ? { line } : {}) };
}

/** Thrown through a program, to end it. */
export class Stop {
  constructor(readonly fault: Fault) {}
}

/** Chromium and Safari say the first, and Firefox the second. */
export function isStackOverflow(message: string): boolean {
  return /Maximum call stack size exceeded|too much recursion/.test(message);
}

const MESSAGES = {
  "download-failed": "The compiler could not be downloaded. Check the connection and try again.",
  "not-hosted": "This copy of Upsolve does not include the compiler for that language.",
  "worker-refused": "This page is not allowed to start the worker that runs code.",
};

export function runnerError(code: keyof typeof MESSAGES, cause?: unknown): Error {
  return Object.assign(new Error(MESSAGES[code], { cause }), { code });
}
