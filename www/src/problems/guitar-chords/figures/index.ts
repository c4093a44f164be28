import type { Figure } from "../../../player/figure.js";
import type { Figures } from "../../../player/problem.js";
import type { Words } from "../en.js";
import { clockFigure } from "./clock-figure.js";
import { diagramFigure } from "./diagram-figure.js";
import { fretboardFigure } from "./fretboard-figure.js";
import { matchingFigure } from "./matching-figure.js";
import { octavesFigure } from "./octaves-figure.js";
import { searchFigure } from "./search-figure.js";
import { windowFigure } from "./window-figure.js";

export function figures({
  steps,
  figures: own,
  play,
}: Words): Figures<"guitar-chords"> & { fretboard: Figure<"guitar-chords"> } {
  const words = { ...own, steps, play };
  return {
    fretboard: fretboardFigure(words),
    window: windowFigure(words),
    matching: matchingFigure(words),
    diagram: diagramFigure(words),
    clock: clockFigure(words),
    octaves: octavesFigure(words),
    search: searchFigure(words),
  };
}
