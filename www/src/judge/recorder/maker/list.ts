// The tests so far, one a row, and what is amiss with them.

import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { iconButton, REDO, UNDO } from "../../../player/views/parts.js";
import type { RecorderController } from "../controller.js";
import type { RecorderWords } from "../words/en.js";
import type { Entry, Flaw } from "./entries.js";

const CROSS = "M5 5l10 10M15 5L5 15";
const [MOST_NAMES, PREVIEW] = [12, 60];
/** What is missing is named as a file, since a bare number reads as a count. */
const ENDINGS: Partial<Record<Flaw["kind"], string>> = { "no-input": ".in", "no-output": ".out" };

function listed(names: readonly string[], words: RecorderWords): string {
  const first = names.slice(0, MOST_NAMES).join(", ");
  return names.length > MOST_NAMES ? words.more(first, names.length - MOST_NAMES) : first;
}

/** One sentence for each kind, however many files it is about. */
export function noticesView({ maker: { notices }, ownWords: words }: RecorderController): TemplateResult {
  const sentences = [...new Set(notices.map(({ kind }) => kind))].map((kind) => {
    const files = notices.filter((notice) => notice.kind === kind).map(({ file }) => file);
    return html`<p class="notice">${words.notices[kind](listed(files, words))}</p>`;
  });
  return html`<div class="notices" role="status">${sentences}</div>`;
}

export function flawsView({ maker: { flaws }, ownWords: words }: RecorderController): TemplateResult {
  const sentences = flaws.map(({ kind, names }) =>
    words.flaws[kind](
      listed(
        names.map((name) => name + (ENDINGS[kind] ?? "")),
        words,
      ),
    ),
  );
  return html`<div class="notices" role="status">${sentences.map((text) => html`<p class="notice">${text}</p>`)}</div>`;
}

function cellView(text: string | undefined, words: RecorderWords): TemplateResult {
  if (text === undefined) return html`<td class="small lacking">${words.missing}</td>`;
  const start = text.slice(0, PREVIEW).trim().replaceAll("\n", " ↵ ");
  return /\S/.test(text) ? html`<td><code>${start}</code></td>` : html`<td class="small">${words.isEmpty}</td>`;
}

export function listView(controller: RecorderController): unknown {
  const { maker, ownWords: words } = controller;
  const { entries, history } = maker;
  if (entries.length + history.past.length + history.future.length === 0) return nothing;
  const rowView = (entry: Entry): TemplateResult => html`<tr>
      <th scope="row" title=${entry.name}>${entry.name}</th>
      ${cellView(entry.input, words)} ${cellView(entry.output, words)}
      <td data-heir=".gathered .toolbar button">${iconButton(words.remove(entry.name), CROSS, () => maker.remove([entry]))}</td>
    </tr>`;
  const table = html`<div class="rows"><table>
      <thead><tr><th>${words.test}</th><th>${controller.words.input}</th><th>${words.output}</th><td></td></tr></thead>
      <tbody>${repeat(entries, ({ name }) => name, rowView)}</tbody>
    </table></div>
    <p class="small">${words.firstIsSample}</p>`;
  const travel = (to: "past" | "future") => history[to].length > 0 && (() => maker.travel(to));
  return html`<div class="gathered">
    <div class="toolbar">
      <h2>${words.tests(entries.length)}</h2>
      ${iconButton(words.undo, UNDO, travel("past"))} ${iconButton(words.redo, REDO, travel("future"))}
      <button type="button" tabindex="0" aria-disabled=${entries.length === 0}
        @click=${entries.length > 0 ? () => maker.remove(entries) : nothing}>${words.removeAll}</button>
    </div>
    ${entries.length > 0 ? table : nothing}
  </div>`;
}
