// The picture, or what stands in its place.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { heatColours } from "../../draw/heat.js";
import { picture } from "../../draw/picture.js";
import type { Model } from "../model.js";
import type { Summary } from "../problem.js";
import type { Frame } from "../walk.js";
import { button, progress } from "./parts.js";

/** Why there is nothing to show, where that is the same for every view. */
export function obstacleView(model: Model): TemplateResult {
  const { words } = model;
  const waiting = html`<p>${model.error ? words.mendInput : words.loading}</p>`;
  return html`<div class="notice">${(!model.isReady && outageView(model)) || waiting}</div>`;
}

/** A download that failed. Until the widget is ready it takes the stage; after that, the status line. */
export function outageView(model: Model): TemplateResult | undefined {
  const { downloads, words } = model;
  const { error } = downloads;
  const retry = error?.code === "download-failed" ? button(words.retry, () => downloads.retry(), true) : nothing;
  return error && html`<p role="alert">${model.describe(error)}</p>${retry}`;
}

function noticeView(model: Model, summary: Summary | undefined): TemplateResult {
  const { words, walk } = model;
  const { job } = walk;
  if (!job || !summary) return obstacleView(model);
  if (!job.error) return html``;
  const useFast = (): void => model.change({ method: "fast", step: null });
  return html`<div class="notice">
    <p class="big">${summary.understood}</p>
    <p>${words.tooLarge} ${model.describe(job.error)}</p>
    ${job.error.code === "editorial-limit" ? button(words.useFast, useFast, true) : nothing}
  </div>`;
}

function sceneView({ walk, theme }: Model, { sketch, description }: Frame): TemplateResult {
  const { width, height, heatMap } = sketch;
  const trace = walk.timeline?.trace;
  const clicked = ({ target, offsetX, offsetY }: MouseEvent): void => {
    const step =
      target instanceof HTMLCanvasElement
        ? trace?.stepAt(offsetX / target.clientWidth, offsetY / target.clientHeight)
        : (target as SVGElement).dataset.step;
    if (step !== undefined) walk.go(Number(step));
  };
  const paint = (canvas: Element | undefined): void => {
    if (canvas instanceof HTMLCanvasElement) trace?.paint(canvas, walk.step, ...heatColours(theme));
  };
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  const place =
    heatMap && `left:${share(heatMap.x, width)};top:${share(heatMap.y, height)};width:${share(heatMap.w, width)}`;
  const canvas = (): TemplateResult => html`<canvas .style=${place} ${ref(paint)}></canvas>`;
  return html`<div class="scene" aria-hidden=${walk.isBusy || nothing} .style=${`max-width:${width / 16}em`} @click=${clicked}>
    ${place ? guard([trace, walk.step, theme, place], canvas) : nothing}${picture(sketch, description)}
  </div>`;
}

export function stageView(model: Model, frame: Frame | undefined, summary: Summary | undefined): TemplateResult {
  const { walk, words } = model;
  const shown = frame ?? walk.outdated;
  return html`<div class="stage" part="stage" tabindex="0" role="group" aria-label=${words.stage} aria-busy=${walk.isBusy}>
    ${shown ? sceneView(model, shown) : noticeView(model, summary)}
    ${walk.isBusy ? progress(words.working, walk.job?.progress) : nothing}
  </div>`;
}
