import type { Language } from "../../../language/language.js";
import type { Figures } from "../../../player/problem.js";
import { questionFigures } from "../../../player/question.js";
import type { Words } from "../en.js";
import { noteQuestion, octaveQuestion, stretchQuestion } from "./fingers.js";
import { countQuestion, fitsQuestion, reseatQuestion } from "./search.js";

export function questions({ questions: own, steps }: Words, language: Language): Figures {
  const words = { ...own, steps };
  return questionFigures("guitar-chords", language, {
    note: noteQuestion(words),
    stretch: stretchQuestion(words),
    octave: octaveQuestion(words),
    count: countQuestion(words),
    fits: fitsQuestion(words),
    reseat: reseatQuestion(words),
  });
}
