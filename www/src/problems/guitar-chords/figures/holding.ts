// What the figures that hold a fingering share: where it comes from, and its sound.

import { play } from "../../../core/api.js";
import type { GuitarChordsPosition, Rules, Shape } from "../../../core/generated/all.js";
import type { Action } from "../../../draw/sketch.js";
import type { FigureData } from "../../../player/figure.js";
import { guitarShapes } from "../api.js";
import { fretIn, instrumentOf, movesOf } from "../play/instrument.js";
import { strum } from "../play/sound.js";

/** Play offers this many shapes. */
export const MOST_SHAPES = 6;

/** The shapes that Play offers for the same attributes. Where there is none, it throws the reason. */
export function shapesOf({ input, attributes }: FigureData<"guitar-chords">): Shape[] {
  return guitarShapes(input, {
    capo: fretIn(attributes.capo)?.value,
    lastFret: fretIn(attributes["last-fret"])?.value,
  });
}

/** `frets` as a `moves` attribute. Without one a figure shows its own choice, so open strings are written out. */
export function movesText(frets: readonly number[], rules: Rules): string {
  return movesOf(frets, rules).join(".") || "0";
}

/** What `moves` holds under the contest's rules, or without it a best fingering. A muted string is played open. */
export function contestHolding({ input, attributes, solution }: FigureData<"guitar-chords">): GuitarChordsPosition {
  const frets = attributes.moves
    ? instrumentOf(input, { rules: "guitar", moves: attributes.moves }).fromNut
    : solution.frets;
  return play("guitar-chords", input, { moves: movesOf(frets, "contest") });
}

export function strumming(keys: readonly number[]): Action {
  return { run: () => strum(keys) };
}
