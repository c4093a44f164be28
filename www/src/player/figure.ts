// A figure is one picture of a problem, with or without steps. A whole walk-through is a figure too.

import type { Method } from "../core/generated/all.js";
import type { Trace } from "../core/trace.js";
import type { ChapterName, Details, Fields, Input, ProblemId, Solution } from "../core/types.js";
import type { Action, Sketch } from "../draw/sketch.js";

/** `why` and `formula` may mark their quantities. */
export interface Narration {
  /** What the picture shows, in a sentence or two. */
  why: string;
  formula?: string | undefined;
  /** The picture in words, for those who cannot see it. */
  description: string;
  /** The tag of the listing's lines that do this. */
  line?: string;
}

/** With no action it is shown, but cannot be pressed. */
export interface Button {
  label: string;
  action: Action | undefined;
  pressed?: boolean;
  /** Typing this presses it, while the focus is on the picture. */
  key?: string;
}

/** A button or a slider under a figure. */
export type Control =
  Button | { label: string; value: number; min: number; max: number; text?: string; slide(value: number): Action };

export interface Scene extends Narration {
  sketch: Sketch;
  /** A sentence that says what to press. It follows `why` on a page, and a still picture leaves it out. */
  hint?: string | undefined;
  /** Which keys work the picture. It follows `description` on a page, and a still picture leaves it out. */
  keys?: string | undefined;
  controls?: readonly Control[];
  /** Whether pressing it changes the input or makes a move, so that it needs Undo and Redo. */
  isEditable?: boolean;
  /** What happens by itself after a pause, such as an opponent's reply. */
  reply?: Action | undefined;
  /** For a figure that asks something. Its `controls` are then the replies, and `why` explains the chosen one. */
  question?: {
    title: string;
    prompt: string;
    verdict: { isRight: boolean; text: string } | undefined;
    reveal: Button;
    another: Button;
  };
}

/** The shape of a sequence of steps. A trace is one. */
export interface Outline {
  readonly length: number;
  readonly chapters: readonly { name: string; start: number }[];
  readonly highlights: readonly number[];
}

export interface FigureSteps {
  outline: Outline;
  /** The steps of the outline that the figure can show. */
  first: number;
  last: number;
  /** The one that it shows unless `step` or `steps` says otherwise. */
  usual: number;
}

/** What a figure is drawn from. Asking for a part that failed throws its error, which is then shown in one line. */
export interface FigureData<Id extends ProblemId = ProblemId> {
  readonly input: Input;
  /** The widget's own, for a seed, moves and options such as a left-handed neck. */
  readonly attributes: Fields;
  readonly seed: number;
  readonly solution: Solution<Id>;
  /** These two are there only if the figure `needs` them. */
  readonly trace: Trace<Id>;
  readonly details: Details<Id>;
}

export interface Figure<Id extends ProblemId = ProblemId> {
  /** Slow work that must be done first: a method's trace, or the details. */
  needs?: Method | "details";
  /** Whether in Play it takes the whole width, with the toolbar under it. */
  isWide?: boolean;
  steps?(data: FigureData<Id>): FigureSteps;
  /**
   * Draws `step`, `width` wide and as tall as it takes, but equally tall on every step. Text in place of
   * a scene is one line that says why the figure does not suit this input.
   */
  draw(data: FigureData<Id>, width: number, step: number): Scene | string;
}

/** The steps of a trace from the start of one chapter to the end of another. `usual` is counted back from that end. */
export function chapterSteps<Id extends ProblemId>(
  trace: Trace<Id>,
  from: ChapterName<Id>,
  to: ChapterName<Id>,
  back = 0,
): FigureSteps {
  const { chapters, length } = trace;
  const first = chapters.find(({ name }) => name === from)?.start ?? 0;
  const last = (chapters[chapters.findIndex(({ name }) => name === to) + 1]?.start ?? length) - 1;
  return { outline: trace, first, last, usual: Math.max(first, last - back) };
}

/** Steps of a figure's own, given each chapter's name and number of steps. It opens on the last. */
export function ownSteps(...counts: (readonly [chapter: string, steps: number])[]): FigureSteps {
  let length = 0;
  const chapters = counts
    .filter(([, count]) => count > 0)
    .map(([name, count]) => {
      length += count;
      return { name, start: length - count };
    });
  const outline = { length, chapters, highlights: chapters.map(({ start }) => start) };
  return { outline, first: 0, last: length - 1, usual: length - 1 };
}

/** `parts` as a figure's data. Whatever is missing throws `missing()` when it is asked for. */
export function figureData(
  parts: Pick<FigureData, "input" | "attributes" | "seed"> & { solution: Solution | undefined; work: unknown },
  missing: () => unknown,
): FigureData {
  const present = <T>(part: unknown): T => {
    if (part === undefined) throw missing();
    return part as T;
  };
  return {
    ...parts,
    get solution() {
      return present<Solution>(parts.solution);
    },
    get trace() {
      return present<Trace>(parts.work);
    },
    get details() {
      return present<Details<ProblemId>>(parts.work);
    },
  };
}
