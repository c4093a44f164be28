import type { Definition } from "../../player/controller/controller.js";
import { withWords } from "../../player/problem.js";

const WORDS = { en: () => import("./words/en.js"), ko: () => import("./words/ko.js") };
const FIGURE_WORDS = { en: () => import("./words/figures.js"), ko: () => import("./words/ko-figures.js") };

const definition: Definition<"approximate-division"> = {
  id: "approximate-division",
  title: "ApproximateDivision",
  order: 1,
  kind: "numbers",
  examples: [
    { a: "2", b: "5", terms: "6" },
    { a: "2", b: "5", terms: "2" },
    { a: "7", b: "8", terms: "5" },
    { a: "22", b: "7", terms: "3" },
    { a: "1", b: "17", terms: "13" },
    { a: "1", b: "10000", terms: "20" },
  ],
  tones: {
    total: "blue",
    S: "blue",
    term: "orange",
    gap: "red",
    t: "purple",
    b: "green",
    c: "red",
    r: "teal",
    power: "teal",
  },
  extras: ["reach"],
  isShuffled: true,
  keepsMoves: true,
  explainer: withWords(() => import("./explainer.js"), WORDS),
  figures: {
    names: ["powers", "pieces", "bits", "error", "shift", "shares", "overflow", "doubling"],
    game: "error",
    load: withWords(() => import("./figures/index.js"), WORDS, FIGURE_WORDS),
  },
  listings: () => import("./listings/index.js"),
  questions: async (language) => (await import("./questions/index.js")).default(language),
  article: () => import("./words/article.js"),
  exercise: () => import("./solve/index.js"),
  panels: {
    details: () => import("./details.js"),
    play: () => import("./play/index.js"),
  },
};

export default definition;
