// The editor, with its tabs above and Run and Submit below.

import { html, nothing, type TemplateResult } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { button, checkbox, switcher, toolButton, valueIn } from "../../player/views/parts.js";
import type { JudgeContent, JudgeController } from "../controller.js";
import { CODE_LANGUAGES, DIALECTS, type Tab } from "../languages.js";
import { otherLanguageView } from "./other-language.js";
import { ownInputView } from "./own-input.js";
import { saveFile } from "./parts.js";

const DOWNLOAD = "M10 3v10M6 9.5l4 4l4-4M4 17h12";

/** The line that the shown result blames, while the code is still the same. */
function faultyLine({ attempt, isStale }: JudgeController): number | undefined {
  const result = isStale ? undefined : attempt?.result;
  if (result?.kind === "ran") return result.trials.find(({ seen }) => seen.fault)?.seen.fault?.line;
  return result && "report" in result ? result.report.failure?.fault?.line : undefined;
}

/** A plain field stands in until CodeMirror has arrived, and stays if it never does. */
function editorView(controller: JudgeController, root: ShadowRoot): TemplateResult {
  const { codemirror, code, language, problem, words } = controller;
  const label = words.editor(DIALECTS[language].name);
  const edited = (code: string): void => controller.edit(code);
  const name = `${problem.id} ${language}`;
  const field =
    codemirror?.editor({
      root,
      name,
      code,
      language,
      label,
      describedBy: "keys",
      faultyLine: faultyLine(controller),
      edited,
    }) ??
    keyed(
      name,
      html`<textarea aria-label=${label} data-heir=".cm-content" wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off"
        .value=${live(code)} @input=${(event: Event) => edited(valueIn(event))}></textarea>`,
    );
  return html`<div class="editor" part="editor">${field}</div>`;
}

function toolsView(controller: JudgeController, { signature }: JudgeContent): TemplateResult {
  const { words, language } = controller;
  const download = (): void => saveFile(`${signature.className}.${DIALECTS[language].extension}`, controller.code);
  return html`<div class="tools">
    <button type="button" tabindex="0" class="tool" @click=${() => controller.reset()}>${words.reset}</button>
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

export function workbenchView(
  controller: JudgeController,
  content: JudgeContent,
  root: ShadowRoot,
  glance: TemplateResult,
): TemplateResult {
  const { words, tab, isBusy, own, progress, drafts } = controller;
  const isOther = tab === "other";
  const tabs = [
    ...CODE_LANGUAGES.map((language) => [language, DIALECTS[language].label ?? DIALECTS[language].name] as const),
    ["other", words.other] as const,
  ];
  const canRun = !isBusy && (!own || own.test.value !== undefined);
  // The editor is put by and not thrown away, since it holds each language's undo history.
  const field = cache(isOther ? otherLanguageView(controller, content) : editorView(controller, root));
  return html`<div class="heading">
      <h2>${words.solution}</h2>
      ${progress.isAccepted ? html`<p class="solved">✓ ${words.solved}</p>` : nothing}
      ${isOther ? nothing : toolsView(controller, content)}
    </div>
    <div class="toolbar tabs">
      ${switcher<Tab>(words.language, tabs, tab, (tab) => controller.chooseTab(tab))}
      ${restoreView(controller)}
    </div>
    ${field}
    <div class="toolbar actions">
      ${isOther ? nothing : button(words.run, canRun && (() => controller.run()))}
      <button type="button" tabindex="0" class="primary" part="submit" aria-disabled=${isBusy}
        @click=${isBusy ? nothing : () => controller.submit()}>${words.submit}</button>
      ${glance}
      ${isOther ? nothing : html`<p id="keys">${words.keys}</p>`}
      ${isOther ? nothing : checkbox(words.ownInput, own !== undefined, (isUsed) => controller.useOwnInput(isUsed))}
    </div>
    ${drafts.isSaved(tab) ? nothing : html`<p class="small" role="alert">${words.notSaved}</p>`}
    ${isOther ? nothing : ownInputView(controller, content)}`;
}
