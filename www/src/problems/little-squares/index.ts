import type { Definition } from "../../player/controller/controller.js";
import { withWords } from "../../player/problem.js";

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
  remembered: ["starter", "heaps"],
  inputAt: ({ now }) => ({ board: now.input.board.join("\n") }),
  source: { round: "SRM 389", number: 8543 },
  difficulty: 3,
  poster: { figure: "board", board: "....../.....#/#...../......", opponent: "friend", moves: "3.31.8.38" },
  opener: { figure: "board", board: "#..../....#" },
  isJudged: true,
  figures: {
    names: ["board", "strips", "rules", "graph", "heaps", "nim", "mex", "xor", "mask", "pieces", "runs"],
    game: "board",
    editor: "strips",
    otherGames: ["heaps", "nim"],
  },
  load: withWords(() => import("./content.js"), { en: () => import("./en.js"), ko: () => import("./ko.js") }),
};

export default definition;
