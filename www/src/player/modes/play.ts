// Play: the game's figure, with a toolbar.

import { html, type TemplateResult } from "lit-html";
import type { ContentWithPanels, Controller, Mode } from "../controller/controller.js";
import { newSeed } from "../controller/settings.js";
import css from "../styles/layout.css?inline";
import playCss from "../styles/play.css?inline";
import { controlView, undoView } from "../views/handles.js";
import { markedView, withHint } from "../views/marked.js";
import { noGameView, panelCss } from "../views/panel.js";
import { playgroundView } from "../views/playground.js";
import { panelView, placeholderView, sceneView } from "../views/stage.js";

/** From this width on, the toolbar stands beside the picture and takes `ASIDE` of it, as play.css has it. */
const [BESIDE, ASIDE] = [640, 304];
const WIDEST = 800;

function isBeside({ width, content }: Controller): boolean {
  return width >= BESIDE && !content?.game?.isWide;
}

function update(controller: Controller, { game }: ContentWithPanels): void {
  const { input, walkthrough, width } = controller;
  controller.openPanel("play");
  if (!game || !controller.isUsable) return;
  walkthrough.show(game, [game], input.start);
  controller.drawScene(Math.min(WIDEST, width - (isBeside(controller) ? ASIDE : 0)));
}

function gameView(controller: Controller): unknown {
  const { walkthrough, definition, refusal } = controller;
  const { scene, obstacle } = walkthrough;
  if (!scene) return obstacle && noGameView(controller, obstacle);
  return html`<div class="play ${isBeside(controller) ? "beside" : ""}">
    <div class="stage" part="stage" aria-busy=${walkthrough.isBusy}>${sceneView(controller, scene)}</div>
    <div class="stack">
      <div class="toolbar" data-part="controls">
        ${scene.controls?.map((control) => controlView(controller, control))}
        <span class="toolbar push">${undoView(controller)}</span>
      </div>
      <p class="say" role="status" data-part="narration">${refusal ? html`<b class="bad">${refusal}</b>` : markedView(withHint(scene.why, scene), definition.tones)}</p>
      ${panelView(controller, "play")}
    </div>
  </div>`;
}

function view(controller: Controller): TemplateResult {
  const game = (controller.isUsable && gameView(controller)) || placeholderView(controller);
  // A game marks its own parts with `data-part`, and the style sheet hides those that `hide` names.
  const hidden = [...controller.settings.hidden].join(" ");
  return playgroundView(
    controller,
    html`<div class="game" part="game" data-hide=${hidden}>${game}</div><slot name="caption"></slot>`,
  );
}

export const play: Mode = {
  name: "play",
  label: (words) => words.play,
  suits: ({ content }) => content?.game !== undefined,
  isGame: true,
  // A link with no seed keeps its deal. A reader who comes to the game by its tab gets a new one.
  enter: ({ definition, attributes: { seed, moves } }) => ({
    position: null,
    ...(definition.isShuffled && seed === undefined && !moves && { seed: newSeed() }),
  }),
  css: css + panelCss + playCss,
  update,
  view,
};
