// What the Solve page says of a state that the reader's code got wrong.

import type { States } from "../../../player/exercise.js";
import en from "./en.js";
import ko from "./ko.js";

const states: States<"perfect-memory"> = {
  words: { en, ko },
  name: ({ cards, known }) => `E(${cards}, ${known})`,
  figure: ({ cards, known }) =>
    cards > 0
      ? { name: "outcomes", input: { rows: "1", cols: String(cards) }, attributes: { known: String(known) } }
      : undefined,
};

export default states;
