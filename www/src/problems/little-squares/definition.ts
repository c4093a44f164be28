import type { Definition } from "../../player/controller/controller.js";
import { withWords } from "../../player/problem.js";

const WORDS = { en: () => import("./words/en.js"), ko: () => import("./words/ko.js") };
const FIGURE_WORDS = { en: () => import("./words/figures.js"), ko: () => import("./words/ko-figures.js") };

const definition: Definition<"little-squares"> = {
  id: "little-squares",
  title: "LittleSquares",
  order: 4,
  kind: "grid",
  examples: [
    { board: "...#\n..##\n....\n...." },
    { board: "..\n.." },
    { board: "...#\n..##" },
    { board: "..##\n..##\n....\n...." },
    { board: "..\n..\n..\n.." },
    { board: "..#.....\n.....#..\n...#....\n...#....\n#.......\n.......#" },
    { board: Array(10).fill("..........").join("\n") },
  ],
  tones: { value: "blue", seen: "teal", move: "orange", total: "purple", G: "green", loose: "red" },
  extras: ["opponent", "starter", "marks", "square", "node", "heaps"],
  inputAt: ({ now }) => ({ board: now.input.board.join("\n") }),
  explainer: withWords(() => import("./explainer.js"), WORDS),
  figures: {
    names: ["board", "strips", "rules", "graph", "heaps", "nim", "mex", "xor", "mask", "pieces", "runs"],
    game: "board",
    otherGames: ["heaps", "nim"],
    load: withWords(() => import("./figures/index.js"), WORDS, FIGURE_WORDS),
  },
  listings: () => import("./listings/index.js"),
  questions: withWords(() => import("./questions/index.js"), WORDS),
  article: () => import("./words/article.js"),
  exercise: () => import("./solve/index.js"),
  panels: {
    editor: () => import("./grid/editor.js"),
    details: () => import("./details.js"),
    play: () => import("./play/index.js"),
    position: () => import("./play/position.js"),
  },
};

export default definition;
