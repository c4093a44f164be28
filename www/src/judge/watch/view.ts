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

/** `showWrong` is there only where states can be checked. */
export function replayView(
  player: ReplayPlayer,
  root: ShadowRoot,
  { setRoom, showWrong, blame }: { setRoom: Report; showWrong: (() => void) | undefined; blame: Blame | undefined },
): TemplateResult | typeof nothing {
  if (!player.scene) return nothing;
  adoptStyles(root, walk + parts + own);
  const { width, language } = player.stage;
  return html`<div class="replay">
    <div class="views">
      ${choicesView(player, showWrong ? width - BUTTON_WIDTH : width)}
      ${showWrong && html`<button type="button" tabindex="0" class="push ${blame ? "" : "primary"}" @click=${showWrong}>${BLAME_WORDS[language].show}</button>`}
    </div>
    <div class="room" ${room(setRoom)}>${stageView(player)}</div>
    ${controlsView(player)}
    <div class="said" tabindex="0">${sentenceView(player)}</div>
    ${showWrong && blameView(blame)}
  </div>`;
}
