// The size of a figure that is a neck with a row of notes under it.

import type { Fields } from "../../../core/types.js";
import { Sketch, upTo } from "../../../draw/sketch.js";
import { isOn } from "../../../player/controller/settings.js";
import { boardHeight, type Layout, rowsTo } from "./fretboard.js";

const NARROWEST_FRET = 19;
const [NOTES_HEIGHT, PLAY_NOTES_HEIGHT] = [43, 36];
/** In Play no place to press is narrower than this. */
const FINGERTIP = 24;
/** A move can name frets 0 to 24. */
const FRETS = 25;

export interface Stage {
  sketch: Sketch;
  layout: Layout;
}

/** It shows an octave, a little more where there is room, and always fret `high`. */
export function stageFor(width: number, strings: number, high: number, attributes: Fields): Stage {
  const isNarrow = Sketch.isNarrow(width);
  const rows = rowsTo(Math.max(high, isNarrow ? 12 : 15), width, NARROWEST_FRET);
  const pitch = strings > 8 || rows.length > 1 ? 24 : strings < 4 ? 40 : isNarrow ? 28 : 32;
  const height = boardHeight(rows.length, strings, pitch);
  return {
    sketch: new Sketch(width, height + NOTES_HEIGHT),
    layout: { rows, height, isMirrored: isOn(attributes["left-handed"]) },
  };
}

/** The same for Play, whose places must suit a finger and whose shapes must fit under it. */
export function playStageFor(width: number, strings: number, high: number, attributes: Fields): Stage {
  const isNarrow = Sketch.isNarrow(width);
  const last = Math.max(high, isNarrow ? 11 : width < 600 ? 12 : 15);
  // Where they are too many for one row, each of two rows has half of them.
  const half = Math.ceil((last + 1) / 2);
  const isOneRow = rowsTo(last, width, FINGERTIP).length === 1;
  const rows = isOneRow ? [upTo(last + 1)] : [upTo(half), upTo(Math.min(FRETS, 2 * half)).slice(half)];
  // The strings are as far apart as the screen allows.
  const pitch = Math.max(FINGERTIP, Math.min(44, (isNarrow ? 192 : 216) / (rows.length * strings)));
  const height = boardHeight(rows.length, strings, Math.floor(pitch));
  return {
    sketch: new Sketch(width, height + (rows.length > 1 ? 0 : PLAY_NOTES_HEIGHT)),
    layout: { rows, height, isMirrored: isOn(attributes["left-handed"]) },
  };
}
