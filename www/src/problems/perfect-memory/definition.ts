import type { Definition } from "../../player/controller/controller.js";
import { withWords } from "../../player/problem.js";
import { TONES } from "./tones.js";

const WORDS = { en: () => import("./words/en.js"), ko: () => import("./words/ko.js") };
const FIGURE_WORDS = { en: () => import("./words/figures.js"), ko: () => import("./words/ko-figures.js") };

const definition: Definition<"perfect-memory"> = {
  id: "perfect-memory",
  title: "PerfectMemory",
  order: 2,
  kind: "numbers",
  examples: [
    { rows: "2", cols: "4" },
    { rows: "2", cols: "2" },
    { rows: "2", cols: "3" },
    { rows: "4", cols: "4" },
    { rows: "4", cols: "13" },
    { rows: "50", cols: "50" },
  ],
  tones: TONES,
  extras: ["coach", "simulation", "games", "known", "at", "turns"],
  isShuffled: true,
  explainer: withWords(() => import("./explainer.js"), WORDS),
  figures: {
    names: ["outcomes", "tree", "table", "blocks", "growth", "distribution", "cards", "deals", "state"],
    game: "cards",
    load: withWords(() => import("./figures/index.js"), WORDS, FIGURE_WORDS),
  },
  listings: () => import("./listings/index.js"),
  questions: async (language) => (await import("./questions/index.js")).default(language),
  article: () => import("./words/article.js"),
  exercise: () => import("./solve/index.js"),
  panels: {
    details: () => import("./details.js"),
    play: () => import("./play/index.js"),
    position: () => import("./play/position.js"),
  },
};

export default definition;
