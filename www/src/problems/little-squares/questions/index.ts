import type { Language } from "../../../language/language.js";
import type { Figure } from "../../../player/figure.js";
import { questionFigures } from "../../../player/question.js";
import type { Words } from "../words/en.js";
import en from "../words/figures.js";
import ko from "../words/ko-figures.js";
import { heapsQuestion } from "./heaps.js";
import { moveQuestion, pairQuestion } from "./outcomes.js";
import { mexQuestion, piecesQuestion } from "./values.js";
import { QUESTION_WORDS } from "./words.js";

export default function questions(words: Words, language: Language): Record<string, Figure> {
  const [own, figures] = [QUESTION_WORDS[language], { en, ko }[language]];
  return questionFigures("little-squares", language, {
    move: moveQuestion(words, own),
    pair: pairQuestion(words, figures, own),
    "two-heaps": heapsQuestion(false, figures, own),
    "three-heaps": heapsQuestion(true, figures, own),
    mex: mexQuestion(words, own),
    pieces: piecesQuestion(words, own),
  });
}
