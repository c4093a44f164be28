// What the kinds of question share.

import type { Convergence } from "../../../core/generated/all.js";
import type { Question, QuestionScene } from "../../../player/question.js";
import type { FigureWords } from "../en.js";
import { convergenceOf } from "../figures/sums.js";
import type { QuestionWords } from "./words.js";

export type Kind = (
  question: Question,
  width: number,
  words: QuestionWords & { figures: FigureWords },
) => QuestionScene;

export function convergenceIn({ input }: Question): Convergence {
  return convergenceOf({ a: Number(input.a), b: Number(input.b), terms: Number(input.terms) });
}
