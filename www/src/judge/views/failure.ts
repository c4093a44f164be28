// One test in full: its input, both answers, what went wrong, and where to go from there.

import { html, nothing, type TemplateResult } from "lit-html";
import type { JudgeContent, JudgeController } from "../controller.js";
import type { Drawing } from "../drawing.js";
import { DIALECTS } from "../languages.js";
import { literalOf } from "../literals.js";
import type { Fault } from "../program.js";
import { callOf, type Failure, fieldsOfTest } from "../session.js";
import { focusNext, goToLine } from "./focus.js";
import { argumentsOf, drawingView, outputView, roomLink } from "./parts.js";

export function faultView(controller: JudgeController, { signature }: JudgeContent, fault: Fault): TemplateResult {
  const { words } = controller;
  const { kind, line, message } = fault;
  const jump = (line: number): TemplateResult =>
    html`<button type="button" tabindex="0" class="link" @click=${(event: Event) => goToLine(event, controller, line)}>${words.goToLine(line)}</button>`;
  const text = kind === "exit" && controller.form === "program" ? words.badStatus : words.faults[kind](signature);
  return html`<p>${text} ${line ? jump(line) : nothing}</p>
    ${message ? outputView(words.message, message) : nothing}`;
}

function mistakeView(
  controller: JudgeController,
  { article, signature }: JudgeContent,
  { why, pitfall, got }: Failure,
): unknown {
  const { words, language } = controller;
  const known = pitfall && article.pitfall?.(pitfall);
  if (known)
    return html`<div class="pitfall"><p class="small">${words.pitfall}</p><b>${known.title}</b><p>${known.why}</p></div>`;
  if (why === "nan") return html`<p>${words.nan}</p>`;
  if (why === "few-digits") return html`<p>${words.fewDigits} ${words.printDigits}</p>`;
  if (why !== "wrong-type") return nothing;
  if (controller.form === "program") {
    return html`<p>${literalOf(got) === '""' ? words.printedNothing : words.printedMore}</p>`;
  }
  return html`<p>${controller.tab === "other" ? words.notAnAnswer : words.wrongType(DIALECTS[language].types[signature.returns])}</p>`;
}

function nextStepsView(controller: JudgeController, { exercise }: JudgeContent, failure: Failure): TemplateResult {
  const { words, problem, tab } = controller;
  const fields = fieldsOfTest(problem.id, failure);
  const useAsInput = (event: Event): void => {
    controller.adoptInput(failure);
    focusNext(event, ".actions button");
  };
  return html`<div class="toolbar">
    ${tab === "other" ? nothing : html`<button type="button" tabindex="0" @click=${useAsInput}>${words.tryInput}</button>`}
    ${roomLink(controller, words.walkThrough, "", exercise.chapter ? { ...fields, step: exercise.chapter } : fields)}
  </div>`;
}

/** A test that has passed takes the same form, with nothing to explain. */
export function testView(
  controller: JudgeController,
  content: JudgeContent,
  failure: Failure,
  { hasPassed = false, drawing }: { hasPassed?: boolean; drawing?: Drawing | undefined },
): TemplateResult {
  const { words } = controller;
  const { expected, got, fault, printed } = failure;
  // A program reads and prints plain text, which the reader may want to copy.
  const isProgram = controller.form === "program";
  const shown = (answer: unknown): string => (isProgram ? literalOf(answer).replace(/^"|"$/g, "") : literalOf(answer));
  const input = isProgram
    ? callOf(controller.problem.id, failure).stdin.trimEnd()
    : argumentsOf(controller, content, failure);
  const isNothing = got === undefined || (got === null && controller.tab === "python") || shown(got) === "";
  return html`<div class="test">
    <div class="call">
      <pre>${input}</pre>
      <dl class="answers">
        <dt>${words.expected}</dt><dd><code>${shown(expected)}</code></dd>
        <dt>${words.got}</dt><dd class=${hasPassed ? "good" : "bad"}>${isNothing ? words.nothing : html`<code>${shown(got)}</code>`}</dd>
      </dl>
    </div>
    ${fault && faultView(controller, content, fault)}
    ${mistakeView(controller, content, failure)}
    ${drawingView(drawing)}
    ${printed ? html`<p class="small">${words.printed}</p>${outputView(words.printed, printed)}` : nothing}
    ${hasPassed ? nothing : nextStepsView(controller, content, failure)}
  </div>`;
}
