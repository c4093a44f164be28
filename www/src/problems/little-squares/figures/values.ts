// The figures that are scenes of the walk-through, with a board that the reader can draw on.

import { callCore } from "../../../core/api.js";
import { Sketch } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { chapterSteps, type Figure, type FigureData, ownSteps } from "../../../player/figure.js";
import type { FigureWords, StepWords } from "../en.js";
import { sizeOf } from "../size.js";
import { BoardPicture, boardHeight } from "./board.js";
import { drawShelves } from "./mex.js";
import { describeBoard, valuesSeen, xorOf } from "./narration.js";
import { drawPieceKinds, drawRules, pieceKindsHeight } from "./rules.js";
import { drawXor } from "./tables.js";

type SquaresFigure = Figure<"little-squares">;

/** The height of the allowed moves. */
const RULES = 166;
const MOST_TERMS = 12;

function isTooLarge({ solution }: FigureData<"little-squares">): boolean {
  return !callCore("little-squares", (core) => core.isDrawable(...sizeOf(solution.input)));
}

/** Makes each cell a button that fills or empties it. The picture's first row is row `top` of the board. */
export function addToggles(
  sketch: Sketch,
  picture: BoardPicture,
  rows: readonly string[],
  words: StepWords,
  top = 0,
): void {
  for (const [row, cells] of picture.rows.entries()) {
    for (const [col, cell] of [...cells].entries()) {
      const toggled = [...cells].with(col, cell === "#" ? "." : "#").join("");
      sketch.target(`cell${top + row}.${col}`, picture.reach(row, col), {
        action: { input: { board: rows.with(top + row, toggled).join("\n") } },
        label: words.cell(top + row, col),
        pressed: cell === "#",
      });
    }
  }
}

export function rulesFigure(words: StepWords, own: FigureWords): SquaresFigure {
  return {
    draw(data, width) {
      if (isTooLarge(data)) return own.tooLarge;
      const rows = data.solution.input.board;
      const isNarrow = Sketch.isNarrow(width);
      const board = boardHeight(rows, isNarrow ? width : width / 2 - 14, 260, 42, "cut");
      const sketch = new Sketch(width, isNarrow ? board + 8 + RULES : Math.max(board, RULES));
      const [first, second] = sketch.panes(0.5, board / sketch.height);
      addToggles(sketch, new BoardPicture(sketch, first, rows, "cut"), rows, words);
      drawRules(sketch, second, words);
      return { sketch, why: words.idea, description: describeBoard(rows, [], words), isEditable: true };
    },
  };
}

export function piecesFigure(words: StepWords): SquaresFigure {
  return {
    needs: "fast",
    draw({ trace, solution: { input, strips, xor } }, width) {
      const step = trace.step(chapterSteps(trace, "idea", "idea").last);
      const pieces = step.kind === "pieces" ? step.pieces : [];
      const board = boardHeight(input.board, width, 340);
      const sketch = new Sketch(width, board + pieceKindsHeight(width));
      const picture = new BoardPicture(sketch, { ...sketch.area, h: board }, input.board, "apart");
      picture.values(strips);
      picture.pieces(pieces);
      addToggles(sketch, picture, input.board, words);
      drawPieceKinds(sketch, words);
      const terms = pieces.map(({ columns, value }) => mark(columns > 0 ? "G" : "loose", value));
      return {
        sketch,
        why: words.pieces,
        formula: `${terms.length > 1 && terms.length <= MOST_TERMS ? terms.join(" ⊕ ") : "XOR"} = ${mark("total", xor)}`,
        description: describeBoard(input.board, strips, words),
        isEditable: true,
      };
    },
  };
}

export function stripsFigure(words: StepWords, own: FigureWords): SquaresFigure {
  return {
    draw(data, width) {
      if (isTooLarge(data)) return own.tooLarge;
      const { input, strips, xor } = data.solution;
      const sketch = new Sketch(width, boardHeight(input.board, width, 340));
      const picture = new BoardPicture(sketch, sketch.area, input.board, "apart");
      picture.values(strips);
      addToggles(sketch, picture, input.board, words);
      const description = describeBoard(input.board, strips, words);
      return {
        sketch,
        why: own.strips(strips.length),
        hint: own.pressCell,
        formula: xorOf(strips, xor),
        description,
        isEditable: true,
      };
    },
  };
}

export function xorFigure(words: StepWords, own: FigureWords): SquaresFigure {
  return {
    draw(data, width) {
      if (isTooLarge(data)) return own.tooLarge;
      const { input, strips, xor, answer } = data.solution;
      const isNarrow = Sketch.isNarrow(width);
      const board = boardHeight(input.board, isNarrow ? width : width / 2 - 14, isNarrow ? 240 : 320, 42);
      const sum = 26 + (strips.length > 3 ? 30 : 40) * (strips.length + 1);
      const sketch = new Sketch(width, isNarrow ? board + 8 + sum : Math.max(board, sum));
      const [first, second] = sketch.panes(0.5, board / sketch.height);
      const picture = new BoardPicture(sketch, first, input.board, "apart");
      picture.values(strips);
      addToggles(sketch, picture, input.board, words);
      drawXor(sketch, second, strips, xor, words.strip);
      return {
        sketch,
        why: words.xor(xor),
        formula: `${xorOf(strips, xor)} → ${words.winners[answer]}`,
        description: describeBoard(input.board, strips, words),
        isEditable: true,
      };
    },
  };
}

/** Each strip is a step. */
export function mexFigure(words: StepWords, own: FigureWords): SquaresFigure {
  return {
    steps: ({ solution }) => ({ ...ownSteps(["strips", solution.strips.length]), usual: 0 }),
    draw(data, width, strip) {
      const { input, strips } = data.solution;
      const all = callCore("little-squares", (core) => core.stripReplies(data.input));
      const [replies = [], value = 0] = [all[strip], strips[strip]];
      const rows = input.board.slice(2 * strip, 2 * strip + 2);
      const shelves = Math.max(...all.map((replies) => new Set(replies.map(({ value }) => value)).size)) + 1;
      const isNarrow = Sketch.isNarrow(width);
      const board = boardHeight(input.board.slice(0, 2), isNarrow ? width : 0.42 * width - 14, 120, 48);
      const shelved = 22 + shelves * (shelves > 5 ? 36 : 48);
      const sketch = new Sketch(width, isNarrow ? board + 8 + shelved : Math.max(board, shelved));
      const [first, second] = sketch.panes(0.42, board / sketch.height);
      const picture = new BoardPicture(sketch, first, rows, "apart");
      picture.values([value]);
      addToggles(sketch, picture, input.board, words, 2 * strip);
      const options = replies.map(({ played, value }) => ({ played: { ...played, row: played.row % 2 }, value }));
      drawShelves(sketch, second, rows, options, value, words);
      const others = strips.map((_, step) => ({
        label: own.stripAlone(step),
        action: { step },
        pressed: step === strip,
      }));
      return {
        sketch,
        why: replies.length === 0 ? words.noMove : own.mexIs(value),
        hint: own.pressCell,
        formula: `mex${valuesSeen(replies)} = ${mark("value", value)}`,
        description: describeBoard(rows, [value], words),
        controls: strips.length > 1 && !data.attributes.steps ? others : [],
        isEditable: true,
      };
    },
  };
}
