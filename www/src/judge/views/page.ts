// The whole page: the statement, and beside or under it the place to work.

import { html, type TemplateResult } from "lit-html";
import { retryView } from "../../player/views/retry.js";
import type { JudgeController } from "../controller.js";
import { hintsView } from "./hints.js";
import { glanceView, resultView, shownOf } from "./result.js";
import { statementView } from "./statement.js";
import { workbenchView } from "./workbench.js";

export function unknownProblemView(message: string): TemplateResult {
  return html`<p class="waiting" role="alert">${message}</p>`;
}

function downloadErrorView({ effects, words, surroundings }: JudgeController): TemplateResult | undefined {
  const error = effects.downloadError;
  const retry = retryView(effects, surroundings.language);
  return error && html`<div class="toolbar"><p role="alert">${words.error(error, {})}</p>${retry}</div>`;
}

export function pageView(controller: JudgeController, root: ShadowRoot): TemplateResult {
  const { content, words } = controller;
  const failure = downloadErrorView(controller);
  if (!content) return html`<div class="waiting">${failure ? html`${failure}<slot></slot>` : words.loading}</div>`;
  const pressed = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey)) return;
    // Reset and the tabs take the focus, and Undo is wanted just after them.
    if (event.key.toLowerCase() === "z" && event.target instanceof HTMLButtonElement) {
      event.preventDefault();
      controller.codemirror?.stepHistory(event.currentTarget as HTMLElement, event.shiftKey);
    }
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (controller.isBusy) return;
    if (event.shiftKey || controller.tab === "other") controller.submit();
    else controller.run();
  };
  const shown = shownOf(controller, content);
  return html`<div class="solve">
    ${statementView(controller, content)}
    <div class="work">
      <div class="bench" @keydown=${pressed}>${workbenchView(controller, content, root, glanceView(controller, shown))}</div>
      ${failure} ${resultView(controller, shown)} ${hintsView(controller, content)}
    </div>
  </div>`;
}
