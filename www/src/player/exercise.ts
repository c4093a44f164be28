// What a problem gives its Solve page. The tests and the samples are the core's.

import type { ChapterName, ProblemId } from "../core/types.js";
import type { Figure } from "./figure.js";

/** Nothing but the hints may give the method away. Code in a sentence goes between backticks. */
export interface ExerciseWords {
  /** How the arguments hold the input, and what to return. */
  task: string;
  /** The same input as a program with a `main` reads it. */
  stdin: string;
  constraints: readonly string[];
  /** Why each sample has its answer, in the samples' order. The last ones may go without. */
  notes?: readonly string[];
  /** From a nudge to nearly the method. */
  hints: readonly string[];
}

export interface Exercise<Id extends ProblemId = ProblemId> extends ExerciseWords {
  /** Draws an input. It `needs` no slow work. */
  figure?: Figure<Id> | undefined;
  /** Whether the figure shows how the answer comes about. Only then is a failing input drawn. */
  showsAnswer?: boolean;
  /** The sample that is drawn, from 0. By default the first. */
  drawnSample?: number;
  /** Where the walk-through of a failed test opens. Both methods must have it. By default, at its start. */
  chapter?: ChapterName<Id>;
}
