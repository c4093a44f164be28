import type { Definition } from "../../player/controller/controller.js";
import { withWords } from "../../player/problem.js";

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
  source: { round: "SRM 389", number: 6125 },
  difficulty: 1,
  poster: { figure: "shares", a: "1", b: "3", terms: "3" },
  isJudged: true,
  figures: {
    names: ["powers", "pieces", "bits", "error", "shift", "shares", "overflow", "doubling"],
    game: "error",
  },
  load: withWords(() => import("./content.js"), { en: () => import("./en.js"), ko: () => import("./ko.js") }),
};

export default definition;
