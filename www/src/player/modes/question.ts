// A question alone, for a place between two paragraphs.

import type { Controller, Mode } from "../controller/controller.js";
import { type Content, figureNamed } from "../problem.js";
import css from "../styles/figure.css?inline";
import questionCss from "../styles/question.css?inline";
import slideCss from "../styles/slide.css?inline";
import { questionView } from "../views/question.js";
import { waitingView, widestScene } from "./figure.js";

/** The card's padding and border, on both sides. See question.css. */
const MARGIN = 26;

function update(controller: Controller, { questions = {} }: Content): void {
  const { settings, walkthrough, input, surroundings } = controller;
  const figure = figureNamed(questions, settings.question);
  if (!figure) {
    walkthrough.obstacle = controller.words.unknownQuestion(settings.question ?? "", Object.keys(questions).join(", "));
    return;
  }
  walkthrough.show(figure, [figure], input.current);
  controller.drawScene(Math.max(280, Math.min(widestScene(controller), surroundings.width) - MARGIN));
}

function view(controller: Controller): unknown {
  return controller.walkthrough.scene ? questionView(controller) : waitingView(controller);
}

export const question: Mode = {
  name: "question",
  suits: ({ settings }) => settings.question !== undefined,
  css: css + questionCss + slideCss,
  update,
  view,
};
