// The options of a widget's Share dialog.

import { html, nothing, type TemplateResult } from "lit-html";
import { PARTS } from "../player/controller/settings.js";
import { button, checkbox } from "../player/views/parts.js";
import type { Share } from "./share.js";
import { addressView, captionField, lookView, partsView, rangeView, stillView } from "./views.js";

/** Its tooltip is the name that an attribute takes. */
function chipView(name: string | undefined, label: string, isChosen: boolean, choose: () => void): TemplateResult {
  return html`<button type="button" tabindex="0" title=${name ?? nothing} aria-pressed=${isChosen} @click=${choose}>${label}</button>`;
}

/** The whole widget, one figure or one question. */
export function contentView(share: Share): TemplateResult {
  const { words, choices, controller, figure, question, questions, titles } = share;
  const chip = (name: string | undefined, label: string): TemplateResult =>
    chipView(name, label, !question && name === figure, () => share.choose({ figure: name, question: undefined }));
  const questionChip = (name: string): TemplateResult =>
    chipView(name, titles?.questions[name] ?? name, name === question, () =>
      share.choose({ figure: undefined, question: name }),
    );
  const names = controller.definition.figures?.names ?? [];
  return html`<fieldset>
      <legend class="small">${words.content}</legend>
      <div class="chips">
        ${chip(undefined, choices.kind === "picture" ? words.whatIsShown : words.wholeWidget)}
        ${names.map((name) => chip(name, titles?.figures[name] ?? name))}
      </div>
    </fieldset>
    ${questions.length > 0 ? html`<fieldset><legend class="small">${words.questions}</legend><div class="chips">${questions.map(questionChip)}</div></fieldset>` : ""}
    ${question ? html`<p>${button(words.otherNumbers, () => share.choose({ questionSeed: choices.questionSeed + 1 }))}</p>` : ""}`;
}

/** What goes under the picture: the author's own caption, and the step controls. */
export function captionView(share: Share): TemplateResult {
  const { words, choices, figure, question, subject } = share;
  const canStep = figure && choices.kind !== "picture" && subject?.steps && subject.steps.last > subject.steps.first;
  return html`${captionField(share, Boolean(question))}
    ${canStep ? checkbox(words.hasSteps, choices.hasControls, (hasControls) => share.choose({ hasControls })) : ""}`;
}

/** What comes with a snippet: the helper with an iframe, and a still picture with a script. */
function extrasView(share: Share): unknown {
  const { words, choices } = share;
  if (choices.kind === "iframe") return checkbox(words.fitted, choices.fitted, (fitted) => share.choose({ fitted }));
  return choices.kind === "element" ? stillView(share, words.stillTooHeavy) : "";
}

export function optionsView(share: Share): TemplateResult {
  const { kind, fitted } = share.choices;
  const isEmbed = kind === "element" || kind === "iframe";
  // An iframe can see the page around it only through the helper script.
  const seesPage = kind === "element" || (kind === "iframe" && fitted);
  return html`${rangeView(share, share.figure)} ${lookView(share, seesPage)}
    ${isEmbed && !share.figure && !share.question ? partsView(share, PARTS) : ""} ${extrasView(share)}
    ${share.address.isDoubtful ? "" : addressView(share)}`;
}
