import type { Language } from "../../../language/language.js";
import type { Figure } from "../../../player/figure.js";
import { type QuestionKind, questionFigures } from "../../../player/question.js";
import en from "../words/figures.js";
import ko from "../words/ko-figures.js";
import { overflow, shift } from "./binary.js";
import { plate, slice, slowest } from "./cake.js";
import { doubling } from "./doubling.js";
import type { Kind } from "./kind.js";
import { power } from "./power.js";
import { QUESTION_WORDS } from "./words.js";

const KINDS: Record<string, Kind> = { power, shift, slice, plate, slowest, overflow, doubling };

export default function questions(language: Language): Record<string, Figure> {
  const words = { ...QUESTION_WORDS[language], figures: { en, ko }[language] };
  const kinds = Object.entries(KINDS).map(([name, kind]): [string, QuestionKind] => [
    name,
    (question, width) => kind(question, width, words),
  ]);
  return questionFigures("approximate-division", language, Object.fromEntries(kinds));
}
