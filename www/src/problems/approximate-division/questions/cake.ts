// The questions about sharing a cake.

import type { Quotient } from "../../../core/generated/all.js";
import { textWidth } from "../../../draw/measure.js";
import { CAPTION, Sketch, upTo } from "../../../draw/sketch.js";
import { raised, real, whole } from "../../../language/numbers.js";
import { shareRow, sketchShares } from "../figures/shares.js";
import { convergenceOf } from "../figures/sums.js";
import type { Kind } from "./kind.js";

const LEFT_OVER = { fill: "red", soft: true, stroke: "red", quantity: "c" } as const;
const EMPTY = { stroke: "muted", dashed: true, opacity: 0.6 } as const;
const AMOUNT = { fill: "red", bold: true, anchor: "start" } as const;
const BAR = 24;

/** A wrong reply cuts the leftovers into slices of its own size. */
export const slice: Kind<"slice"> = ({ facts, replies, chosen }, width, { slice: words, figures }) => {
  const convergence = convergenceOf(facts);
  const { a, b, c, t } = convergence.series;
  const sketch = sketchShares(width, convergence, chosen?.isRight ? 2 : 1, figures);
  if (chosen && !chosen.isRight) {
    const { weight, slices } = chosen.value;
    const { y, h } = shareRow(width, 1);
    const pitch = (width - 6) / slices;
    for (const index of upTo(slices))
      sketch.box(`cut${index}`, { x: 4 + index * pitch, y: y + 3, w: pitch - 2, h: h - 6 }, LEFT_OVER, 3);
    const look = { fill: "red", size: 14, bold: true } as const;
    sketch.text("cut", [width / 2, y + h + 13], `${slices} × ${weight} = ${slices * weight}`, look);
  }
  return {
    sketch,
    prompt: words.prompt(whole(a), b, t, a / t, c),
    description: figures.describeShares(t, b),
    labels: replies.map(({ weight }) => `${weight} g`),
    explanation: chosen && words.reasons({ left: (a / t) * c, ...chosen.value, t, c })[chosen.reason],
  };
};

/** The plate after each round, all to one scale. The last bar is the reply. */
export const plate: Kind<"plate"> = ({ facts, replies, chosen }, width, { plate: words }) => {
  const { b, c, t, terms } = convergenceOf(facts).series;
  const fraction = ({ top, bottom }: Quotient): string => `${whole(top)}/${whole(bottom)}`;
  const pitch = BAR + 22;
  const sketch = new Sketch(width, (terms + 1) * pitch);
  for (const round of upTo(terms + 1)) {
    const bar = { x: 1, y: round * pitch + 19, w: width - 2, h: BAR };
    const known = round <= 1 || chosen?.isRight ? { top: c ** round, bottom: t ** round } : undefined;
    const left = round === terms ? chosen?.value : known;
    sketch.text(`round${round}`, [1, bar.y - 9], words.after(round), CAPTION);
    sketch.box(`plate${round}`, bar, EMPTY);
    const w = Math.max(1, left ? (bar.w * left.top) / left.bottom : 0);
    if (left) sketch.box(`cake${round}`, { ...bar, w }, LEFT_OVER);
    const text = round === 0 ? "1" : left ? fraction(left) : "?";
    sketch.text(`amount${round}`, [round === 0 ? 9 : w + 8, bar.y + BAR / 2], text, AMOUNT);
  }
  const r = fraction({ top: c, bottom: t });
  return {
    sketch,
    prompt: words.prompt(b, r, terms),
    description: words.description,
    labels: replies.map(fraction),
    explanation: chosen && words.reasons(r, `(${r})${raised(terms)} = ${fraction(chosen.value)}`, c)[chosen.reason],
  };
};

/** A bar for each b, which shows its leftovers once it is chosen. */
export const slowest: Kind<"slowest"> = ({ chosen, replies }, width, { slowest: words }) => {
  const all = replies.map((b) => convergenceOf({ a: 1, b, terms: 1 }).series);
  const pitch = BAR + 8;
  const sketch = new Sketch(width, all.length * pitch);
  const left = textWidth("b = 000", 13, true) + 8;
  for (const [index, { b, c, t, ratio }] of all.entries()) {
    const bar = { x: left, y: index * pitch + 4, w: width - left - 1, h: BAR };
    const look = { fill: "green", quantity: "b", bold: true } as const;
    sketch.text(`b${index}`, [0, bar.y + BAR / 2], `b = ${b}`, { ...look, anchor: "start" });
    const isShown = chosen?.isRight || chosen?.index === index;
    const w = isShown ? bar.w * ratio : 0;
    sketch.box(`cake${index}`, bar, EMPTY);
    if (w > 0) sketch.box(`left${index}`, { ...bar, w }, LEFT_OVER);
    const value = !isShown ? "?" : c === 0 ? "0" : `${c}/${t}`;
    sketch.text(`ratio${index}`, [left + w + 8, bar.y + BAR / 2], `r = ${value}`, AMOUNT);
  }
  const series = chosen && all[chosen.index];
  return {
    sketch,
    prompt: words.prompt,
    description: words.description,
    labels: replies.map(String),
    explanation: series && words.reasons(series.b, series.t, series.c, real(series.ratio, 2))[chosen.reason],
  };
};
