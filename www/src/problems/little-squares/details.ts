// Every winning move.

import { html } from "lit-html";
import type { PanelKind } from "../../player/controller/controller.js";
import { detailsPanel } from "../../player/views/panel.js";
import type { Words } from "./en.js";
import { drawableRows } from "./grid/drawing.js";
import gridCss from "./grid/grid.css?inline";
import { gridView } from "./grid/grid.js";
import css from "./grid/marks.css?inline";
import { marksView } from "./grid/marks.js";

const MOST_LISTED = 12;

export function details({ details: words, moves: names }: Words): PanelKind<"little-squares"> {
  return detailsPanel<"little-squares">(gridCss + css, (controller, _, { wins, moves, winningMoves }) => {
    const winsAt = (row: number, col: number, size: number): true | undefined =>
      winningMoves.some((move) => move.row === row && move.col === col && move.size === size) || undefined;
    const cells = drawableRows(controller)?.map((cells, row) =>
      [...cells].map((cell, col) => ({
        label: names.cell(row, col),
        classes: cell === "#" ? "filled" : "",
        content: marksView(winsAt(row, col, 1), winsAt(row, col, 2)),
      })),
    );
    const list = winningMoves.slice(0, MOST_LISTED).map(names.move).join("; ");
    return html`<div class="figures">
    ${cells && html`<div inert .style=${"font-size:0.7em"}>${gridView(cells, "")}</div>`}
    <div>
      <h2>${words.title(wins, moves)}</h2>
      ${cells && html`<p>${words.legend}</p>`}
      <p class="small">${list} ${wins > MOST_LISTED ? words.more(wins - MOST_LISTED) : ""}</p>
    </div>
  </div>`;
  });
}
