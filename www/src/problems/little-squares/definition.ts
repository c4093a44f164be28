import type { Definition } from "../../player/problem.js";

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
  extras: ["opponent", "starter", "marks"],
  async explainer(language) {
    const words = language === "ko" ? import("./ko.js") : import("./en.js");
    const [{ explainer }, { default: table }] = await Promise.all([import("./explainer.js"), words]);
    return explainer(table);
  },
  listings: () => import("./listings.js"),
  article: () => import("./article.js"),
  details: () => import("./details.js"),
  play: () => import("./play.js"),
};

export default definition;
