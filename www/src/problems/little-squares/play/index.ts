// The game, against the computer or a friend.

import { html, type TemplateResult } from "lit-html";
import type { CellState, MatchState, Move } from "../../../core/generated/all.js";
import type { PanelKind } from "../../../player/controller/controller.js";
import { flagView, noGameView, panelCss } from "../../../player/views/panel.js";
import { button, menu, switcher } from "../../../player/views/parts.js";
import type { Words } from "../en.js";
import gridCss from "../grid/grid.css?inline";
import { type Cell, cellAt, cellOf, gridView } from "../grid/grid.js";
import marksCss from "../grid/marks.css?inline";
import { marksView } from "../grid/marks.js";
import { coachingView, commentaryView } from "./commentary.js";
import { SquaresGame } from "./game.js";
import css from "./play.css?inline";

const SIDES = { you: "side0", first: "side0", computer: "side1", second: "side1" };
const SIZES = [1, 2].map((size) => [size, `${size}×${size}`] as const);

function covers(move: Move | undefined, row: number, col: number): boolean {
  return move !== undefined && [row - move.row, col - move.col].every((offset) => offset >= 0 && offset < move.size);
}

function boardView(
  game: SquaresGame,
  { cells, position }: MatchState,
  { play: words, moves: names }: Words,
): TemplateResult {
  const { controller } = game;
  const isMarked = controller.isOn("marks") && game.isOpen;
  const look = ({ filled, owner, latest, singleWins, blockWins }: CellState, row: number, col: number): Cell => {
    const wins = isMarked ? [singleWins, blockWins] : [];
    const outcomes = wins.flatMap((wins, index) => (wins === null ? [] : words.outcome(index + 1, wins)));
    const state = owner ? SIDES[owner] : filled ? "filled" : covers(game.preview, row, col) ? "aimed" : "";
    const block = position.played.find((move) => move.size === 2 && covers(move, row, col));
    const part = block && (block.row === row && block.col === col ? "corner" : "covered");
    return {
      label: [names.cell(row, col), filled ? words.filled : words.empty, ...outcomes].join(", "),
      classes: [state, part, latest && "latest"].filter(Boolean).join(" "),
      content: marksView(wins[0] ?? undefined, wins[1] ?? undefined),
    };
  };
  // A block's own mark places that block, whichever size is chosen.
  const sizeOf = ({ target }: Event): number | undefined => ((target as Element).matches(".block") ? 2 : undefined);
  const aimed = (event: MouseEvent) => cellOf(event.target) ?? cellAt(event);
  const place = (event: MouseEvent): void => {
    const cell = aimed(event);
    if (cell) game.place(cell, sizeOf(event));
  };
  const sized = ({ key }: KeyboardEvent): unknown => (key === "1" || key === "2") && game.setSize(Number(key));
  const looks = cells.map((cells, row) => cells.map((cell, col) => look(cell, row, col)));
  return html`<div class="table" @click=${place} @keydown=${sized} @focusin=${({ target }: Event) => game.point(cellOf(target))}
    @pointerover=${(event: PointerEvent) => game.point(aimed(event), sizeOf(event))} @pointerleave=${() => game.point(undefined)}>
    ${gridView(looks, words.board, isMarked ? position.now.strips : undefined)}
  </div>`;
}

function view(game: SquaresGame, all: Words): TemplateResult | undefined {
  const { controller } = game;
  const words = all.play;
  const { value: match, error } = game.match ?? {};
  if (!match) return error && noGameView(controller, error);

  const { opponent, computerStarts } = match.players;
  const opponents = (["perfect", "fallible", "friend"] as const).map((name) => [name, words.opponents[name]] as const);
  const starters = (["you", "opponent"] as const).map((name) => [name, words.starters[name]] as const);
  return html`<div class="match">
    ${boardView(game, match, all)}
    <div>
      <div class="toolbar placing" data-part="controls">
        ${switcher(words.size, SIZES, game.size, (size) => game.setSize(size))}
        <span class="toolbar">
          ${button(words.undo, controller.history.canUndo && (() => controller.history.undo()))}
          ${button(words.redo, controller.history.canRedo && (() => controller.history.redo()))}
          ${button(words.again, controller.game.moves.length > 0 && (() => game.newGame()))}
        </span>
      </div>
      <p class="say" role="status" data-part="narration">${commentaryView(game, match, all)}</p>
      <div class="toolbar" data-part="controls">
        ${menu(words.opponent, opponents, opponent, (opponent) => game.setOpponent(opponent))}
        ${opponent === "friend" ? "" : menu(words.starter, starters, computerStarts ? "opponent" : "you", (starter) => game.setStarter(starter))}
        ${flagView(controller, "marks", words.marks)}
      </div>
      ${controller.isOn("marks") ? coachingView(match, words) : ""}
    </div>
  </div>`;
}

export function play(words: Words): PanelKind<"little-squares", SquaresGame> {
  return {
    css: panelCss + gridCss + marksCss + css,
    create: (controller) => new SquaresGame(controller),
    view: (state) => view(state, words),
  };
}
