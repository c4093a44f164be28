// The package's `init` and `judge`. No page imports this, so no page loads the judge before it is needed.

import { init as initSolvers } from "../core/api.js";
import { load } from "../core/instance.js";
import type { ProblemId, Source } from "../core/types.js";
import type { Fault, Outcome, Program } from "./program.js";
import type { Report } from "./report.js";
import { type JudgeOptions, judgeProgram, loadJudge } from "./session.js";

const TIME_LIMIT_MS = 10_000;
const TOO_SLOW: Fault = { verdict: "time-limit", kind: "time", message: "" };
const LATE = Symbol("late");

/** It gets TopCoder's arguments in order, and may be async. */
export type SolutionFunction = { solve(...args: (number | string | string[])[]): unknown }["solve"];

/**
 * Loads the solvers and the judge. It finds them by itself, unless `source` says where the solvers are. The judge is
 * then loaded only if `judgeSource` says where that is.
 */
export async function init(source?: Source, judgeSource?: Source): Promise<void> {
  await Promise.all([initSolvers(source), source && !judgeSource ? undefined : load("judge", judgeSource)]);
}

/**
 * Runs `solution` on every test, and shrinks its first failure. It runs on the caller's thread, so a promise that
 * never settles is a time limit, but an endless loop cannot be stopped.
 */
export async function judge<Id extends ProblemId>(
  id: Id,
  solution: SolutionFunction,
  options?: JudgeOptions,
): Promise<Report<Id>> {
  if (typeof solution !== "function") {
    const error = new Error("solution: This is not a function. Pass one that returns the answer.");
    throw Object.assign(error, { code: "wrong-type", field: "solution" });
  }
  await loadJudge();
  // Without the time, the same solution always gets the same report.
  const { slowestMs: _, ...report } = await judgeProgram(id, programOf(solution), options);
  return report;
}

function programOf(solution: SolutionFunction): Program {
  return {
    async run({ args }, limitMs = TIME_LIMIT_MS): Promise<Outcome> {
      const start = performance.now();
      const spent = () => ({ printed: "", ms: performance.now() - start });
      try {
        const value = await within(limitMs, solution(...args));
        const isLate = value === LATE || spent().ms > TIME_LIMIT_MS;
        return isLate
          ? { kind: "failed", fault: { ...TOO_SLOW }, ...spent() }
          : { kind: "returned", value, ...spent() };
      } catch (thrown) {
        return { kind: "failed", fault: faultOf(thrown), ...spent() };
      }
    },
    close() {},
  };
}

async function within(limitMs: number, result: unknown): Promise<unknown> {
  if (Object(result) !== result) return result;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, limitMs, LATE);
  });
  return Promise.race([result, late]).finally(() => clearTimeout(timer));
}

function faultOf(thrown: unknown): Fault {
  const message = textOf(thrown);
  const kind = /call stack size|too much recursion/i.test(message) ? "stack-overflow" : "exception";
  return { verdict: "runtime-error", kind, message };
}

/** Anything can be thrown, even an object that throws when it is made text. */
function textOf(thrown: unknown): string {
  try {
    return String(thrown);
  } catch {
    return "";
  }
}
