// A widget's Share dialog.

import { html, type TemplateResult } from "lit-html";
import type { ProblemId } from "../core/types.js";
import type { PanelKind } from "../player/controller/controller.js";
import { panelCss } from "../player/views/panel.js";
import { button } from "../player/views/parts.js";
import { KINDS } from "./choices.js";
import css from "./dialog.css?inline";
import { captionView, contentView, optionsView } from "./options.js";
import { preview } from "./preview.js";
import { Share } from "./share.js";
import * as snippets from "./snippets.js";
import { addressView, dialogView, formatsView, noAddressView, posterView, savingView, snippetView } from "./views.js";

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

function resultView(share: Share): TemplateResult {
  const { words, shared } = share;
  const { kind, fitted } = share.choices;
  if (kind === "offline") return offlineView(share);
  if (kind === "picture") return formatsView(share);
  if (share.isTooLong) return html`<p role="alert">${words.tooLong}</p>`;
  if (share.figure && share.obstacle) return html`<p>${words.unsuited}</p>`;
  if (!shared.base) return noAddressView(share);
  const write = { link: snippets.link, element: snippets.element, iframe: snippets.iframe }[kind];
  return snippetView(share, words.kinds[kind], write(shared, fitted));
}

function previewView(share: Share): unknown {
  const { subject, range, obstacle } = share;
  if (share.choices.kind !== "picture") return share.isTooLong ? html`<p></p>` : preview(share);
  if (!subject) return html`<p role="status">${obstacle ?? share.playerWords.loading}</p>`;
  return posterView(subject, range.step);
}

function view(share: Share): unknown {
  const { words, address } = share;
  const { kind, question, height } = share.choices;
  // The address comes first where the author must give one, and last where it is already right.
  const asks = kind === "offline" ? !address.own : address.isDoubtful;
  return dialogView(share, {
    kinds: KINDS,
    chooseKind: (kind) => share.choose({ kind }),
    before: html`<p class="about">${words.about[kind]}</p>
      ${kind === "picture" && question ? html`<p class="warning">${words.noQuestionPicture}</p>` : ""}
      ${asks ? addressView(share) : ""} ${share.hasContent ? contentView(share) : ""}`,
    after: html`${share.hasContent ? captionView(share) : ""} ${kind === "offline" ? "" : optionsView(share)} ${markdownView(share)}`,
    preview: previewView(share),
    result: resultView(share),
    tall: height,
  });
}

export default { css: panelCss + css, create: (controller) => new Share(controller), view } satisfies PanelKind<
  ProblemId,
  Share
>;
