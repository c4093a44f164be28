import type { Language } from "../../language/language.js";
import type { ContentWithPanels } from "../../player/controller/controller.js";
import { details } from "./details.js";
import type { Words } from "./en.js";
import { exercise } from "./exercise.js";
import { explainer } from "./explainer.js";
import { figures } from "./figures/index.js";
import listings from "./listings/index.js";
import { explorer } from "./play/explorer.js";
import { play } from "./play/index.js";
import { questions } from "./questions/index.js";

export default function content(words: Words, language: Language): ContentWithPanels<"approximate-division"> {
  return {
    explainer: explainer(words),
    article: words.article,
    figures: figures(words),
    game: explorer({ words: words.steps, own: words.figures }),
    questions: questions(words, language),
    listings,
    exercise: exercise(words),
    panels: { details: details(words), play: play(words) },
  };
}
