// Explain: the walk-through, with its code and its details.

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { type Controller, screens } from "../controller/controller.js";
import { stageHeight, walkthroughFigure } from "../stage.js";
import css from "../styles/layout.css?inline";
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
  return controller.shows("code") && controller.definition.listings !== undefined;
}

function hasDetails(controller: Controller): boolean {
  return controller.shows("details") && controller.definition.panels?.details !== undefined;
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

function update(controller: Controller): void {
  const { definition, effects, explainer, settings, walkthrough } = controller;
  const reading = controller.input.current;
  const { code, width } = stageLayout(controller);
  const method = walkthrough.chooseMethod(reading);
  if (reading.solution) walkthrough.show(walkthroughFigure(explainer, method), [explainer], reading);
  walkthrough.draw(width, controller.isWatched);
  if (settings.position && controller.game.moves.length > 0) controller.openPanel("position");
  if (code && definition.listings) {
    // Asked for beside the view, so that neither waits for the other.
    effects.download("listings", definition.listings);
    controller.openPanel("code", () => import("../views/code.js"));
  }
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
    ? (panelView(controller, "details") ?? (controller.effects.downloadError ? placeholderView(controller) : noChange))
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
    ? html`<div class="code" part="code" ?hidden=${!code}>${panelView(controller, "code")}</div>`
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

screens.set("explain", { css, update, view });
