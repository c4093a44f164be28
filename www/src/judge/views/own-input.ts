// The reader's own input, which Run takes in place of the samples.

import { html, nothing, type TemplateResult } from "lit-html";
import { fitsField } from "../../player/controller/input.js";
import { fieldView } from "../../player/views/fields.js";
import type { JudgeContent, JudgeController } from "../controller.js";
import { argumentsOf, prose } from "./parts.js";

function ownFieldView(controller: JudgeController, name: string, text: string): TemplateResult {
  const { content, own, problem, words } = controller;
  const error = own?.test.error;
  const type = (text: string): void => controller.setInput({ [name]: text });
  return fieldView({
    kind: problem.kind,
    name,
    label: content?.explainer.labels[name] ?? name,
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

export function ownInputView(controller: JudgeController, content: JudgeContent): unknown {
  const { own, words, problem } = controller;
  if (!own) return nothing;
  const { fields, test } = own;
  const { explainer } = content;
  const label = test.error?.field && explainer.labels[test.error.field];
  const code: unknown = test.error?.code;
  const rules =
    code === "outside-constraints"
      ? html`<ul aria-label=${words.constraints}>${content.exercise.constraints.map((text) => html`<li>${prose(text)}</li>`)}</ul>`
      : nothing;
  const reading = test.error
    ? html`<p role="alert">${label && html`<b>${label}:</b> `}${words.error(test.error, explainer.errors ?? {})}</p>${rules}`
    : html`<pre>${argumentsOf(controller, content, test.value)}</pre>`;
  return html`<div class="own ${problem.kind}">
    ${Object.entries(fields).map(([name, text]) => ownFieldView(controller, name, text))}
    <div id="reading">${controller.hasRefusedText ? html`<p role="alert">${words.textRefused}</p>` : nothing}${reading}</div>
  </div>`;
}
