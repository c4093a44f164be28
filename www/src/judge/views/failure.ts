// One test in full: its input, both answers, what went wrong, and where to go from there.

import { html, nothing, type TemplateResult } from "lit-html";
import { fitsField } from "../../player/controller/input.js";
import type { Guide, JudgeContent } from "../content.js";
import type { JudgeController } from "../controller/controller.js";
import type { Drawing } from "../drawing.js";
import { DIALECTS } from "../languages.js";
import { literalOf } from "../literals.js";
import type { Fault } from "../program.js";
import { callOf, type Failure, fieldsOfTest } from "../session.js";
import { isSameInput, isText, type Seen } from "../tasks/task.js";
import { focusNext, goToLine } from "./focus.js";
import { argumentsOf, drawingView, isWatched, outputView, roomLink, watchButton } from "./parts.js";
import { textTestView } from "./text-test.js";

/** Only code that is judged as a method has a fault whose words need these. */
const NO_METHOD = { className: "", method: "" };

export function faultView(
  controller: JudgeController,
  { examiner: { signature } }: JudgeContent,
  fault: Fault,
): TemplateResult {
  const { words } = controller;
  const { kind, line, message } = fault;
  const jump = (line: number): TemplateResult =>
    html`<button type="button" tabindex="0" class="link" @click=${(event: Event) => goToLine(event, controller, line)}>${words.goToLine(line)}</button>`;
  const text =
    kind === "exit" && (!signature || controller.attempts.form === "program")
      ? words.badStatus
      : kind === "deep-recursion" && !signature
        ? words.mayBeEndless
        : words.faults[kind](signature ?? NO_METHOD);
  return html`<p>${text} ${line ? jump(line) : nothing}</p>
    ${message ? outputView(words.message, message) : nothing}`;
}

function mistakeView(
  controller: JudgeController,
  { article, signature }: Guide,
  { why, pitfall, got }: Failure,
): unknown {
  const { words, language } = controller;
  const known = pitfall && article.pitfall?.(pitfall);
  if (known)
    return html`<div class="pitfall"><p class="small">${words.pitfall}</p><b>${known.title}</b><p>${known.why}</p></div>`;
  if (why === "nan") return html`<p>${words.nan}</p>`;
  if (why === "few-digits") return html`<p>${words.fewDigits} ${words.printDigits}</p>`;
  if (why !== "wrong-type") return nothing;
  if (controller.attempts.form === "program") {
    return html`<p>${literalOf(got) === '""' ? words.printedNothing : words.printedMore}</p>`;
  }
  return html`<p>${controller.tab === "other" ? words.notAnAnswer : words.wrongType(DIALECTS[language].types[signature.returns])}</p>`;
}

function nextStepsView(controller: JudgeController, { examiner, guide }: JudgeContent, seen: Seen): unknown {
  const { words, tab, own } = controller;
  const useAsInput = (event: Event): void => {
    controller.adoptInput(seen);
    focusNext(event, ".actions button");
  };
  const isOwn = isSameInput(own?.test.value, seen);
  const canUse = tab !== "other" && !isOwn && Object.values(examiner.fieldsOf(seen)).every(fitsField);
  const chapter = guide?.exercise.chapter;
  return html`<div class="toolbar">
    ${watchButton(controller, seen, "primary")}
    ${canUse ? html`<button type="button" tabindex="0" @click=${useAsInput}>${words.tryInput}</button>` : nothing}
    ${guide && roomLink(controller, words.walkThrough, "", { ...fieldsOfTest(guide.problem.id, seen), ...(chapter && { step: chapter }) })}
  </div>`;
}

function callView(controller: JudgeController, guide: Guide, failure: Failure, hasPassed: boolean): TemplateResult {
  const { words } = controller;
  const { expected, got } = failure;
  // A program reads and prints plain text, which the reader may want to copy.
  const isProgram = controller.attempts.form === "program";
  const shown = (answer: unknown): string => (isProgram ? literalOf(answer).replace(/^"|"$/g, "") : literalOf(answer));
  const input = isProgram
    ? callOf(guide.problem.id, failure).stdin.trimEnd()
    : argumentsOf(controller, guide, failure, controller.watching.isOpen);
  const isNothing = got === undefined || (got === null && controller.tab === "python") || shown(got) === "";
  return html`<div class="call">
    <pre>${input}</pre>
    <dl class="answers">
      <dt>${words.expected}</dt><dd><code>${shown(expected)}</code></dd>
      <dt>${words.got}</dt><dd class=${hasPassed ? "good" : "bad"}>${isNothing ? words.nothing : html`<code>${shown(got)}</code>`}</dd>
    </dl>
  </div>`;
}

/** The mistake, where it can be named, and what was printed. */
function notesView(controller: JudgeController, { guide }: JudgeContent, seen: Seen): TemplateResult {
  const { words } = controller;
  return html`${guide && !isText(seen) ? mistakeView(controller, guide, seen) : nothing}
    ${seen.printed ? html`<p class="small">${words.printed}</p>${outputView(words.printed, seen.printed)}` : nothing}`;
}

/** Beside a replay: the input with both answers, and what stopped the program. A run that is not the replay's has its notes too. */
export function briefTestView(
  controller: JudgeController,
  content: JudgeContent,
  seen: Seen,
  hasPassed: boolean,
): TemplateResult {
  const { guide } = content;
  const { watching, attempts, words } = controller;
  const isSameCode = (watching.job?.request ?? watching.shown)?.code === attempts.shown?.request.code;
  const isOpen = isWatched(controller, seen);
  return html`<div class="test">
    ${isOpen ? nothing : html`<div class="toolbar unwatched"><h3>${words.failingInput}</h3>${watchButton(controller, seen, "push")}</div>`}
    ${isText(seen) ? textTestView(controller, seen) : guide && callView(controller, guide, seen, hasPassed)}
    ${seen.fault && faultView(controller, content, seen.fault)}
    ${isOpen && isSameCode ? nothing : notesView(controller, content, seen)}
  </div>`;
}

/** A test that has passed takes the same form, with nothing to explain. */
export function testView(
  controller: JudgeController,
  content: JudgeContent,
  seen: Seen,
  { hasPassed = false, drawing }: { hasPassed?: boolean; drawing?: Drawing | undefined },
): TemplateResult {
  const { guide } = content;
  const { fault } = seen;
  return html`<div class="test">
    ${isText(seen) ? textTestView(controller, seen) : guide && callView(controller, guide, seen, hasPassed)}
    ${fault && faultView(controller, content, fault)}
    ${notesView(controller, content, seen)}
    ${hasPassed ? html`<div class="toolbar">${watchButton(controller, seen)}</div>` : nextStepsView(controller, content, seen)}
    ${drawingView(drawing)}
  </div>`;
}
