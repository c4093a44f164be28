import type { Language } from "../../language/language.js";
import type { ContentWithPanels } from "../../player/controller/controller.js";
import { details } from "./details.js";
import { editor } from "./editor/index.js";
import type { Words } from "./en.js";
import { exercise } from "./exercise.js";
import { explainer } from "./explainer.js";
import { gameFigure } from "./figures/game.js";
import { figures } from "./figures/index.js";
import listings from "./listings/index.js";
import { play } from "./play/index.js";
import { position } from "./play/position.js";
import { turns } from "./play/turns.js";
import { questions } from "./questions/index.js";

export default function content(words: Words, language: Language): ContentWithPanels<"little-squares"> {
  return {
    explainer: explainer(words),
    article: words.article,
    figures: figures(words),
    questions: questions(words, language),
    listings,
    game: gameFigure(words, true),
    turns,
    exercise: exercise(words),
    panels: { editor: editor(words), details: details(words), play: play(words), position: position(words) },
  };
}
