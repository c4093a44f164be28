// Making a tests file, from the top down: the files, the tests, the solution's run, and what to put in the post.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { escaped } from "../../../draw/svg.js";
import { copy } from "../../../player/views/clipboard.js";
import { button, valueIn } from "../../../player/views/parts.js";
import { SHARE_WORDS } from "../../../share/words.js";
import type { JudgeContent } from "../../content.js";
import { faultView } from "../../views/failure.js";
import { saveFile } from "../../views/parts.js";
import { busyView, finished } from "../../views/result.js";
import type { RecorderController } from "../controller.js";
import { LONGEST_NAME } from "./entries.js";
import { flawsView, listView, noticesView } from "./list.js";

function dropView(controller: RecorderController): TemplateResult {
  const { ownWords: words } = controller;
  const chosen = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    controller.addFiles([...(field.files ?? [])]);
    // The same files may be chosen again, once they are mended.
    field.value = "";
  };
  // With `accept`, a phone would offer none of these files, since it does not know their endings.
  return html`<div class="drop">
    <p>${words.drop}</p>
    <label class="button">${words.choose}<input class="unseen" type="file" multiple @change=${chosen} /></label>
  </div>`;
}

/** The run that is going on, or what came of it. */
function solvingView(controller: RecorderController, content: JudgeContent): unknown {
  const { maker, words, ownWords } = controller;
  if (!maker.solving) return nothing;
  const { attempt, entries } = maker.solving;
  const { result } = attempt;
  if (!result) return busyView(controller, attempt, maker);
  if (result.kind !== "ran") {
    const { headline, summary, details } = finished(controller, content, attempt.request, result);
    return html`<p role="status">${headline && html`<b class="bad">${headline}</b>`} ${summary}</p>${details}`;
  }
  const at = result.trials.findIndex(({ hasPassed }) => !hasPassed);
  const fault = result.trials[at]?.seen.fault;
  if (!fault) return html`<p class="good" role="status">✓ ${ownWords.solved(entries.length)}</p>`;
  return html`<p role="alert"><b>${words.verdicts[fault.verdict]}.</b> ${ownWords.failedOn(entries[at]?.name ?? "")}</p>
    ${faultView(controller, content, fault)}`;
}

function solveView(controller: RecorderController, content: JudgeContent, notice: unknown): unknown {
  const { maker, ownWords: words } = controller;
  if (maker.unsolved.length === 0) return nothing;
  const isNext = maker.unsolved.some(({ output }) => output === undefined);
  return html`<div class="toolbar solver">${button(isNext ? words.solve : words.solveAgain, !maker.isSolving && (() => controller.run()), isNext)}</div>
    ${maker.solving ? html`<div class="result">${solvingView(controller, content)}</div>` : notice}`;
}

function headView({ maker, ownWords: words }: RecorderController): TemplateResult {
  const isBad = Number.isNaN(maker.tolerance);
  return html`<div class="head">
      <label class="field"><span>${words.name}</span>
        <input maxlength=${LONGEST_NAME} .value=${live(maker.head.name)} @input=${(event: Event) => maker.setHead({ name: valueIn(event) })} /></label>
      <label class="field"><span>${words.tolerance}</span>
        <input maxlength="40" spellcheck="false" autocapitalize="off" aria-invalid=${isBad} aria-describedby="tolerance" .value=${live(maker.head.tolerance)}
          @input=${(event: Event) => maker.setHead({ tolerance: valueIn(event) })} /></label>
    </div>
    <p id="tolerance" class="small ${isBad ? "bad" : ""}">${isBad ? words.badTolerance : words.aboutTolerance}</p>`;
}

/** The outer div keeps Markdown from putting the judge in a paragraph. */
function snippetOf(base: string, file: string, statement: string): string {
  return [
    `<script type="module" src="${escaped(base)}upsolve.js"></script>`,
    "<div>",
    `<upsolve-judge tests="${escaped(file)}">`,
    `<div slot="statement">${escaped(statement)}</div>`,
    "</upsolve-judge>",
    "</div>",
  ].join("\n");
}

function snippetView(controller: RecorderController): TemplateResult {
  const { maker, ownWords: words } = controller;
  const shareWords = SHARE_WORDS[controller.surroundings.language];
  const { fault, base } = maker.address;
  const copied = ({ currentTarget }: Event): void => {
    const field = (currentTarget as Element).previousElementSibling;
    if (field) copy(currentTarget as HTMLElement, field, controller.words);
  };
  const snippet = html`<p>${words.embed(maker.fileName)}</p>
    <div class="embedding">
      <textarea readonly wrap="off" aria-label=${words.snippet} .value=${snippetOf(base, maker.fileName, words.statement)}></textarea>
      <button type="button" tabindex="0" @click=${copied}>${words.copy}</button>
    </div>`;
  return html`<p id="address-fault" class="small" role="status">${fault && shareWords[fault]}</p>
    ${base ? snippet : nothing}`;
}

function addressView({ maker, surroundings }: RecorderController): TemplateResult {
  const { typed, fault } = maker.address;
  return html`<label class="field"><span>${SHARE_WORDS[surroundings.language].address}</span>
    <input inputmode="url" spellcheck="false" autocapitalize="off" .value=${live(typed)} aria-describedby="address-fault"
      aria-invalid=${fault === "badAddress"} @input=${(event: Event) => maker.setAddress(valueIn(event))} /></label>`;
}

/** `notice` is about the language, for when the solution is to be run. */
export function makerView(controller: RecorderController, content: JudgeContent, notice: unknown): TemplateResult {
  const { maker, ownWords: words } = controller;
  const { entries, isReady, isSaved } = maker;
  const save = button(words.save, isReady && (() => saveFile(maker.fileName, maker.file())), isReady);
  const ending = html`${headView(controller)}
    <div class="toolbar saver">${save} ${isReady ? addressView(controller) : nothing}</div>
    ${isReady ? snippetView(controller) : nothing}`;
  return html`<section class="maker" aria-label=${words.modes.tests}>
    ${entries.length > 0 ? nothing : html`<p>${words.lead}</p>`}
    ${dropView(controller)} ${noticesView(controller)}
    ${isSaved ? nothing : html`<p class="small" role="alert">${words.notSaved}</p>`}
    ${listView(controller)} ${flawsView(controller)} ${solveView(controller, content, notice)}
    ${entries.length > 0 ? ending : html`<p class="small">${words.orType}</p>`}
  </section>`;
}
