// A recording's Share dialog.

import { html, render, type TemplateResult } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { afterRender } from "../../player/element/after-render.js";
import { adoptStyles } from "../../player/element/styles.js";
import forms from "../../player/styles/forms.css?inline";
import { panelCss } from "../../player/views/panel.js";
import { button } from "../../player/views/parts.js";
import dialog from "../dialog.css?inline";
import * as views from "../views.js";
import { KINDS, PARTS } from "./notes.js";
import { axesView, picturesView, placeView, sentencesView } from "./options.js";
import { preview } from "./preview.js";
import type { Publication } from "./publication.js";
import own from "./publish.css?inline";
import { snippetOf } from "./snippet.js";

export { Publication } from "./publication.js";

/** A step takes about 100 bytes, so from here a file nears a megabyte. */
const HEAVY = 8000;

function resultView(share: Publication): TemplateResult {
  const { ownWords: words, fileName, isFileStale } = share;
  const { kind } = share.choices;
  if (kind === "picture") return views.formatsView(share);
  const hasAddress = kind === "iframe" || share.address.base;
  return html`${views.savingView(share)}
    <div class="file">
      ${button(words.saveFile[kind], share.canSaveFile && (() => share.saveFile()), true)}
      <p class=${isFileStale ? "warning" : "about"} role="status">${isFileStale ? words.stale : words.holds(fileName)}</p>
    </div>
    ${hasAddress ? views.snippetView(share, share.words.kinds[kind], snippetOf(share, kind)) : views.noAddressView(share)}
    ${kind === "element" && hasAddress ? views.stillView(share, words.stillTooHeavy, share.still && words.still(share.still.length)) : ""}`;
}

function optionsView(share: Publication): TemplateResult {
  const { ownWords: words, address } = share;
  const { kind } = share.choices;
  // The address comes sooner where the author must give one.
  const addressView = kind === "element" ? views.addressView(share) : "";
  return html`${sentencesView(share)} ${axesView(share)} ${address.isDoubtful ? addressView : ""}
    ${picturesView(share)} ${views.rangeView(share)}
    ${kind === "picture" || !share.hasSteps ? "" : html`<p class="about">${words.aboutStart}</p>`} ${views.captionField(share)}
    ${share.caption ? html`<p class="about">${words.aboutCaption}</p>` : ""}
    ${views.lookView(share, kind === "element")} ${views.partsView(share, kind === "picture" ? ["code"] : PARTS)}
    ${kind === "picture" ? "" : placeView(share, kind)}
    ${address.isDoubtful ? "" : addressView}`;
}

function view(share: Publication): unknown {
  const { subject, address, stepCount } = share;
  const { kind } = share.choices;
  return views.dialogView(share, {
    kinds: KINDS,
    chooseKind: (kind) => share.choose({ kind }),
    before: html`${share.opening.isStale ? html`<p class="warning" role="alert">${share.ownWords.earlierCode}</p>` : ""}
      <p class="about">${share.ownWords.about[kind]}</p>
      ${kind !== "picture" && stepCount > HEAVY ? html`<p class="warning">${share.ownWords.heavy(stepCount)}</p>` : ""}
      ${kind === "element" && address.isDoubtful && address.fault ? html`<p class="warning">${share.ownWords.unhosted}</p>` : ""}`,
    after: optionsView(share),
    preview: kind === "picture" && subject ? views.posterView(subject, share.step) : preview(share),
    result: resultView(share),
  });
}

/** The dialog has a shadow root of its own, so that it meets neither the styles nor the keys of the page that opens it. */
class Apart extends Directive {
  readonly #host = document.createElement("div");
  readonly #frame = document.createElement("div");
  #root: ShadowRoot | undefined;

  render(share: Publication): HTMLElement {
    this.#root ??= this.#create();
    render(view(share), this.#frame);
    // A dialog can open only once it is on the page.
    queueMicrotask(() => this.#host.isConnected && afterRender(this.#frame, null));
    return this.#host;
  }

  #create(): ShadowRoot {
    const root = this.#host.attachShadow({ mode: "open" });
    adoptStyles(root);
    adoptStyles(root, forms + panelCss + dialog + own);
    root.append(this.#frame);
    for (const type of ["keydown", "keypress", "keyup"])
      root.addEventListener(type, (event) => event.stopPropagation());
    return root;
  }
}

export const publicationView = directive(Apart);
