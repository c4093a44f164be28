// A replay beside the editor, which is its code pane.

import { html, nothing, type TemplateResult } from "lit-html";
import { adoptStyles } from "../../player/element/styles.js";
import walk from "../../player/styles/walkthrough.css?inline";
import type { ReplayPlayer } from "../../replay/player.js";
import { choicesView, controlsView, sentenceView, stageView } from "../../replay/views/player.js";
import parts from "../../replay/views/replay.css?inline";
import { BLAME_WORDS, type Blame, blameView } from "./blame-view.js";
import { type Report, room } from "./room.js";
import own from "./watch.css?inline";

/** What the button for the first wrong state takes of its row. */
const BUTTON_WIDTH = 190;

interface Options {
  setRoom: Report;
  /** Only where states can be checked. */
  showWrong: (() => void) | undefined;
  /** Only where the code is known to end, and the recorder ran out of time. */
  retry: (() => void) | undefined;
  /** Only where the run's answer is wrong. It may be empty. */
  expected: string | undefined;
  isStale: boolean;
  blame: Blame | undefined;
}

/** On the last step, the judge knows more than the recording does. */
function saidView(player: ReplayPlayer, { retry, expected }: Options): unknown {
  const words = BLAME_WORDS[player.stage.language];
  const isLast = player.step === player.timeline?.last;
  if (isLast && retry) return html`<p class="replay-sentence" part="narration" role="status">${words.ourLimit}</p>`;
  const isWrong = isLast && expected !== undefined;
  return html`${sentenceView(player)}
    <p class="replay-sentence bad" aria-live="polite">${isWrong ? `✗ ${words.wrongAnswer(expected)}` : nothing}</p>`;
}

export function replayView(player: ReplayPlayer, root: ShadowRoot, options: Options): TemplateResult | typeof nothing {
  if (!player.scene) return nothing;
  adoptStyles(root, walk + parts + own);
  const { setRoom, showWrong, retry, isStale, blame } = options;
  const { width, language } = player.stage;
  const [words, action] = [BLAME_WORDS[language], retry ?? showWrong];
  return html`<div class="replay" ?data-past=${isStale}>
    <div class="views">
      ${choicesView(player, action ? width - BUTTON_WIDTH : width)}
      ${action && html`<button type="button" tabindex="0" class="push ${blame || isStale ? "" : "primary"}" data-heir=".watching" @click=${action}>${retry ? words.retry : words.show}</button>`}
    </div>
    <div class="room" ${room(setRoom)}>${stageView(player)}</div>
    ${controlsView(player)}
    <div class="said" tabindex="0">${saidView(player, options)}</div>
    ${showWrong && blameView(blame, isStale)}
  </div>`;
}
