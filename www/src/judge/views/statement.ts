// The problem, with nothing that gives its method away. The author's own words take the place of our story.

import { html, nothing, type TemplateResult } from "lit-html";
import { originalStatement } from "../../player/source.js";
import { icon } from "../../player/views/parts.js";
import type { Guide, JudgeContent } from "../content.js";
import type { JudgeController } from "../controller/controller.js";
import { DIALECTS } from "../languages.js";
import { literalOf } from "../literals.js";
import type { Case, Examiner } from "../tasks/task.js";
import { skipToEditor } from "./focus.js";
import { argumentsOf, drawingView, watchButton } from "./parts.js";
import { prose } from "./prose.js";
import { streamsView } from "./text-test.js";

const CHEVRON = "M6 8l4 4l4-4";

function sampleStreamsView({ words }: JudgeController, examiner: Examiner, sample: Case | undefined): unknown {
  if (!sample) return nothing;
  return streamsView(words, [
    [words.sampleInput, examiner.callOf(sample).stdin],
    [words.sampleOutput, sample.expected?.toString()],
  ]);
}

function taskView(controller: JudgeController, examiner: Examiner, { exercise, signature }: Guide): TemplateResult {
  const { words, language } = controller;
  const sample = examiner.samples[exercise.drawnSample ?? 0];
  return html`<h3>${words.toWrite}</h3>
    <p>${language === "javascript" ? words.asFunction : prose(words.inClass(`\`${signature.className}\``))}</p>
    <pre>${DIALECTS[language].declare(signature)}</pre>
    <p>${prose(exercise.task)} ${signature.returns === "double" ? words.tolerance : ""}</p>
    <details class="aside">
      <summary>${words.preferStdin}</summary>
      <p>${words.stdin} ${prose(exercise.stdin)}</p>
      ${sampleStreamsView(controller, examiner, sample)}
    </details>`;
}

function sampleView(controller: JudgeController, guide: Guide, sample: Case, index: number): TemplateResult {
  const { words, drawings } = controller;
  const { notes = [], drawnSample = 0 } = guide.exercise;
  const note = notes[index];
  return html`<li>
    <div class="toolbar"><h4>${words.sample(index + 1)}</h4>${watchButton(controller, sample, "link push")}</div>
    <div class="call">
      <pre>${argumentsOf(controller, guide, sample)}</pre>
      <p><span class="small">${words.returns}</span> <code>${literalOf(sample.expected)}</code></p>
    </div>
    ${index === drawnSample ? drawingView(drawings.sample) : nothing}
    ${note && html`<p>${prose(note)}</p>`}
  </li>`;
}

function guideView(controller: JudgeController, examiner: Examiner, guide: Guide): TemplateResult {
  const { words } = controller;
  const { article, exercise } = guide;
  const { source } = guide.problem;
  return html`<slot name="statement">${article.statement.map((text) => html`<p>${text}</p>`)}</slot>
    ${taskView(controller, examiner, guide)}
    <h3>${words.constraints}</h3>
    <ul>${[...exercise.constraints, words.limits].map((text) => html`<li>${prose(text)}</li>`)}</ul>
    <div class="examples">
      <h3>${words.samples}</h3>
      <ol class="samples">${examiner.samples.map((sample, index) => sampleView(controller, guide, sample, index))}</ol>
    </div>
    ${source && html`<p class="small"><a href=${originalStatement(source.number)} target="_blank" rel="noreferrer">${words.source(source.round)}</a></p>`}`;
}

function authorView(controller: JudgeController, examiner: Examiner): TemplateResult {
  const { words } = controller;
  const { samples, tolerance } = examiner;
  return html`<slot name="statement"><p>${words.readAndPrint}</p></slot>
    <div class="examples">${sampleStreamsView(controller, examiner, samples[0])}</div>
    ${tolerance ? html`<p class="small">${words.toleranceOf(String(tolerance))}</p>` : nothing}`;
}

export function statementView(controller: JudgeController, { examiner, guide }: JudgeContent): TemplateResult {
  const { words } = controller;
  const { isFolded, isAccepted } = controller.progress;
  return html`<div class="statement" part="statement">
    <div class="heading">
      <h2><button type="button" tabindex="0" class="fold" aria-expanded=${!isFolded} aria-controls="story"
        @click=${() => controller.foldStatement(!isFolded)}>${icon(CHEVRON)}${(!guide && examiner.name) || words.problem}</button></h2>
      ${isAccepted ? html`<p class="solved">✓ ${words.solved}</p>` : nothing}
      ${guide && !isFolded ? html`<button type="button" tabindex="0" class="link skip" @click=${skipToEditor}>${words.skip} ↓</button>` : nothing}
    </div>
    <div id="story" ?hidden=${isFolded}>${guide ? guideView(controller, examiner, guide) : authorView(controller, examiner)}</div>
  </div>`;
}
