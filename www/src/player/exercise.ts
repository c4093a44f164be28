// What a problem gives its Solve page. The tests and the samples are the core's.

import type { ChapterName, Fields, Indexing, ProblemId, State } from "../core/types.js";
import type { Language } from "../language/language.js";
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

/** `indexing` is how the reader's code names its states. */
export interface StateWords<Id extends ProblemId = ProblemId> {
  /** What a state stands for, and what its value is. It follows a sentence that names it in the reader's notation. */
  explain(state: State<Id>, indexing: Indexing<Id>): string;
  /** An indexing in plain words, given the names of its indices: a row for each thing that a reader can choose. */
  meaning(indexing: Indexing<Id>, names: readonly string[]): [label: string, text: string][];
  /** What to check where the right states were read, and the value is still wrong. */
  advice: string;
}

/** How the first wrong state is explained. */
export interface States<Id extends ProblemId = ProblemId> {
  words: Record<Language, StateWords<Id>>;
  /** In our notation, in a few characters. */
  name(state: State<Id>, indexing: Indexing<Id>): string;
  /** The one of the problem's figures that shows how the state's value comes about. */
  figure(state: State<Id>): { name: string; input: Fields; attributes?: Fields } | undefined;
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
  /** Where the core has `Blame`. It is downloaded only when the reader asks where their code goes wrong. */
  states?(): Promise<{ default: States<Id> }>;
}
