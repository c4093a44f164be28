// Draw: the input itself at full size, for a problem whose input is a picture.

import { html, type TemplateResult } from "lit-html";
import type { Controller, Mode } from "../controller/controller.js";
import css from "../styles/layout.css?inline";
import { playgroundView } from "../views/playground.js";
import { panelView, placeholderView } from "../views/stage.js";

function update(controller: Controller): void {
  controller.openPanel("editor");
}

function view(controller: Controller): TemplateResult {
  const editor = panelView(controller, "editor") ?? placeholderView(controller);
  return playgroundView(controller, html`<div class="game">${editor}</div>`);
}

export const draw: Mode = {
  name: "draw",
  label: (words) => words.draw,
  suits: (controller) => controller.content?.panels?.editor !== undefined && controller.shows("inputs"),
  showsStart: true,
  css,
  update,
  view,
};
