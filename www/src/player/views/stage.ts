// The picture, or what stands in its place.

import { html, nothing, type TemplateResult } from "lit-html";
import { picture } from "../../draw/picture.js";
import type { Controller, PanelName } from "../controller/controller.js";
import type { Scene } from "../figure.js";
import { button, progress } from "./parts.js";
import { retryView } from "./retry.js";
import { targetsView } from "./targets.js";

/** Nothing unless the panel is open. */
export function panelView({ panels }: Controller, name: PanelName): unknown {
  const panel = panels.get(name);
  return panel?.kind.view(panel.state);
}

/** Why there is nothing to show, where that is the same for every mode. */
export function placeholderView(controller: Controller): TemplateResult {
  const { words, input } = controller;
  const waiting = html`<p>${input.current.error ? words.mendInput : words.loading}</p>`;
  // If Upsolve cannot load, the link or still picture that the author put inside the element shows.
  const failure = controller.isReady ? undefined : downloadErrorView(controller);
  return html`<div class="notice">${failure ? html`${failure}<slot></slot>` : waiting}</div>`;
}

/** A download that failed. Until the widget is ready it takes the stage; after that, a line under Share. */
export function downloadErrorView(controller: Controller): TemplateResult | undefined {
  const { effects, language } = controller;
  const error = effects.downloadError;
  return error && html`<p role="alert">${controller.describe(error)}</p>${retryView(effects, language)}`;
}

function noticeView(controller: Controller): TemplateResult {
  const { words, walkthrough, explainer } = controller;
  const { solution } = controller.input.current;
  const { obstacle, isBusy } = walkthrough;
  if (!solution || !explainer) return placeholderView(controller);
  if (isBusy || typeof obstacle !== "object") return html``;
  return html`<div class="notice">
    <p class="big">${explainer.summarize(solution).understood}</p>
    <p>${words.tooLarge} ${controller.describe(obstacle)}</p>
    ${obstacle.code === "editorial-limit" ? button(words.useFast, () => walkthrough.setMethod("fast"), true) : nothing}
  </div>`;
}

/** `zoom` shows the scene that much larger than it was drawn. */
export function sceneView(controller: Controller, { sketch, description, keys }: Scene, zoom = 1): TemplateResult {
  const size = `max-width:${(sketch.width * zoom) / 16}em;--shape:${sketch.width / sketch.height}`;
  return html`<div class="scene" ?inert=${controller.walkthrough.isBusy} .style=${size}>
    ${picture(sketch, keys ? `${description} ${keys}` : description)}${targetsView(controller, sketch)}
  </div>`;
}

export function stageView(controller: Controller, zoom: number): TemplateResult {
  const { walkthrough, words } = controller;
  const { scene, isBusy, job } = walkthrough;
  return html`<div class="stage" part="stage" tabindex="0" role="group" aria-label=${words.stage} aria-busy=${isBusy}>
    ${scene ? sceneView(controller, scene, zoom) : noticeView(controller)}
    ${isBusy ? progress(words.working, job?.progress) : nothing}
  </div>`;
}

export function invalidSettingsView({ invalidSettings, walkthrough, words }: Controller): unknown {
  if (invalidSettings.length === 0) return nothing;
  const { unknownChapters = [], outline } = walkthrough.timeline ?? {};
  const chapters = unknownChapters.length > 0 && outline?.chapters.map(({ name }) => name).join(", ");
  return html`<p role="alert">${words.invalidSettings(invalidSettings.join(", "))} ${chapters ? words.chaptersAre(chapters) : ""}</p>`;
}
