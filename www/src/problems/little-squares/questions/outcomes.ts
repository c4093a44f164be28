// The questions that need only winning and losing positions.

import type { Move } from "../../../core/generated/all.js";
import { centre, inset, Sketch } from "../../../draw/sketch.js";
import type { QuestionKind } from "../../../player/question.js";
import type { FigureWords, QuestionWords, StepWords } from "../en.js";
import { BoardPicture, boardHeight, drawMiniature } from "../figures/board.js";
import { describeBoard } from "../figures/narration.js";

const LETTERS = "ABCD";

/** A move and the reply to it. */
function drawMoves(picture: BoardPicture, moves: readonly Move[]): void {
  for (const [turn, played] of moves.entries()) picture.played(played, turn ? 1 : 0);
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

export function moveQuestion(words: StepWords, own: QuestionWords): QuestionKind<"little-squares", "move"> {
  return ({ facts: { board: rows }, replies, chosen, choose }, width) => {
    const board = boardHeight(rows, width, 100, 46, "plain");
    const across = Sketch.isNarrow(width) ? 2 : replies.length;
    const [pitch, down, side] = [Math.min(140, width / across), 50, 16];
    const sketch = new Sketch(width, board + 8 + down * Math.ceil(replies.length / across));
    const picture = new BoardPicture(sketch, { ...sketch.area, h: board }, rows, "plain");

    for (const [index, reply] of replies.entries()) {
      const x = (width - pitch * across) / 2 + (index % across) * pitch;
      const area = { x, y: board + 8 + Math.floor(index / across) * down, w: pitch, h: down };
      const [left, top, { row, col, size }] = [x + pitch / 2 - 30, area.y + down / 2 - side, reply.own.played];
      if (index === chosen?.index) sketch.box("chosen", inset(area, 2), { stroke: "ink", weight: 1.5 }, 8);
      sketch.text(`letter${index}`, [left - 14, top + side], LETTERS.charAt(index), { size: 15, bold: true });
      drawMiniature(sketch, `option${index}`, [left, top], side, rows);
      const square = { x: left + col * side, y: top + row * side, w: size * side, h: size * side };
      sketch.box(`option${index}.move`, inset(square, 0.5), { fill: "blue", quantity: "value" }, 2.5);
      sketch.target(`option${index}`, area, { action: choose(index) });
    }

    const counter = chosen?.value.counter;
    if (chosen) {
      const moves = counter ? [chosen.value.own.played, counter.played] : [chosen.value.own.played];
      drawMoves(picture, moves);
      drawCount(sketch, picture, moves);
    }
    const options = replies.map((reply, index) => `${LETTERS[index]}: ${words.move(reply.own.played)}.`);
    return {
      prompt: own.move.prompt,
      sketch,
      description: [describeBoard(rows, [], words), ...options].join(" "),
      labels: replies.map((_, index) => LETTERS.charAt(index)),
      explanation: counter
        ? own.move.open(words.move(counter.played), counter.left)
        : chosen && own.move[chosen.isRight ? "even" : "odd"](chosen.value.own.left),
    };
  };
}

export function pairQuestion(
  words: StepWords,
  figures: FigureWords,
  own: QuestionWords,
): QuestionKind<"little-squares", "pair"> {
  return ({ facts: { input, winning }, replies, chosen }, width) => {
    const rows = input.board;
    const sketch = new Sketch(width, boardHeight(rows, width, 190, 40));
    const picture = new BoardPicture(sketch, sketch.area, rows, "apart");
    for (const strip of [0, 1]) {
      const { x, y, w, h } = picture.cell(2 * strip, (rows[0]?.length ?? 1) - 1);
      const look = { fill: "green", soft: true, quantity: "G", size: 15 } as const;
      sketch.chip(`badge${strip}`, { x: x + w + 10, y: y + h - 15, w: 30, h: 30 }, figures.badges.won, look);
    }
    if (chosen) {
      // Where the strips are alike, any move shows the copying.
      const corner = (row: number): Move => ({ row, col: rows[row]?.indexOf(".") ?? 0, size: 1 });
      const moves = winning ? [winning.played] : [corner(0), corner(2)];
      drawMoves(picture, moves);
      if (winning) drawCount(sketch, picture, moves);
    }
    const why = winning ? own.pair.first(winning.left) : own.pair.second;
    return {
      prompt: own.pair.prompt,
      sketch,
      description: describeBoard(rows, [], words),
      labels: replies.map((winner) => own.pair.players[winner]),
      explanation: chosen && (chosen.reason === "right" ? why : `${own.pair[chosen.reason]} ${why}`),
    };
  };
}
