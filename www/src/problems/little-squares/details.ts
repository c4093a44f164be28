// Every winning move.

import { html } from "lit-html";
import type { PanelKind } from "../../player/controller/controller.js";
import { detailsPanel, figure } from "../../player/views/panel.js";
import { drawableRows } from "./editor/drawing.js";
import type { Words } from "./en.js";
import { BoardPicture, boardHeight } from "./figures/board.js";
import { describeBoard } from "./figures/narration.js";

const MOST_LISTED = 12;

export function details({ details: words, steps }: Words): PanelKind<"little-squares"> {
  return detailsPanel<"little-squares">("", (controller, _, { wins, moves, winningMoves }) => {
    const rows = drawableRows(controller);
    const board =
      rows &&
      figure(
        controller,
        boardHeight(rows, controller.width, 300, 52, "plain"),
        describeBoard(rows, [], steps),
        (sketch) => {
          const picture = new BoardPicture(sketch, sketch.area, rows, "plain");
          for (const move of winningMoves) picture.outcome(move, true);
        },
      );
    const list = winningMoves.slice(0, MOST_LISTED).map(steps.move).join("; ");
    return html`<div class="figures">
    ${board}
    <div>
      <h2>${words.title(wins, moves)}</h2>
      ${rows && html`<p>${words.legend}</p>`}
      <p class="small">${list} ${wins > MOST_LISTED ? words.more(wins - MOST_LISTED) : ""}</p>
    </div>
  </div>`;
  });
}
