// A board to play on, against the computer or a friend.

import { callCore, readMoves } from "../../../core/api.js";
import type { MatchState } from "../../../core/generated/all.js";
import { centre, Sketch } from "../../../draw/sketch.js";
import { isOn } from "../../../player/controller/settings.js";
import type { Control, Figure } from "../../../player/figure.js";
import type { FigureWords, PlayWords, StepWords } from "../en.js";
import { newsOf } from "../play/news.js";
import { BoardPicture, boardHeight } from "./board.js";
import { describeBoard } from "./narration.js";

/** The action that leaves a game with these moves. */
export function withMoves(moves: readonly number[]): { set: Record<string, string | null> } {
  return { set: { moves: moves.join(".") || null } };
}

/** The second player's squares are round, so that colour is not all that tells the sides apart. */
function drawSquares(sketch: Sketch, picture: BoardPicture, { cells, position }: MatchState): void {
  for (const { row, col, size } of position.played) {
    const { owner, latest } = cells[row]?.[col] ?? {};
    const isBlue = owner === "you" || owner === "first";
    const area = picture.square({ row, col, size });
    const look = { fill: isBlue ? "blue" : "orange", stroke: latest ? "ink" : undefined, weight: 2.5 } as const;
    // Or the corners of its cells would show around it.
    if (!isBlue) sketch.box(`under${row}.${col}`, area, { fill: "paper", stroke: "paper", weight: 3 });
    sketch.box(`square${row}.${col}`, area, look, area.w / size / (isBlue ? 7 : 2.4));
  }
}

export function gameFigure(words: StepWords, own: FigureWords, play: PlayWords): Figure<"little-squares"> {
  return {
    draw({ input, attributes, seed, solution }, width) {
      const { moves, opponent = "", starter = "", square, marks } = attributes;
      const match = callCore("little-squares", (core) => core.playMatch(input, seed, moves, opponent, starter));
      const { position, toMove, undoTo, reply } = match;

      const numbers = readMoves("little-squares", moves);
      const hasBlock = position.choices.some(({ played }) => played.size === 2);
      const size = square === "2" && hasBlock ? 2 : 1;
      const isOpen = toMove !== null && toMove !== "computer";

      const rows = solution.input.board;
      const sketch = new Sketch(width, boardHeight(rows, width, 380, 60, "plain"));
      const picture = new BoardPicture(sketch, sketch.area, rows, "plain");
      drawSquares(sketch, picture, match);
      for (const [row, cells] of match.cells.entries()) {
        for (const [col, { filled }] of cells.entries()) {
          const number =
            isOpen && !filled
              ? callCore("little-squares", (core) => core.moveCovering(position.board, row, col, size))
              : undefined;
          const isCramped = isOpen && !filled && number === undefined;
          const area = picture.cell(row, col);
          if (isCramped) sketch.dot(`cramped${row}.${col}`, centre(area), 2, { fill: "muted", hint: true });
          sketch.target(`cell${row}.${col}`, area, {
            action: number === undefined ? {} : withMoves([...numbers, number]),
            label: `${words.cell(row, col)}, ${filled ? play.filled : isCramped ? own.noBlock : play.empty}`,
          });
        }
      }
      const isMarked = isOpen && isOn(marks);
      for (const { played, wins, number } of isMarked ? position.choices : []) {
        if (!wins || played.size !== size) continue;
        const area = picture.square(played);
        const look = { fill: "green", bold: true, size: Math.max(11, area.w / size / 2) } as const;
        sketch.text(`wins${number}`, centre(area), "✓", look);
      }

      const controls: Control[] = [
        { label: own.place(1), action: { set: { square: null } }, pressed: size === 1 },
        { label: own.place(2), action: hasBlock ? { set: { square: "2" } } : undefined, pressed: size === 2 },
        toMove
          ? { label: play.undo, action: undoTo === null ? undefined : withMoves(numbers.slice(0, undoTo)) }
          : { label: play.again, action: numbers.length > 0 ? withMoves([]) : undefined },
      ];
      return {
        sketch,
        why: newsOf(match, play, words.move).join(" "),
        description: describeBoard(position.now.input.board, [], words),
        controls,
        reply: reply === null ? undefined : withMoves([...numbers, reply]),
      };
    },
  };
}
