// The game with real cards.

import { html, type TemplateResult } from "lit-html";
import type { Distribution } from "../../../core/generated/all.js";
import type { Position } from "../../../core/types.js";
import { picture } from "../../../draw/picture.js";
import { Sketch } from "../../../draw/sketch.js";
import { real } from "../../../language/numbers.js";
import type { PanelKind } from "../../../player/controller/controller.js";
import { flagView, noGameView, panelCss, stats } from "../../../player/views/panel.js";
import { button } from "../../../player/views/parts.js";
import type { PlayWords, Words } from "../en.js";
import { faceName } from "../figures/faces.js";
import { describeChances, drawHistogram } from "../figures/histogram.js";
import { faceView } from "./faces.js";
import { MemoryGame } from "./game.js";
import css from "./play.css?inline";

type Id = "perfect-memory";
/** A card is never narrower than a fingertip, so a long row wraps. */
const NARROWEST_CARD = 42;
/** From this width on the coach is beside the board, and takes `ASIDE` of it, as play.css has it. */
const [BESIDE, ASIDE] = [640, 304];

function cardsView(
  game: MemoryGame,
  { cards, raised, lastTurn }: Position<Id>,
  cols: number,
  words: PlayWords,
): TemplateResult {
  const { controller } = game;
  const isBeside = controller.width >= BESIDE;
  const most = Math.floor((controller.width - (isBeside ? ASIDE : 0)) / NARROWEST_CARD);
  const across =
    cols <= most && cards.length <= 12 * cols ? cols : Math.min(most, Math.ceil(Math.sqrt(1.5 * cards.length)));
  const side = Math.max(NARROWEST_CARD + 8, Math.min(130, (isBeside ? 390 : 240) / Math.ceil(cards.length / across)));
  const focused = Math.min(game.focused, cards.length - 1);
  const moveFocus = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    ((event.currentTarget as Element).children[game.focused + by] as HTMLElement | undefined)?.focus();
  };
  const views = cards.map(({ face, matched }, card) => {
    const up = matched || card === raised || lastTurn.includes(card);
    // What was seen and is down again stays out of the page, unless the coach is asked for it.
    const shown = up || controller.isOn("coach") ? face : null;
    const name = shown === null ? undefined : faceName(shown, words);
    const state = name === undefined ? words.down : matched ? words.taken(name) : up ? name : words.seen(name);
    return html`<button type="button" class=${matched ? "up matched" : up ? "up" : ""} tabindex=${card === focused ? 0 : -1}
      aria-label=${words.card(card + 1, state)} aria-disabled=${matched || card === raised}
      @click=${({ detail }: MouseEvent) => game.flip(card, detail > 0)} @focus=${() => game.focus(card)}>
      <span class="back">${shown !== null && !up ? faceView(shown) : ""}</span>
      <span class="front">${shown !== null && up ? faceView(shown) : ""}</span>
    </button>`;
  });
  return html`<div class="cards" role="group" aria-label=${words.board} @keydown=${moveFocus}
    .style=${`grid-template-columns:repeat(${across},1fr);max-width:${(side * across) / 16}em`}>${views}</div>`;
}

function commentary(position: Position<Id>, mean: number, isCoached: boolean, words: PlayWords): unknown {
  const { cards, raised, lastTurn, turns, waste, wasted, best } = position;
  if (best === null) {
    return `${words.done(turns, real(mean, 4))} ${wasted > 0 ? words.wasted(real(wasted, 3)) : words.flawless}`;
  }
  const [one, other] = (raised === null ? lastTurn : [raised]).map((card) => faceName(cards[card]?.face ?? 0, words));
  const news = !one
    ? words.opening
    : !other
      ? words.first(one)
      : one === other
        ? words.match(one)
        : words.miss(one, other);
  return html`${news} ${isCoached && waste ? html`<b class="bad">${words.slips[waste.slip]} ${words.cost(real(waste.cost, 3))}</b>` : ""}`;
}

function scoresView(distribution: Distribution, turns: number, words: PlayWords): TemplateResult {
  const sketch = new Sketch(280, 180);
  drawHistogram(sketch, distribution, words.axes, { score: [turns, words.you] });
  return html`<figure>${picture(sketch, describeChances(distribution))}</figure>`;
}

function view(game: MemoryGame, { play: words }: Words): TemplateResult | undefined {
  const { controller, distribution } = game;
  const { solution } = controller.input.start;
  const { value: position, error } = game.position ?? {};
  if (!position || !solution) return error && noGameView(controller, error);

  const isCoached = controller.isOn("coach");
  const scores = distribution && scoresView(distribution, position.turns, words);
  return html`<div class="toolbar" data-part="controls">
      ${button(words.again, () => game.newGame(), game.isOver)}
      ${button(game.isWatching ? words.takeOver : words.watch, () => game.toggleWatching())}
      ${flagView(controller, "coach", words.coach)}
    </div>
    <div class="match">
      ${cardsView(game, position, solution.input.cols, words)}
      <div class="aside">
        <div data-part="answer">${stats([
          [words.turns, position.turns],
          [words.pairsLeft, position.cards.filter(({ matched }) => !matched).length / 2],
          isCoached && [words.expected, real(position.turnsLeft, 4)],
        ])}</div>
        <p class="say" role="status" data-part="narration">${commentary(position, solution.answer, isCoached, words)}</p>
        ${scores && html`<div class="scores" data-part="details">${scores}</div>`}
      </div>
    </div>`;
}

export function play(words: Words): PanelKind<"perfect-memory", MemoryGame> {
  return {
    css: panelCss + css,
    create: (controller) => new MemoryGame(controller),
    view: (state) => view(state, words),
  };
}
