// Hints, one at a time, and then the lesson. One that is not open is not on the page.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Guide } from "../content.js";
import type { JudgeController } from "../controller/controller.js";
import { focusNext } from "./focus.js";
import { roomLink } from "./parts.js";
import { prose } from "./prose.js";

export function hintsView(controller: JudgeController, { exercise: { hints } }: Guide): TemplateResult {
  const { words, progress } = controller;
  const open = hints.slice(0, progress.hints);
  const openNext = (event: Event): void => {
    controller.showHints(open.length + 1);
    focusNext(event, ".hints li:last-child");
  };
  const items = open.map(
    (hint, index) => html`<li tabindex="-1"><b>${words.hint(index + 1)}</b><p>${prose(hint)}</p></li>`,
  );
  return html`<div class="hints" part="hints">
    <h2>${words.hints}</h2>
    ${open.length > 0 ? html`<ol>${items}</ol>` : nothing}
    <div class="toolbar">
      ${
        open.length < hints.length
          ? html`<button type="button" tabindex="0" @click=${openNext}>${words.showHint(open.length + 1, hints.length)}</button>`
          : roomLink(controller, words.readLesson, "lesson")
      }
      ${
        open.length > 0
          ? html`<button type="button" tabindex="0" class="tool" data-heir=".hints button" @click=${() => controller.showHints(0)}>${words.hideHints}</button>`
          : nothing
      }
    </div>
  </div>`;
}
