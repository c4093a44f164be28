// The first wrong state in words, with our figure beside the states that the reader's code read.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { picture } from "../../draw/picture.js";
import type { Language } from "../../language/language.js";
import type { States } from "../../player/exercise.js";
import { markedView } from "../../player/views/marked.js";
import { MARKS } from "../../replay/picture/pane.js";
import { equals } from "../../replay/picture/text.js";
import type { Replay } from "../../replay/replay.js";
import { REPLAY_WORDS } from "../../replay/words/index.js";
import type { Guide } from "../content.js";
import type { Drawing } from "../drawing.js";
import type { Finding, Meaning, WrongState } from "../first-wrong.js";
import { prose } from "../views/prose.js";
import { apart, notationOf, patternOf, stepOn, usesOf } from "./blame.js";
import en from "./words/en.js";
import ko from "./words/ko.js";

export const BLAME_WORDS = { en, ko };

export interface Blame {
  finding: Finding;
  /** Whether the reader chose its meaning. */
  isPicked: boolean;
  /** Whether the run gave the right answer. */
  hasPassed: boolean;
  replay: Replay;
  guide: Guide;
  states: States;
  drawing: Drawing | undefined;
  language: Language;
  /** A recorded line's number in the editor, unless it is gone. */
  lineNow(line: number): number | undefined;
  goToStep(step: number): void;
  pick(place: number): void;
}

type Mention = WrongState["reads"][number];

/** Brings a part into sight with the least scrolling, once the action of `event` has been rendered. */
function goTo({ target }: Event, selector: string): void {
  const blame = (target as Element).closest(".blame");
  queueMicrotask(() => {
    const part = blame?.querySelector<HTMLElement>(selector);
    part?.focus({ preventScroll: true });
    part?.scrollIntoView({ block: "nearest" });
  });
}

function causeOf({ language, replay, states, lineNow }: Blame, wrong: WrongState): string {
  const words = BLAME_WORDS[language];
  const { fault, line, readBy, reads, missing, extra } = wrong;
  const reader = readBy ? notationOf(replay, wrong, readBy.indices) : "";
  if (fault !== "computed")
    return words[fault === "read-early" ? "readEarly" : "neverWritten"](lineNow(line) ?? line, reader);
  const combined = reads.length > 0 ? `${words.combined} ${states.words[language].advice}` : words.baseCase;
  return `${missing.length > 0 ? words.missing : combined} ${extra.length > 0 ? words.extra : ""}`;
}

function linesView({ language, replay, lineNow, goToStep, drawing }: Blame, wrong: WrongState): TemplateResult {
  const words = BLAME_WORDS[language];
  const lineView = (line: number, now = lineNow(line)): unknown =>
    now &&
    html`<button type="button" tabindex="0" class="line" aria-label=${words.line(now)} @click=${() => goToStep(stepOn(replay, wrong, line))}>${now}</button>`;
  return html`<div class="toolbar lines">${wrong.fault === "computed" ? words.madeOn : words.readOn}
    ${wrong.lines.map((line) => lineView(line))}
    ${drawing && html`<button type="button" tabindex="0" class="link push" @click=${(event: Event) => goTo(event, ".compared")}>${words.compare} ↓</button>`}
  </div>`;
}

function mentionsView(blame: Blame, wrong: WrongState, { indexing }: Meaning): unknown {
  const { language, replay, states, lineNow, goToStep } = blame;
  const words = BLAME_WORDS[language];
  const useView = (step: number, line = lineNow(replay.recording.steps[step]?.line ?? 0)): unknown =>
    line &&
    html`, <button type="button" tabindex="0" class="link" @click=${() => goToStep(step)}>${words.onLine(line)}</button>`;
  const mentionView = (kind: keyof typeof words.kinds, mention: Mention): unknown => {
    const { indices, got, state, expected } = mention;
    // The code has no value for a state that it did not read, so ours is given.
    const [own, ours] = kind === "missing" ? ["", equals(expected)] : [equals(got), ""];
    return html`<li class=${kind}>
      <b aria-hidden="true">${kind === "read" ? "✓" : MARKS[kind].sign}</b>
      <span><code>${notationOf(replay, wrong, indices)}</code> ${own}
        <span class="small">${words.kinds[kind]}${usesOf(replay, wrong, mention).map((step) => useView(step))}</span></span>
      ${state ? html`<span class="ours"><code>${states.name(state, indexing)}</code> ${ours}</span>` : html`<span class="small">${words.impossible}</span>`}
    </li>`;
  };
  const groups = { missing: wrong.missing, extra: wrong.extra, read: wrong.reads };
  const itemsView = (): unknown[] =>
    (["missing", "extra", "read"] as const).flatMap((kind) => groups[kind].map((one) => mentionView(kind, one)));
  if (Object.values(groups).flat().length === 0) return nothing;
  return html`<div><h3>${words.theirs}</h3><ul class="mentions">${guard([wrong, language, lineNow], itemsView)}</ul></div>`;
}

function figureView({ drawing, language, guide }: Blame): unknown {
  if (!drawing) return nothing;
  const { sketch, description, formula } = drawing;
  return html`<div><h3>${BLAME_WORDS[language].ours}</h3>${picture(sketch, description)}
    ${formula && html`<p class="formula">${markedView(formula, guide.problem.tones)}</p>`}</div>`;
}

function wrongView(blame: Blame, wrong: WrongState, meaning: Meaning): TemplateResult {
  const { language, states } = blame;
  return html`<p>${prose(states.words[language].explain(wrong.state, meaning.indexing))}</p>
    <p>${causeOf(blame, wrong)}</p>
    ${linesView(blame, wrong)}
    <div class="compared" tabindex="-1">${figureView(blame)}${mentionsView(blame, wrong, meaning)}</div>`;
}

/** Why the recording does not have the whole run, if it does not. */
function stopOf({ replay: { recording }, language, lineNow }: Blame): string | undefined {
  const { ending, isCut, steps } = recording;
  const line = isCut ? 0 : (lineNow(steps.at(-1)?.line ?? 0) ?? 0);
  if (ending.kind !== "finished") return REPLAY_WORDS[language].ending(ending.kind, line);
  return isCut ? BLAME_WORDS[language].tooLong : undefined;
}

function meaningsView({ finding, states, language, pick }: Blame): unknown {
  const words = BLAME_WORDS[language];
  const optionView = (meaning: Meaning, place: number): TemplateResult => {
    const { pattern, names } = patternOf(meaning);
    const picked = (event: Event): void => {
      pick(place);
      goTo(event, "[role=status]");
    };
    return html`<button type="button" tabindex="0" aria-pressed=${place === finding.meaning} @click=${picked}>
      <span><code>${pattern}</code>: ${states.words[language].meaning(meaning.indexing, names)}</span></button>`;
  };
  if (finding.meanings.length === 0) return nothing;
  const list = html`<div class="meanings" role="group" aria-label=${words.meanings}>${finding.meanings.map(optionView)}</div>`;
  return finding.kind === "doubt"
    ? list
    : keyed(finding, html`<details><summary>${words.correct}</summary>${list}</details>`);
}

function verdictOf(blame: Blame): [headline: string, rest: unknown] {
  const { finding, language, replay, hasPassed } = blame;
  const { kind, wrong, meanings } = finding;
  const [words, meaning, stop] = [BLAME_WORDS[language], meanings[finding.meaning ?? -1], stopOf(blame)];
  if (wrong && meaning) {
    const [got, expected] = apart(wrong.got, wrong.expected);
    const state = notationOf(replay, wrong, wrong.indices);
    return [
      `✗ ${words.differs(state, wrong.got === null ? words.empty : got, expected)}`,
      wrongView(blame, wrong, meaning),
    ];
  }
  if (kind === "right") return [`✓ ${words.right}`, html`<p>${hasPassed ? words.passes : words.elsewhere}</p>`];
  if (kind === "incomplete") return [words.incomplete, html`<p>${stop ?? words.unchecked}</p>`];
  return [words.doubt, html`<p>${stop} ${meanings.length > 0 ? words.pick : stop ? "" : words.noStates}</p>`];
}

/** The place for it stays, so that a screen reader says what arrives. */
export function blameView(blame: Blame | undefined): TemplateResult {
  const [headline, rest] = blame ? verdictOf(blame) : [];
  return html`<div class="blame" data-kind=${blame?.finding.kind ?? nothing}>
    <p role="status" tabindex="-1"><b class="found">${headline}</b> ${blame?.isPicked ? html`<span class="small">${BLAME_WORDS[blame.language].picked}</span>` : nothing}</p>
    ${rest} ${blame && meaningsView(blame)}
  </div>`;
}
