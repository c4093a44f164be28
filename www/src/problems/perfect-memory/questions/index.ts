import type { Language } from "../../../language/language.js";
import type { Figures } from "../../../player/problem.js";
import { questionFigures } from "../../../player/question.js";
import type { Words } from "../en.js";
import { after } from "./after.js";
import { average } from "./average.js";
import { chance } from "./chance.js";
import { flip } from "./flip.js";
import { order } from "./order.js";
import { turns } from "./turns.js";

export function questions({ questions: words }: Words, language: Language): Figures {
  return questionFigures("perfect-memory", language, {
    average: average(words),
    flip: flip(words),
    chance: chance(words),
    after: after(words),
    order: order(words),
    turns: turns(words),
  });
}
