// The whole widget around a mode's own part: the input, the answer and the tabs.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Controller } from "../controller/controller.js";
import type { Summary } from "../problem.js";
import { inputsView } from "./fields.js";
import { button, icon, SHARE, switcher, toolButton } from "./parts.js";
import { downloadErrorView, panelView } from "./stage.js";
import { statusView } from "./status.js";

const PENCIL = "M4 16l1-4l8-8l3 3l-8 8zM11.5 5.5l3 3";

function answerView(controller: Controller, summary: Summary | undefined): TemplateResult {
  const { explainer, words } = controller;
  // A teacher may keep the answer for the last step.
  const isHeld = controller.isOn("suspense") && !controller.isAtLastStep;
  const answer = summary ? (isHeld ? "?" : summary.answer) : "—";
  // A Korean syllable is as wide as two digits.
  const length = answer.replace(/[가-힣]/g, "..").length;
  const label = (controller.mode.name === "play" && explainer?.answerLabelInPlay) || explainer?.answerLabel;
  return html`<div class="result">
    <span id="answer-label">${label}</span>
    <output part="answer" aria-labelledby="answer-label" .style=${`--length:${length}`}>${answer}</output>
    <span class="evidence">${isHeld ? words.answerHeld : summary?.evidence}</span>
  </div>`;
}

/** On a phone the input is one line, which opens its fields. */
function foldView(controller: Controller, summary: Summary | undefined): TemplateResult {
  const { words, areFieldsOpen } = controller;
  return html`<button type="button" tabindex="0" class="fold" aria-expanded=${areFieldsOpen} @click=${() => controller.toggleFields()}>
    <span class="unseen">${words.editInput}: </span><span>${summary?.brief ?? words.input}</span>${icon(PENCIL)}
  </button>`;
}

function tabsView(controller: Controller): unknown {
  const { modes, mode, words } = controller;
  const tabs = modes.flatMap(({ name, label }) => (label ? [[name, label(words)] as const] : []));
  return tabs.length > 1
    ? html`<div class="tabs">${switcher(words.view, tabs, mode.name, (name) => controller.setMode(name))}</div>`
    : nothing;
}

/** It floats over the widget, so that nothing moves when it comes and goes. */
function setAsideView({ history, words }: Controller): TemplateResult {
  const notice = html`<p>${words.gameSetAside} ${button(words.restoreGame, () => history.restoreGame())}</p>`;
  return html`<div class="toast" aria-live="polite">${history.showsNotice ? notice : nothing}</div>`;
}

export function playgroundView(controller: Controller, main: unknown, tools?: unknown): TemplateResult {
  const { definition, explainer, layout, words } = controller;
  if (!explainer || !controller.surroundings.hasStarted)
    return html`<div class="waiting"><slot></slot>${downloadErrorView(controller)}</div>`;
  const { solution } = controller.input.current;
  const summary = solution && explainer.summarize(solution);
  const share = controller.isReady && controller.isUsable && (() => controller.openShare());
  const failure = controller.isReady ? downloadErrorView(controller) : undefined;
  // A class sees what the input is and what it comes to, and nothing that is for changing it.
  const { presenting } = controller.settings;
  const hasInputs = controller.shows("inputs") && !presenting;
  // Above the picture it pushes the controls down, so a sidebar takes it.
  const position = panelView(controller, "position");
  return html`<div class="widget ${layout}" role="group" aria-label=${definition.title}>
    <div class="head">
      ${layout === "wide" && !presenting ? html`<slot name="question"></slot>` : nothing}
      ${hasInputs && layout === "narrow" ? foldView(controller, summary) : nothing}
      ${hasInputs ? inputsView(controller) : nothing}
      ${statusView(controller, summary)}
      ${controller.shows("answer") ? answerView(controller, summary) : nothing}
      ${layout === "wide" ? position : nothing}
    </div>
    <div class="main">
      <div class="modes">
        ${controller.shows("modes") ? tabsView(controller) : nothing} ${tools}
        ${controller.shows("share") ? toolButton(words.share, SHARE, share) : nothing}
      </div>
      ${failure && html`<div class="failure">${failure}</div>`}
      ${layout === "wide" ? nothing : position} ${main} ${setAsideView(controller)}
    </div>
    ${panelView(controller, "share")}
  </div>`;
}
