// The size of a figure that is a neck with a row of notes under it.

import type { Fields } from "../../../core/types.js";
import { Sketch, upTo } from "../../../draw/sketch.js";
import { isOn } from "../../../player/controller/settings.js";
import { boardHeight, type Layout, rowsTo } from "./fretboard.js";

const NARROWEST_FRET = 19;
const [NOTES_HEIGHT, PLAY_NOTES_HEIGHT] = [43, 36];
/** In Play no place to press is narrower than this. */
const FINGERTIP = 24;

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
  // Where even one octave is too much for a row, each row has half of the frets.
  const half = Math.ceil((last + 1) / 2);
  const octaves = rowsTo(last, width, FINGERTIP);
  const rows = octaves.length > 1 ? [upTo(half), upTo(2 * half).slice(half)] : octaves;
  const height = boardHeight(
    rows.length,
    strings,
    strings > 8 || rows.length > 1 ? FINGERTIP : strings < 5 ? 44 : isNarrow ? 32 : 36,
  );
  return {
    sketch: new Sketch(width, height + (rows.length > 1 ? 0 : PLAY_NOTES_HEIGHT)),
    layout: { rows, height, isMirrored: isOn(attributes["left-handed"]) },
  };
}
