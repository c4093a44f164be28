import type { Language } from "../../../language/language.js";
import type { Figures } from "../../../player/problem.js";
import { questionFigures } from "../../../player/question.js";
import type { Words } from "../en.js";
import { heapsQuestion } from "./heaps.js";
import { moveQuestion, pairQuestion } from "./outcomes.js";
import { mexQuestion, piecesQuestion } from "./values.js";

export function questions({ steps: words, questions: own, figures }: Words, language: Language): Figures {
  return questionFigures("little-squares", language, {
    move: moveQuestion(words, own),
    pair: pairQuestion(words, figures, own),
    "two-heaps": heapsQuestion(false, figures, own),
    "three-heaps": heapsQuestion(true, figures, own),
    mex: mexQuestion(words, own),
    pieces: piecesQuestion(words, own),
  });
}
