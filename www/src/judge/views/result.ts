// What Run or Submit is doing, and what came of it.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { UpsolveError } from "../../core/types.js";
import type { AttemptState, Result, Submission, Trial } from "../attempt.js";
import type { JudgeContent } from "../content.js";
import type { JudgeController } from "../controller/controller.js";
import { DIALECTS, type Tab } from "../languages.js";
import type { Fault } from "../program.js";
import type { Report, TextReport, Verdict } from "../report.js";
import type { Case } from "../tasks/task.js";
import { briefTest } from "./brief.js";
import { briefTestView, faultView, testView } from "./failure.js";
import { argumentsOf, megabytes, roomLink, watchButton } from "./parts.js";
import { streamsView } from "./text-test.js";

const CONTEST_LIMIT_MS = 2000;
const MARKS = { good: "✓", bad: "✗", neutral: "?" };

/** The headline and the summary are read aloud when they change. The details are not. */
interface Shown {
  tone?: "good" | "bad" | "neutral";
  headline?: string;
  summary: unknown;
  details?: unknown;
}

/** The routes that need no download. */
function alternativesView(controller: JudgeController, hasWorkers: boolean): TemplateResult {
  const { words } = controller;
  const offer = (tab: Tab, label: string): TemplateResult =>
    html`<button type="button" tabindex="0" data-heir=".bench [aria-pressed=true]" @click=${() => controller.chooseTab(tab)}>${label}</button>`;
  return html`<div class="toolbar">
    ${hasWorkers && controller.tab !== "javascript" ? offer("javascript", words.useJavaScript) : nothing} ${controller.tabs.includes("other") ? offer("other", words.useOther) : nothing}
  </div>`;
}

/** A limit of ours, which says nothing of whether the code is right. */
function notJudged(
  controller: JudgeController,
  content: JudgeContent,
  fault: Fault,
  summary: string,
  test?: Case,
): Shown {
  const { words } = controller;
  const { guide, examiner } = content;
  const inputView = (test: Case): TemplateResult =>
    guide
      ? html`<pre>${argumentsOf(controller, guide, test)}</pre>`
      : streamsView(words, [[words.input, examiner.callOf(test).stdin]]);
  return {
    tone: "neutral",
    headline: words.verdicts["not-judged"],
    summary: `${summary} ${words.ourLimit}`,
    details: html`${faultView(controller, content, fault)}
      ${test && html`<h3>${words.stoppedOn}</h3>${inputView(test)}<div class="toolbar">${watchButton(controller, test)}</div>`}
      ${alternativesView(controller, false)}`,
  };
}

export function idle(controller: JudgeController): Shown {
  const { words, tab, own, downloadSizes, progress, watching, content } = controller;
  if (tab === "other") return { summary: "" };
  const [size, { name }] = [downloadSizes.get(tab), DIALECTS[tab]];
  if (size === null) {
    const reason = ONE_FILE ? words.leftOut : words.obstacles["not-hosted"](name);
    return { summary: `${words.cannotRun(name)} ${reason}`, details: alternativesView(controller, true) };
  }
  const warning = size ? html`<b>${words.willDownload(name, megabytes(size))}</b>` : nothing;
  return {
    summary: html`${own ? words.idleOwn : words.idle} ${warning}`,
    details: html`${own || watching.isOpen || watching.bookmark ? nothing : html`<div class="toolbar">${watchButton(controller, content?.examiner.samples[0])}</div>`}
      ${progress.isAccepted ? html`<slot name="accepted"></slot>` : nothing}`,
  };
}

/** It stays at the foot of the pane, under the verdict before it. */
export function busyView(
  controller: JudgeController,
  { stage, request }: AttemptState,
  running: { cancel(): void } = request.kind === "record" ? controller.watching : controller.attempts,
): TemplateResult {
  const { words, language } = controller;
  const [label, share] =
    stage.stage === "downloading"
      ? [
          words.downloading(DIALECTS[language].name, megabytes(stage.loaded), megabytes(stage.total)),
          stage.loaded / stage.total,
        ]
      : stage.stage === "testing"
        ? [words.testing(stage.done, stage.total), stage.done / stage.total]
        : [words[stage.stage], undefined];
  const heir = { run: ".actions button", record: ".watching, .actions button" }[request.kind as string];
  return html`<div class="busy">
      <label>${label}<progress value=${Number.isFinite(share) ? share : nothing}></progress></label>
      <button type="button" tabindex="0" data-heir=${heir ?? "[part=submit]"} @click=${() => running.cancel()}>${words.cancel}</button>
    </div>`;
}

function verdictOf({ hasPassed, outcome, seen }: Trial): Verdict {
  if (seen.fault?.verdict === "not-judged") return "not-judged";
  return hasPassed ? "accepted" : outcome.kind === "failed" ? outcome.fault.verdict : "wrong-answer";
}

function ran(
  controller: JudgeController,
  content: JudgeContent,
  request: Submission & { kind: "run" },
  trials: Trial[],
): Shown {
  const { words, drawings } = controller;
  const { tests, isOwnInput } = request;
  const first = trials.find(({ hasPassed }) => !hasPassed);
  const full = (trial: Trial): TemplateResult =>
    testView(controller, content, trial.seen, {
      hasPassed: trial.hasPassed,
      drawing: trial === first ? drawings.failure : undefined,
    });
  // With nothing wrong, the reader most likely wants to see what was printed.
  const opened = first ?? trials.find(({ outcome }) => outcome.printed);
  const row = (trial: Trial | undefined, number: number): TemplateResult =>
    trial
      ? html`<details ?open=${trial === opened}>
          <summary><b>${words.sample(number)}</b>
            <span class=${trial.hasPassed ? "good" : "bad"}>${trial.hasPassed ? `✓ ${words.passed}` : `✗ ${words.verdicts[verdictOf(trial)]}`}</span>
            <span class="small">${words.milliseconds(trial.outcome.ms)}</span></summary>
          ${full(trial)}
        </details>`
      : html`<p><b>${words.sample(number)}</b> <span class="small">${words.notRun}</span></p>`;
  const details = isOwnInput
    ? trials.map(full)
    : html`<div class="trials">${tests.map((_, index) => row(trials[index], index + 1))}</div>`;
  if (!first && trials[0]?.test.expected === undefined)
    return { headline: words.finished, summary: words.notCompared, details };
  if (!first)
    return {
      tone: "good",
      headline: isOwnInput ? words.ownPassed : words.samplesPassed,
      summary: words.nowSubmit,
      details,
    };
  const passed = trials.filter(({ hasPassed }) => hasPassed).length;
  const summary = isOwnInput ? "" : words.passedSamples(passed, tests.length);
  const { fault } = first.seen;
  if (fault?.verdict === "not-judged") return notJudged(controller, content, fault, summary, first.test);
  return { tone: "bad", headline: words.verdicts[verdictOf(first)], summary, details };
}

function nextProblemView(controller: JudgeController): unknown {
  const { words, nextProblem: next, task } = controller;
  if (!next || !task.problem) return nothing;
  const label = next.difficulty < task.problem.difficulty ? words.easierProblem : words.nextProblem;
  return roomLink(controller, label(next.title), "solve", {}, next);
}

function judged(controller: JudgeController, content: JudgeContent, report: Report | TextReport): Shown {
  const { words, drawings, tab } = controller;
  const { verdict, passed, total, skipped, slowestMs, failure } = report;
  const headline = words.verdicts[verdict];
  const fasterMethod = roomLink(controller, words.fasterMethod, "lesson", { section: "faster" });
  if (failure) {
    const { fault, number } = failure;
    const summary = `${words.passedSome(passed, total)} ${skipped ? words.skipped(skipped) : ""}`;
    if (fault?.verdict === "not-judged") return notJudged(controller, content, fault, summary, failure);
    // Output that was pasted cannot be asked about other inputs, so it is not shrunk.
    const pasted = number ? words.failingNumber(number) : words.failing;
    const title = !content.guide ? words.shortest(number ?? 0) : tab === "other" ? pasted : words.smallest;
    return {
      tone: "bad",
      headline,
      summary,
      details: html`<h3>${title}</h3>${testView(controller, content, failure, { drawing: drawings.failure })}
        ${fault?.kind === "slow" ? html`<div class="toolbar">${fasterMethod}</div>` : nothing}`,
    };
  }
  const isSlow = content.guide && (slowestMs ?? 0) > CONTEST_LIMIT_MS;
  return {
    tone: "good",
    headline,
    summary: `${words.passedAll(total)} ${slowestMs === undefined ? "" : words.slowest(words.milliseconds(slowestMs))}`,
    details: html`${isSlow ? html`<p>${words.overContestLimit}</p>` : nothing}
      <slot name="accepted">${
        content.guide &&
        html`<div class="toolbar">
          ${isSlow ? fasterMethod : nothing} ${roomLink(controller, words.compare, "lesson", { section: "code" })}
          ${nextProblemView(controller)}
        </div>`
      }</slot>`,
  };
}

function failed(controller: JudgeController, error: Error & { code?: unknown }): Shown {
  const { words, language } = controller;
  const obstacle = Object.entries(words.obstacles).find(([code]) => code === error.code)?.[1];
  const text =
    obstacle?.(DIALECTS[language].name) ??
    (error.code ? words.error(error as UpsolveError, {}) : words.broke(error.message));
  if (error.code === "too-few-answers" || error.code === "too-many-answers")
    return { tone: "bad", headline: words.miscounted[error.code], summary: text };
  return {
    summary: html`<span class="bad">${text}</span>`,
    details: obstacle && alternativesView(controller, error.code !== "worker-refused"),
  };
}

export function finished(
  controller: JudgeController,
  content: JudgeContent,
  request: Submission,
  result: Result,
): Shown {
  const { words } = controller;
  if (result.kind === "ran" && request.kind === "run") return ran(controller, content, request, result.trials);
  if (result.kind === "judged") return judged(controller, content, result.report);
  if (result.kind === "error") return failed(controller, result.error);
  if (result.kind !== "refused") return idle(controller);
  const { verdict, failure } = result.report;
  if (verdict === "not-judged") return notJudged(controller, content, failure.fault, words.noneRun);
  return {
    tone: "bad",
    headline: words.verdicts[verdict],
    summary: "",
    details: faultView(controller, content, failure.fault),
  };
}

export function resultView(controller: JudgeController, content: JudgeContent): TemplateResult {
  const { words, isStale, watching } = controller;
  const { shown, current, isBusy, form } = controller.attempts;
  const result = shown?.result;
  const { tone, headline, summary, details } = result
    ? finished(controller, content, shown.request, result)
    : idle(controller);
  const { isOpen } = watching;
  const brief = isOpen ? briefTest(controller) : undefined;
  const body = brief
    ? briefTestView(controller, content, brief.seen, brief.hasPassed)
    : isOpen && result?.kind === "ran"
      ? nothing
      : details;
  return html`<div class="result" part="verdict" ?data-brief=${isOpen} ?hidden=${isOpen && !result && !isBusy} data-tone=${tone ?? nothing} ?data-stale=${isStale || isBusy}>
    <div class="headline" role="status">
      ${isBusy ? html`<span class="unseen">${words.judging}</span>` : nothing}
      ${headline && html`<b><span aria-hidden="true">${tone && MARKS[tone]}</span> ${headline}</b>`} <p>${summary}</p>
      ${current?.result?.kind === "cancelled" ? html`<p><b>${words.cancelled}</b></p>` : nothing}
    </div>
    ${keyed(result, body)} ${form && content.guide && !isOpen ? html`<p class="small">${words.judgedAs[form]}</p>` : nothing}
    ${current && isBusy ? busyView(controller, current) : headline && isStale && !watching.isStale ? html`<p class="small stale">${words.stale}</p>` : nothing}
  </div>`;
}
