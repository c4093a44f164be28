// A test over standard input and output: what was read, what should be printed and what was.

import { html, nothing, type TemplateResult } from "lit-html";
import type { JudgeController } from "../controller/controller.js";
import type { TextFailure } from "../report.js";
import type { JudgeWords } from "../words/en.js";
import { outputView } from "./parts.js";

const SHOWN = { characters: 2_000, lines: 100 };

/** Texts side by side, each under its label. A long one is cut short, and says so. */
export function streamsView(words: JudgeWords, streams: [label: string, text: string | undefined][]): TemplateResult {
  const streamView = ([label, text]: (typeof streams)[number]): unknown => {
    if (text === undefined) return nothing;
    const all = text.trimEnd();
    const start = all.slice(0, SHOWN.characters).split("\n", SHOWN.lines).join("\n");
    const isCut = start.length < all.length;
    return html`<div>
      <dt>${label}${isCut ? ` (${words.cutShort})` : ""}</dt>
      <dd>${all ? outputView(label, isCut ? `${start} …` : start) : html`<pre class="output none">${words.nothing}</pre>`}</dd>
    </div>`;
  };
  return html`<dl class="streams">${streams.map(streamView)}</dl>`;
}

function differenceView({ words }: JudgeController, { difference, got: output }: TextFailure): unknown {
  if (!difference) return nothing;
  const { token, line, expected, got } = difference;
  if (!output?.trim() && !got) return html`<p>${words.printedNothing}</p>`;
  const sentence = !got ? words.endsEarly(token) : !expected ? words.goesOn(token, line) : words.differs(token, line);
  return html`<div class="call">
    <p>${sentence}</p>
    <dl class="answers">
      <dt>${words.expected}</dt><dd>${expected ? html`<code>${expected}</code>` : words.nothing}</dd>
      <dt>${words.got}</dt><dd class="bad">${got ? html`<code>${got}</code>` : words.nothing}</dd>
    </dl>
  </div>`;
}

/** The input is left out where the reader's own field shows it. */
export function textTestView(controller: JudgeController, seen: TextFailure): TemplateResult {
  const { words, own } = controller;
  const { input, expected, got, difference } = seen;
  // Two single values speak for themselves.
  const isPlain = difference?.got === got?.trim() && difference?.expected === expected?.trim() && difference?.got;
  return html`${streamsView(words, [
    [words.input, own?.test.value?.input === input ? undefined : input],
    [words.expected, expected],
    [words.got, got],
  ])}${isPlain ? nothing : differenceView(controller, seen)}`;
}
