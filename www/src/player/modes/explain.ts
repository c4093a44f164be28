// Explain: the walk-through, with its code and its details.

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import type { Controller, Mode } from "../controller/controller.js";
import type { Content } from "../problem.js";
import { stageHeight, walkthroughFigure } from "../stage.js";
import codeCss from "../styles/code.css?inline";
import css from "../styles/layout.css?inline";
import { codeView } from "../views/code.js";
import { controlsView } from "../views/controls.js";
import { narrationView } from "../views/marked.js";
import { menu, switcher, toolButton } from "../views/parts.js";
import { playgroundView } from "../views/playground.js";
import { panelView, placeholderView, stageView } from "../views/stage.js";

const CODE = "M7 6l-4 4l4 4M13 6l4 4l-4 4";
/** From this width on, the code stands beside the stage and takes this much of it. */
const SIDE_BY_SIDE = 860;
const CODE_SHARE = 0.41;
const WIDEST_SCENE = 800;
/** The details wait this long after the input changes, so that the answer has the frame to itself. */
const DETAILS_DELAY_MS = 40;

function hasCode(controller: Controller): boolean {
  return controller.shows("code") && controller.content?.listings !== undefined;
}

function hasDetails(controller: Controller): boolean {
  return controller.shows("details") && controller.content?.panels?.details !== undefined;
}

/** A whole screen shows the scene larger than it is drawn, and a projector larger still. */
function wideZoom({ settings }: Controller): number {
  return settings.presenting ? 1.3 : 1.1;
}

/** Where the code is, how wide the scene is drawn, and how much it is then enlarged. */
function stageLayout(controller: Controller): { code: "beside" | "below" | undefined; width: number; zoom: number } {
  const { width, layout, settings } = controller;
  const code = hasCode(controller) && settings.listing ? (width >= SIDE_BY_SIDE ? "beside" : "below") : undefined;
  if (code === "beside") return { code, width: Math.floor(width * (1 - CODE_SHARE)) - 16, zoom: 1 };
  const zoom = layout === "wide" ? wideZoom(controller) : 1;
  return { code, width: Math.min(WIDEST_SCENE, Math.floor(width / zoom)), zoom };
}

function update(controller: Controller, { explainer }: Content): void {
  const { effects, settings, walkthrough } = controller;
  const reading = controller.input.current;
  const method = walkthrough.chooseMethod(reading);
  if (reading.solution) walkthrough.show(walkthroughFigure(explainer, method), [explainer], reading);
  controller.drawScene(stageLayout(controller).width);
  if (settings.position && controller.game.moves.length > 0) controller.openPanel("position");
  if (hasDetails(controller) && settings.expanded && reading.solution) {
    if (effects.timer("details delay", [reading.value], DETAILS_DELAY_MS)) controller.openPanel("details");
  }
}

function detailsView(controller: Controller): TemplateResult {
  const { expanded } = controller.settings;
  const toggled = ({ target }: Event): void => {
    const { open } = target as HTMLDetailsElement;
    if (open !== expanded) controller.setOption("expanded", open);
  };
  const content = controller.input.current.solution
    ? (panelView(controller, "details") ?? noChange)
    : placeholderView(controller);
  return html`<details part="details" ?open=${expanded} @toggle=${toggled}>
    <summary>${controller.words.details}</summary>
    <div class="details">${expanded ? content : nothing}</div>
  </details>`;
}

function toolsView(controller: Controller): TemplateResult {
  const { words, walkthrough, layout, settings } = controller;
  const methods = (["editorial", "fast"] as const).map((method) => [method, words[method]] as const);
  const chooser = layout === "narrow" ? menu : switcher;
  const toggleCode = (): void => controller.setOption("listing", !settings.listing && "python");
  return html`${controller.shows("modes") ? chooser(words.method, methods, walkthrough.method, (method) => walkthrough.setMethod(method)) : nothing}
    ${hasCode(controller) ? toolButton(words.code, CODE, toggleCode, settings.listing !== undefined) : nothing}`;
}

function view(controller: Controller): TemplateResult {
  const { code, width, zoom } = stageLayout(controller);
  const listing = hasCode(controller)
    ? html`<div class="code" part="code" ?hidden=${!code}>${code && codeView(controller)}</div>`
    : nothing;
  const height =
    controller.layout === "wide" ? Math.round(stageHeight(WIDEST_SCENE) * wideZoom(controller)) : stageHeight(width);
  const main = html`<div class="body ${code === "beside" ? "beside" : ""}" .style=${`--stage:${height / 16}em`}>
      ${stageView(controller, zoom)}${code === "beside" ? listing : nothing}
    </div>
    ${code === "beside" ? nothing : listing}
    ${controller.shows("narration") ? narrationView(controller) : nothing}
    ${controller.shows("controls") ? controlsView(controller) : nothing}
    ${hasDetails(controller) ? detailsView(controller) : nothing}`;
  return playgroundView(controller, main, toolsView(controller));
}

export const explain: Mode = {
  name: "explain",
  label: (words) => words.explain,
  suits: () => true,
  enter({ panels }) {
    const step = panels.get("play")?.state.explain?.();
    return step ? { position: "", step: null, steps: null, ...step } : {};
  },
  css: css + codeCss,
  update,
  view,
};
