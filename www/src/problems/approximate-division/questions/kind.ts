// What the kinds of question share.

import type { Attempts, QuestionScene } from "../../../player/question.js";
import type { FigureWords, QuestionWords } from "../en.js";

export type Kind<Name extends keyof Attempts<"approximate-division">> = (
  attempt: Attempts<"approximate-division">[Name],
  width: number,
  words: QuestionWords & { figures: FigureWords },
) => QuestionScene;
