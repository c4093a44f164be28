import type { Language } from "../../../language/language.js";
import type { Figures } from "../../../player/problem.js";
import { questionFigures } from "../../../player/question.js";
import type { Words } from "../en.js";
import { overflow, shift } from "./binary.js";
import { plate, slice, slowest } from "./cake.js";
import { doubling } from "./doubling.js";
import { power } from "./power.js";

export function questions({ questions: own, figures }: Words, language: Language): Figures {
  const words = { ...own, figures };
  return questionFigures("approximate-division", language, {
    power: (attempt, width) => power(attempt, width, words),
    shift: (attempt, width) => shift(attempt, width, words),
    slice: (attempt, width) => slice(attempt, width, words),
    plate: (attempt, width) => plate(attempt, width, words),
    slowest: (attempt, width) => slowest(attempt, width, words),
    overflow: (attempt, width) => overflow(attempt, width, words),
    doubling: (attempt, width) => doubling(attempt, width, words),
  });
}
