// Play: the problem as a game.

import { html, type TemplateResult } from "lit-html";
import type { Controller, Mode } from "../controller/controller.js";
import { newSeed } from "../controller/settings.js";
import css from "../styles/layout.css?inline";
import { playgroundView } from "../views/playground.js";
import { panelView, placeholderView } from "../views/stage.js";

function update(controller: Controller): void {
  controller.openPanel("play");
}

function view(controller: Controller): TemplateResult {
  const game = (controller.isUsable && panelView(controller, "play")) || placeholderView(controller);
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
  suits: ({ content }) => content?.panels?.play !== undefined,
  isGame: true,
  // A link with no seed keeps its deal. A reader who comes to the game by its tab gets a new one.
  enter: ({ definition, attributes: { seed, moves } }) => ({
    position: null,
    ...(definition.isShuffled && seed === undefined && !moves && { seed: newSeed() }),
  }),
  css,
  update,
  view,
};
