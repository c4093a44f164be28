// The dialog's options: the address, the range of steps, the look and the parts to show.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import type { Language } from "../language/language.js";
import { PARTS } from "../player/controller/settings.js";
import { button, checkbox, menu, valueIn } from "../player/views/parts.js";
import type { Choices } from "./choices.js";
import type { Share } from "./share.js";

export function addressView(share: Share): TemplateResult {
  const { words } = share;
  const { typed, fault } = share.address;
  return html`<label class="field"><span>${words.address}</span>
      <input inputmode="url" spellcheck="false" autocapitalize="off" .value=${live(typed)} aria-describedby="address-fault"
        aria-invalid=${fault === "badAddress"} @input=${(event: Event) => share.setAddress(valueIn(event))} /></label>
    <p id="address-fault" class="warning" role="status">${fault && words[fault]}</p>`;
}

/** The reader counts steps from 1, as the player shows them. */
function rangeView(share: Share, count: number): TemplateResult {
  const { words, choices, ends } = share;
  const endView = (end: "first" | "last", label: string): TemplateResult => {
    const typed = (event: Event): void => {
      const number = Math.trunc(Number(valueIn(event)));
      share.setEnd(end, number >= 1 ? number - 1 : undefined);
    };
    return html`<label class="field"><span>${label}</span>
      <input type="number" min="1" max=${count} value=${Math.min(ends[end], count - 1) + 1} @input=${typed} /></label>`;
  };
  const isPastEnd = [ends.first, ends.last].some((end) => end >= count && end !== Infinity);
  return html`${keyed(
    share.figure,
    html`<div class="pair range">
      ${endView("first", words.from)} ${endView("last", words.to)}
      ${choices.kind === "picture" ? "" : checkbox(words.loop, choices.loop, (loop) => share.choose({ loop }))}
    </div>`,
  )}
    ${isPastEnd ? html`<p class="warning" role="status">${words.pastEnd(count)}</p>` : ""}`;
}

function partsView(share: Share): TemplateResult {
  const { words } = share;
  const { hidden } = share.choices;
  const partView = (part: (typeof PARTS)[number]): TemplateResult =>
    checkbox(words.partNames[part], !hidden.includes(part), (shown) =>
      share.choose({ hidden: shown ? hidden.filter((other) => other !== part) : [...hidden, part] }),
    );
  return html`<fieldset><legend class="small">${words.parts}</legend><div class="checks">${PARTS.map(partView)}</div></fieldset>`;
}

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
  return html`<label class="field" ?hidden=${Boolean(question)}><span>${words.caption}</span>
      <input maxlength="400" .value=${live(choices.caption)} @input=${(event: Event) => share.choose({ caption: valueIn(event) })} /></label>
    ${canStep ? checkbox(words.hasSteps, choices.hasControls, (hasControls) => share.choose({ hasControls })) : ""}`;
}

/** What comes with a snippet: the helper with an iframe, and a still picture with a script. */
function extrasView(share: Share): unknown {
  const { words, choices } = share;
  if (choices.kind === "iframe") return checkbox(words.fitted, choices.fitted, (fitted) => share.choose({ fitted }));
  if (choices.kind !== "element") return "";
  return html`${checkbox(words.still, choices.hasStill, (hasStill) => share.choose({ hasStill }))}
    ${share.isStillTooHeavy ? html`<p class="warning" role="status">${words.stillTooHeavy}</p>` : ""}`;
}

export function optionsView(share: Share): TemplateResult {
  const { words, choices, controller, address } = share;
  const { kind } = choices;
  const isEmbed = kind === "element" || kind === "iframe";
  // An iframe can see the page around it only through the helper script.
  const seesPage = kind === "element" || (kind === "iframe" && choices.fitted);
  const auto = seesPage ? words.pageTheme : kind === "picture" ? words.currentTheme : words.readerTheme;
  const themes = [
    ["auto", auto],
    ...(["light", "dark"] as const).map((theme) => [theme, words.themes[theme]] as const),
  ] as const;
  const names = [
    ["en", "English"],
    ["ko", "한국어"],
  ] as const;
  // A link or a picture has no page around it, so it takes the language that is shown now.
  const languages = isEmbed
    ? ([[undefined, seesPage ? words.pageLanguage : words.readerLanguage], ...names] as const)
    : names;
  const language = choices.language ?? (isEmbed ? undefined : controller.language);
  return html`${share.hasSteps ? rangeView(share, share.stepCount) : ""}
    <div class="pair">
      <label class="field"><span>${words.theme}</span>
        ${menu<Choices["theme"]>(words.theme, themes, choices.theme, (theme) => share.choose({ theme }))}</label>
      <label class="field"><span>${words.language}</span>
        ${menu<Language | undefined>(words.language, languages, language, (language) => share.choose({ language }))}</label>
    </div>
    ${isEmbed && !share.figure && !share.question ? partsView(share) : ""} ${extrasView(share)}
    ${address.isDoubtful ? "" : addressView(share)}`;
}
