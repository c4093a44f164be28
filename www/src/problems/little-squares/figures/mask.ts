// The board's first strip as a bitmask, numbered as the editorial's table numbers it.

import { CAPTION, centre, Sketch, upTo } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { whole } from "../../../language/numbers.js";
import type { Figure } from "../../../player/figure.js";
import type { FigureWords, StepWords } from "../en.js";
import { BoardPicture, boardHeight } from "./board.js";
import { describeBoard } from "./narration.js";
import { addToggles } from "./values.js";

const WIDEST = 10;
/** Room on the left for the word "bit". */
const NAME = 30;

export function maskFigure(words: StepWords, own: FigureWords): Figure<"little-squares"> {
  return {
    draw({ solution: { input } }, width) {
      const rows = input.board.slice(0, 2);
      const bits = 2 * (rows[0]?.length ?? 0);
      if (bits > 2 * WIDEST) return own.maskTooWide;
      const board = boardHeight(rows, width, 120, 52, "plain");
      const sketch = new Sketch(width, board + 66);
      const picture = new BoardPicture(sketch, { ...sketch.area, h: board }, rows, "plain");
      addToggles(sketch, picture, input.board, words);

      const pitch = Math.min(36, (width - NAME) / bits);
      const left = Math.max(NAME, (width - pitch * bits) / 2);
      const isRoomy = pitch >= 18;
      sketch.text("bit", [left - 5, board + 20], own.bit, { ...CAPTION, anchor: "end" });
      const digits = upTo(bits).map((bit) => {
        const [row, col] = [bit % 2, bit >> 1];
        const isEmpty = rows[row]?.[col] === ".";
        const x = left + (bits - 1 - bit) * pitch;
        const inCell = { size: isRoomy ? 16 : 12, bold: true, fill: isEmpty ? "blue" : "paper" } as const;
        if (row < rows.length) sketch.text(`number${bit}`, centre(picture.cell(row, col)), bit, inCell);
        if (isRoomy || row === 0)
          sketch.text(`bit${bit}`, [x + pitch / 2 - 1, board + 20], bit, { size: 11.5, fill: "muted" });
        const look = isEmpty ? ({ fill: "blue", quantity: "value" } as const) : ({ fill: "panel" } as const);
        sketch.chip(`digit${bit}`, { x, y: board + 32, w: pitch - 2, h: 30 }, Number(isEmpty), look, 4);
        return Number(isEmpty);
      });
      const binary = digits.reverse().join("");
      return {
        sketch,
        why: own.mask,
        hint: own.pressCell,
        formula: `${mark("value", binary)}₂ = ${whole(Number.parseInt(binary, 2))}`,
        description: describeBoard(rows, [], words),
        isEditable: true,
      };
    },
  };
}
