// The whole workbench: the statement, the editor, and the pane that says what came of the code.

import { html, nothing, type TemplateResult } from "lit-html";
import { retryView } from "../../player/views/retry.js";
import type { JudgeController } from "../controller/controller.js";
import type { TestsError } from "../tests-file.js";
import { hintsView } from "./hints.js";
import { ownInputView } from "./own-input.js";
import { resultView } from "./result.js";
import { statementView } from "./statement.js";
import { bookmarkView, watchingView } from "./watching.js";
import { workbenchView } from "./workbench.js";

export function unknownProblemView(message: string): TemplateResult {
  return html`<p class="waiting" role="alert">${message}</p>`;
}

export function downloadErrorView({ effects, words, surroundings }: JudgeController): TemplateResult | undefined {
  const error = effects.downloadError as typeof effects.downloadError | TestsError;
  if (!error) return undefined;
  const [text, mayPass] =
    error.code === "bad-tests"
      ? [words.testsFlaws[error.flaw](error.test), error.flaw === "unreachable"]
      : [words.error(error, {}), error.code === "download-failed"];
  const retry = retryView(effects, surroundings.language, mayPass);
  return html`<div class="toolbar"><p role="alert">${text}</p>${retry}</div>`;
}

/** For `keydown` around the editor. `enter` is for Ctrl+Enter. */
export function benchKeys(controller: JudgeController, enter: (event: KeyboardEvent) => void) {
  return (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey)) return;
    // Reset and the tabs take the focus, and Undo is wanted just after them.
    if (event.key.toLowerCase() === "z" && event.target instanceof HTMLButtonElement) {
      event.preventDefault();
      controller.codemirror?.stepHistory(event.currentTarget as HTMLElement, event.shiftKey);
    }
    if (event.key !== "Enter") return;
    event.preventDefault();
    enter(event);
  };
}

export function pageView(controller: JudgeController, root: ShadowRoot): TemplateResult {
  const { content, words, progress } = controller;
  const failure = downloadErrorView(controller);
  if (!content) {
    return html`<div class="waiting">${failure ? html`<slot name="statement"></slot>${failure}<slot></slot>` : words.loading}</div>`;
  }
  const pressed = benchKeys(controller, ({ shiftKey }) => {
    if (controller.attempts.isBusy) return;
    if (shiftKey || controller.tab === "other") controller.submit(content.examiner);
    else controller.run();
  });
  return html`<div class="solve" ?data-folded=${progress.isFolded}>
    ${statementView(controller, content)}
    <div class="bench" @keydown=${pressed}>${workbenchView(controller, content, root)}</div>
    <div class="pane">
      ${failure} ${bookmarkView(controller, content)}
      <div class="screen">
      ${controller.own && controller.tab !== "other" ? html`<div @keydown=${pressed}>${ownInputView(controller, content)}</div>` : nothing}
      ${resultView(controller, content)} ${watchingView(controller, content, root)}
      </div>
      ${content.guide && hintsView(controller, content.guide)}
    </div>
  </div>`;
}
