// What there is to say about a game.

import { html, type TemplateResult } from "lit-html";
import type { MatchState } from "../../../core/generated/all.js";
import { button } from "../../../player/views/parts.js";
import type { PlayWords, Words } from "../en.js";
import type { SquaresGame } from "./game.js";
import { newsOf } from "./news.js";

/** The values that the walk-through taught, and what the marks mean. */
export function coachingView({ position, justBlundered }: MatchState, words: PlayWords): TemplateResult {
  const { strips, xor } = position.now;
  return html`<div class="coaching" data-part="details">
    <p><b>${words.values}: ${strips.join(" ⊕ ")}${strips.length > 1 ? ` = ${xor}` : ""}</b>
      ${justBlundered ? html`<b class="bad">${words.slipped}</b>` : ""}</p>
    <p class="small">${words.legend}</p>
  </div>`;
}

export function commentaryView(
  { controller, refusal }: SquaresGame,
  match: MatchState,
  { play: words, moves }: Words,
): TemplateResult | string {
  const { toMove, lastMover, losingMove } = match;
  if (refusal) return html`<b class="bad">${controller.describe(refusal)}</b>`;
  const [event, outlook] = newsOf(match, words, moves.move);
  if (toMove || !lastMover) return `${event} ${outlook}`;
  const ending = html`<b class=${lastMover === "you" ? "good" : ""}>${event}</b> ${outlook}`;
  if (losingMove === null) return ending;
  return html`${ending}<br />${button(words.goBack(losingMove + 1), () => controller.game.setMoves(controller.game.moves.slice(0, losingMove)), true)}`;
}
