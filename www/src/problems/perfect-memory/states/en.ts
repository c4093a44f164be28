import type { Quantity } from "../../../core/generated/all.js";
import { counted } from "../../../language/numbers.js";
import type { StateWords } from "../../../player/exercise.js";

const COUNTS: Record<Quantity, string> = {
  cards: "the cards left",
  pairs: "the pairs left",
  unseen: "the cards not yet seen",
  "unseen-pairs": "the pairs with neither card seen",
  "unseen-pair-cards": "the cards in pairs with neither card seen",
  "removed-pairs": "the pairs removed",
  "removed-cards": "the cards removed",
  known: "the seen cards still on the board",
};

const words: StateWords<"perfect-memory"> = {
  explain: ({ cards, known }) =>
    `It stands for ${counted(cards, "card")} left, ${known} of them known (seen, but not the partner). Its value is the average number of turns left, which we call E(${cards}, ${known}).`,
  meaning: (indexing, names) => indexing.map((quantity, at) => [`\`${names[at]}\` counts`, COUNTS[quantity]]),
  advice: "Compare each outcome’s probability and turns with your formula.",
};

export default words;
