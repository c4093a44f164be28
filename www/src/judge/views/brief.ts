// Beside a replay, a verdict shows one test.

import type { JudgeController } from "../controller/controller.js";
import { type Case, isSameInput, type Seen } from "../tasks/task.js";

/** Whether the verdict shows that the replay's code ends on the replay's input. */
export function isKnownToEnd({ attempts, watching: { shown }, content }: JudgeController): boolean {
  const { request, result } = attempts.shown ?? {};
  if (!shown || request?.code !== shown.code) return false;
  const isWatched = (test: Pick<Case, "input"> | undefined): boolean => isSameInput(test, shown.test);
  if (result?.kind === "ran")
    return result.trials.some(({ test, outcome }) => isWatched(test) && outcome.kind !== "failed");
  if (result?.kind !== "judged") return false;
  const { verdict, failure } = result.report;
  if (verdict === "accepted") return content?.examiner.samples.some(isWatched) ?? false;
  return verdict === "wrong-answer" && isWatched(failure);
}

/** The test that failed, or of Run's the one that is watched. */
export function briefTest({ attempts, watching }: JudgeController): { seen: Seen; hasPassed: boolean } | undefined {
  const result = attempts.shown?.result;
  if (result?.kind === "judged") return result.report.failure && { seen: result.report.failure, hasPassed: false };
  if (result?.kind !== "ran") return undefined;
  const failed = result.trials.filter(({ hasPassed }) => !hasPassed);
  const among = failed.length > 0 ? failed : result.trials;
  return among.find(({ test }) => isSameInput(test, watching.test)) ?? failed[0];
}
