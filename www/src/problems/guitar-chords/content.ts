import type { Language } from "../../language/language.js";
import type { ContentWithPanels } from "../../player/controller/controller.js";
import { details } from "./details.js";
import type { Words } from "./en.js";
import { exercise } from "./exercise.js";
import { explainer } from "./explainer.js";
import { figures } from "./figures/index.js";
import listings from "./listings/index.js";
import { play } from "./play/index.js";
import { position } from "./play/position.js";
import { questions } from "./questions/index.js";

export default function content(words: Words, language: Language): ContentWithPanels<"guitar-chords"> {
  const all = figures(words);
  return {
    explainer: explainer(words),
    article: words.article,
    figures: all,
    game: all.fretboard,
    questions: questions(words, language),
    listings,
    exercise: exercise(words),
    panels: { details: details(words), play: play(words), position: position(words) },
  };
}
