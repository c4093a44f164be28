// Pieces that several parts of the page use.

import { html, nothing, type TemplateResult } from "lit-html";
import { home } from "../../app/home.js";
import { hashOf } from "../../app/link.js";
import type { Fields } from "../../core/types.js";
import { picture } from "../../draw/picture.js";
import type { Problem } from "../../player/problem.js";
import type { Guide } from "../content.js";
import type { JudgeController } from "../controller/controller.js";
import type { Drawing } from "../drawing.js";
import { argumentsText } from "../literals.js";
import { callOf } from "../session.js";
import { type Case, isSameInput } from "../tasks/task.js";
import { showReplay } from "./focus.js";

export function drawingView(drawing: Drawing | undefined): unknown {
  if (!drawing) return nothing;
  const { sketch, description } = drawing;
  return html`<div class="drawing" .style=${`max-width:${sketch.width / 16}em`}>${picture(sketch, description)}</div>`;
}

export function argumentsOf(
  { tab }: JudgeController,
  { problem, signature }: Guide,
  test: Pick<Case, "input">,
  isBrief = false,
): string {
  return argumentsText(signature, callOf(problem.id, test).args, tab, problem.kind === "grid" && !isBrief);
}

/** Text that may be long, in a box that the keyboard can scroll. */
export function outputView(label: string, text: string): TemplateResult {
  return html`<pre class="output" tabindex="0" role="group" aria-label=${label}>${text}</pre>`;
}

/** A link to a problem's page. From a post or a frame it opens beside, and with no site there is none. */
export function roomLink(
  controller: JudgeController,
  label: string,
  room: "" | "lesson" | "solve",
  fields: Fields = {},
  problem: Problem | undefined = controller.task.problem,
): unknown {
  if (!problem) return nothing;
  const { id } = problem;
  if (room === "lesson" && !LESSON_IDS.includes(id)) return nothing;
  const hash = hashOf(id, { ...fields, lang: controller.surroundings.language }, room);
  if (home.isThisPage) return html`<a class="button" href=${hash}>${label}</a>`;
  return home.address
    ? html`<a class="button" href="${home.address}index.html${hash}" target="_blank" rel="noopener">${label}</a>`
    : nothing;
}

/** Whether the replay's heading has this input, and so a way to watch it again. */
export function isWatched({ watching }: JudgeController, test: Case): boolean {
  return isSameInput(watching.test, test);
}

/** Records the editor's code on `test`, or else on the input that matters most. */
export function watchButton(
  controller: JudgeController,
  test?: Case,
  look = "",
  label = controller.words.watch,
): unknown {
  if (controller.tab === "other") return nothing;
  const watch = (event: Event): void => {
    controller.watch(test);
    showReplay(event);
  };
  return html`<button type="button" tabindex="0" class=${look} @click=${watch}>${label}</button>`;
}

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser may not have read it yet.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}
