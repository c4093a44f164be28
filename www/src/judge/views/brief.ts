// Beside a replay, a verdict shows one test.

import type { JudgeController } from "../controller/controller.js";
import { isSameInput, type Seen } from "../tasks/task.js";

/** The test that failed, or of Run's the one that is watched. */
export function briefTest({ attempts, watching }: JudgeController): { seen: Seen; hasPassed: boolean } | undefined {
  const result = attempts.shown?.result;
  if (result?.kind === "judged") return result.report.failure && { seen: result.report.failure, hasPassed: false };
  if (result?.kind !== "ran") return undefined;
  const failed = result.trials.filter(({ hasPassed }) => !hasPassed);
  const among = failed.length > 0 ? failed : result.trials;
  return among.find(({ test }) => isSameInput(test, watching.test)) ?? failed[0];
}
