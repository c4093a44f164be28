import { html } from "lit-html";

/** A sentence, with what is between backticks set as code. */
export function prose(text: string): unknown[] {
  return text.split("`").map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));
}
