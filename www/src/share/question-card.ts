// A question as one picture, for a snippet's still: what is asked, its drawing and the replies.

import { sizeToFit, textWidth, wrapped } from "../draw/measure.js";
import { Sketch } from "../draw/sketch.js";
import { unmarked } from "../language/marks.js";
import type { Scene } from "../player/figure.js";

const [MARGIN, SIZE, LEADING, REPLY, GAP] = [16, 16, 24, 40, 8];

export function questionCard({ sketch, controls = [] }: Scene, title: string, prompt: string): Sketch {
  const lines = wrapped(unmarked(prompt), sketch.width, SIZE);
  const top = MARGIN + LEADING * (lines.length + 1) + GAP;
  const foot = top + sketch.height + GAP;
  const card = new Sketch(sketch.width + 2 * MARGIN, foot + (controls.length > 0 ? REPLY : 0) + MARGIN);
  card.box("card", card.area, { stroke: "line" }, 12);
  for (const [index, line] of [title, ...lines].entries()) {
    const look = index === 0 ? ({ fill: "blue", bold: true } as const) : {};
    card.text(`line${index}`, [MARGIN, MARGIN + LEADING * (index + 0.5)], line, {
      size: SIZE,
      anchor: "start",
      ...look,
    });
  }
  card.shapes.push(...sketch.shapes.map((shape) => ({ ...shape, x: shape.x + MARGIN, y: shape.y + top })));

  const widest = Math.max(...controls.map(({ label }) => textWidth(label, SIZE)));
  const pitch = Math.min(sketch.width / controls.length, widest + 5 * GAP);
  const size = Math.min(...controls.map(({ label }) => sizeToFit(label, pitch - 2 * GAP, SIZE)));
  for (const [index, { label }] of controls.entries()) {
    const x = (card.width + GAP) / 2 + (index - controls.length / 2) * pitch;
    card.chip(`reply${index}`, { x, y: foot, w: pitch - GAP, h: REPLY }, label, { stroke: "line", size, bold: false });
  }
  return card;
}
