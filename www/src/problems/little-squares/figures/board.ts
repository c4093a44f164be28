// The board as a picture, whole or pulled apart into strips.

import type { Move, Piece } from "../../../core/generated/all.js";
import { fitting } from "../../../draw/measure.js";
import { type Area, centre, inset, type Point, type Sketch, upTo } from "../../../draw/sketch.js";

/** Room on the right for the strips' values. */
const VALUES = 46;

/** "cut" has lines between its strips, "plain" and "valued" small gaps, and "apart" large ones. The last two have room for values. */
type Spacing = "cut" | "plain" | "valued" | "apart";

/** The gap between strips, in cells. */
const GAPS = { cut: 0, plain: 0.22, valued: 0.22, apart: 0.5 };
const LARGEST_CELL = 92;

const EMPTY = { fill: "paper", stroke: "muted", weight: 0.75 } as const;
const FILLED = { fill: "muted", stroke: "muted", weight: 0.75 } as const;
export const PIECE_LOOKS = {
  run: { fill: "green", soft: true, stroke: "green", weight: 1.5, quantity: "G" },
  loose: { fill: "red", soft: true, stroke: "red", weight: 1.5, quantity: "loose" },
} as const;

function marginOf(side: number): number {
  return Math.max(0.75, side / 18);
}

function measure(rows: readonly string[], spacing: Spacing, width: number, height: number, most: number) {
  const cells = rows.length + GAPS[spacing] * (Math.ceil(rows.length / 2) - 1);
  const side = Math.min(
    most,
    (width - (spacing === "plain" ? 0 : VALUES) - 4) / (rows[0]?.length ?? 1),
    (height - 8) / cells,
  );
  return { side, height: side * cells };
}

/** The height that a board takes in this much room, with cells of at most `most`. */
export function boardHeight(
  rows: readonly string[],
  width: number,
  height: number,
  most = 52,
  spacing: Spacing = "apart",
): number {
  return Math.ceil(measure(rows, spacing, width, height, most).height) + 8;
}

export class BoardPicture {
  readonly #side: number;
  readonly #gap: number;
  readonly #left: number;
  readonly #top: number;

  constructor(
    private readonly sketch: Sketch,
    area: Area,
    readonly rows: readonly string[],
    spacing: Spacing,
    focus?: number,
    /** Tells the shapes of a second board in one sketch from those of the first. */
    private readonly name = "",
  ) {
    const [width, gaps] = [rows[0]?.length ?? 1, Math.ceil(rows.length / 2) - 1];
    this.#side = measure(rows, spacing, area.w, area.h, LARGEST_CELL).side;
    this.#gap = GAPS[spacing] * this.#side;
    const spare = area.w - this.#side * width;
    const margins = { cut: spare / 2, plain: spare / 2, apart: (spare - VALUES) / 2 };
    // A game's board stays where it is when its values come, if there is room.
    this.#left = area.x + (spacing === "valued" ? Math.min(spare / 2, spare - VALUES - 2) : margins[spacing]);
    this.#top = area.y + (area.h - this.#side * rows.length - this.#gap * gaps) / 2;
    if (focus !== undefined)
      sketch.box(
        "focus",
        inset(this.#strip(focus), -3),
        { fill: "blue", soft: true, stroke: "blue", weight: 2, quantity: "value" },
        7,
      );
    for (const [row, cells] of rows.entries()) {
      for (const [col, cell] of [...cells].entries()) {
        sketch.box(
          `${name}cell${row}.${col}`,
          this.#cells(row, col, 1, 1),
          cell === "#" ? FILLED : EMPTY,
          this.#side / 7,
        );
      }
    }
    for (let strip = 1; strip <= gaps && spacing === "cut"; strip += 1) {
      const { x, y, w } = this.#strip(strip);
      sketch.line(
        `cut${strip}`,
        [
          [x - 12, y - this.#margin],
          [x + w + 12, y - this.#margin],
        ],
        { stroke: "blue", weight: 2.5, dashed: true },
      );
    }
  }

  get #margin(): number {
    return marginOf(this.#side);
  }

  #cells(row: number, col: number, down: number, across: number): Area {
    const side = this.#side;
    const y = this.#top + row * side + Math.floor(row / 2) * this.#gap;
    return inset({ x: this.#left + col * side, y, w: across * side, h: down * side }, this.#margin);
  }

  #strip(strip: number): Area {
    return this.#cells(2 * strip, 0, Math.min(2, this.rows.length - 2 * strip), this.rows[0]?.length ?? 1);
  }

  /** A cell with its margin. */
  cell(row: number, col: number): Area {
    return inset(this.#cells(row, col, 1, 1), -this.#margin);
  }

  /** The same with its half of the gap between strips, so that no tap falls between two cells. */
  reach(row: number, col: number): Area {
    const { x, y, w, h } = this.cell(row, col);
    const above = row > 0 && row % 2 === 0 ? this.#gap / 2 : 0;
    const below = row + 1 < this.rows.length && row % 2 === 1 ? this.#gap / 2 : 0;
    return { x, y: y - above, w, h: h + above + below };
  }

  /** The cell that is nearest to a point. */
  cellAt([x, y]: Point): [row: number, col: number] {
    const row = this.rows.findLastIndex((_, row) => this.reach(row, 0).y <= y);
    const col = Math.min(Math.floor((x - this.#left) / this.#side), (this.rows[0]?.length ?? 1) - 1);
    return [Math.max(0, row), Math.max(0, col)];
  }

  square({ row, col, size }: Move): Area {
    return this.#cells(row, col, size, size);
  }

  /** Each strip's value beside it, or a question mark. `changed` is one that a move has just set. */
  values(values: readonly number[], changed?: number): void {
    for (let strip = 0; 2 * strip < this.rows.length; strip += 1) {
      const { x, y, w, h } = this.#strip(strip);
      const size = Math.min(34, Math.max(20, 2 * this.#side));
      const look =
        strip >= values.length
          ? ({ stroke: "muted", dashed: true } as const)
          : strip === changed
            ? ({ fill: "orange", quantity: "move" } as const)
            : ({ fill: "blue", quantity: "value" } as const);
      const area = { x: x + w + 11, y: y + h / 2 - size / 2, w: 34, h: size };
      this.sketch.chip(
        `${this.name}value${strip}`,
        area,
        values[strip] ?? "?",
        { ...look, size: size > 28 ? 17 : 13 },
        8,
      );
    }
  }

  /** A move that is only `proposed` is an outline, since the values do not count it yet. */
  move(played: Move, proposed = false): void {
    const style = {
      fill: "orange",
      stroke: "orange",
      quantity: "move",
      soft: proposed,
      dashed: proposed,
      weight: 2.5,
    } as const;
    this.sketch.box("move", this.square(played), style, this.#side / 7);
  }

  /** A player's square. The second player's are round, so that colour is not all that tells the sides apart. */
  played(played: Move, player: 0 | 1, isLatest = false): void {
    const [area, key] = [this.square(played), `${played.row}.${played.col}`];
    // Or the corners of its cells would show around it.
    for (const row of upTo(played.size)) {
      for (const col of upTo(played.size)) {
        const cell = this.sketch.shapes.find(({ key }) => key === `cell${played.row + row}.${played.col + col}`);
        if (cell) cell.opacity = 0;
      }
    }
    const look = player
      ? ({ fill: "orange", quantity: "move" } as const)
      : ({ fill: "blue", quantity: "value" } as const);
    const ring = { stroke: isLatest ? "ink" : undefined, weight: Math.min(2.5, this.#margin + 1) } as const;
    this.sketch.box(`square${key}`, area, { ...look, ...ring }, this.#side / (player ? 2.6 : 7));
  }

  /** Rings the move that gave the win away, and writes its number on it. */
  blunder(played: Move, number: number, isUndone: boolean): void {
    const area = this.square(played);
    const ring = { stroke: "red", weight: Math.min(3, this.#margin + 1), quantity: "loose" } as const;
    const look = isUndone ? ({ ...ring, fill: "red", soft: true, dashed: true } as const) : ring;
    this.sketch.box("blunder", inset(area, isUndone ? 0 : -this.#margin), look, this.#side / 6);
    const size = Math.max(11, this.#side / 2.6);
    this.sketch.text("blunder", centre(area), number, { fill: isUndone ? "red" : "paper", bold: true, size });
  }

  /** Marks whether a move wins, by shape as well as colour. A block's mark is where its cells meet. Returns its place. */
  outcome(played: Move, wins: boolean): Area {
    const [[x, y], key] = [centre(this.square(played)), `outcome${played.row}.${played.col}.${played.size}`];
    const side = Math.max(12, this.#side / 2);
    const area = { x: x - side / 2, y: y - side / 2, w: side, h: side };
    const [sign, fill] = wins ? (["✓", "green"] as const) : (["×", "muted"] as const);
    const style = { bold: wins, size: Math.max(11, this.#side / 2.8) };
    if (played.size === 1) this.sketch.text(key, [x, y], sign, { ...style, fill });
    else this.sketch.chip(key, area, sign, { ...style, ...(wins ? { fill } : EMPTY) }, side / 4);
    return area;
  }

  /** `shows` is how much is written on each. */
  pieces(pieces: readonly Piece[], shows: "values" | "names" | "nothing" = "values"): void {
    for (const { row, col, columns, value } of pieces) {
      const area = columns > 0 ? this.#cells(row, col, 2, columns) : this.#cells(row, col, 1, 1);
      const [key, look] = [`piece${row}.${col}`, PIECE_LOOKS[columns > 0 ? "run" : "loose"]];
      const size = Math.max(11, Math.min(this.#side > 56 ? 20 : 16, this.#side * 0.6));
      const texts = {
        values: columns > 0 ? [`G(${columns}) = ${value}`, String(value)] : [String(value)],
        names: columns > 0 ? [`G(${columns})`, ""] : [String(value)],
        nothing: [],
      };
      this.sketch.box(`${key}.under`, area, { fill: "paper", opacity: shows === "nothing" ? 0 : 0.82 }, this.#side / 7);
      this.sketch.chip(key, area, fitting(texts[shows], area.w, size, true), { ...look, size }, this.#side / 7);
    }
  }
}

/** A board in miniature. It looks the same, but is only three paths. `side` is one cell's. */
export function drawMiniature(
  sketch: Sketch,
  key: string,
  origin: Point,
  side: number,
  rows: readonly string[],
  played?: Move,
): void {
  const [margin, r] = [side < 9 ? 0.5 : marginOf(side), side / 7];
  const square = (row: number, col: number, size = 1): string => {
    const edge = size * side - 2 * margin - 2 * r;
    const outline = `h${edge}q${r},0 ${r},${r}v${edge}q0,${r} ${-r},${r}h${-edge}q${-r},0 ${-r},${-r}v${-edge}q0,${-r} ${r},${-r}z`;
    return `M${col * side + margin + r},${row * side + margin}${outline}`;
  };
  const cells = (symbol: string): string =>
    rows.flatMap((cells, row) => [...cells].map((cell, col) => (cell === symbol ? square(row, col) : ""))).join("");
  const weight = side < 9 ? 0.4 : EMPTY.weight;
  sketch.path(`${key}.empty`, cells("."), { ...EMPTY, weight }, origin);
  sketch.path(`${key}.filled`, cells("#"), { ...FILLED, weight }, origin);
  if (!played) return;
  const look = { fill: "orange", stroke: "orange", quantity: "move" } as const;
  sketch.path(`${key}.move`, square(played.row, played.col, played.size), look, origin);
}
