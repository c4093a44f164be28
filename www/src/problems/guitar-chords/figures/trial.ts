// The window that the `window` attribute names, as the core tries it, and the sliders that change it.

import { callCore } from "../../../core/api.js";
import type { FretWindow } from "../../../core/generated/all.js";
import type { Step } from "../../../core/types.js";
import type { Action } from "../../../draw/sketch.js";
import type { Control, FigureData } from "../../../player/figure.js";
import type { FigureWords } from "../en.js";
import type { WindowStep } from "./window-scene.js";

type Data = FigureData<"guitar-chords">;
type StepOf<Kind> = Extract<WindowStep, { kind: Kind }>;

const [LAST_FRET, WIDEST] = [23, 12];
/** The width slider goes this far, unless the chord needs more. */
const WIDE_HAND = 6;

export interface Trial {
  verdict: StepOf<"window">;
  /** The matching, a note a step, as far as it gets. */
  seatings: StepOf<"seat">[];
  /** What each string sounds, if the chord fits. */
  sounds: readonly (string | null)[];
}

/** The first of the narrowest windows that work. */
export function bestWindow({ solution: { answer, frets } }: Data): FretWindow {
  return { start: answer === 0 ? 1 : Math.max(...frets) - answer + 1, width: answer };
}

export function lastOf({ start, width }: FretWindow): number {
  return start + width - 1;
}

/** "5-7" is three frets, "5" is one, and "0" is the open strings alone. */
function readWindow(text: string): FretWindow | undefined {
  const [, from, to = from] = /^\s*(\d+)\s*(?:[-–~]\s*(\d+)\s*)?$/.exec(text) ?? [];
  const [start, last] = [Number(from), Number(to)];
  if (start === 0 && last === 0) return { start: 1, width: 0 };
  const isValid = start >= 1 && start <= last && last <= LAST_FRET && last - start < WIDEST;
  return isValid ? { start, width: last - start + 1 } : undefined;
}

/** Nothing if the attribute names no window. */
export function trialOf(data: Data): Trial | undefined {
  const { input, attributes } = data;
  const window = attributes.window ? readWindow(attributes.window) : bestWindow(data);
  return window && readTrial(callCore("guitar-chords", (core) => core.tryWindow(input, window.start, window.width)));
}

/** Sorts the steps that the core gives for one window. */
export function readTrial(steps: readonly Step<"guitar-chords">[]): Trial | undefined {
  const verdict = steps.find((step) => step.kind === "window");
  const seatings = steps.filter((step) => step.kind === "seat");
  const sounds = steps.find((step) => step.kind === "fill")?.fingering.sounds ?? seatings.at(-1)?.seats ?? [];
  return verdict && { verdict, seatings, sounds: verdict.failure ? [] : sounds };
}

/** Moves the window, keeping it between fret 1 and fret `last`. */
export function moveTo(start: number, width: number, last: number): Action {
  const from = Math.max(1, Math.min(start, last - width + 1));
  const window = width === 0 ? "0" : width === 1 ? String(from) : `${from}-${from + width - 1}`;
  return { set: { window, step: null } };
}

export function windowSliders(data: Data, { start, width }: FretWindow, last: number, words: FigureWords): Control[] {
  const pressed = Math.max(1, width);
  return [
    {
      label: words.firstFret,
      value: start,
      min: 1,
      max: last - pressed + 1,
      slide: (start) => moveTo(start, pressed, last),
    },
    {
      label: words.width,
      value: width,
      min: 0,
      max: Math.max(WIDE_HAND, width, data.solution.answer),
      slide: (width) => moveTo(start, width, last),
    },
  ];
}
