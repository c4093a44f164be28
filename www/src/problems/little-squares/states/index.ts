// What the Solve page says of a state that the reader's code got wrong.

import type { States } from "../../../player/exercise.js";
import en from "./en.js";
import ko from "./ko.js";

const states: States<"little-squares"> = {
  words: { en, ko },
  name: ({ strip }, { kind }) => (kind === "run" ? `G(${strip[0].length})` : strip.join("\n")),
  figure: ({ strip }) => (strip[0] ? { name: "mex", input: { board: strip.join("\n") } } : undefined),
};

export default states;
