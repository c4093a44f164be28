// "Your code": the workbench, with the input beside its one button, and in the pane the replay or the tests.

import { html, nothing, type TemplateResult } from "lit-html";
import { button, menu, switcher } from "../../player/views/parts.js";
import type { JudgeContent } from "../content.js";
import { showReplay } from "../views/focus.js";
import { ownFieldView } from "../views/own-input.js";
import { benchKeys, downloadErrorView } from "../views/page.js";
import { megabytes } from "../views/parts.js";
import { busyView, idle } from "../views/result.js";
import { bookmarkView, watchingView } from "../views/watching.js";
import { workbenchView } from "../views/workbench.js";
import { MODES, type RecorderController } from "./controller.js";
import { EXAMPLES, type Example } from "./examples.js";
import { isTestFile } from "./maker/files.js";
import { makerView } from "./maker/view.js";

function headingView(controller: RecorderController): TemplateResult {
  const { ownWords: words, mode } = controller;
  const modes = MODES.map((mode) => [mode, words.modes[mode]] as const);
  const examples = EXAMPLES.map((example) => [example, words.example[example]] as const);
  const choose = (example: Example | undefined): void => example && controller.chooseExample(example);
  return html`<div class="statement">
    <div class="toolbar purpose">
      ${switcher(words.purpose, modes, mode, (mode) => controller.chooseMode(mode))}
      ${mode === "watch" ? menu(words.examples, [[undefined, words.examples], ...examples], undefined, choose) : nothing}
    </div>
  </div>`;
}

function actionsView(controller: RecorderController): TemplateResult {
  const { words, ownWords, mode, maker, watching, inputAside, isInputSaved, drafts, tab } = controller;
  const size = controller.downloadSizes.get(tab);
  const watch = (event: Event): void => {
    controller.watch();
    showReplay(event);
  };
  const action =
    mode === "tests"
      ? button(ownWords.addInput, () => maker.addInput(controller.input))
      : html`<button type="button" tabindex="0" class="primary" part="watch" aria-disabled=${watching.isBusy}
          @click=${watching.isBusy ? nothing : watch}>${words.watch}${size ? html`<small aria-hidden="true">↓ ${megabytes(size)} MB</small>` : nothing}</button>`;
  const restore = html`<p class="small"><button type="button" tabindex="0" class="link" data-heir=".actions > button"
    @click=${() => controller.restoreInput()}>${ownWords.restoreInput}</button></p>`;
  return html`<div class="toolbar actions">
      <div class="own">${ownFieldView(controller, "input", controller.input)}</div>
      ${action} <p id="keys" class="unseen">${words.keys}</p>
    </div>
    <div id="reading">${controller.hasRefusedText ? html`<p role="alert">${words.textRefused}</p>` : nothing}</div>
    ${inputAside === undefined ? nothing : restore}
    ${isInputSaved || !drafts.isSaved(tab) ? nothing : html`<p class="small" role="alert">${ownWords.inputNotSaved}</p>`}`;
}

/** One notice at most, and no button, since the page's own is always in sight. */
function aboutView(controller: RecorderController): unknown {
  const { watching, isInputStale, words, ownWords } = controller;
  if (watching.job) return watching.isBusy ? busyView(controller, watching.job) : nothing;
  const notice = watching.isStale ? words.earlierCode : isInputStale && ownWords.earlierInput;
  return notice ? html`<span class="small" role="status">${notice}</span>` : nothing;
}

function paneView(controller: RecorderController, content: JudgeContent, root: ShadowRoot): TemplateResult {
  const { mode, watching } = controller;
  // It says what the language must download, or that it cannot run here.
  const { summary, details } = idle(controller);
  const notice = html`<div class="result"><div class="headline"><p>${summary}</p></div>${details}</div>`;
  if (mode === "tests") return makerView(controller, content, notice);
  return html`${watchingView(controller, content, root, () => aboutView(controller))}
    ${watching.job ? nothing : notice} ${bookmarkView(controller, content)}`;
}

/** Test files are taken wherever they land. Any other file that lands on the editor is code, and is left to it. */
function dropsOf(controller: RecorderController) {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") ?? false;
  const drop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    controller.setDropping(false);
    if (files.length === 0 || ((event.target as Element).closest(".cm-content") && !files.some(isTestFile))) return;
    event.preventDefault();
    event.stopPropagation();
    controller.addFiles(files);
  };
  return {
    over(event: DragEvent): void {
      if (hasFiles(event)) event.preventDefault();
      controller.setDropping(hasFiles(event));
    },
    leave: (): void => controller.setDropping(false),
    drop: { handleEvent: drop, capture: true },
  };
}

export function recorderView(controller: RecorderController, root: ShadowRoot): TemplateResult {
  const { content, words, mode, isDropping, watching, maker } = controller;
  if (!content) return html`<div class="waiting">${words.loading}</div>`;
  const { over, leave, drop } = dropsOf(controller);
  const pressed = benchKeys(
    controller,
    () => (mode === "watch" ? watching.isBusy : maker.isSolving) || controller.run(),
  );
  return html`<div class="solve recorder" data-folded data-mode=${mode} ?data-dropping=${isDropping}
    @dragover=${over} @dragleave=${leave} @drop=${drop}>
    ${headingView(controller)}
    <div class="bench" @keydown=${pressed}>${workbenchView(controller, content, root, actionsView(controller))}</div>
    <div class="pane">${downloadErrorView(controller)} ${paneView(controller, content, root)}</div>
  </div>`;
}
