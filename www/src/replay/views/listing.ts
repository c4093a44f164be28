// The recorded code, with the current line lit and its values beside it.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { windowStart } from "../picture/axis.js";
import type { ReplayPlayer } from "../player.js";
import type { Recording } from "../recording.js";
import { PLAYER_WORDS } from "./player.js";
import { type Token, tokensOf } from "./tokens.js";

/** Of longer code, only the lines around the current one are on the page. */
const MOST_LINES = 400;
const [MOST_TOKENS, LONGEST_TOKEN] = [120, 300];
/** Of one character, in sixteenths of the widget's font size. */
const CHARACTER = 7.6;

const coloured = new WeakMap<Recording, Token[][]>();

function tokensView(tokens: readonly Token[]): unknown[] {
  const parts = tokens.slice(0, MOST_TOKENS).map(([kind, whole]) => {
    const text = whole.length > LONGEST_TOKEN ? `${whole.slice(0, LONGEST_TOKEN)}…` : whole;
    return kind ? html`<i class=${kind}>${text}</i>` : text;
  });
  return tokens.length > MOST_TOKENS ? [...parts, "…"] : parts;
}

/** `width` is the room for the code. `afterRender` scrolls it to the current line. */
export function listingView({ replay, line: current, stage }: ReplayPlayer, width: number): unknown {
  if (!replay || !current) return nothing;
  const { recording } = replay;
  const lines = coloured.get(recording) ?? tokensOf(recording);
  coloured.set(recording, lines);
  const first = windowStart(lines.length, MOST_LINES, [current.line - 1]);
  const valuesView = (tokens: readonly Token[]): unknown => {
    const room = width / CHARACTER - 8 - tokens.reduce((sum, [, text]) => sum + text.length, 0);
    let used = 0;
    const fitting = current.values.filter(({ text }) => {
      used += text.length + 2;
      return used <= room;
    });
    // They take a row of their own only if not even the first fits beside the line.
    const [values, place] = fitting.length > 0 ? [fitting, "beside"] : [current.values, "under"];
    if (values.length === 0) return nothing;
    return html`<span class="values values-${place}">${values.map(
      ({ text, isSet }) => html`<span class=${isSet ? "set" : ""}>${text}</span>`,
    )}</span>`;
  };
  const lineView = (tokens: readonly Token[], at: number): TemplateResult => {
    const isCurrent = first + at + 1 === current.line;
    const indent = Math.min(24, /^\s*/.exec(tokens[0]?.[1] ?? "")?.[0].replaceAll("\t", "    ").length ?? 0);
    return html`<span class=${isCurrent ? "current" : ""} data-line=${first + at + 1} .style=${`--indent:${indent}ch`}
      >${guard([tokens], () => tokensView(tokens))}${"\n"}${isCurrent ? valuesView(tokens) : nothing}</span>`;
  };
  return html`<pre class="replay-code" part="code" tabindex="0" role="group" aria-label=${PLAYER_WORDS[stage.language].code}><code>${lines.slice(first, first + MOST_LINES).map(lineView)}</code></pre>`;
}
