import type { Definition } from "../../player/controller/controller.js";
import { withWords } from "../../player/problem.js";
import { TONES } from "./tones.js";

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
  source: { round: "SRM 513", number: 11500 },
  difficulty: 2,
  poster: { figure: "cards", rows: "2", cols: "4", seed: "7", moves: "0.2.1.5" },
  isJudged: true,
  figures: {
    names: ["outcomes", "tree", "table", "blocks", "growth", "distribution", "cards", "deals", "state"],
    game: "cards",
  },
  load: withWords(() => import("./content.js"), { en: () => import("./en.js"), ko: () => import("./ko.js") }),
};

export default definition;
