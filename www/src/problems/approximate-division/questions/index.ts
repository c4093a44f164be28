import type { Language } from "../../../language/language.js";
import type { Figure } from "../../../player/figure.js";
import { type QuestionKind, questionFigures } from "../../../player/question.js";
import type { Words } from "../en.js";
import { overflow, shift } from "./binary.js";
import { plate, slice, slowest } from "./cake.js";
import { doubling } from "./doubling.js";
import type { Kind } from "./kind.js";
import { power } from "./power.js";
import { QUESTION_WORDS } from "./words.js";

const KINDS: Record<string, Kind> = { power, shift, slice, plate, slowest, overflow, doubling };

export default function questions({ figures }: Words, language: Language): Record<string, Figure> {
  const words = { ...QUESTION_WORDS[language], figures };
  const kinds = Object.entries(KINDS).map(([name, kind]): [string, QuestionKind] => [
    name,
    (question, width) => kind(question, width, words),
  ]);
  return questionFigures("approximate-division", language, Object.fromEntries(kinds));
}
