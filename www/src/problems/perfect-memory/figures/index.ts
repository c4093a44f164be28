import type { Language } from "../../../language/language.js";
import type { Figures } from "../../../player/problem.js";
import type { Words } from "../words/en.js";
import type { FigureWords } from "../words/figures.js";

const PLAY_WORDS = { en: () => import("../play/words-en.js"), ko: () => import("../play/words-ko.js") };

export default function figures(words: Words, language: Language, own: FigureWords): Figures<"perfect-memory"> {
  const playWords = async () => (await PLAY_WORDS[language]()).default;
  return {
    outcomes: async () => (await import("./outcomes-figure.js")).outcomesFigure(words, own),
    tree: async () => (await import("./tree-figure.js")).treeFigure(words, own),
    table: async () => (await import("./table-figure.js")).tableFigure(words, own),
    blocks: async () => (await import("./blocks-figure.js")).blocksFigure(words, own),
    growth: async () => (await import("./growth-figure.js")).growthFigure(words, own),
    distribution: async () => (await import("./distribution-figure.js")).distributionFigure(words, own),
    deals: async () => (await import("./deals-figure.js")).dealsFigure(words, own),
    state: async () => (await import("./state-figure.js")).stateFigure(own),
    cards: async () => (await import("./cards-figure.js")).cardsFigure(own, await playWords()),
  };
}
