import type { Language } from "../../../language/language.js";
import type { Figures } from "../../../player/problem.js";
import type { Words } from "../words/en.js";
import type { FigureWords } from "../words/figures.js";

const PLAY_WORDS = { en: () => import("../play/words-en.js"), ko: () => import("../play/words-ko.js") };

export default function figures(words: Words, language: Language, own: FigureWords): Figures<"little-squares"> {
  const playWords = async () => (await PLAY_WORDS[language]()).default;
  return {
    board: async () => (await import("./game.js")).gameFigure(words, own, await playWords()),
    rules: async () => (await import("./values.js")).rulesFigure(words, own),
    strips: async () => (await import("./values.js")).stripsFigure(words, own),
    graph: async () => (await import("./graph.js")).graphFigure(own),
    heaps: async () => (await import("./nim.js")).nimFigure(false, own, await playWords()),
    nim: async () => (await import("./nim.js")).nimFigure(true, own, await playWords()),
    mex: async () => (await import("./values.js")).mexFigure(words, own),
    xor: async () => (await import("./values.js")).xorFigure(words, own),
    mask: async () => (await import("./mask.js")).maskFigure(words, own),
    pieces: async () => (await import("./values.js")).piecesFigure(words),
    runs: async () => (await import("./runs.js")).runsFigure(words, own),
  };
}
