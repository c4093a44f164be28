// A board to play on, against the computer or a friend.

import { readMoves } from "../../../core/api.js";
import { attempt } from "../../../core/errors.js";
import type { Choice, MatchState } from "../../../core/generated/all.js";
import { type Action, CAPTION, centre, Sketch } from "../../../draw/sketch.js";
import { isOn } from "../../../player/controller/settings.js";
import type { Control, Figure, FigureData } from "../../../player/figure.js";
import type { Words } from "../en.js";
import { matchOf, withRedone } from "../play/match.js";
import { type Blunder, newsOf } from "../play/news.js";
import { BoardPicture, boardHeight } from "./board.js";
import { describeBoard, xorOf } from "./narration.js";

/** The room under the board for what its marks mean. */
const KEY = 20;

/** The action that leaves a game with these moves. */
export function withMoves(moves: readonly number[]): { set: Record<string, string | null> } {
  return { set: { moves: moves.join(".") || null } };
}

/** The move that lost a finished game, even once the reader has gone back to it. With `marks`, a recent slip too. */
function blunderIn(match: MatchState, { input, seed, attributes }: FigureData): Blunder | undefined {
  const at = ({ position }: MatchState, index: number | null, isUndone: boolean): Blunder | undefined => {
    const played = index === null ? undefined : position.played[index];
    return played && { number: (index ?? 0) + 1, played, isUndone };
  };
  if (!match.toMove) return at(match, match.losingMove, false);
  const redone = attributes.redo ? attempt(() => matchOf(input, seed, withRedone(attributes))).value : undefined;
  if (redone?.losingMove === match.movers.length) return at(redone, redone.losingMove, true);
  return isOn(attributes.marks) ? at(match, match.recentBlunder, false) : undefined;
}

function drawSquares(picture: BoardPicture, { movers, position }: MatchState, blunder: Blunder | undefined): void {
  for (const [index, played] of position.played.entries()) {
    const isReaders = movers[index] === "you" || movers[index] === "first";
    picture.played(played, isReaders ? 0 : 1, !blunder && index + 1 === movers.length);
  }
  if (blunder) picture.blunder(blunder.played, blunder.number, blunder.isUndone);
}

/** Makes each cell a button that places a square of `size`, or says why it cannot. */
function addCells(
  sketch: Sketch,
  picture: BoardPicture,
  { cells }: MatchState,
  { size, isOpen, isMarked }: { size: number; isOpen: boolean; isMarked: boolean },
  make: (choice: Choice) => Action,
  { moves: names, play: words }: Words,
): void {
  for (const [row, line] of cells.entries()) {
    for (const [col, { filled, single, block }] of line.entries()) {
      const choice = isOpen ? (size === 1 ? single : block) : null;
      const isCramped = isOpen && !filled && !choice;
      if (isCramped)
        sketch.dot(`cramped${row}.${col}`, centre(picture.cell(row, col)), 2, { fill: "muted", hint: true });
      const outcomes = (isMarked ? [single, block] : []).flatMap((one) =>
        one ? words.outcome(one.played.size, one.wins) : [],
      );
      const state = filled ? words.filled : isCramped ? words.cramped : words.empty;
      sketch.target(`cell${row}.${col}`, picture.reach(row, col), {
        action: choice ? make(choice) : isOpen ? { refusal: filled ? words.taken : words.noRoom } : {},
        label: [names.cell(row, col), state, ...outcomes].join(", "),
        preview: choice ? picture.square(choice.played) : undefined,
      });
    }
  }
}

/** In Play it is larger, and the toolbar has its New game. */
export function gameFigure(all: Words, isPlay = false): Figure<"little-squares"> {
  const { steps, play: words } = all;
  return {
    draw(data, width) {
      const { input, attributes, seed, solution } = data;
      const match = matchOf(input, seed, attributes);
      const { position, toMove, reply } = match;
      const { choices, now } = position;
      const numbers = readMoves("little-squares", attributes.moves);
      const make = ({ number }: Choice): Action => withMoves([...numbers, number]);
      const hasBlock = choices.some(({ played }) => played.size === 2);
      const size = attributes.square === "2" && hasBlock ? 2 : 1;
      const isOpen = toMove !== null && toMove !== "computer";
      const hasValues = isOn(attributes.marks);
      const isMarked = hasValues && isOpen;

      const rows = solution.input.board;
      const spacing = hasValues ? "valued" : "plain";
      const [tallest, largest] = isPlay
        ? [Sketch.isNarrow(width) ? Math.max(290, 33 * rows.length) : 420, 92]
        : [380, 60];
      const h = boardHeight(rows, width, tallest, largest, spacing);
      const sketch = new Sketch(width, h + (hasValues ? KEY : 0));
      const picture = new BoardPicture(sketch, { ...sketch.area, h }, rows, spacing);
      const blunder = blunderIn(match, data);
      drawSquares(picture, match, blunder);
      if (hasValues) picture.values(now.strips);
      addCells(sketch, picture, match, { size, isOpen, isMarked }, make, all);
      // Only the chosen size is marked, so that a press never places the other.
      const marked = choices.filter(({ played }) => isMarked && played.size === size);
      for (const choice of marked) {
        const { played, number, wins } = choice;
        const undone = blunder?.isUndone ? blunder.played : undefined;
        if (undone?.row === played.row && undone.col === played.col && undone.size === size) continue;
        const area = picture.outcome(played, wins);
        // A block's mark lies on four cells, and two of them may stand for the next block.
        if (size === 2) sketch.target(`mark${number}`, area, { action: make(choice), preview: picture.square(played) });
      }
      if (isMarked) sketch.text("key", [width / 2, h + KEY / 2], words.key(size), { ...CAPTION, anchor: "middle" });
      const isOtherSize = isMarked && now.xor !== 0 && !marked.some(({ wins }) => wins);

      const chooser = (side: number, action: Action | undefined): Control => ({
        label: isPlay || width < 360 ? `${side}×${side}` : words.place(side),
        action,
        pressed: size === side,
        key: String(side),
      });
      const restart = { label: words.again, action: numbers.length > 0 ? withMoves([]) : undefined };
      const news = newsOf(match, blunder, words, steps.move);
      return {
        sketch,
        why: isOtherSize ? `${news} ${words.onlyWins(3 - size)}` : news,
        formula: hasValues ? xorOf(now.strips, now.xor) : undefined,
        description: describeBoard(now.input.board, hasValues ? now.strips : [], steps),
        keys: isPlay ? words.keys : undefined,
        controls: [
          chooser(1, { set: { square: null } }),
          chooser(2, hasBlock ? { set: { square: "2" } } : undefined),
          ...(isPlay ? [] : [restart]),
        ],
        isEditable: true,
        reply: reply === null ? undefined : withMoves([...numbers, reply]),
      };
    },
  };
}
