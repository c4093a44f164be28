// What one of our own problems has beside its tests: pictures, and a problem to go on to.

import type { Effects } from "../../app/effects.js";
import { loadFor } from "../../core/instance.js";
import type { Problem } from "../../player/problem.js";
import type { Result } from "../attempt.js";
import type { JudgeContent } from "../content.js";
import { type Drawing, drawingOf } from "../drawing.js";
import { loadProgress } from "../saved/progress.js";
import { fieldsOfTest } from "../session.js";
import type { Case } from "../tasks/task.js";

export interface Drawings {
  sample?: Drawing | undefined;
  failure?: Drawing | undefined;
}

export function failingIn(result: Result | undefined): Case | undefined {
  if (result?.kind === "judged") return result.report.failure;
  return result?.kind === "ran" ? result.trials.find(({ hasPassed }) => !hasPassed)?.test : undefined;
}

export function drawingsOf(
  effects: Effects,
  { guide, examiner }: JudgeContent,
  result: Result | undefined,
  width: number,
): Drawings {
  if (!guide) return {};
  const { id } = guide.problem;
  const { figure, drawnSample = 0, showsAnswer } = guide.exercise;
  const hasCore = effects.download("core", () => loadFor(id).then(() => true));
  const draw = (name: string, test: Case | undefined): Drawing | undefined =>
    test && figure && hasCore && width > 0
      ? effects.keep(name, [test, figure, width], () => drawingOf(id, figure, fieldsOfTest(id, test), width))
      : undefined;
  return {
    sample: draw("sample", examiner.samples[drawnSample]),
    failure: draw("failure", showsAnswer ? failingIn(result) : undefined),
  };
}

/** The first unsolved problem after `solved`, or else the nearest before it. */
export function problemAfter(solved: Problem, problems: readonly Problem[]): Problem | undefined {
  const at = problems.indexOf(solved);
  const others = [...problems.slice(at + 1), ...problems.slice(0, at).reverse()];
  return others.find(({ id }) => !loadProgress(id).isAccepted);
}
