// The board at full size, drawn on by tap and drag, with its strips' values and its size.

import { html, type TemplateResult } from "lit-html";
import type { PanelKind } from "../../../player/controller/controller.js";
import { button, iconButton } from "../../../player/views/parts.js";
import type { Words } from "../en.js";
import { Drawing, isDrawable } from "./drawing.js";
import editorCss from "./editor.css?inline";
import gridCss from "./grid.css?inline";
import { cellAt, cellOf, gridView } from "./grid.js";

const [MINUS, PLUS] = ["M5 10h10", "M5 10h10M10 5v10"];

function boardView(drawing: Drawing, rows: readonly string[], words: Words): TemplateResult {
  const { input } = drawing.controller;
  const pressed = (event: PointerEvent): void => {
    const cell = event.button === 0 ? cellAt(event) : undefined;
    if (cell) drawing.beginStroke(cell, event.pointerType === "touch" ? [event.clientX, event.clientY] : undefined);
  };
  const dragged = (event: PointerEvent): void => {
    const cell = event.buttons === 1 ? cellAt(event, true) : undefined;
    if (cell) drawing.extendStroke(cell, [event.clientX, event.clientY]);
    else drawing.cancelStroke();
  };
  // Otherwise Chrome takes a quick stroke for a fling, and spends the next tap on stopping it.
  const claimed = (event: TouchEvent): unknown => drawing.isStroking && event.cancelable && event.preventDefault();
  // A click with no pointer behind it comes from the keyboard or a screen reader.
  const keyed = ({ detail, target }: MouseEvent): void => {
    const cell = detail === 0 ? cellOf(target) : undefined;
    if (cell) drawing.toggle(cell);
  };
  const cells = rows.map((cells, row) =>
    [...cells].map((cell, col) => ({
      label: words.moves.cell(row, col),
      classes: cell === "#" ? "filled" : "",
      pressed: cell === "#",
    })),
  );
  return html`<div class="editor" @pointerdown=${pressed} @pointermove=${dragged} @pointerleave=${dragged} @click=${keyed} @touchmove=${claimed}
    @pointerup=${() => drawing.endStroke()} @pointercancel=${() => drawing.cancelStroke()}>
    ${gridView(cells, words.editor.board, input.current.solution?.strips)}
  </div>`;
}

function sizeView(drawing: Drawing, rows: readonly string[], { editor: words }: Words): TemplateResult {
  const [height, width] = [rows.length, rows[0]?.length ?? 1];
  const resizer = (label: string, d: string, height: number, width: number): TemplateResult =>
    iconButton(label, d, isDrawable(height, width) && (() => drawing.resize(height, width)));
  return html`<span class="size">${words.rows}
      ${resizer(words.fewerRows, MINUS, height - 1, width)}<b>${height}</b>${resizer(words.moreRows, PLUS, height + 1, width)}</span>
    <span class="size">${words.columns}
      ${resizer(words.fewerColumns, MINUS, height, width - 1)}<b>${width}</b>${resizer(words.moreColumns, PLUS, height, width + 1)}</span>`;
}

function view(drawing: Drawing, all: Words): TemplateResult | undefined {
  const { rows, controller } = drawing;
  const { history, input } = controller;
  const words = all.editor;
  if (!rows) return input.current.solution && html`<div class="notice"><p>${words.tooLarge}</p></div>`;
  // The controls come first, so that they stay under the pointer while the board grows.
  return html`<div class="toolbar sizes">
      ${sizeView(drawing, rows, all)}
      <span class="toolbar">
        ${button(words.clear, rows.join("").includes("#") && (() => drawing.clear()))}
        ${button(words.undo, history.canUndo && (() => history.undo()))}
      </span>
    </div>
    ${boardView(drawing, rows, all)}
    <p class="small hint">${words.hint}</p>`;
}

export function editor(words: Words): PanelKind<"little-squares", Drawing> {
  return {
    css: gridCss + editorCss,
    create: (controller) => new Drawing(controller),
    view: (state) => view(state, words),
  };
}
