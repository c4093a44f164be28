// The Share dialog.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { ProblemId } from "../core/types.js";
import type { PanelKind } from "../player/controller/controller.js";
import { copy } from "../player/views/clipboard.js";
import { panelCss } from "../player/views/panel.js";
import { button, progress, switcher } from "../player/views/parts.js";
import { retryView } from "../player/views/retry.js";
import { paint } from "./canvas.js";
import { KINDS } from "./choices.js";
import css from "./dialog.css?inline";
import { addressView, captionView, contentView, optionsView } from "./options.js";
import type { Format } from "./pictures.js";
import { posterOf } from "./poster.js";
import { preview } from "./preview.js";
import { Share } from "./share.js";
import { isFramed } from "./sight.js";
import * as snippets from "./snippets.js";

function snippetView({ controller: { words } }: Share, label: string, snippet: string): TemplateResult {
  const copied = ({ currentTarget }: Event): void => {
    const field = (currentTarget as Element).previousElementSibling;
    if (field) copy(currentTarget as HTMLElement, field, words);
  };
  return html`<div class="snippet">
    <textarea readonly aria-label=${label} .value=${snippet}></textarea>
    <button type="button" tabindex="0" class="primary" @click=${copied}>${words.copy}</button>
  </div>`;
}

function savingView(share: Share): TemplateResult {
  const { words, saving, controller } = share;
  return html`${saving && html`<div class="toolbar">${progress(controller.words.working, saving.progress)}${button(words.cancel, () => share.cancel())}</div>`}
    ${share.hasFailed || controller.effects.downloadError ? html`<p role="alert">${words.failed}</p>` : ""}
    ${retryView(controller.effects, controller.language)}`;
}

function formatsView(share: Share): TemplateResult {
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

function markdownView(share: Share): unknown {
  const { words, shared, fileName } = share;
  if (share.choices.kind !== "picture" || !share.subject || !shared.base || share.isTooLong) return "";
  return html`<p class="about">${words.markdown}</p>${snippetView(share, words.markdown, snippets.markdown(shared, fileName))}`;
}

function offlineView(share: Share): TemplateResult {
  const { words, address, saving } = share;
  if (ONE_FILE) return html`<p>${words.isOffline}</p>`;
  return html`${savingView(share)}
    <div class="toolbar">${button(words.download, !saving && Boolean(address.own ?? address.base) && (() => share.saveOfflineFile()), true)}</div>`;
}

/** What the author takes away. */
function resultView(share: Share): TemplateResult {
  const { words, shared } = share;
  const { kind, fitted } = share.choices;
  if (kind === "offline") return offlineView(share);
  if (kind === "picture") return formatsView(share);
  if (share.isTooLong) return html`<p role="alert">${words.tooLong}</p>`;
  if (share.figure && share.obstacle) return html`<p>${words.unsuited}</p>`;
  if (!shared.base)
    return html`<p>${share.address.fault === "badAddress" ? words.mendAddress : words.addressFirst}</p>`;
  const write = { link: snippets.link, element: snippets.element, iframe: snippets.iframe }[kind];
  return snippetView(share, words.kinds[kind], write(shared, fitted));
}

function previewView(share: Share): unknown {
  const { subject, range, obstacle } = share;
  if (share.choices.kind !== "picture") return share.isTooLong ? html`<p></p>` : preview(share);
  if (!subject) return html`<p role="status">${obstacle ?? share.controller.words.loading}</p>`;
  return guard([subject, range.step], () => {
    const poster = posterOf(subject, range.step);
    return Object.assign(paint(poster, 2).canvas, { role: "img", ariaLabel: poster.description });
  });
}

/** Each kind is read from its first line, however far the last one was scrolled. */
function scrollToTop({ target }: Event): void {
  const dialog = (target as Element).closest(".switcher")?.closest("dialog");
  for (const box of dialog?.querySelectorAll(".sharing, .choices, .share-preview") ?? []) box.scrollTop = 0;
}

function view(share: Share): unknown {
  const { words, controller, address, sight } = share;
  if (isFramed() && !sight) return "";
  const place = sight ? `--sight-top:${sight.top}px;--sight:${sight.height}px` : "";
  const { kind } = share.choices;
  const kinds = KINDS.map((kind) => [kind, words.kinds[kind]] as const);
  const close = ({ target }: Event): void => (target as Element).closest("dialog")?.close();
  // The address comes first where the author must give one, and last where it is already right.
  const asks = kind === "offline" ? !address.own : address.isDoubtful;
  return html`<dialog aria-labelledby="share-title" .style=${place} @close=${() => controller.closeShare()}>
    <div class="toolbar share-top" @click=${scrollToTop}>
      <h2 id="share-title">${words.title}</h2>
      ${switcher(words.kind, kinds, kind, (kind) => share.choose({ kind }))}
      <button type="button" tabindex="0" class="push" @click=${close}>${words.close}</button>
    </div>
    <div class="sharing">
      <div class="choices">
        <div class="stack">
          <p class="about">${words.about[kind]}</p>
          ${kind === "picture" && share.choices.question ? html`<p class="warning">${words.noQuestionPicture}</p>` : ""}
          ${asks ? addressView(share) : ""} ${share.hasContent ? contentView(share) : ""}
        </div>
        <div class="stack">
          ${share.hasContent ? captionView(share) : ""} ${kind === "offline" ? "" : optionsView(share)} ${markdownView(share)}
        </div>
      </div>
      <div class="share-preview" role="group" tabindex="0" aria-labelledby="share-preview" .style=${`--tall:${share.choices.height}px`}>
        <p id="share-preview" class="small">${words.preview}</p>${previewView(share)}
      </div>
    </div>
    <div class="share-result">${resultView(share)}</div>
  </dialog>`;
}

export default { css: panelCss + css, create: (controller) => new Share(controller), view } satisfies PanelKind<
  ProblemId,
  Share
>;
