// The board at full size, drawn on by tap and drag, with its strips' values and its size.

import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { type Point, Sketch } from "../../../draw/sketch.js";
import type { PanelKind } from "../../../player/controller/controller.js";
import { undoInputView } from "../../../player/views/fields.js";
import { button, iconButton } from "../../../player/views/parts.js";
import { sceneView } from "../../../player/views/stage.js";
import type { Words } from "../en.js";
import { BoardPicture, boardHeight } from "../figures/board.js";
import { Drawing, isDrawable } from "./drawing.js";
import css from "./editor.css?inline";

const [MINUS, PLUS] = ["M5 10h10", "M5 10h10M10 5v10"];
const WIDEST = 800;

function sketchOf(drawing: Drawing, rows: readonly string[], { moves: names }: Words): [Sketch, BoardPicture] {
  const { controller } = drawing;
  const width = Math.min(WIDEST, controller.width);
  const sketch = new Sketch(width, boardHeight(rows, width, 400, 84, "valued"));
  const picture = new BoardPicture(sketch, sketch.area, rows, "valued");
  picture.values(controller.input.current.solution?.strips ?? []);
  for (const [row, cells] of rows.entries()) {
    for (const [col, cell] of [...cells].entries()) {
      const action = { run: () => drawing.toggle([row, col]) };
      const button = { action, label: names.cell(row, col), pressed: cell === "#" };
      sketch.target(`cell${row}.${col}`, picture.reach(row, col), button);
    }
  }
  return [sketch, picture];
}

function boardView(drawing: Drawing, rows: readonly string[], words: Words): TemplateResult {
  const [sketch, picture] = sketchOf(drawing, rows, words);
  const cellAt = ({ currentTarget, clientX, clientY }: PointerEvent): [row: number, col: number] => {
    const { left, top, width } = ((currentTarget as Element).firstElementChild as Element).getBoundingClientRect();
    const scale = sketch.width / width;
    return picture.cellAt([(clientX - left) * scale, (clientY - top) * scale]);
  };
  const pressed = (event: PointerEvent): void => {
    const finger: Point | undefined = event.pointerType === "touch" ? [event.clientX, event.clientY] : undefined;
    if (event.button === 0 && (event.target as Element).matches(".target")) drawing.beginStroke(cellAt(event), finger);
  };
  const dragged = (event: PointerEvent): void => {
    if (event.buttons === 1) drawing.extendStroke(cellAt(event), [event.clientX, event.clientY]);
    else drawing.cancelStroke();
  };
  // Otherwise Chrome takes a quick stroke for a fling, and spends the next tap on stopping it.
  const claimed = (event: TouchEvent): unknown => drawing.isStroking && event.cancelable && event.preventDefault();
  // A pointer's click ends a stroke, which has painted. Only a key's or a screen reader's reaches the button.
  const clicked = { capture: true, handleEvent: (event: MouseEvent) => event.detail > 0 && event.stopPropagation() };
  const scene = sceneView(drawing.controller, { sketch, why: "", description: words.editor.board });
  // A new size makes new buttons, so that the tab stop cannot be one that has gone.
  return html`<div class="editor stage" @pointerdown=${pressed} @pointermove=${dragged} @pointerleave=${dragged} @click=${clicked} @touchmove=${claimed}
    @pointerup=${() => drawing.endStroke()} @pointercancel=${() => drawing.cancelStroke()}>${keyed(`${rows.length} ${rows[0]?.length}`, scene)}</div>`;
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
  const { input } = controller;
  const words = all.editor;
  if (!rows) return input.current.solution && html`<div class="notice"><p>${words.tooLarge}</p></div>`;
  // The controls come first, so that they stay under the pointer while the board grows.
  return html`<div class="toolbar sizes">
      ${sizeView(drawing, rows, all)}
      <span class="toolbar">
        ${button(words.clear, rows.join("").includes("#") && (() => drawing.clear()))}
        ${undoInputView(controller)}
      </span>
    </div>
    ${boardView(drawing, rows, all)}
    <p class="small hint">${words.hint}</p>`;
}

export function editor(words: Words): PanelKind<"little-squares", Drawing> {
  return {
    css,
    create: (controller) => new Drawing(controller),
    view: (state) => view(state, words),
  };
}
