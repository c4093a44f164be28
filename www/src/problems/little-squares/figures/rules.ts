// The keys to the board's picture: which moves are allowed, and what its pieces are worth.

import { textWidth } from "../../../draw/measure.js";
import type { Area, Sketch } from "../../../draw/sketch.js";
import type { StepWords } from "../en.js";
import { drawMiniature, PIECE_LOOKS } from "./board.js";

/** The room under a rule's board, for its two lines. */
const NAMES = 46;

/** Which moves the rules allow, side by side. */
export function drawRules(sketch: Sketch, area: Area, words: StepWords): void {
  const rules = [
    [words.anywhere, { row: 1, col: 1, size: 1 }, true],
    [words.onRows(1), { row: 0, col: 0, size: 2 }, true],
    [words.onRows(2), { row: 1, col: 1, size: 2 }, false],
  ] as const;
  const pitch = Math.min(140, area.w / 3);
  const side = Math.floor(Math.min((pitch - 22) / 3, (area.h - NAMES - 8) / 4));
  const top = area.y + (area.h - 4 * side - NAMES) / 2;
  for (const [index, [where, played, allowed]] of rules.entries()) {
    const middle = area.x + area.w / 2 + (index - 1) * pitch;
    const [left, cut] = [middle - 1.5 * side, top + 2 * side];
    drawMiniature(sketch, `rule${index}`, [left, top], side, Array(4).fill("..."), played);
    sketch.path(`rule${index}.cut`, `M-5,0h${3 * side + 10}`, { stroke: "blue", weight: 2, dashed: true }, [left, cut]);
    const name = `${allowed ? "✓" : "✗"} ${played.size}×${played.size}`;
    const style = { size: 15, fill: allowed ? "green" : "red", bold: true } as const;
    sketch.text(`rule${index}.name`, [middle, top + 4 * side + 17], name, style);
    sketch.text(`rule${index}.where`, [middle, top + 4 * side + 36], where, { fill: "muted" });
  }
}

/** The height that `drawPieceKinds` takes. */
export function pieceKindsHeight(width: number): number {
  return width < 440 ? 54 : 32;
}

/** What the two kinds of piece are worth, at the foot of the sketch. */
export function drawPieceKinds(sketch: Sketch, words: StepWords): void {
  const height = pieceKindsHeight(sketch.width);
  const isStacked = height > 40;
  const [runWidth = 0, looseWidth = 0] = [words.run, words.loose].map((name) => 36 + textWidth(name, 14, true));
  const left = (sketch.width - (isStacked ? Math.max(runWidth, looseWidth) : runWidth + 20 + looseWidth)) / 2;
  const top = sketch.height - height + 8;
  for (const kind of ["run", "loose"] as const) {
    const [x, y] = kind === "run" ? [left, top] : isStacked ? [left, top + 25] : [left + runWidth + 20, top];
    const { fill, quantity } = PIECE_LOOKS[kind];
    const w = kind === "run" ? 28 : 18;
    sketch.box(`kind.${kind}`, { x: x + 28 - w, y, w, h: 18 }, PIECE_LOOKS[kind]);
    sketch.text(`kind.${kind}`, [x + 36, y + 9], words[kind], {
      size: 14,
      bold: true,
      anchor: "start",
      fill,
      quantity,
    });
  }
}
