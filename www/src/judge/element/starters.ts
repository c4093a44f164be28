// The author's starting code, from whatever markup their Markdown generator made of it.

import { CODE_LANGUAGES, type Starters } from "../languages.js";

/** Line numbers and buttons, as Hugo, MkDocs, Jekyll and Prism add them. */
const NOT_CODE = "button, .ln, .lnt, .lineno, .linenos, .line-numbers-rows, [style*='user-select']";

function textIn(slotted: Element): string {
  const holder = slotted instanceof HTMLTemplateElement ? slotted.content : slotted;
  // Where line numbers have a block of their own, the code's comes after it.
  const block = [...holder.querySelectorAll("pre")].at(-1) ?? holder;
  const copy = block.cloneNode(true) as Element | DocumentFragment;
  for (const extra of copy.querySelectorAll(NOT_CODE)) extra.remove();
  for (const end of copy.querySelectorAll("br")) end.replaceWith("\n");
  return copy.textContent ?? "";
}

/** Without the blank lines around it, and the indent that it has from the page's own source. */
function tidied(text: string): string {
  const lines = text
    .replaceAll("\u00a0", " ")
    .trimEnd()
    .split(/\r\n?|\n/);
  const indents = lines.map((line) => line.search(/\S/));
  const indent = indents.reduce((least, columns) => (columns < 0 ? least : Math.min(least, columns)), Infinity);
  const code = lines.slice(indents.findIndex((columns) => columns >= 0));
  return code.map((line) => `${line.slice(indent)}\n`).join("");
}

export function startersIn(judge: Element): Starters {
  const starters: Starters = {};
  for (const language of CODE_LANGUAGES) {
    const slotted = judge.querySelector(`[slot="starter-${language}"]`);
    if (slotted) starters[language] = tidied(textIn(slotted));
  }
  return starters;
}
