// A table of two dimensions. Of one with more, the slice that is in use.

import { textWidth } from "../../draw/measure.js";
import type { Area } from "../../draw/sketch.js";
import type { Index } from "../recording.js";
import { type Axis, including, positionOf, windowStart } from "./axis.js";
import { Cells, cellWidth } from "./cells.js";
import { clamp, drawTitle, type Moment, type Pane, TITLE_HEIGHT } from "./pane.js";
import type { Plan } from "./plan.js";
import type { Sheet } from "./sheet.js";
import { clipped, indexText, short } from "./text.js";

const [LOWEST, TALLEST, WIDEST] = [24, 42, 50];
/** For a line of indices, letters or a label. */
const LINE = 18;
/** For the dots that say that there is more. */
const MORE = 12;

export function labelWidth({ indices, bits }: Axis): number {
  const sample = [...indices.slice(0, 200), ...indices.slice(-1)];
  return Math.min(150, Math.max(0, ...sample.map((index) => textWidth(indexText(index, bits), 11, true))));
}

/** A cell's side. Cells are squeezed to show them all, but a large window gains little by that and is slow to draw. */
function sideOf(room: number, count: number, least: number, most: number): number {
  const isLargeWindow = room / count < least && room / least > 12;
  return clamp(isLargeWindow ? 1.3 * least : room / count, least, most);
}

export function gridPane(plan: Plan, sheet: Sheet): Pane {
  const { axes } = sheet.layout;
  const [rows, columns] = axes.slice(-2) as [Axis, Axis];
  const [down, across] = [plan.textAlong(rows), plan.textAlong(columns)];
  const left = labelWidth(rows) + 8 + (down ? LINE : 0);
  const hasLabels = Boolean(rows.label || columns.label) || sheet.isRolling;
  const top = TITLE_HEIGHT + LINE * (1 + Number(hasLabels) + Number(across !== undefined));
  const least = Math.max(cellWidth(sheet), labelWidth(columns) + 5);
  const widthIn = (width: number): number =>
    sideOf(width - left - MORE, columns.indices.length, least, Math.max(WIDEST, least + 18));

  function draw(moment: Moment, area: Area): void {
    const { sketch, step, words } = moment;
    const cells = new Cells(moment, sheet);
    const slice = axes.slice(0, -2).map(({ indices }, axis) => cells.wanted[0]?.[axis] ?? indices[0] ?? 0);
    const wanted = cells.wanted.filter((place) => slice.every((index, axis) => place[axis] === index));
    const w = widthIn(area.w);
    const h = sideOf(area.h - top - MORE, rows.indices.length, LOWEST, Math.min(w, TALLEST));
    const shownOf = (whole: Axis, at: number, room: number) => {
      const axis = including(
        whole,
        cells.marked.map(([place]) => place.at(at)),
      );
      const count = clamp(Math.floor(room + 1e-6), 1, axis.indices.length);
      const first = windowStart(
        axis.indices.length,
        count,
        wanted.map((place) => positionOf(axis, place.at(at))),
      );
      return {
        indices: axis.indices.slice(first, first + count),
        before: first > 0,
        after: first + count < axis.indices.length,
      };
    };
    const [ys, xs] = [shownOf(rows, -2, (area.h - top - MORE) / h), shownOf(columns, -1, (area.w - left - MORE) / w)];
    const [width, height] = [xs.indices.length * w, ys.indices.length * h];
    const edge = area.x + Math.max(0, (area.w - left - width - MORE) / 2);
    const [x, y] = [edge + left, area.y + top];
    const [key, room] = [sheet.name, area.x + area.w - edge];

    const subscripts = axes.slice(Number(sheet.isRolling)).map(({ name, bits }, axis) => {
      const fixed = slice[axis];
      return `[${fixed === undefined ? short(name) : `${name && `${short(name)} = `}${indexText(fixed, bits)}`}]`;
    });
    drawTitle(
      moment,
      key,
      { ...area, x: edge, w: room },
      short(key) + (subscripts.every((one) => one === "[]") ? "" : subscripts.join("")),
    );
    const small = { size: 12, fill: "muted", anchor: "start" } as const;
    const rowLabel = rows.label || (sheet.isRolling ? words.copy : "");
    const rowText = rowLabel && `↓ ${clipped(rowLabel, room / 2 - 30, 12)}`;
    const after = Math.max(x + 4, edge + textWidth(rowText, 12) + 14);
    sketch.text(`${key}.down`, [edge, area.y + TITLE_HEIGHT + 6], rowText, small);
    const columnText = columns.label && `${clipped(columns.label, area.x + area.w - after - 18, 12)} →`;
    sketch.text(`${key}.across`, [after, area.y + TITLE_HEIGHT + 6], columnText, small);

    const now = wanted.find((place) => cells.roleOf(place) === "written");
    const header = (index: Index, at: number) => {
      const isLit = now?.at(at) === index;
      return { size: 11, bold: isLit, fill: isLit ? "blue" : "muted" } as const;
    };
    const letter = (index: Index, at: number) =>
      ({ size: 14, bold: true, fill: header(index, at).bold ? "blue" : "ink" }) as const;
    for (const [at, index] of xs.indices.entries()) {
      const middle = x + (at + 0.5) * w;
      const text = clipped(indexText(index, columns.bits), w, 11);
      sketch.text(`${key}.x${index}`, [middle, y - 9 - (across ? LINE : 0)], text, header(index, -1));
      if (across)
        sketch.text(`${key}.xl${index}`, [middle, y - 10], short(across.letterAt(index, step), 2), letter(index, -1));
    }
    for (const [at, index] of ys.indices.entries()) {
      const middle = y + (at + 0.5) * h;
      const text = clipped(indexText(index, rows.bits), left - 6, 11);
      sketch.text(`${key}.y${index}`, [x - 6 - (down ? LINE : 0), middle], text, {
        ...header(index, -2),
        anchor: "end",
      });
      if (down)
        sketch.text(`${key}.yl${index}`, [x - 11, middle], short(down.letterAt(index, step), 2), letter(index, -2));
      for (const [column, other] of xs.indices.entries()) {
        cells.draw([...slice, index, other], { x: x + column * w, y: y + at * h, w, h });
      }
    }
    // A dotted edge is one where the table goes on.
    const edges = [
      [xs.before, `M${x - 2},${y}v${height}`],
      [xs.after, `M${x + width + 3},${y}v${height}`],
      [ys.before, `M${x},${y - 1.5}h${width}`],
      [ys.after, `M${x},${y + height + 3}h${width}`],
    ] as const;
    for (const [side, [isCut, d]] of edges.entries()) {
      if (isCut) sketch.path(`${key}.more${side}`, d, { stroke: "muted", dashed: true });
    }
    cells.finish();
  }

  return { height: (width) => top + MORE + rows.indices.length * Math.min(widthIn(width), TALLEST), draw };
}
