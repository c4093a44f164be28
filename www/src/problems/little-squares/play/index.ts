// The rest of the game's toolbar: who plays, and the help that the reader asks for.

import { html, nothing, type TemplateResult } from "lit-html";
import type { MatchState } from "../../../core/generated/all.js";
import type { PanelKind } from "../../../player/controller/controller.js";
import { markedView } from "../../../player/views/marked.js";
import { flagView } from "../../../player/views/panel.js";
import { button, menu } from "../../../player/views/parts.js";
import type { PlayWords, Words } from "../en.js";
import { xorOf } from "../figures/narration.js";
import { SquaresGame } from "./game.js";

/** The values that the walk-through taught, and what the marks mean. */
function coachingView({ controller }: SquaresGame, { position }: MatchState, words: PlayWords): TemplateResult {
  const { strips, xor } = position.now;
  return html`<div class="coaching" data-part="details">
    <p>${words.values}: ${markedView(xorOf(strips, xor), controller.definition.tones)}</p>
    <p class="small">${words.legend}</p>
  </div>`;
}

function view(game: SquaresGame, words: PlayWords): TemplateResult | undefined {
  const { controller, match } = game;
  if (!match) return undefined;
  const { losingMove, players } = match;
  const { moves, redo } = controller.attributes;
  const opponents = (["perfect", "fallible", "friend"] as const).map((name) => [name, words.opponents[name]] as const);
  const starters = (["you", "opponent"] as const).map((name) => [name, words.starters[name]] as const);
  const starter = players.computerStarts ? "opponent" : "you";
  return html`<div class="toolbar" data-part="controls">
      ${button(words.again, Boolean(moves || redo) && (() => game.newGame()))}
      ${losingMove === null ? nothing : button(words.goBack(losingMove + 1), () => game.goBack(losingMove), true)}
    </div>
    <div class="toolbar" data-part="controls">
      ${menu(words.opponent, opponents, players.opponent, (opponent) => game.setOpponent(opponent))}
      ${players.opponent === "friend" ? nothing : menu(words.starter, starters, starter, (starter) => game.setStarter(starter))}
      ${flagView(controller, "marks", words.marks)}
    </div>
    ${controller.isOn("marks") ? coachingView(game, match, words) : nothing}`;
}

export function play(words: Words): PanelKind<"little-squares", SquaresGame> {
  return { create: (controller) => new SquaresGame(controller), view: (state) => view(state, words.play) };
}
