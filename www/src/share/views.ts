// The frame of a Share dialog, and the parts that the widget's and the recording's both have.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import type { Language } from "../language/language.js";
import type { Part } from "../player/controller/settings.js";
import { copy } from "../player/views/clipboard.js";
import { button, checkbox, menu, progress, switcher, valueIn } from "../player/views/parts.js";
import { retryView } from "../player/views/retry.js";
import { paint } from "./canvas.js";
import type { Choices, Kind } from "./choices.js";
import type { Format } from "./pictures.js";
import { posterOf } from "./poster.js";
import type { Sharing } from "./sharing.js";
import { isFramed } from "./sight.js";
import type { Subject } from "./subject.js";

export function snippetView({ playerWords: words }: Sharing, label: string, snippet: string): TemplateResult {
  const copied = ({ currentTarget }: Event): void => {
    const field = (currentTarget as Element).previousElementSibling;
    if (field) copy(currentTarget as HTMLElement, field, words);
  };
  return html`<div class="snippet">
    <textarea readonly aria-label=${label} .value=${snippet}></textarea>
    <button type="button" tabindex="0" class="primary" @click=${copied}>${words.copy}</button>
  </div>`;
}

/** What stands for a snippet that has no address to point to. */
export function noAddressView({ address, words }: Sharing): TemplateResult {
  return html`<p>${address.fault === "badAddress" ? words.mendAddress : words.addressFirst}</p>`;
}

export function savingView(share: Sharing): TemplateResult {
  const { words, saving, store } = share;
  return html`${saving && html`<div class="toolbar">${progress(share.playerWords.working, saving.progress)}${button(words.cancel, () => share.cancel())}</div>`}
    ${share.hasFailed || store.effects.downloadError ? html`<p role="alert">${words.failed}</p>` : ""}
    ${retryView(store.effects, share.language)}`;
}

export function formatsView(share: Sharing): TemplateResult {
  const { words, saving, subject, hasSteps, frames, range } = share;
  const formats: Format[] = hasSteps ? ["png", "svg", "gif"] : ["png", "svg"];
  const name = (format: Format): string => (hasSteps ? words.formats[format] : words.saveAs(format.toUpperCase()));
  const saver = (format: Format): TemplateResult =>
    button(name(format), subject && !saving && (() => share.savePicture(format)), format === "png");
  return html`${savingView(share)}
    <div class="toolbar">
      ${formats.map(saver)} ${hasSteps ? html`<p class="small">${words.frames(frames.length, frames.length <= range.last - range.first)}</p>` : ""}
    </div>`;
}

export function posterView(subject: Subject, step: number): unknown {
  return guard([subject, step], () => {
    const poster = posterOf(subject, step);
    return Object.assign(paint(poster, 2).canvas, { role: "img", ariaLabel: poster.description });
  });
}

export function addressView(share: Sharing): TemplateResult {
  const { words } = share;
  const { typed, fault } = share.address;
  return html`<label class="field"><span>${words.address}</span>
      <input inputmode="url" spellcheck="false" autocapitalize="off" .value=${live(typed)} aria-describedby="address-fault"
        aria-invalid=${fault === "badAddress"} @input=${(event: Event) => share.setAddress(valueIn(event))} /></label>
    <p id="address-fault" class="warning" role="status">${fault && words[fault]}</p>`;
}

/** The reader counts steps from 1, as the player shows them. The fields start afresh when `key` changes. */
export function rangeView(share: Sharing, key?: string): unknown {
  const { words, choices, ends, stepCount: count } = share;
  if (!share.hasSteps) return "";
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
    key,
    html`<div class="pair range">
      ${endView("first", words.from)} ${endView("last", words.to)}
      ${choices.kind === "picture" ? "" : checkbox(words.loop, choices.loop, (loop) => share.choose({ loop }))}
    </div>`,
  )}
    ${isPastEnd ? html`<p class="warning" role="status">${words.pastEnd(count)}</p>` : ""}`;
}

export function partsView(share: Sharing, parts: readonly Part[]): TemplateResult {
  const { words } = share;
  const { hidden } = share.choices;
  const partView = (part: Part): TemplateResult =>
    checkbox(words.partNames[part], !hidden.includes(part), (shown) =>
      share.choose({ hidden: shown ? hidden.filter((other) => other !== part) : [...hidden, part] }),
    );
  return html`<fieldset><legend class="small">${words.parts}</legend><div class="checks">${parts.map(partView)}</div></fieldset>`;
}

export function captionField(share: Sharing, isHidden = false): TemplateResult {
  return html`<label class="field" ?hidden=${isHidden}><span>${share.words.caption}</span>
    <input maxlength="400" .value=${live(share.choices.caption)} @input=${(event: Event) => share.choose({ caption: valueIn(event) })} /></label>`;
}

export function stillView(share: Sharing, tooHeavy: string, label = share.words.still): TemplateResult {
  return html`${checkbox(label, share.choices.hasStill, (hasStill) => share.choose({ hasStill }))}
    ${share.isStillTooHeavy ? html`<p class="warning" role="status">${tooHeavy}</p>` : ""}`;
}

/** The theme and the language. `seesPage` is whether what is shared can take them from the page around it. */
export function lookView(share: Sharing, seesPage: boolean): TemplateResult {
  const { words, choices } = share;
  const { kind } = choices;
  const isEmbed = kind === "element" || kind === "iframe";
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
  const language = choices.language ?? (isEmbed ? undefined : share.language);
  return html`<div class="pair">
    <label class="field"><span>${words.theme}</span>
      ${menu<Choices["theme"]>(words.theme, themes, choices.theme, (theme) => share.choose({ theme }))}</label>
    <label class="field"><span>${words.language}</span>
      ${menu<Language | undefined>(words.language, languages, language, (language) => share.choose({ language }))}</label>
  </div>`;
}

/** Each kind is read from its first line, however far the last one was scrolled. */
function scrollToTop({ target }: Event): void {
  const dialog = (target as Element).closest(".switcher")?.closest("dialog");
  for (const box of dialog?.querySelectorAll(".sharing, .choices, .share-preview") ?? []) box.scrollTop = 0;
}

interface Contents<Own extends Kind> {
  kinds: readonly Own[];
  chooseKind(kind: Own): void;
  /** On a phone, the choices come `before` and `after` the preview. */
  before: unknown;
  after: unknown;
  preview: unknown;
  /** What the author takes away. */
  result: unknown;
  /** The height of a preview that is shown smaller, in pixels. */
  tall?: number;
}

export function dialogView<Own extends Kind>(share: Sharing, contents: Contents<Own>): unknown {
  const { words, sight } = share;
  if (isFramed() && !sight) return "";
  const place = sight ? `--sight-top:${sight.top}px;--sight:${sight.height}px` : "";
  const kinds = contents.kinds.map((kind) => [kind, words.kinds[kind]] as const);
  const close = ({ target }: Event): void => (target as Element).closest("dialog")?.close();
  return html`<dialog aria-labelledby="share-title" .style=${place} @close=${() => share.close()}>
    <div class="toolbar share-top" @click=${scrollToTop}>
      <h2 id="share-title">${words.title}</h2>
      ${switcher(words.kind, kinds, share.choices.kind as Own, contents.chooseKind)}
      <button type="button" tabindex="0" class="push" @click=${close}>${words.close}</button>
    </div>
    <div class="sharing">
      <div class="choices">
        <div class="stack">${contents.before}</div>
        <div class="stack">${contents.after}</div>
      </div>
      <div class="share-preview" role="group" tabindex="0" aria-labelledby="share-preview" .style=${`--tall:${contents.tall ?? 0}px`}>
        <p id="share-preview" class="small">${words.preview}</p>${contents.preview}
      </div>
    </div>
    <div class="share-result">${contents.result}</div>
  </dialog>`;
}
