import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../../player/views/parts.js";
import { planOf } from "../picture/plan.js";
import { listingView } from "../views/listing.js";
import { choicesView, controlsView, PLAYER_WORDS, sentenceView, stageView } from "../views/player.js";
import { REPLAY_WORDS } from "../words/index.js";
import { describeRefusal } from "../words/refusals.js";
import type { ReplayController } from "./controller.js";

/** Until there is a picture, whatever the author put inside the element stands for it. */
function waitingView({ error, language, effects }: ReplayController): TemplateResult {
  const retry =
    error?.code === "recording-missing" && button(PLAYER_WORDS[language].retry, () => effects.retryDownloads());
  return html`<div class="waiting">
    <slot></slot><slot name="caption" part="still-caption"></slot>
    ${error ? html`<p role="alert">${describeRefusal(error, language)}</p>${retry || nothing}` : nothing}
  </div>`;
}

export function replayView(controller: ReplayController): TemplateResult {
  const { player, language, layout, widths, invalidSettings, surroundings } = controller;
  if (!player.scene || !surroundings.hasStarted) return waitingView(controller);
  const hasControls = controller.shows("controls");
  // A caption replaces our sentences, but none that the author wrote for a step.
  const slot = player.replay && planOf(player.replay).sentences.get(player.step) ? undefined : "caption";
  const invalid = invalidSettings.length > 0 && PLAYER_WORDS[language].invalidSettings(invalidSettings.join(", "));
  return html`<div class="replay ${layout}" role="figure" aria-label=${REPLAY_WORDS[language].replay}>
    <div class="shown">${hasControls && controller.shows("modes") ? choicesView(player) : nothing}${stageView(player)}</div>
    ${hasControls ? controlsView(player, widths.whole) : nothing}
    ${controller.shows("narration") ? sentenceView(player, slot) : nothing}
    ${controller.shows("code") ? listingView(player, widths.code) : nothing}
    ${invalid ? html`<p role="alert">${invalid}</p>` : nothing}
  </div>`;
}
