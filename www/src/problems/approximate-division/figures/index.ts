import type { Language } from "../../../language/language.js";
import type { Figures } from "../../../player/problem.js";
import type { Words } from "../words/en.js";
import type { FigureWords } from "../words/figures.js";

export default function figures(words: Words, _language: Language, own: FigureWords): Figures<"approximate-division"> {
  const wording = { words, own };
  return {
    powers: async () => (await import("./powers-figure.js")).powersFigure(wording),
    pieces: async () => (await import("./terms-figures.js")).piecesFigure(wording),
    bits: async () => (await import("./terms-figures.js")).bitsFigure(wording),
    error: async () => (await import("./terms-figures.js")).errorFigure(wording),
    shift: async () => (await import("./shift-figure.js")).shiftFigure(wording),
    shares: async () => (await import("./shares-figure.js")).sharesFigure(wording),
    overflow: async () => (await import("./overflow-figure.js")).overflowFigure(wording),
    doubling: async () => (await import("./doubling-figure.js")).doublingFigure(wording),
  };
}
