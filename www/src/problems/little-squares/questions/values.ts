// The questions that ask for a strip's Grundy value.

import { callCore } from "../../../core/api.js";
import { Sketch } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import type { QuestionKind } from "../../../player/question.js";
import type { QuestionWords, StepWords } from "../en.js";
import { BoardPicture, boardHeight } from "../figures/board.js";
import { drawShelves } from "../figures/mex.js";
import { describeBoard } from "../figures/narration.js";
import { drawRunValues } from "../figures/tables.js";

export function mexQuestion(words: StepWords, own: QuestionWords): QuestionKind<"little-squares", "mex"> {
  return ({ facts: { input, mex }, replies, chosen }, width) => {
    const rows = input.board;
    const [options = []] = callCore("little-squares", (core) => core.stripReplies(input));
    const seen = [...new Set(options.map(({ value }) => value))].sort((a, b) => a - b);
    const isNarrow = Sketch.isNarrow(width);
    const board = boardHeight(rows, isNarrow ? width : 0.42 * width - 14, 96, 44);
    // At a projector's width, tall shelves hold larger boards. Other widths must still fit the frames in people's posts.
    const count = seen.length + 1;
    const shelves = 22 + (isNarrow && width >= 460 ? Math.min(80 * count, 320) : 44 * count);
    const sketch = new Sketch(width, isNarrow ? board + 8 + shelves : Math.max(board, shelves));
    const [first, second] = sketch.panes(0.42, board / sketch.height);

    new BoardPicture(sketch, first, rows, "apart").values(chosen?.isRight ? [mex] : []);
    drawShelves(sketch, second, rows, options, chosen?.isRight ? mex : undefined, words);
    const list = mark("seen", seen.join(", "));
    return {
      prompt: own.mex.prompt(list),
      sketch,
      description: describeBoard(rows, [], words),
      labels: replies.map(String),
      explanation: chosen && own.mex[chosen.reason](chosen.value, mex),
    };
  };
}

export function piecesQuestion(words: StepWords, own: QuestionWords): QuestionKind<"little-squares", "pieces"> {
  return ({ facts, replies, chosen }, width) => {
    const { input, runs, pieces, xor } = facts;
    const rows = input.board;
    const board = boardHeight(rows, width, 110, 46);
    const sketch = new Sketch(width, board + 60);
    const picture = new BoardPicture(sketch, { ...sketch.area, h: board }, rows, "apart");
    const table = Math.min(width, 36 + 38 * runs.length);
    drawRunValues(sketch, { x: (width - table) / 2, y: board + 10, w: table, h: 50 }, runs, false);

    picture.values(chosen?.isRight ? [xor] : []);
    picture.pieces(chosen ? pieces : []);
    const terms = pieces.map(({ columns, value }) => mark(columns > 0 ? "G" : "loose", value)).join(" ⊕ ");
    const reasons = { ...own.pieces.wrong, right: own.pieces.right(`${terms} = ${mark("value", xor)}`) };
    return {
      prompt: own.pieces.prompt,
      sketch,
      description: `${describeBoard(rows, [], words)} ${words.describeRuns(runs.join(", "))}`,
      labels: replies.map(String),
      explanation: chosen && reasons[chosen.reason],
    };
  };
}
