// The options that only a recording has: its pictures, their axes and the author's sentences.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { unmarked } from "../../language/marks.js";
import { button, valueIn } from "../../player/views/parts.js";
import { trackView, transportView } from "../../player/views/stepper.js";
import { pictureLabel, picturesOf } from "../../replay/picture/picture.js";
import { planOf } from "../../replay/picture/plan.js";
import { sentenceAt } from "../../replay/picture/sentence.js";
import { short } from "../../replay/picture/text.js";
import { REPLAY_WORDS } from "../../replay/words/index.js";
import type { Sentence } from "./notes.js";
import type { Publication } from "./publication.js";

export function picturesView(share: Publication): unknown {
  const { ownWords: words, shown } = share;
  const names = picturesOf(share.run);
  if (names.length < 2) return "";
  const chip = (name: string): TemplateResult =>
    button(
      pictureLabel(name, REPLAY_WORDS[share.language]),
      () => share.togglePicture(name),
      false,
      shown.includes(name),
    );
  return html`<fieldset><legend class="small">${words.pictures}</legend><div class="chips">${names.map(chip)}</div></fieldset>
    ${shown.length > 1 ? html`<p class="about">${words.severalPictures}</p>` : ""}`;
}

/** Of three dimensions or more, only the last two run along the picture. */
export function axesView(share: Publication): unknown {
  const { ownWords: words, choices } = share;
  return share.shown.map((table) => {
    const axes = planOf(share.run).sheets.get(table)?.layout.axes ?? [];
    const labels = choices.axes.find((one) => one.table === table)?.labels ?? [];
    const names = axes.length > 1 ? [words.rows, words.columns] : [words.indices];
    const fields = axes.slice(-2).map(({ name }, at) => {
      const axis = axes.length - names.length + at;
      return html`<label class="field"><span>${names[at]?.(short(table, 10))}</span>
        <input maxlength="40" placeholder=${name} .value=${live(labels[axis] ?? "")}
          @input=${(event: Event) => share.setLabel(table, axis, valueIn(event))} /></label>`;
    });
    return fields.length > 0 ? html`<div class="pair axes">${fields}</div>` : "";
  });
}

function sentenceButton(label: string, text: string, act: (() => void) | false): TemplateResult {
  return html`<li><button type="button" tabindex="0" title=${text} aria-disabled=${!act} @click=${act || nothing}>
    <span class="small">${label}</span> <span>${text}</span></button></li>`;
}

/** No sentence moves to another run until the author says where. None overwrites one that is there. */
function straysView(share: Publication, isFree: boolean): unknown {
  const { ownWords: words, strays, restorable } = share;
  if (strays.length === 0) return "";
  const strayView = ({ step, text }: Sentence): TemplateResult =>
    sentenceButton(words.step(step + 1), text, isFree && (() => share.setSentence(text)));
  return html`<details class="strays"><summary>${words.strays(strays.length)}</summary>
    <p class="about">${words.aboutStrays}</p>
    ${restorable.length > 0 ? html`<p>${button(words.restore(restorable.length), () => share.restoreSentences())}</p>` : ""}
    <ul class="sentences">${strays.map(strayView)}</ul>
  </details>`;
}

export function sentencesView(share: Publication): TemplateResult {
  const { ownWords: words, sentences, range, choices } = share;
  const { first, last, step } = range;
  const stepper = { walkthrough: share, words: share.playerWords };
  const plan = planOf(share.run);
  const usual = sentenceAt(plan, step, plan.sourcesAt(step), REPLAY_WORDS[choices.language ?? share.language]);
  const text = sentences.find((one) => one.step === step)?.text ?? "";
  const writtenView = (one: Sentence): TemplateResult => {
    const isIn = one.step >= first && one.step <= last;
    return sentenceButton(
      (isIn ? words.step : words.outside)(one.step + 1),
      one.text,
      isIn && (() => share.goToStep(one.step)),
    );
  };
  return html`<div class="writing">
      <div class="controls">${transportView(stepper, ["previous", "next", "highlight"])}${trackView(stepper)}</div>
      <label class="field"><span>${words.sentence(step + 1)}</span>
        <textarea maxlength="400" placeholder=${share.caption || unmarked(usual)} .value=${live(text)} @focus=${() => share.goToStep(share.step)}
          @input=${(event: Event) => share.setSentence(valueIn(event))}></textarea></label>
    </div>
    ${sentences.length > 0 ? html`<ul class="sentences" aria-label=${words.sentences}>${sentences.map(writtenView)}</ul>` : ""}
    ${straysView(share, text === "")}`;
}

export function placeView(share: Publication, kind: "element" | "iframe"): TemplateResult {
  const { ownWords: words, choices } = share;
  const typed = (event: Event): void => share.choose({ places: { ...choices.places, [kind]: valueIn(event) } });
  return html`<label class="field"><span>${words.place}</span>
      <input inputmode="url" spellcheck="false" autocapitalize="off" placeholder=${share.fileName} aria-describedby="about-place"
        .value=${live(choices.places[kind])} @input=${typed} /></label>
    <p id="about-place" class="about">${words.aboutPlace[kind]}</p>`;
}
