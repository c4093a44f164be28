// What the reader's indices may stand for, as one short menu for each thing that can differ.

import { html, type TemplateResult } from "lit-html";
import type { Language } from "../../language/language.js";
import type { States } from "../../player/exercise.js";
import { menu } from "../../player/views/parts.js";
import type { Finding } from "../first-wrong.js";
import { prose } from "../views/prose.js";
import { patternOf } from "./blame.js";
import type { BlameWords } from "./words/en.js";

export interface Choice {
  finding: Finding;
  states: States;
  language: Language;
  /** The meaning in the menus. */
  considered: number;
  consider(place: number): void;
}

export function meaningsView(
  { finding, states, language, considered, consider }: Choice,
  words: BlameWords,
  pick: (event: Event) => void,
): TemplateResult {
  const choices = finding.meanings.map((meaning, place) => {
    const { pattern, all, names } = patternOf(meaning);
    const used = all.filter((name) => names.includes(name));
    const holder = used.length < all.length ? `${pattern}: ${used.join(", ")}` : pattern;
    // The indices go in the code's order, and then the rows that name none.
    const rank = (label: string): number => [...all, undefined].indexOf(label.split("`")[1]);
    const own = states.words[language]
      .meaning(meaning.indexing, names)
      .sort(([one], [other]) => rank(one) - rank(other));
    return { place, holder, rows: new Map([[words.holder, holder], ...own]) };
  });
  const now = choices[considered];
  const rows = [...(now?.rows ?? [])];
  const likeness = (choice: (typeof choices)[number]): number =>
    rows.filter(([label, text]) => choice.rows.get(label) === text).length;
  const rowView = ([label, text]: [string, string]): TemplateResult => {
    const among = choices.filter(({ holder }) => label === words.holder || holder === now?.holder);
    const texts = [...new Set(among.flatMap(({ rows }) => rows.get(label) ?? []))];
    // Not every combination is a meaning, so the other menus follow where they must.
    const choose = (chosen: string): void => {
      const [best] = among
        .filter(({ rows }) => rows.get(label) === chosen)
        .sort((one, other) => likeness(other) - likeness(one));
      if (best) consider(best.place);
    };
    const options = texts.map((one) => [one, one] as const);
    return html`<span>${prose(label)}</span>
      ${texts.length > 1 ? menu(label.replaceAll("`", ""), options, text, choose) : html`<span>${label === words.holder ? html`<code>${text}</code>` : text}</span>`}`;
  };
  return html`<div class="meanings" role="group" aria-label=${words.meanings}>${rows.map(rowView)}
    <button type="button" tabindex="0" @click=${pick}>${words.use}</button></div>`;
}
