import type { Exercise } from "../../player/exercise.js";
import type { Words } from "./en.js";
import { figures } from "./figures/index.js";

export function exercise(words: Words): Exercise<"little-squares"> {
  return {
    ...words.exercise,
    figure: figures(words).board,
    drawnSample: 2,
    chapter: "strips",
    states: () => import("./states/index.js"),
  };
}
