// The questions that need only winning and losing positions.

import type { Move } from "../../../core/generated/all.js";
import { centre, inset, Sketch } from "../../../draw/sketch.js";
import type { QuestionKind } from "../../../player/question.js";
import type { FigureWords, StepWords } from "../en.js";
import { BoardPicture, boardHeight, drawMiniature } from "../figures/board.js";
import { describeBoard } from "../figures/narration.js";
import { rowsOf } from "./board.js";
import type { QuestionWords } from "./words.js";

const LETTERS = "ABCD";

function moveOf([row = 0, col = 0, size = 1]: readonly number[]): Move {
  return { row, col, size };
}

/** A move and the reply to it, shaped as in the game. */
function drawMoves(sketch: Sketch, picture: BoardPicture, moves: readonly Move[]): void {
  for (const [turn, played] of moves.entries()) {
    const area = picture.square(played);
    const look = turn
      ? ({ fill: "orange", quantity: "move" } as const)
      : ({ fill: "blue", quantity: "value" } as const);
    sketch.box(`turn${turn}`, area, look, area.w / played.size / (turn ? 2.4 : 7));
  }
}

/** Numbers the cells that `moves` leave empty. */
function drawCount(sketch: Sketch, picture: BoardPicture, moves: readonly Move[]): void {
  const isCovered = (row: number, col: number): boolean =>
    moves.some((at) => row >= at.row && row < at.row + at.size && col >= at.col && col < at.col + at.size);
  const left = picture.rows.flatMap((cells, row) =>
    [...cells].flatMap((cell, col) => (cell === "." && !isCovered(row, col) ? picture.cell(row, col) : [])),
  );
  for (const [index, area] of left.entries())
    sketch.text(`count${index}`, centre(area), index + 1, { size: 15, fill: "muted" });
}

export function moveQuestion(words: StepWords, own: QuestionWords): QuestionKind {
  return (question, width) => {
    const { replies, chosen, choose } = question;
    const rows = rowsOf(question);
    const board = boardHeight(rows, width, 100, 46, "plain");
    const across = Sketch.isNarrow(width) ? 2 : replies.length;
    const [pitch, down, side] = [Math.min(140, width / across), 50, 16];
    const sketch = new Sketch(width, board + 8 + down * Math.ceil(replies.length / across));
    const picture = new BoardPicture(sketch, { ...sketch.area, h: board }, rows, "plain");

    for (const [index, reply] of replies.entries()) {
      const x = (width - pitch * across) / 2 + (index % across) * pitch;
      const area = { x, y: board + 8 + Math.floor(index / across) * down, w: pitch, h: down };
      const [left, top, { row, col, size }] = [x + pitch / 2 - 30, area.y + down / 2 - side, moveOf(reply)];
      if (index === chosen?.index) sketch.box("chosen", inset(area, 2), { stroke: "ink", weight: 1.5 }, 8);
      sketch.text(`letter${index}`, [left - 14, top + side], LETTERS.charAt(index), { size: 15, bold: true });
      drawMiniature(sketch, `option${index}`, [left, top], side, rows);
      const square = { x: left + col * side, y: top + row * side, w: size * side - 1, h: size * side - 1 };
      sketch.box(`option${index}.move`, square, { fill: "blue", quantity: "value" }, 0);
      sketch.target(`option${index}`, area, { action: choose(index) });
    }

    const moves = [chosen?.values ?? [], chosen?.evidence ?? []].filter((numbers) => numbers.length > 0);
    drawMoves(sketch, picture, moves.map(moveOf));
    if (chosen) drawCount(sketch, picture, moves.map(moveOf));
    const left = moves.at(-1)?.[3] ?? 0;
    const options = replies.map((reply, index) => `${LETTERS[index]}: ${words.move(moveOf(reply))}.`);
    return {
      prompt: own.move.prompt,
      sketch,
      description: [describeBoard(rows, [], words), ...options].join(" "),
      labels: replies.map((_, index) => LETTERS.charAt(index)),
      explanation:
        chosen?.reason === "open"
          ? own.move.open(words.move(moveOf(chosen.evidence)), left)
          : own.move[chosen?.isRight ? "even" : "odd"](left),
    };
  };
}

export function pairQuestion(words: StepWords, figures: FigureWords, own: QuestionWords): QuestionKind {
  return (question, width) => {
    const { chosen } = question;
    const rows = rowsOf(question);
    const sketch = new Sketch(width, boardHeight(rows, width, 190, 40));
    const picture = new BoardPicture(sketch, sketch.area, rows, "apart");
    for (const strip of [0, 1]) {
      const { x, y, w, h } = picture.cell(2 * strip, (rows[0]?.length ?? 1) - 1);
      const look = { fill: "green", soft: true, quantity: "G", size: 15 } as const;
      sketch.chip(`badge${strip}`, { x: x + w + 10, y: y + h - 15, w: 30, h: 30 }, figures.badges.won, look);
    }
    const isFirst = chosen !== undefined && chosen.evidence.length > 0;
    if (chosen) {
      // Where the strips are alike, any move shows the copying.
      const corner = (row: number): Move => ({ row, col: rows[row]?.indexOf(".") ?? 0, size: 1 });
      const moves = isFirst ? [moveOf(chosen.evidence)] : [corner(0), corner(2)];
      drawMoves(sketch, picture, moves);
      if (isFirst) drawCount(sketch, picture, moves);
    }
    const why = isFirst ? own.pair.first(chosen.evidence[3] ?? 0) : own.pair.second;
    return {
      prompt: own.pair.prompt,
      sketch,
      description: describeBoard(rows, [], words),
      labels: own.pair.players,
      explanation: chosen?.isRight ? why : `${isFirst ? own.pair.cancel : own.pair.bothWin} ${why}`,
    };
  };
}
