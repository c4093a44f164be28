// What must have arrived before a judge can be shown.

import type { Exercise } from "../player/exercise.js";
import type { Article, Explainer, Figures, Problem } from "../player/problem.js";
import type { Signature } from "./program.js";
import type { Examiner } from "./tasks/task.js";

/** The words of one of our own problems. */
export interface Guide {
  problem: Problem;
  signature: Signature;
  article: Article;
  explainer: Explainer;
  exercise: Exercise;
  figures: Figures | undefined;
}

export interface JudgeContent {
  examiner: Examiner;
  guide?: Guide;
}
