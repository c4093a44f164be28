// The cells of a table, and the arrows between them, however they are laid out.

import { type Area, centre, inset, type Point, type Style } from "../../draw/sketch.js";
import type { Cell, Index } from "../recording.js";
import { clamp, drawMark, type Mark, type Moment, TONES } from "./pane.js";
import type { Sheet } from "./sheet.js";
import { clipped, isInfinite, short, valueText } from "./text.js";

const MOST_ARROWS = 10;
const MOST_LIT = 500;

/** The least width for a cell of `sheet`. */
export function cellWidth({ layout }: Sheet): number {
  return clamp(11 * layout.ems + 9, 25, 92);
}

/** One sheet on one step. */
export class Cells {
  /** The places to keep in sight, the most needed first. */
  readonly wanted: Index[][];
  readonly marked: (readonly [place: Index[], kind: Mark["kind"]])[];
  readonly #reads: Set<string>;
  readonly #writes: Set<string>;
  readonly #drawn = new Map<string, Area>();

  constructor(
    private readonly moment: Moment,
    private readonly sheet: Sheet,
  ) {
    const { step, marks } = moment;
    const table = sheet.idAt(step);
    const isShown = (cell: Cell): boolean => (sheet.isRolling ? sheet.copies.has(cell.table) : cell.table === table);
    const placesOf = (cells: readonly Cell[]): Index[][] =>
      cells
        .slice(0, MOST_LIT)
        .filter(isShown)
        .map((cell) => sheet.placeOf(cell));
    const isEcho = (cell: Cell): boolean => !isShown(cell) && (moment.plan.sheetOf(cell)?.copies.size ?? 0) > 1;
    const echoes = moment.reads.filter(isEcho).map((cell) => sheet.echoOf(cell, step));
    const reads = [...placesOf(moment.reads), ...echoes.filter((place) => place !== undefined)];
    const writes = placesOf(moment.writes);
    [this.#reads, this.#writes] = [new Set(reads.map(String)), new Set(writes.map(String))];
    this.marked = marks
      .filter(({ name }) => name === sheet.name)
      .map((mark) => [sheet.placeOf({ table: mark.table ?? table, indices: [...mark.indices] }), mark.kind]);
    const last = sheet.focus.at(step) ?? sheet.focus.values[0];
    const marked = this.marked.toSorted(([, one], [, other]) => Number(other === "wrong") - Number(one === "wrong"));
    const focus = last ? [sheet.placeOf(last)] : [];
    this.wanted = [...marked.map(([place]) => place), ...focus, ...writes, ...reads];
  }

  roleOf(place: readonly Index[]): keyof typeof TONES | undefined {
    return this.#writes.has(String(place)) ? "written" : this.#reads.has(String(place)) ? "read" : undefined;
  }

  /** Makes `area` the cell's own, for arrows, marks and presses. */
  claim(place: readonly Index[], area: Area, goesTo: number | undefined): void {
    this.#drawn.set(String(place), area);
    if (goesTo !== undefined)
      this.moment.sketch.target(`${this.sheet.name}[${place}]`, area, { action: { step: goesTo } });
  }

  /** `label` is written in place of the value. */
  draw(place: readonly Index[], area: Area, label?: string): void {
    const { sketch, step } = this.moment;
    const { look, range, ems } = this.sheet.layout;
    const { content, goesTo } = this.sheet.cellAt(place, step);
    const { value = null, isWritten = false } = content ?? {};
    const [key, role] = [`${this.sheet.name}[${place}]`, this.roleOf(place)];
    const isStrong = look === "flags" ? value === true : (isWritten || this.sheet.isGiven) && !isInfinite(value);
    // A flag that is being cleared must not look set.
    const isHollow = look === "flags" && !isStrong;
    // The larger the number, the deeper its tint.
    const share = typeof value === "number" ? clamp((value - range[0]) / (range[1] - range[0]) || 0, 0, 1) : 0.6;
    const plain: Style = this.sheet.isGiven
      ? { fill: "panel", stroke: "line" }
      : { fill: "blue", opacity: 0.06 + 0.2 * share };
    const styles = {
      written: isHollow ? { stroke: TONES.written, weight: 2.5 } : { fill: TONES.written },
      read: { fill: TONES.read, soft: true, stroke: TONES.read, weight: 1.5 },
      none: isStrong ? plain : { stroke: "line", opacity: content ? 1 : 0.5 },
    } satisfies Record<string, Style>;
    sketch.box(key, inset(area, 1.5), styles[role ?? "none"], 5);
    this.claim(place, area, goesTo);

    const text = label ?? (typeof value === "boolean" ? (value ? "T" : "F") : valueText(value));
    if (text === "") return;
    const size = label ? 12 : clamp(Math.min((area.w - 12) / ems, 0.42 * area.h), 11, 15);
    const bold = isStrong || role !== undefined;
    const fill = role === "written" && !isHollow ? "paper" : role ? TONES[role] : isStrong ? "ink" : "muted";
    sketch.text(`${key}.text`, centre(area), clipped(short(text), area.w - 4, size, bold), { size, bold, fill });
  }

  /** Draws the marks, and arrows from the cells that were read to the one that is written. */
  finish(hasArrows = true): void {
    const { moment, sheet } = this;
    const [target] = this.#writes.size === 1 && hasArrows ? this.#writes : [];
    const to = this.#drawn.get(target ?? "");
    const sources = [...this.#reads].flatMap((place) => (place !== target && this.#drawn.get(place)) || []);
    for (const [at, from] of sources.slice(-MOST_ARROWS).entries())
      if (to) this.#arrow(`${sheet.name}.arrow${at}`, from, to);
    for (const [place, kind] of this.marked) {
      const area = this.#drawn.get(String(place));
      if (area) drawMark(moment, `${sheet.name}[${place}]`, inset(area, 1), kind);
    }
  }

  #arrow(key: string, from: Area, to: Area): void {
    const [[x0, y0], [x1, y1]] = [centre(from), centre(to)];
    const [across, down] = [x1 - x0, y1 - y0];
    const [isAlong, isUpright] = [
      down === 0 && Math.abs(across) > 1.5 * to.w,
      across === 0 && Math.abs(down) > 1.5 * to.h,
    ];
    // A straight arrow stops short of both numbers. One along a row or a column bows round those between.
    const reach = clamp(6 * this.sheet.layout.ems + 2, to.w / 2 - 7, to.w / 2 - 3);
    const share = Math.min(reach / Math.abs(across), (to.h / 2 - 6) / Math.abs(down));
    const [dx, dy]: Point = isAlong
      ? [0, 4 - to.h / 2]
      : isUpright
        ? [to.w / 2 - 5, 0]
        : [across * share, down * share];
    const side = isAlong || isUpright ? 1 : -1;
    const bend = isAlong ? 9 * Math.sign(across) : isUpright ? 7 * Math.sign(down) : 0;
    const ends = [
      [x0 + dx, y0 + dy],
      [x1 + side * dx, y1 + side * dy],
    ] as const;
    this.moment.sketch.arrow(`${key}.halo`, ...ends, { stroke: "paper", weight: 4.5 }, bend);
    this.moment.sketch.arrow(key, ...ends, { stroke: TONES.read, weight: 2 }, bend);
  }
}
