// A table of one dimension: cells in lines that wrap, or bars for a sort.

import { textWidth } from "../../draw/measure.js";
import type { Area } from "../../draw/sketch.js";
import { type Axis, including, positionOf, windowStart } from "./axis.js";
import { Cells, cellWidth } from "./cells.js";
import { labelWidth } from "./grid.js";
import { clamp, drawTitle, type Moment, type Pane, TITLE_HEIGHT, TONES } from "./pane.js";
import type { Sheet } from "./sheet.js";
import { clipped, indexText, short, valueText } from "./text.js";

/** For the index under each cell, and a gap. */
const LABEL = 22;

/** Says which part is shown, if not all is. */
function titleOf(sheet: Sheet, { name, shift, label, indices, bits }: Axis, first: number, count: number): string {
  const ends = [first, Math.min(indices.length, first + count) - 1].map((at) => indexText(indices[at] ?? 0, bits));
  const parts = [
    short(sheet.name) + (name && !shift && !sheet.isGiven ? `[${short(name)}]` : ""),
    label !== name && label,
  ];
  return [...parts, count < indices.length && ends.join(" … ")].filter(Boolean).join(" · ");
}

/** A `strip` is a small one, beside the main picture. */
export function rowPane(sheet: Sheet, isStrip: boolean): Pane {
  const [whole] = sheet.layout.axes as [Axis];
  // A row of flags shows each index in its cell, as a sieve is drawn.
  const isFlags = sheet.layout.look === "flags";
  const least = Math.max(cellWidth(sheet), labelWidth(whole) + (isFlags ? 14 : 7));
  const under = isFlags ? 0 : LABEL;
  const sizes = (width: number, count: number): { w: number; h: number; across: number } => {
    const most = Math.max(1, Math.floor(width / (isStrip ? least : Math.max(least, 28))));
    // Lines of ten are easy to count along.
    const wrapped = most < 10 || isStrip ? most : count <= (isFlags ? 100 : 40) ? 10 : most - (most % 10);
    const across = Math.max(1, count <= most ? count : wrapped);
    const w = Math.min(width / across, Math.max(least + 6, isStrip ? 32 : 50));
    return { w, h: isStrip ? 28 : Math.min(w, 42), across };
  };

  function draw(moment: Moment, area: Area): void {
    const { sketch, step } = moment;
    const cells = new Cells(moment, sheet);
    const axis = including(
      whole,
      cells.marked.map(([[index]]) => index),
    );
    const { w, h: tallest, across } = sizes(area.w, axis.indices.length);
    const lines = Math.ceil(axis.indices.length / across);
    const room = area.h - TITLE_HEIGHT - 4;
    const h = clamp(room / lines - under, 26, tallest);
    const shown = clamp(Math.floor(room / (h + under) + 1e-6), 1, lines);
    const wanted = cells.wanted.map(([index]) => Math.floor(positionOf(axis, index) / across));
    const first = across * windowStart(lines, shown, wanted);
    const x = area.x + (area.w - across * w) / 2;
    const title = titleOf(sheet, axis, first, shown * across);
    const heading = { ...area, x, w: area.x + area.w - x };
    drawTitle(moment, sheet.name, heading, title);
    const legend = x + textWidth(title, 13, true) + 18;
    if (isFlags && legend + 46 < area.x + area.w) {
      sketch.box(`${sheet.name}.key`, { x: legend, y: area.y + 3, w: 12, h: 12 }, { fill: "blue", opacity: 0.2 }, 3);
      sketch.text(`${sheet.name}.true`, [legend + 17, area.y + 9], "true", {
        size: 12,
        fill: "muted",
        anchor: "start",
      });
    }
    for (const [at, index] of axis.indices.slice(first, first + shown * across).entries()) {
      const cell = {
        x: x + (at % across) * w,
        y: area.y + TITLE_HEIGHT + (isStrip ? -2 : 4) + Math.floor(at / across) * (h + under),
        w,
        h,
      };
      const label = clipped(indexText(index, axis.bits), w - 2, 11);
      cells.draw([index], cell, isFlags ? label : undefined);
      if (isFlags) continue;
      const fill = cells.roleOf([index]) === "written" ? TONES.written : "muted";
      const isKnown = typeof index === "number" || sheet.cellAt([index], step).content;
      if (isKnown) sketch.text(`${sheet.name}.x${index}`, [cell.x + w / 2, cell.y + h + 7], label, { size: 11, fill });
    }
    cells.finish();
  }

  const height = (width: number): number => {
    const { h, across } = sizes(width, whole.indices.length);
    return TITLE_HEIGHT + 4 + (isStrip ? 1 : Math.ceil(whole.indices.length / across)) * (h + under);
  };
  return { height, draw };
}

export function barsPane(sheet: Sheet): Pane {
  const { axes, range, ems } = sheet.layout;
  const [axis] = axes as [Axis];
  const [low, high] = [Math.min(0, range[0]), range[1]];

  function draw(moment: Moment, area: Area): void {
    const { sketch, step } = moment;
    const cells = new Cells(moment, sheet);
    const count = clamp(Math.floor(area.w / 6), 1, axis.indices.length);
    const first = windowStart(
      axis.indices.length,
      count,
      cells.wanted.map(([index]) => positionOf(axis, index)),
    );
    const w = Math.min(56, area.w / count);
    const x = area.x + (area.w - count * w) / 2;
    const [top, floor] = [area.y + TITLE_HEIGHT + 18, area.y + area.h - LABEL];
    drawTitle(moment, sheet.name, { ...area, x, w: area.x + area.w - x }, titleOf(sheet, axis, first, count));
    const every = Math.ceil((labelWidth(axis) + 6) / w);
    const seen = new Map<number, number>();
    for (const [at, index] of axis.indices.slice(first, first + count).entries()) {
      const { content, goesTo } = sheet.cellAt([index], step);
      const [middle, role, value] = [x + (at + 0.5) * w, cells.roleOf([index]), content?.value];
      const label = indexText(index);
      const isInside = Math.min(middle - area.x, area.x + area.w - middle) >= textWidth(label, 11) / 2;
      if (at % every === 0 && isInside)
        sketch.text(`${sheet.name}.x${index}`, [middle, floor + 11], label, { size: 11, fill: "muted" });
      cells.claim([index], { x: x + at * w, y: top - 18, w, h: floor - top + 18 }, goesTo);
      if (typeof value !== "number") continue;
      // A bar is known by its value, so that it slides to its new place.
      seen.set(value, (seen.get(value) ?? 0) + 1);
      const key = `${sheet.name}=${value}.${seen.get(value)}`;
      const h = 4 + (floor - top - 4) * clamp((value - low) / (high - low) || 0, 0, 1);
      const style = role ? { fill: TONES[role] } : ({ fill: "blue", opacity: 0.24 } as const);
      sketch.box(key, { x: middle - 0.42 * w, y: floor - h, w: 0.84 * w, h }, style, Math.min(4, w / 4));
      if (11 * ems > w) continue;
      const text = { size: clamp(w / ems - 2, 11, 14), bold: true, fill: role && TONES[role] };
      sketch.text(`${key}.text`, [middle, floor - h - 9], clipped(valueText(value), w + 1, text.size, true), text);
    }
    cells.finish(false);
  }

  return { height: () => 260, draw };
}
