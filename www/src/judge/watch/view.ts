// A replay beside the editor, which is its code pane.

import { html, nothing, type TemplateResult } from "lit-html";
import { adoptStyles } from "../../player/element/styles.js";
import walk from "../../player/styles/walkthrough.css?inline";
import type { ReplayPlayer } from "../../replay/player.js";
import { choicesView, controlsView, handleReplayKey, sentenceView, stageView } from "../../replay/views/player.js";
import parts from "../../replay/views/replay.css?inline";
import { type Report, room } from "./room.js";
import own from "./watch.css?inline";

export function replayView(player: ReplayPlayer, root: ShadowRoot, setRoom: Report): TemplateResult | typeof nothing {
  if (!player.scene) return nothing;
  adoptStyles(root, walk + parts + own);
  return html`<div class="replay" @keydown=${(event: KeyboardEvent) => handleReplayKey(event, player)}>
    ${choicesView(player)}
    <div class="room" ${room(setRoom)}>${stageView(player)}</div>
    ${controlsView(player)} ${sentenceView(player)}
  </div>`;
}
