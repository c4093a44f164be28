// The parts of a replay, each for its page to place. They need replay.css, and the styles that every widget has.

import { html, nothing, type TemplateResult } from "lit-html";
import { picture } from "../../draw/picture.js";
import { Sketch } from "../../draw/sketch.js";
import { SPEEDS } from "../../player/controller/settings.js";
import { isTyping, stepByKey } from "../../player/element/keys.js";
import { markedView } from "../../player/views/marked.js";
import { menu } from "../../player/views/parts.js";
import { trackView, transportView } from "../../player/views/stepper.js";
import { targetsView } from "../../player/views/targets.js";
import en from "../../player/words/en.js";
import ko from "../../player/words/ko.js";
import { TONES } from "../picture/pane.js";
import { pictureLabel } from "../picture/picture.js";
import type { ReplayPlayer } from "../player.js";
import { REPLAY_WORDS } from "../words/index.js";

export const PLAYER_WORDS = { en, ko };

/** The ways to look at the run: buttons where they fit, and otherwise a menu. */
export function choicesView(player: ReplayPlayer, width = player.stage.width): unknown {
  const { choices, stage } = player;
  if (choices.length < 2) return nothing;
  const words = REPLAY_WORDS[stage.language];
  const options = choices.map(
    (name) => [name, name === undefined ? words.overview : pictureLabel(name, words)] as const,
  );
  const chosen = player.chosen ?? choices[0];
  const choose = (name: string | undefined): void => player.choose(name === choices[0] ? undefined : name);
  const fits = options.reduce((sum, [, label]) => sum + 9 * label.length + 30, 0) <= width;
  const buttonView = ([name, label]: (typeof options)[number]): TemplateResult =>
    html`<button type="button" tabindex="0" aria-pressed=${name === chosen} @click=${() => choose(name)}>${label}</button>`;
  return html`<div class="replay-choices" role="group" aria-label=${words.picture}>
    ${fits ? options.map(buttonView) : menu(words.picture, options, chosen, choose)}
  </div>`;
}

export function stageView(player: ReplayPlayer): unknown {
  if (!player.scene) return nothing;
  const { sketch, description } = player.scene;
  return html`<div class="stage" part="stage" tabindex="0" role="group" aria-label=${PLAYER_WORDS[player.stage.language].stage} aria-busy="false">
    <div class="scene" .style=${`max-width:${sketch.width / 16}em;--shape:${sketch.width / sketch.height}`}>
      ${picture(sketch, description)}${targetsView(player, sketch)}
    </div>
  </div>`;
}

/** `slot` names a slot whose content takes the sentence's place. */
export function sentenceView({ scene, timeline, step, playing, stage }: ReplayPlayer, slot?: string): unknown {
  if (!scene || !timeline) return nothing;
  const place = PLAYER_WORDS[stage.language].stepOf(step - timeline.first + 1, timeline.last - timeline.first + 1);
  const sentence = html`<p><span class="unseen">${place}. </span>${markedView(scene.why, TONES)}</p>`;
  return html`<div class="replay-sentence" part="narration" role="status" aria-live=${playing ? "off" : "polite"}>${
    slot ? html`<slot name=${slot}>${sentence}</slot>` : sentence
  }</div>`;
}

/** `width` is the room for the controls, where that is not the picture's. */
export function controlsView(player: ReplayPlayer, width = player.stage.width): TemplateResult {
  const stepper = { walkthrough: player, words: PLAYER_WORDS[player.stage.language] };
  const speeds = SPEEDS.map((speed) => [speed, `${speed}×`] as const);
  const isNarrow = Sketch.isNarrow(width);
  return html`<div class="controls replay-controls ${isNarrow ? "few" : ""}" part="controls">
    ${transportView(stepper, isNarrow ? ["previous", "play", "next", "highlight"] : ["first", "previous", "play", "next", "highlight", "last"])}
    ${trackView(stepper)}
    ${isNarrow ? nothing : menu(stepper.words.speed, speeds, player.speed, (speed) => player.setSpeed(speed))}
  </div>`;
}

/** For `keydown` on whatever holds the parts. It leaves alone the keys that an editor, a field or a button uses. */
export function handleReplayKey(event: KeyboardEvent, player: ReplayPlayer): void {
  const { target, key } = event;
  if (!(target instanceof HTMLElement) || event.defaultPrevented) return;
  const isTheirs = isTyping(target) || target.isContentEditable || target.closest("dialog, pre");
  if (isTheirs || (key === " " && target.matches("button, a, summary"))) return;
  stepByKey(event, { walkthrough: player }, target.matches(".scrubber"));
}
