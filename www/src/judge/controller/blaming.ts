// What the first wrong state needs before it can be shown: the problem's words for it, and our figure.

import type { Effects } from "../../app/effects.js";
import { loadFor } from "../../core/instance.js";
import { figureNamed } from "../../player/problem.js";
import type { Recording } from "../../replay/recording.js";
import type { JudgeContent } from "../content.js";
import { drawingOf } from "../drawing.js";
import type { Finding } from "../first-wrong.js";
import type { Outcome } from "../program.js";
import type { Case } from "../tasks/task.js";
import type { Blame } from "../watch/blame-view.js";

/** The figure has half of a wide pane, or a phone's whole width. */
const FIGURE_WIDTH = 300;

function outcomeOf({ answer, output }: Recording): Outcome {
  const spent = { printed: "", ms: 0 };
  return answer === undefined
    ? { kind: "wrote", stdout: output, ...spent }
    : { kind: "returned", value: answer, ...spent };
}

/** Whether a whole run gave another answer than the expected one. */
export function isWrong(watched: { test?: Case; recording: Recording } | undefined, content?: JudgeContent): boolean {
  if (!content || watched?.test?.expected === undefined) return false;
  const { test, recording } = watched;
  if (recording.ending.kind !== "finished" || recording.isCut) return false;
  return !content.examiner.grade(test, outcomeOf(recording)).hasPassed;
}

/** Nothing until all of it has arrived. */
export function explanationOf(
  effects: Effects,
  { guide, examiner }: JudgeContent,
  finding: Finding,
  test: Case,
  recording: Recording,
): Pick<Blame, "guide" | "states" | "drawing" | "hasPassed"> | undefined {
  const load = guide?.exercise.states;
  if (!guide || !load) return undefined;
  const { id } = guide.problem;
  const states = effects.download("states", load)?.default;
  const hasCore = effects.download("core", () => loadFor(id).then(() => true));
  if (!states) return undefined;
  return effects.keep("explanation", [finding, guide.figures, hasCore], () => {
    const { name, input = {}, attributes } = (finding.wrong && states.figure(finding.wrong.state)) ?? {};
    const figure = hasCore ? figureNamed(guide.figures, name) : undefined;
    const drawing = figure && drawingOf(id, figure, input, FIGURE_WIDTH, attributes);
    return { guide, states, drawing, hasPassed: examiner.grade(test, outcomeOf(recording)).hasPassed };
  });
}
