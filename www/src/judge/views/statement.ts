// The problem, with nothing that gives its method away.

import { html, nothing, type TemplateResult } from "lit-html";
import { originalStatement } from "../../player/source.js";
import type { JudgeContent, JudgeController } from "../controller.js";
import { DIALECTS } from "../languages.js";
import { literalOf } from "../literals.js";
import { callOf, type Test } from "../session.js";
import { skipToEditor } from "./focus.js";
import { argumentsOf, drawingView, prose } from "./parts.js";

/** A program's input beside its output. */
function streamsView({ words }: JudgeController, input: string, output: string): TemplateResult {
  return html`<dl class="streams">
    <div><dt>${words.input}</dt><dd><pre>${input.trimEnd()}</pre></dd></div>
    <div><dt>${words.output}</dt><dd><pre>${output}</pre></dd></div>
  </dl>`;
}

function taskView(controller: JudgeController, { exercise, signature, samples }: JudgeContent): TemplateResult {
  const { words, language, problem } = controller;
  const sample = samples[exercise.drawnSample ?? 0];
  return html`<h3>${words.toWrite}</h3>
    <p>${language === "javascript" ? words.asFunction : prose(words.inClass(`\`${signature.className}\``))}</p>
    <pre>${DIALECTS[language].declare(signature)}</pre>
    <p>${prose(exercise.task)} ${signature.returns === "double" ? words.tolerance : ""}</p>
    <details class="aside">
      <summary>${words.preferStdin}</summary>
      <p>${words.stdin} ${prose(exercise.stdin)}</p>
      ${sample && streamsView(controller, callOf(problem.id, sample).stdin, String(sample.expected))}
    </details>`;
}

function sampleView(controller: JudgeController, content: JudgeContent, sample: Test, index: number): TemplateResult {
  const { words, drawings } = controller;
  const { notes = [], drawnSample = 0 } = content.exercise;
  const note = notes[index];
  return html`<li>
    <h4>${words.sample(index + 1)}</h4>
    <div class="call">
      <pre>${argumentsOf(controller, content, sample)}</pre>
      <p><span class="small">${words.returns}</span> <code>${literalOf(sample.expected)}</code></p>
    </div>
    ${index === drawnSample ? drawingView(drawings.sample) : nothing}
    ${note && html`<p>${prose(note)}</p>`}
  </li>`;
}

export function statementView(controller: JudgeController, content: JudgeContent): TemplateResult {
  const { words } = controller;
  const { article, exercise, samples } = content;
  return html`<div class="statement" part="statement">
    <div class="heading">
      <h2>${words.problem}</h2>
      <button type="button" tabindex="0" class="link skip" @click=${skipToEditor}>${words.skip} ↓</button>
    </div>
    ${article.statement.map((text) => html`<p>${text}</p>`)}
    ${taskView(controller, content)}
    <h3>${words.constraints}</h3>
    <ul>${[...exercise.constraints, words.limits].map((text) => html`<li>${prose(text)}</li>`)}</ul>
    <h3>${words.samples}</h3>
    <ol class="samples">${samples.map((sample, index) => sampleView(controller, content, sample, index))}</ol>
    ${controller.problem.source && html`<p class="small"><a href=${originalStatement(controller.problem.source.number)} target="_blank" rel="noreferrer">${words.source(controller.problem.source.round)}</a></p>`}
  </div>`;
}
