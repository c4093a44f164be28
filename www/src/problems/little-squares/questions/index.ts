import type { Language } from "../../../language/language.js";
import type { Figure } from "../../../player/figure.js";
import { questionFigures } from "../../../player/question.js";
import type { Words } from "../en.js";
import { heapsQuestion } from "./heaps.js";
import { moveQuestion, pairQuestion } from "./outcomes.js";
import { mexQuestion, piecesQuestion } from "./values.js";
import { QUESTION_WORDS } from "./words.js";

export default function questions({ steps: words, figures }: Words, language: Language): Record<string, Figure> {
  const own = QUESTION_WORDS[language];
  return questionFigures("little-squares", language, {
    move: moveQuestion(words, own),
    pair: pairQuestion(words, figures, own),
    "two-heaps": heapsQuestion(false, figures, own),
    "three-heaps": heapsQuestion(true, figures, own),
    mex: mexQuestion(words, own),
    pieces: piecesQuestion(words, own),
  });
}
