// The binary digits of a/b over those of some sums, with the settled ones boxed.

import type { DigitTable } from "../../../core/generated/all.js";
import { fitting, textWidth } from "../../../draw/measure.js";
import { type Area, CAPTION, type Sketch, type TextStyle } from "../../../draw/sketch.js";
import type { StepWords } from "../en.js";
import { type Division, digitTableOf } from "./sums.js";

const HEAD = 24;
const NOTE = 20;
const DOTS = 16;
const MOST_COLUMNS = 32;
const SETTLED = { fill: "blue", quantity: "total" } as const;

/** A table that is ready to draw, and the room that it needs. */
interface Digits {
  table: DigitTable;
  /** The row that is singled out. */
  terms: number;
  gutter: number;
  rowHeight: number;
  height: number;
}

/** The sums of up to `rows` numbers of terms, ending with the division's own. `most` terms must fit the labels. */
export function planDigits(
  division: Division,
  width: number,
  { rows, rowHeight, most }: { rows: number; rowHeight: number; most: number },
  words: StepWords,
): Digits {
  const gutter = textWidth(words.terms(Math.max(10, most)), 12, true) + DOTS;
  const columns = Math.min(MOST_COLUMNS, Math.floor((width - gutter - DOTS) / 12));
  const last = Math.max(rows, division.terms);
  const table = digitTableOf(division, last + 1 - rows, last, columns);
  const height = HEAD + (rows + 1) * rowHeight + (table.endless ? rowHeight + NOTE : 0) + 4;
  return { table, terms: division.terms, gutter, rowHeight, height };
}

/** How many digits of the singled-out sum have settled, or null if it is exact. */
export function settledIn({ table, terms }: Digits): number | null {
  return table.rows.find((row) => row.terms === terms)?.settled ?? null;
}

export function drawDigits(sketch: Sketch, { x, y, w }: Omit<Area, "h">, digits: Digits, words: StepWords): void {
  const { table, terms, gutter, rowHeight } = digits;
  const { quotient, endless, zeros, place, cut } = table;
  const left = x + gutter;
  const pitch = (w - gutter - DOTS) / quotient.length;
  const size = Math.min(rowHeight - 7, pitch + 1);
  const drawRow = (key: string, top: number, name: string, bits: string, agreed: number, look: TextStyle): void => {
    const middle = top + rowHeight / 2;
    const { bold = false, fill = "muted", opacity = 1 } = look;
    const box = { x: left + zeros * pitch, y: top + 1, w: (agreed - zeros) * pitch, h: rowHeight - 2 };
    if (box.w > 0) sketch.box(`${key}.settled`, box, { ...SETTLED, soft: true, stroke: bold ? "blue" : undefined });
    sketch.text(key, [left - DOTS, middle], name, { size: 12, fill, bold, opacity, anchor: "end" });
    const dots = { size: 11, fill: "muted", opacity } as const;
    if (cut) sketch.text(`${key}.before`, [left - DOTS / 2, middle], "…", dots);
    sketch.text(`${key}.after`, [x + w - DOTS / 2 + 1, middle], "…", dots);
    for (const [index, bit] of [...bits].entries()) {
      const at = left + (index + 0.5) * pitch;
      const style = index >= zeros && index < agreed ? { ...SETTLED, bold: true } : { fill };
      sketch.text(`${key}.bit${place - index}`, [at, middle], bit, { ...style, size, opacity });
      if (place === index) sketch.dot(`${key}.point`, [at + pitch / 2, middle + 0.35 * size], 1.5, { fill, opacity });
    }
  };

  const settled = settledIn(digits);
  const agreed = table.rows.find((row) => row.terms === terms)?.agreed ?? 0;
  const boxed = Math.max(0, agreed - zeros);
  const counts =
    settled === null
      ? [words.allSettled]
      : [words.fromFirstOne(words.settled(settled)), words.settled(settled)].map(
          (text) => text + (boxed < settled ? words.shown(boxed) : ""),
        );
  const count = fitting(counts, w - textWidth(words.inBinary, 12) - 8, 13, true);
  const title = fitting([words.inBinaryExplained, words.inBinary, ""], w - textWidth(count, 13, true) - 8, 12);
  sketch.text("binary", [x, y + 10], title, CAPTION);
  sketch.text("settled", [x + w, y + 10], count, { ...SETTLED, anchor: "end", bold: true });
  let top = y + HEAD;
  if (endless) {
    drawRow("ending", top, "a/b", quotient, 0, { fill: "ink" });
    const noteAt = Math.min(left, x + w - textWidth(words.endless, 12));
    sketch.text("endless", [noteAt, top + rowHeight + NOTE / 2], words.endless, CAPTION);
    top += rowHeight + NOTE;
  }
  drawRow("quotient", top, "a/b", endless ?? quotient, agreed, { fill: "ink" });
  sketch.box("rule", { x, y: top + rowHeight + 1.5, w, h: 1 }, { fill: "line" }, 0);
  for (const [index, row] of table.rows.entries()) {
    const isLater = row.terms > terms;
    const look: TextStyle = row.terms === terms ? { fill: "ink", bold: true } : { opacity: isLater ? 0.55 : 1 };
    const key = table.rows.length > 1 ? `sum${row.terms}` : "sum";
    drawRow(key, top + 4 + (index + 1) * rowHeight, words.terms(row.terms), row.digits, isLater ? 0 : row.agreed, look);
  }
}
