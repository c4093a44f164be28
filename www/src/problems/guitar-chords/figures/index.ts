import type { Language } from "../../../language/language.js";
import type { Figures } from "../../../player/problem.js";
import type { PlayWords } from "../play/words.js";
import type { Words } from "../words/en.js";
import type { OwnWords } from "../words/figures.js";

export default function figures(
  steps: Words,
  _language: Language,
  own: OwnWords,
  play: PlayWords,
): Figures<"guitar-chords"> {
  const words = { ...own, steps, play };
  return {
    fretboard: async () => (await import("./fretboard-figure.js")).fretboardFigure(words),
    window: async () => (await import("./window-figure.js")).windowFigure(words),
    matching: async () => (await import("./matching-figure.js")).matchingFigure(words),
    diagram: async () => (await import("./diagram-figure.js")).diagramFigure(words),
    clock: async () => (await import("./clock-figure.js")).clockFigure(words),
    octaves: async () => (await import("./octaves-figure.js")).octavesFigure(words),
    search: async () => (await import("./search-figure.js")).searchFigure(words),
  };
}
