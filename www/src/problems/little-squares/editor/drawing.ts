// Drawing on the board: the state and actions of a stroke.

import { instanceFor } from "../../../core/instance.js";
import { type Point, upTo } from "../../../draw/sketch.js";
import type { Controller, Panel } from "../../../player/controller/controller.js";
import { sizeOf } from "../size.js";

type CellAt = readonly [row: number, col: number];

/** A finger that has moved less than this is tapping. */
const TAP_PX = 8;

export function isDrawable(height: number, width: number): boolean {
  return height > 0 && width > 0 && instanceFor("little-squares").call((core) => core.isDrawable(height, width));
}

/** The board's rows, unless it cannot be read or is too large to draw. */
export function drawableRows(controller: Controller<"little-squares">): readonly string[] | undefined {
  const input = controller.input.current.solution?.input;
  return input && isDrawable(...sizeOf(input)) ? input.board : undefined;
}

/** The cells on the line from one to the other. A quick drag reports only some of them. */
function between([row, col]: CellAt, [toRow, toCol]: CellAt): CellAt[] {
  const length = Math.max(Math.abs(toRow - row), Math.abs(toCol - col));
  const along = (from: number, to: number, index: number): number =>
    Math.round(from + ((to - from) * index) / (length || 1));
  return upTo(length + 1).map((index) => [along(row, toRow, index), along(col, toCol, index)]);
}

export class Drawing implements Panel {
  rows: readonly string[] | undefined;
  /** What the stroke under way paints, the last cell that it reached, and where a finger began it. */
  #stroke: { symbol: string; last: CellAt; hasPainted: boolean; finger: Point | undefined } | undefined;

  constructor(readonly controller: Controller<"little-squares">) {}

  /** Whether a stroke is under way, and is known not to be a scroll. */
  get isStroking(): boolean {
    return this.#stroke !== undefined && this.#stroke.finger === undefined;
  }

  update(): void {
    this.rows = drawableRows(this.controller);
  }

  /** Cuts the board at its bottom and right, or adds empty cells there. */
  resize(height: number, width: number): void {
    const rows = upTo(height).map((row) => (this.rows?.[row] ?? "").padEnd(width, ".").slice(0, width));
    this.controller.input.setInput({ board: rows.join("\n") });
  }

  clear(): void {
    this.controller.input.setInput({ board: this.rows?.join("\n").replaceAll("#", ".") ?? "" });
  }

  /** Starts a stroke, which fills cells if this one is empty and else empties them. It paints nothing yet. */
  beginStroke(place: CellAt, finger?: Point): void {
    const symbol = this.rows?.[place[0]]?.[place[1]] === "." ? "#" : ".";
    this.#stroke = { symbol, last: place, hasPainted: false, finger };
  }

  /** Paints up to `place`. A finger that sets off up or down is scrolling, and paints nothing. */
  extendStroke(place: CellAt, [x, y]: Point): void {
    const stroke = this.#stroke;
    if (stroke?.finger) {
      const [across, down] = [Math.abs(x - stroke.finger[0]), Math.abs(y - stroke.finger[1])];
      if (Math.max(across, down) < TAP_PX) return;
      if (down >= across) this.cancelStroke();
      stroke.finger = undefined;
    }
    if (this.#stroke && String(place) !== String(this.#stroke.last)) this.#paint(place);
  }

  /** A stroke that never moved is a tap on its one cell. */
  endStroke(): void {
    if (this.#stroke && !this.#stroke.hasPainted) this.#paint(this.#stroke.last);
    this.cancelStroke();
  }

  cancelStroke(): void {
    this.#stroke = undefined;
  }

  toggle(place: CellAt): void {
    this.beginStroke(place);
    this.endStroke();
  }

  #paint(place: CellAt): void {
    const [stroke, cells] = [this.#stroke, this.rows?.map((row) => [...row])];
    if (!stroke || !cells) return;
    for (const [row, col] of between(stroke.last, place)) cells[row]?.splice(col, 1, stroke.symbol);
    Object.assign(stroke, { last: place, hasPainted: true });
    this.controller.input.setInput({ board: cells.map((row) => row.join("")).join("\n") }, stroke);
  }
}
