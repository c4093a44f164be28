// The reader's own input, which Run takes in place of the samples.

import { html, nothing, type TemplateResult } from "lit-html";
import { fitsField } from "../../player/controller/input.js";
import { fieldView } from "../../player/views/fields.js";
import type { JudgeContent } from "../content.js";
import type { JudgeController } from "../controller/controller.js";
import { isWatched, watchButton } from "./parts.js";
import { prose } from "./prose.js";

export function ownFieldView(controller: JudgeController, name: string, text: string): TemplateResult {
  const { content, own, words } = controller;
  const guide = content?.guide;
  const error = own?.test.error;
  const type = (text: string): void => controller.setInput({ [name]: text });
  return fieldView({
    // Standard input has lines, as a grid does.
    kind: guide?.problem.kind ?? "grid",
    name,
    label: guide ? (guide.explainer.labels[name] ?? name) : words.input,
    text,
    shown: () => text,
    tooLongToShow: words.tooLongToShow,
    isInvalid: error !== undefined && (error.field ?? name) === name,
    status: "reading",
    type,
    paste(pasted) {
      // It is refused before the browser lays it out.
      if (!fitsField(pasted)) type(pasted);
      return !fitsField(pasted);
    },
  });
}

function errorView({ own, words }: JudgeController, { guide }: JudgeContent): unknown {
  const error = own?.test.error;
  if (!error || !guide) return nothing;
  const { explainer, exercise } = guide;
  const label = error.field && explainer.labels[error.field];
  const code: unknown = error.code;
  const rules =
    code === "outside-constraints"
      ? html`<ul aria-label=${words.constraints}>${exercise.constraints.map((text) => html`<li>${prose(text)}</li>`)}</ul>`
      : nothing;
  return html`<p role="alert">${label && html`<b>${label}:</b> `}${words.error(error, explainer.errors ?? {})}</p>${rules}`;
}

export function ownInputView(controller: JudgeController, content: JudgeContent): TemplateResult {
  const { own, words, hasRefusedText } = controller;
  return html`<div class="own ${content.guide?.problem.kind}">
    ${Object.entries(own?.fields ?? {}).map(([name, text]) => ownFieldView(controller, name, text))}
    ${own?.test.value && !isWatched(controller, own.test.value) ? html`<div class="toolbar">${watchButton(controller, own.test.value)}</div>` : nothing}
    <div id="reading">${hasRefusedText ? html`<p role="alert">${words.textRefused}</p>` : nothing}${errorView(controller, content)}</div>
  </div>`;
}
