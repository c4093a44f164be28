// The first wrong state in words, with our figure beside the states that the reader's code read.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { picture } from "../../draw/picture.js";
import { markedView } from "../../player/views/marked.js";
import { MARKS } from "../../replay/picture/pane.js";
import { equals } from "../../replay/picture/text.js";
import type { Replay } from "../../replay/replay.js";
import { REPLAY_WORDS } from "../../replay/words/index.js";
import type { Guide } from "../content.js";
import type { Drawing } from "../drawing.js";
import type { Meaning, WrongState } from "../first-wrong.js";
import { prose } from "../views/prose.js";
import { apart, linesUsing, notationOf, type Suspects, stepOn, usesOf } from "./blame.js";
import { type Choice, meaningsView } from "./meanings.js";
import en from "./words/en.js";
import ko from "./words/ko.js";

export const BLAME_WORDS = { en, ko };

const MOST_NAMED = 3;
/** How many of an unfinished run's last steps show where it was. */
const LAST_STEPS = 200;

export interface Blame extends Choice {
  /** Whether the reader chose its meaning. */
  isPicked: boolean;
  suspects: Suspects;
  /** Whether the run gave the right answer. */
  hasPassed: boolean;
  replay: Replay;
  guide: Guide;
  drawing: Drawing | undefined;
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

/** Scrolls the pane, and never the page, until what has just arrived is in sight. */
function bringIn(part: Element | undefined): void {
  queueMicrotask(() => {
    const pane = part?.closest(".pane");
    if (part && pane)
      pane.scrollTop += Math.max(0, part.getBoundingClientRect().bottom + 4 - pane.getBoundingClientRect().bottom);
  });
}

function leadView({ finding }: Blame, content: unknown): unknown {
  return keyed(finding, html`<div class="advice" ${ref(bringIn)}>${content}</div>`);
}

function causeOf({ language, replay, states, lineNow }: Blame, wrong: WrongState): string {
  const [words, { list }] = [BLAME_WORDS[language], REPLAY_WORDS[language]];
  const { fault, line, readBy, reads, missing, extra } = wrong;
  const reader = readBy ? notationOf(replay, wrong, readBy.indices) : "";
  if (fault !== "computed")
    return words[fault === "read-early" ? "readEarly" : "neverWritten"](lineNow(line) ?? line, reader);
  // The picture may have no room for them, so they are named.
  const named = (mentions: Mention[]): string =>
    list(
      mentions.slice(0, MOST_NAMED).map(({ indices }) => `\`${notationOf(replay, wrong, indices)}\``),
      mentions.length - MOST_NAMED,
    );
  const lines = linesUsing(replay, wrong, extra.slice(0, MOST_NAMED)).flatMap((line) => lineNow(line) ?? []);
  const unneeded = extra.length > 0 ? words.extra(lines, named(extra)) : "";
  if (missing.length > 0) return `${unneeded} ${words.missing(named(missing))}`;
  const combined = reads.length > 0 ? `${states.words[language].advice} ${words.combined}` : words.baseCase;
  return unneeded ? `${unneeded} ${words.harmless} ${combined}` : combined;
}

function lineView(
  { language, lineNow, goToStep }: Blame,
  line: number,
  isLikely: boolean,
  stepOf: () => number,
): unknown {
  const now = lineNow(line);
  return (
    now &&
    html`<button type="button" tabindex="0" class="line ${isLikely ? "likely" : ""}" aria-label=${BLAME_WORDS[language].line(now)} @click=${() => goToStep(stepOf())}>${now}</button>`
  );
}

function linesView(blame: Blame, wrong: WrongState): TemplateResult {
  const { language, replay, drawing, suspects } = blame;
  const words = BLAME_WORDS[language];
  return html`<div class="toolbar lines">${wrong.fault === "computed" ? words.madeOn : words.readOn}
    ${suspects.all.map((line) => lineView(blame, line, suspects.likely.includes(line), () => stepOn(replay, wrong, line)))}
    ${drawing && html`<button type="button" tabindex="0" class="link push" @click=${(event: Event) => goTo(event, ".compared")}>${words.compare} ↓</button>`}
  </div>`;
}

/** Where a run that did not end was going round. */
function lastLinesView(blame: Blame): TemplateResult {
  const words = BLAME_WORDS[blame.language];
  const { steps } = blame.replay.recording;
  const from = Math.max(0, steps.length - LAST_STEPS);
  const last = new Map(steps.slice(from, -1).map(({ line }, at) => [line, from + at]));
  if (last.size === 0) return html`<p>${stopOf(blame)}</p>`;
  return html`<p>${words.checkLoop}</p><div class="toolbar lines">${words.lastOn}
    ${[...last].sort(([one], [other]) => one - other).map(([line, step]) => lineView(blame, line, false, () => step))}</div>`;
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
  return html`${leadView(blame, html`<p>${prose(causeOf(blame, wrong))}</p>${linesView(blame, wrong)}`)}
    <p>${prose(states.words[language].explain(wrong.state, meaning.indexing))}</p>
    <div class="compared" tabindex="-1">${figureView(blame)}${mentionsView(blame, wrong, meaning)}</div>`;
}

/** Why the recording does not have the whole run, if it does not. */
function stopOf({ replay: { recording }, language, lineNow }: Blame): string | undefined {
  const { ending, isCut, steps } = recording;
  const line = isCut ? 0 : (lineNow(steps.at(-1)?.line ?? 0) ?? 0);
  if (ending.kind !== "finished") return REPLAY_WORDS[language].ending(ending.kind, line);
  return isCut ? BLAME_WORDS[language].tooLong : undefined;
}

function choiceView(blame: Blame): unknown {
  const { finding, language, pick, considered } = blame;
  if (finding.meanings.length === 0) return nothing;
  const words = BLAME_WORDS[language];
  const picked = (event: Event): void => {
    pick(considered);
    goTo(event, "[role=status]");
  };
  const menus = meaningsView(blame, words, picked);
  return finding.kind === "doubt"
    ? leadView(blame, menus)
    : keyed(finding, html`<details><summary>${words.correct}</summary>${menus}</details>`);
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
  const say = (text: string): unknown => leadView(blame, html`<p>${text}</p>`);
  if (kind === "right") return [`✓ ${words.right}`, say(hasPassed ? words.passes : words.elsewhere)];
  if (replay.recording.ending.kind === "time") return [words.unfinished, leadView(blame, lastLinesView(blame))];
  if (kind === "incomplete") return [words.incomplete, say(stop ?? words.unchecked)];
  return [words.doubt, say(meanings.length > 0 ? `${stop ?? ""} ${words.pick}` : (stop ?? words.noStates))];
}

/** The place for it stays, so that a screen reader says what arrives. */
export function blameView(blame: Blame | undefined, isStale: boolean): TemplateResult {
  const [headline, rest] = blame ? verdictOf(blame) : [];
  return html`<div class="blame" data-kind=${blame?.finding.kind ?? nothing}>
    <p role="status" tabindex="-1">${blame && isStale ? html`<span class="small">${BLAME_WORDS[blame.language].before}</span> ` : nothing}<b class="found">${headline}</b> ${blame?.isPicked ? html`<span class="small">${BLAME_WORDS[blame.language].picked}</span>` : nothing}</p>
    ${rest} ${blame && choiceView(blame)}
  </div>`;
}
