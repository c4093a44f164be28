// The editor, with its tabs above and Run and Submit below.

import { html, nothing, type TemplateResult } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { button, checkbox, switcher, toolButton, valueIn } from "../../player/views/parts.js";
import type { JudgeContent } from "../content.js";
import type { JudgeController } from "../controller/controller.js";
import { DIALECTS, type Tab } from "../languages.js";
import { otherLanguageView } from "./other-language.js";
import { saveFile } from "./parts.js";

const RESET = "M4 4v4h4M4.3 8a6 6 0 1 1 .2 4.5";
const DOWNLOAD = "M10 3v10M6 9.5l4 4l4-4M4 17h12";

/** The line that the shown result blames, while the code is still the same. */
function faultyLine({ attempts, isStale }: JudgeController): number | undefined {
  const result = isStale ? undefined : attempts.shown?.result;
  if (result?.kind === "ran") return result.trials.find(({ seen }) => seen.fault)?.seen.fault?.line;
  return result && "report" in result ? result.report.failure?.fault?.line : undefined;
}

/** A plain field stands in until CodeMirror has arrived, and stays if it never does. */
function editorView(controller: JudgeController, root: ShadowRoot): TemplateResult {
  const { codemirror, code, language, task, words } = controller;
  const label = words.editor(DIALECTS[language].name);
  const edited = (code: string): void => controller.edit(code);
  const name = `${task.key} ${language}`;
  const field =
    codemirror?.editor({
      root,
      name,
      code,
      language,
      label,
      describedBy: "keys",
      faultyLine: faultyLine(controller),
      trace: controller.watching.trace,
      edited,
    }) ??
    keyed(
      name,
      html`<textarea aria-label=${label} data-heir=".cm-content" wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off"
        .value=${live(code)} @input=${(event: Event) => edited(valueIn(event))}></textarea>`,
    );
  return html`<div class="editor" part="editor">${field}</div>`;
}

function toolsView(controller: JudgeController, { examiner }: JudgeContent): TemplateResult {
  const { words, language } = controller;
  const download = (): void =>
    saveFile(`${examiner.name || "solution"}.${DIALECTS[language].extension}`, controller.code);
  return html`<div class="tools">
    ${toolButton(words.reset, RESET, () => controller.reset())}
    ${toolButton(words.download, DOWNLOAD, download)}
  </div>`;
}

function restoreView(controller: JudgeController): unknown {
  const { words, drafts, tab } = controller;
  const [count, isReplaced] = [drafts.aside(tab).length, drafts.isReplaced(tab)];
  if (count === 0) return nothing;
  const label = isReplaced ? words.restore : words.otherDraft(count);
  return html`<p class="small"><span role="status">${isReplaced ? words.replaced : ""}</span>
    <button type="button" tabindex="0" class="link" data-heir=".tools button" @click=${() => controller.restore()}>${label}</button></p>`;
}

function actionsView(controller: JudgeController, { examiner }: JudgeContent): TemplateResult {
  const { words, tab, own } = controller;
  const { isBusy } = controller.attempts;
  const isOther = tab === "other";
  const canRun = !isBusy && (!own || own.test.value !== undefined);
  return html`<div class="toolbar actions">
      ${isOther ? nothing : button(words.run, canRun && (() => controller.run()))}
      <button type="button" tabindex="0" class="primary" part="submit" aria-disabled=${isBusy}
        @click=${isBusy ? nothing : () => controller.submit(examiner)}>${words.submit}</button>
      ${isOther ? nothing : html`<p id="keys">${words.keys}</p>`}
      ${isOther ? nothing : checkbox(words.ownInput, own !== undefined, (isUsed) => controller.useOwnInput(isUsed))}
    </div>`;
}

/** `actions` take the place of Run and Submit. */
export function workbenchView(
  controller: JudgeController,
  content: JudgeContent,
  root: ShadowRoot,
  actions?: TemplateResult,
): TemplateResult {
  const { words, tab, drafts } = controller;
  const { guide } = content;
  const isOther = tab === "other";
  const labelOf = (tab: Tab): string => (tab === "other" ? words.other : (DIALECTS[tab].label ?? DIALECTS[tab].name));
  const tabs = controller.tabs.map((tab) => [tab, labelOf(tab)] as const);
  // The editor is put by and not thrown away, since it holds each language's undo history.
  const field = cache(isOther && guide ? otherLanguageView(controller, guide) : editorView(controller, root));
  return html`<h2 class="unseen">${words.solution}</h2>
    <div class="toolbar tabs">
      ${switcher(words.language, tabs, tab, (tab) => controller.chooseTab(tab))}
      ${isOther ? nothing : toolsView(controller, content)}
    </div>
    ${field} ${restoreView(controller)}
    ${drafts.isSaved(tab) ? nothing : html`<p class="small" role="alert">${words.notSaved}</p>`}
    ${actions ?? actionsView(controller, content)}`;
}
