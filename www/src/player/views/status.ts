// The lines that say how the input was read, or what is wrong.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Controller } from "../controller/controller.js";
import type { Summary } from "../problem.js";
import { invalidSettingsView } from "./stage.js";

function understoodView(controller: Controller, summary: Summary | undefined): TemplateResult {
  const { input, words, claimedPitfall } = controller;
  const { claim } = input;
  return html`<p class="understood">${summary && `${words.understood}: ${summary.understood}`}</p>
    ${claim && html`<p class="claim ${claim.agrees ? "good" : "bad"}">${words.claim(claim.text, claim.agrees)} ${claimedPitfall && words.claimedPitfall(claimedPitfall)}</p>`}`;
}

export function statusView(controller: Controller, summary: Summary | undefined): TemplateResult {
  const error = controller.isUsable ? undefined : controller.input.current.error;
  const label = error?.field && controller.explainer?.labels[error.field];
  return html`<div id="status">
    ${controller.input.hasRefused ? html`<p role="alert">${controller.words.textRefused}</p>` : nothing}
    ${error && html`<p role="alert">${label && html`<b>${label}:</b> `}${controller.describe(error)}</p>`}
    ${controller.shows("inputs") ? understoodView(controller, summary) : nothing}
    ${invalidSettingsView(controller)}
  </div>`;
}
