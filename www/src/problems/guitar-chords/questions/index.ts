import type { Language } from "../../../language/language.js";
import type { Figure } from "../../../player/figure.js";
import { questionFigures } from "../../../player/question.js";
import type { Words } from "../en.js";
import { noteQuestion, octaveQuestion, stretchQuestion } from "./fingers.js";
import { countQuestion, fitsQuestion, reseatQuestion } from "./search.js";
import { questionWords } from "./words.js";

export default function questions({ steps }: Words, language: Language): Record<string, Figure> {
  const words = questionWords(steps, language);
  return questionFigures("guitar-chords", language, {
    note: noteQuestion(words),
    stretch: stretchQuestion(words),
    octave: octaveQuestion(words),
    count: countQuestion(words),
    fits: fitsQuestion(words),
    reseat: reseatQuestion(words),
  });
}
