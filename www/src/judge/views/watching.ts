// The replay's place on the workbench: its heading, its input, and then the replay.

import { html, nothing, type TemplateResult } from "lit-html";
import { attempt } from "../../core/errors.js";
import { icon, menu } from "../../player/views/parts.js";
import { publisherView } from "../../share/recording/publisher.js";
import type { JudgeContent } from "../content.js";
import type { JudgeController } from "../controller/controller.js";
import { literalOf } from "../literals.js";
import { type Case, isSameInput } from "../tasks/task.js";
import { briefTest, isKnownToEnd } from "./brief.js";
import { argumentsOf, watchButton } from "./parts.js";
import { busyView, finished } from "./result.js";
import { streamsView } from "./text-test.js";

const CROSS = "M5 5l10 10M15 5L5 15";

/** The inputs that can be watched. One that has two names goes by the first. */
function inputsView(controller: JudgeController, { examiner }: JudgeContent, watched: Case): unknown {
  const { words, attempts, own } = controller;
  const named: [Case | undefined, string][] = [
    [attempts.failing, words.failingInput],
    [own?.test.value, words.ownInput],
    ...examiner.samples.map((sample, index): [Case, string] => [sample, words.sample(index + 1)]),
  ];
  // With no tests, the only input is the one in the reader's field.
  if (examiner.samples.length === 0) return nothing;
  const options = named.filter((option): option is [Case, string] => option[0] !== undefined);
  const chosen = options.find(([test]) => isSameInput(test, watched))?.[0];
  if (!chosen) options.unshift([watched, words.thisInput]);
  return menu(words.input, options, chosen ?? watched, (test) => controller.watch(test));
}

/** What the replay is of, or how far its recording has got. */
function aboutView(controller: JudgeController, content: JudgeContent): unknown {
  const { watching, words } = controller;
  const { job, test, isStale } = watching;
  if (job && !job.result) return busyView(controller, job);
  if (!job && !isStale) return test && inputsView(controller, content, test);
  return html`<span class="small" role="status">${isStale ? words.earlierCode : ""}</span>
    <button type="button" tabindex="0" data-heir=".watching" @click=${() => controller.watch(test)}>${words.watchAgain}</button>`;
}

/** Why there is no recording. */
function refusalView(controller: JudgeController, content: JudgeContent): unknown {
  const { job } = controller.watching;
  if (!job?.result) return nothing;
  const { headline, summary, details } = finished(controller, content, job.request, job.result);
  return html`<div class="result"><p role="status">${headline && html`<b class="bad">${headline}</b>`} ${summary}</p>${details}</div>`;
}

/** The input and its answer, unless the verdict or the reader's own fields show it. */
function inputView(controller: JudgeController, { guide, examiner }: JudgeContent): unknown {
  const { words, watching, own } = controller;
  const { test } = watching;
  if (!test || examiner.samples.length === 0) return nothing;
  if ([briefTest(controller)?.seen, own?.test.value].some((other) => isSameInput(other, test))) return nothing;
  if (!guide)
    return streamsView(words, [
      [words.input, examiner.callOf(test).stdin],
      [words.expected, test.expected?.toString()],
    ]);
  return html`<div class="call" tabindex="0"><pre>${argumentsOf(controller, guide, test, true)}</pre>
    <p><span class="small">${words.expected}</span> <code>${literalOf(test.expected)}</code></p></div>`;
}

function replayView(controller: JudgeController, { examiner, guide }: JudgeContent, root: ShadowRoot): unknown {
  const { watching } = controller;
  const { shown, kit, player, blame, isStale, isMended, isWrong } = watching;
  if (!shown || !player) return nothing;
  const { test, recording } = shown;
  const isOurLimit = recording.ending.kind === "time" && isKnownToEnd(controller);
  const hasStates = test && examiner.findFirstWrong && guide?.exercise.states;
  return kit?.replayView(player, root, {
    setRoom: (width, height) => watching.setRoom(width, height),
    showWrong: hasStates && !isMended && !isOurLimit ? () => watching.showWrong(examiner) : undefined,
    retry: isOurLimit ? () => watching.isBusy || controller.watch(test) : undefined,
    // A tests file's output may be too long to quote.
    expected: isWrong ? (guide ? literalOf(test?.expected) : "") : undefined,
    isStale,
    blame,
  });
}

/** After a reload. Code runs only when the reader asks, so the replay does not come back by itself. */
export function bookmarkView(controller: JudgeController, { examiner }: JudgeContent): unknown {
  const { bookmark } = controller.watching;
  const test =
    !controller.watching.isOpen &&
    bookmark?.tab === controller.tab &&
    attempt(() => examiner.testOf(bookmark.input)).value;
  return test
    ? html`<div class="toolbar">${watchButton(controller, test, "", controller.words.backToReplay)}</div>`
    : nothing;
}

export function watchingView(
  controller: JudgeController,
  content: JudgeContent,
  root: ShadowRoot,
  about = aboutView,
): TemplateResult | typeof nothing {
  const { watching, words } = controller;
  if (!watching.isOpen) return nothing;
  const pressed = (event: KeyboardEvent): unknown =>
    watching.player && watching.kit?.handleReplayKey(event, watching.player);
  return html`<section class="watching" part="replay" tabindex="-1" aria-label=${words.replay} @keydown=${pressed}>
    <div class="toolbar">
      <h2>${words.replay}</h2>
      <div class="about" data-heir=".watching">${about(controller, content)}</div>
      ${publisherView(watching.publisher)}
      <button type="button" tabindex="0" class="tool close" aria-label=${words.closeReplay} title=${words.closeReplay}
        data-heir=".actions button" @click=${() => watching.close()}>${icon(CROSS)}</button>
    </div>
    ${refusalView(controller, content)} ${inputView(controller, content)} ${replayView(controller, content, root)}
  </section>`;
}
