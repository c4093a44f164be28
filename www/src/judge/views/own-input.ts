// The reader's own input, which Run takes in place of the samples.

import { html, nothing, type TemplateResult } from "lit-html";
import { isCut } from "../../player/controller/reading.js";
import { fieldView } from "../../player/views/fields.js";
import { button, progress } from "../../player/views/parts.js";
import type { Content, JudgeController } from "../controller.js";
import { argumentsOf, prose } from "./parts.js";

function ownFieldView(controller: JudgeController, name: string, text: string): TemplateResult {
  const { own, problem } = controller;
  const error = own?.test.error;
  const type = (text: string): void => controller.setInput({ [name]: text });
  return fieldView({
    kind: problem.kind,
    name,
    label: own?.explainer?.labels[name] ?? name,
    text,
    shown: () => text,
    isInvalid: error !== undefined && (error.field ?? name) === name,
    status: "reading",
    type,
    paste(pasted) {
      const replaces = isCut(pasted) || isCut(text);
      if (replaces) type(pasted);
      return replaces;
    },
  });
}

export function ownInputView(controller: JudgeController, content: Content): unknown {
  const { own, words, problem } = controller;
  if (!own) return nothing;
  const { fields, test, explainer } = own;
  const label = test.error?.field && explainer?.labels[test.error.field];
  const code: unknown = test.error?.code;
  const rules =
    code === "outside-constraints"
      ? html`<ul aria-label=${words.constraints}>${content.exercise.constraints.map((text) => html`<li>${prose(text)}</li>`)}</ul>`
      : nothing;
  const reading = test.error
    ? html`<p role="alert">${label && html`<b>${label}:</b> `}${words.error(test.error, explainer?.errors ?? {})}</p>${rules}`
    : test.value
      ? html`<pre>${argumentsOf(controller, content, test.value)}</pre>`
      : progress(words.readingInput, own.progress);
  const cut = Object.keys(fields).find((name) => isCut(fields[name]));
  return html`<div class="own ${problem.kind}">
    ${Object.entries(fields).map(([name, text]) => ownFieldView(controller, name, text))}
    <div id="reading">${reading}
    ${cut && html`<p class="small">${words.tooLongToEdit} ${button(words.clearInput, () => controller.setInput({ [cut]: "" }))}</p>`}</div>
  </div>`;
}
