// `judge.record()`.

import type { JudgeController } from "../controller/controller.js";
import { summaryOf } from "../first-wrong.js";
import type { Recorded } from "../types.js";

export async function record(controller: JudgeController, fields: unknown): Promise<Recorded> {
  const examiner = await controller.load();
  if (controller.tab === "other") controller.openTab(controller.language);
  const test = fields === undefined ? controller.usualTest(examiner) : examiner.testOf(fields);
  const result = await controller.record(test, examiner, true).finished;
  if (result.kind === "recorded")
    return { input: test.input, recording: result.recording, firstWrong: summaryOf(result.finding ?? null) };
  if (result.kind === "error") throw result.error;
  if (result.kind !== "refused")
    throw Object.assign(new Error("The recording was cancelled."), { name: "AbortError", code: "cancelled" });
  const { fault } = result.report.failure;
  const message = `The code cannot run (${fault.kind}), so nothing was recorded. ${fault.message}`.trim();
  throw Object.assign(new Error(message), { code: fault.verdict, fault });
}
