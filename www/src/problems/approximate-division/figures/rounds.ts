// The terms that each round of doubling covers.

import type { Round } from "../../../core/generated/all.js";
import { textWidth } from "../../../draw/measure.js";
import { type Area, CAPTION, type Sketch, upTo } from "../../../draw/sketch.js";
import { raised } from "../../../language/numbers.js";
import type { StepWords } from "../en.js";

const HEAD = 54;
const LEAST_PITCH = 26;
const MOST_ROWS = 8;

/** The room that `count` rounds take, each `pitch` tall. */
export function roundsHeight(count: number, pitch: number): number {
  return HEAD + Math.min(MOST_ROWS, count) * pitch;
}

/** The binary digits of the term count, with the one at `reading` singled out. */
function drawCount(sketch: Sketch, area: Area, terms: number, reading: number, words: StepWords): void {
  sketch.text("count", [area.x, area.y + 10], words.termsInBinary(terms), CAPTION);
  for (const [index, bit] of [...terms.toString(2)].entries()) {
    const look =
      index === reading
        ? ({ fill: "orange" } as const)
        : index < reading
          ? ({ fill: "blue", soft: true } as const)
          : ({ stroke: "line" } as const);
    sketch.chip(`digit${index}`, { x: area.x + index * 27, y: area.y + 21, w: 24, h: 25 }, bit, look);
  }
}

/** All the `rounds`, or as many as fit. Those after the one at `now` are outlines. */
export function drawRounds(sketch: Sketch, area: Area, rounds: readonly Round[], now: number, words: StepWords): void {
  const terms = rounds.at(-1)?.terms ?? 1;
  drawCount(sketch, area, terms, rounds.filter(({ doubled }, index) => doubled && index <= now).length, words);

  const count = Math.min(rounds.length, Math.floor((area.h - HEAD) / LEAST_PITCH));
  const first = Math.max(0, now + 1 - count);
  const shown = rounds.slice(first, first + count);
  const pitch = (area.h - HEAD) / count;
  const h = Math.min(84, pitch - 6);
  const left = area.x + textWidth(`S(${terms})`, 13, true) + 8;
  const right = area.x + area.w - textWidth(`${words.termCount} ×2`, 13, true) - 6;
  const unit = (right - left) / (shown.at(-1)?.terms ?? 1);
  for (const [row, round] of shown.entries()) {
    const index = first + row;
    const y = area.y + HEAD + (row + 0.5) * pitch - h / 2;
    const isNewest = index === now;
    sketch.text(`name${index}`, [left - 6, y + h / 2], `S(${round.terms})`, {
      anchor: "end",
      bold: isNewest,
      fill: isNewest ? "blue" : "muted",
      quantity: "S",
    });
    const move = index === 0 ? "" : `${words.termCount} ${round.doubled ? "×2" : "+1"}`;
    const moveLook = { anchor: "start", fill: "muted", bold: isNewest } as const;
    sketch.text(`move${index}`, [left + round.terms * unit + 4, y + h / 2], move, moveLook);
    if (index > now) {
      const outline = { x: left, y, w: round.terms * unit - 2, h };
      sketch.box(`later${index}`, outline, { stroke: "muted", dashed: true, opacity: 0.6 });
      continue;
    }

    const added = round.doubled ? round.terms / 2 : 1;
    const old = round.terms - added;
    // Doubling adds its terms behind the old ones. A single term goes in front.
    const parts = [
      { name: "S", fill: "blue", from: round.doubled ? 0 : 1, count: old },
      { name: "term", fill: "orange", from: round.doubled ? old : 0, count: added },
    ] as const;
    for (const { name, fill, from, count } of parts.filter(({ count }) => count > 0)) {
      const style = { fill, soft: !isNewest, quantity: name, size: Math.max(13, Math.min(20, unit / 3, h / 2)) };
      const key = `${name}${index}`;
      if (unit < 22) {
        const bar = { x: left + from * unit, y, w: Math.max(1.5, count * unit - 1), h };
        sketch.chip(key, bar, bar.w > textWidth(words.terms(count), 13, true) + 6 ? words.terms(count) : "", style, 3);
      } else {
        for (const power of upTo(count).map((term) => from + term)) {
          const text = ["1", "r"][power] ?? `r${raised(power)}`;
          sketch.chip(`${key}.${power}`, { x: left + power * unit, y, w: unit - 2, h }, text, style, 4);
        }
      }
    }
  }
}
