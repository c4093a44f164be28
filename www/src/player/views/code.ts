// A listing with the current lines lit.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Controller } from "../controller/controller.js";
import type { Settings } from "../controller/settings.js";
import type { Listing, Problem } from "../problem.js";
import { copy } from "./clipboard.js";
import { spanView } from "./marked.js";
import { switcher } from "./parts.js";

const LANGUAGES = [
  ["python", "Python"],
  ["cpp", "C++"],
] as const;

type Form = Settings["listingForm"];

/** One source holds both forms. A line that only one of them has is tagged with its name. */
function inForm(listing: Listing, form: Form): Listing {
  const lines = listing.filter(({ tags }) => !tags.includes(form === "stdin" ? "topcoder" : "stdin"));
  return lines.slice(lines.findIndex(({ parts }) => parts.length > 0));
}

/** A name that is one of the problem's quantities has that quantity's colour. */
function lineView({ parts }: Listing[number], tones: Problem["tones"]): unknown[] {
  return parts.flatMap((part): unknown[] =>
    typeof part === "string"
      ? part.split(/(\w+)/).map((word) => spanView({ text: word, quantity: word }, tones))
      : [html`<i class=${part[0]}>${part[1]}</i>`],
  );
}

export function codeView(controller: Controller): TemplateResult | undefined {
  const { words, definition, settings, walkthrough } = controller;
  const listings = controller.content?.listings;
  if (!listings) return undefined;
  const language = settings.listing ?? "python";
  const form = settings.listingForm;
  const listing = listings[walkthrough.method][language];
  const show = (language: string, form: Form): void =>
    controller.setOption("listing", form === "stdin" ? language : `${language}-${form}`);
  const forms = [
    ["stdin", words.listingStdin],
    ["topcoder", "TopCoder"],
  ] as const;
  const tag = walkthrough.scene?.line ?? "";
  const copyListing = ({ currentTarget }: Event): void => {
    const code = (currentTarget as Element).closest(".code")?.querySelector("code");
    if (code) copy(currentTarget as HTMLElement, code, words);
  };
  const lines = (): TemplateResult[] =>
    inForm(listing, form).map(
      (line) =>
        html`<span class=${line.tags.includes(tag) ? "current" : ""} .style=${`--indent:${line.indent}ch`}
          >${guard([line], () => lineView(line, definition.tones))}${"\n"}</span>`,
    );
  return html`<div class="toolbar">
      ${switcher(words.listingLanguage, LANGUAGES, language, (name) => show(name, form))}
      ${switcher(words.listingForm, forms, form, (name) => show(language, name))}
      <button type="button" tabindex="0" @click=${copyListing}>${words.copy}</button>
    </div>
    <pre data-form=${form} tabindex="0" role="group" aria-label=${words.code}><code>${guard([listing, form, tag], lines)}</code></pre>`;
}
