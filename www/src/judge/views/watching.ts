// The replay's place on the workbench: its heading, the recording's progress, and then the replay.

import { html, nothing, type TemplateResult } from "lit-html";
import { icon } from "../../player/views/parts.js";
import type { JudgeContent } from "../content.js";
import type { JudgeController } from "../controller/controller.js";
import { busyView, finished } from "./result.js";

const CROSS = "M5 5l10 10M15 5L5 15";

/** The recording that is being made, or why there is none. */
function jobView(controller: JudgeController, content: JudgeContent): unknown {
  const { job } = controller.watching;
  if (!job) return nothing;
  if (!job.result) return busyView(controller, job);
  const { headline, summary, details } = finished(controller, content, job.request, job.result);
  return html`<div class="result"><p role="status">${headline && html`<b class="bad">${headline}</b>`} ${summary}</p>${details}</div>`;
}

function staleView(controller: JudgeController): unknown {
  const { watching, words } = controller;
  if (!watching.isStale || watching.isBusy) return nothing;
  return html`<p class="small">${words.earlierCode}
    <button type="button" tabindex="0" class="link" data-heir=".watching" @click=${() => controller.watch(watching.shown?.test)}>${words.watchAgain}</button></p>`;
}

function replayView({ watching }: JudgeController, root: ShadowRoot): unknown {
  const { shown, kit, player } = watching;
  return shown && player && kit?.replayView(player, root, (width, height) => watching.setRoom(width, height));
}

/** `tools` go in the heading, before Close. */
export function watchingView(
  controller: JudgeController,
  content: JudgeContent,
  root: ShadowRoot,
  tools: unknown = nothing,
): TemplateResult | typeof nothing {
  const { watching, words } = controller;
  if (!watching.isOpen) return nothing;
  return html`<section class="watching" part="replay" tabindex="-1" aria-label=${words.replay}>
    <div class="toolbar">
      <h2>${words.replay}</h2>
      ${tools}
      <button type="button" tabindex="0" class="tool close" aria-label=${words.closeReplay} title=${words.closeReplay}
        data-heir=".actions button" @click=${() => watching.close()}>${icon(CROSS)}</button>
    </div>
    ${jobView(controller, content)} ${staleView(controller)} ${replayView(controller, root)}
  </section>`;
}
