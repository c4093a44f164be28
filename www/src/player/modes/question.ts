// A question alone, for a place between two paragraphs.

import { type Controller, screens } from "../controller/controller.js";
import { questionsOf } from "../problem.js";
import css from "../styles/figure.css?inline";
import { panelView } from "../views/stage.js";
import { waitingView } from "./figure.js";

const WIDEST = 720;
/** The card's padding and border, on both sides. See question.css. */
const MARGIN = 26;

function update(controller: Controller): void {
  const { definition, effects, wantedLanguage: language, settings, walkthrough, input, surroundings } = controller;
  const questions = effects.download(`questions ${language}`, () => questionsOf(definition, language));
  controller.openPanel("question", () => import("../views/question.js"));
  if (!controller.panels.has("question") || !questions) return;
  const name = settings.question ?? "";
  const figure = Object.hasOwn(questions, name) && questions[name];
  if (!figure) {
    walkthrough.obstacle = controller.words.unknownQuestion(name, Object.keys(questions).join(", "));
    return;
  }
  walkthrough.show(figure, [figure], input.current);
  walkthrough.draw(Math.max(280, Math.min(WIDEST, surroundings.width) - MARGIN), false);
}

function view(controller: Controller): unknown {
  return controller.walkthrough.scene ? panelView(controller, "question") : waitingView(controller);
}

screens.set("question", { css, update, view });
