// The rest of Play's toolbar: the counts, a new game, watching, and the scores.

import { html, type TemplateResult } from "lit-html";
import type { Distribution } from "../../../core/generated/all.js";
import { picture } from "../../../draw/picture.js";
import { Sketch } from "../../../draw/sketch.js";
import { real } from "../../../language/numbers.js";
import type { PanelKind } from "../../../player/controller/controller.js";
import { stats } from "../../../player/views/panel.js";
import { button } from "../../../player/views/parts.js";
import type { PlayWords, Words } from "../en.js";
import { describeChances, drawHistogram } from "../figures/histogram.js";
import { pairsLeft } from "./commentary.js";
import { MemoryGame } from "./game.js";
import css from "./play.css?inline";

function scoresView(distribution: Distribution, turns: number, words: PlayWords): TemplateResult {
  const sketch = new Sketch(280, 180);
  drawHistogram(sketch, distribution, words.axes, { score: [turns, words.you] });
  return html`<figure class="scores" data-part="details">${picture(sketch, describeChances(distribution))}</figure>`;
}

function view(game: MemoryGame, { play: words }: Words): TemplateResult | undefined {
  const { controller, distribution } = game;
  const position = game.position?.value;
  if (!position) return undefined;
  return html`<div class="counts" data-part="answer">${stats([
    [words.turns, position.turns],
    [words.pairsLeft, pairsLeft(position)],
    controller.isOn("coach") && [words.expected, real(position.turnsLeft, 4)],
  ])}</div>
    <div class="toolbar" data-part="controls">
      ${button(words.again, () => game.newGame(), game.isOver)}
      ${button(game.isWatching ? words.takeOver : words.watch, () => game.toggleWatching())}
    </div>
    ${distribution && scoresView(distribution, position.turns, words)}`;
}

export function play(words: Words): PanelKind<"perfect-memory", MemoryGame> {
  return {
    css,
    create: (controller) => new MemoryGame(controller),
    view: (state) => view(state, words),
  };
}
