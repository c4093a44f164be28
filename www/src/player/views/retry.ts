// What a reader can do about a download that has failed.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Effects } from "../../app/effects.js";
import type { Language } from "../../language/language.js";
import { reloadPage } from "../element/reload.js";
import en from "../words/en.js";
import ko from "../words/ko.js";
import { button } from "./parts.js";

const WORDS = { en, ko };

export function reloadView(language: Language): TemplateResult {
  return button(WORDS[language].reload, reloadPage);
}

/**
 * Most browsers never ask twice for a script, and after a redeploy it has gone. Only a reload mends those.
 * With no network that may lose the page, so it is the second offer.
 */
export function retryView(
  effects: Effects,
  language: Language,
  mayPass = effects.downloadError?.code === "download-failed",
): unknown {
  if (!mayPass) return nothing;
  const words = WORDS[language];
  const reload = html`<span role="status">${words.reloadAdvice}</span>${reloadView(language)}`;
  return html`<span class="toolbar retry">
    ${effects.hasFailedAgain ? reload : nothing}${button(words.retry, () => effects.retryDownloads(), !effects.hasFailedAgain)}
  </span>`;
}
