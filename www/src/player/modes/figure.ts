// A figure alone, for a place between two paragraphs.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Controller, Mode } from "../controller/controller.js";
import type { Scene } from "../figure.js";
import { type Content, figureNamed } from "../problem.js";
import css from "../styles/figure.css?inline";
import slideCss from "../styles/slide.css?inline";
import { controlView, undoView } from "../views/handles.js";
import { narrationView } from "../views/marked.js";
import { resetView } from "../views/reset.js";
import { downloadErrorView, invalidSettingsView, sceneView } from "../views/stage.js";
import { stepperView } from "../views/stepper.js";

/** A projector enlarges a picture, and the narrower it is drawn, the larger its words come out. */
export function widestScene({ settings }: Controller): number {
  return settings.presenting ? 500 : 720;
}

function update(controller: Controller, { figures }: Content): void {
  const { settings, walkthrough, input, surroundings } = controller;
  const figure = figureNamed(figures, settings.figure);
  if (!figure) return;
  walkthrough.show(figure, [figure], input.current);
  controller.drawScene(Math.max(280, Math.min(widestScene(controller), surroundings.width)));
}

function controlsView(controller: Controller, { controls = [], isEditable }: Scene): unknown {
  if (!controller.shows("controls") || (controls.length === 0 && !isEditable)) return nothing;
  return html`<div class="handles">
    ${controls.map((control) => controlView(controller, control))}
    ${isEditable ? html`<span class="undo">${undoView(controller)}</span>` : nothing}
  </div>`;
}

/** Why there is no picture, in one line. Nothing while it is only on its way. */
function obstacleView(controller: Controller): TemplateResult | undefined {
  const { definition, settings, walkthrough, words } = controller;
  const { obstacle } = walkthrough;
  const names = definition.figures?.names ?? [];
  if (!settings.question && !names.includes(settings.figure ?? ""))
    return html`<p role="alert">${words.unknownFigure(settings.figure ?? "", names.join(", "))}</p>`;
  if (typeof obstacle === "string") return html`<p class="small" role="status">${obstacle}</p>`;
  return obstacle && html`<p role="alert">${controller.describe(obstacle)}</p>`;
}

/** Until there is a picture, whatever the author put inside the element stands for it. */
export function waitingView(controller: Controller): TemplateResult {
  const content = obstacleView(controller) ?? html`<slot></slot>${downloadErrorView(controller)}`;
  return html`<div class="figure">${content}<slot name="caption" part="still-caption"></slot></div>`;
}

function view(controller: Controller): TemplateResult {
  const { walkthrough, settings, definition } = controller;
  const { scene, timeline } = walkthrough;
  if (!scene) return waitingView(controller);
  const hasSteps = settings.steps && timeline && timeline.last > timeline.first && controller.shows("controls");
  return html`<div class="figure" role="figure" aria-label=${definition.title}>
    <div class="stage" part="stage" tabindex=${hasSteps ? 0 : nothing} aria-busy=${walkthrough.isBusy}>${sceneView(controller, scene)}</div>
    ${resetView(controller, controller.words.reset)}
    ${controlsView(controller, scene)} ${hasSteps ? stepperView(controller) : nothing}
    ${controller.shows("narration") ? narrationView(controller) : nothing} ${invalidSettingsView(controller)} ${downloadErrorView(controller)}
  </div>`;
}

export const figure: Mode = {
  name: "figure",
  suits: ({ settings }) => settings.figure !== undefined,
  css: css + slideCss,
  update,
  view,
};
