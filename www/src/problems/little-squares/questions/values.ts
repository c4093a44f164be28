// The questions that ask for a strip's Grundy value.

import { callCore } from "../../../core/api.js";
import { Sketch, upTo } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import type { QuestionKind } from "../../../player/question.js";
import type { StepWords } from "../en.js";
import { BoardPicture, boardHeight } from "../figures/board.js";
import { drawShelves } from "../figures/mex.js";
import { describeBoard } from "../figures/narration.js";
import { drawRunValues } from "../figures/tables.js";
import { rowsOf } from "./board.js";
import type { QuestionWords } from "./words.js";

export function mexQuestion(words: StepWords, own: QuestionWords): QuestionKind {
  return (question, width) => {
    const { input, replies, chosen } = question;
    const rows = rowsOf(question);
    const [options = []] = callCore("little-squares", (core) => core.stripReplies(input));
    const seen = [...new Set(options.map(({ value }) => value))].sort((a, b) => a - b);
    const isNarrow = Sketch.isNarrow(width);
    const board = boardHeight(rows, isNarrow ? width : 0.42 * width - 14, 96, 44);
    const shelves = 22 + 44 * (seen.length + 1);
    const sketch = new Sketch(width, isNarrow ? board + 8 + shelves : Math.max(board, shelves));
    const [first, second] = sketch.panes(0.42, board / sketch.height);

    const [[number = 0], [mex = 0]] = [chosen?.values ?? [], chosen?.evidence ?? []];
    new BoardPicture(sketch, first, rows, "apart").values(chosen?.isRight ? [mex] : []);
    drawShelves(sketch, second, rows, options, chosen?.isRight ? mex : undefined, words);
    const list = mark("seen", seen.join(", "));
    return {
      prompt: own.mex.prompt(list),
      sketch,
      description: describeBoard(rows, [], words),
      labels: replies.map(String),
      explanation: own.mex[chosen?.isRight ? "right" : chosen?.reason === "listed" ? "listed" : "skips"](number, mex),
    };
  };
}

export function piecesQuestion(words: StepWords, own: QuestionWords): QuestionKind {
  return (question, width) => {
    const { facts: runs, replies, chosen } = question;
    const rows = rowsOf(question);
    const board = boardHeight(rows, width, 110, 46);
    const sketch = new Sketch(width, board + 60);
    const picture = new BoardPicture(sketch, { ...sketch.area, h: board }, rows, "apart");
    const table = Math.min(width, 36 + 38 * runs.length);
    drawRunValues(sketch, { x: (width - table) / 2, y: board + 10, w: table, h: 50 }, runs, false);

    const [total = 0, ...numbers] = chosen?.evidence ?? [];
    const pieces = upTo(numbers.length / 4).map((index) => {
      const [row = 0, col = 0, columns = 0, value = 0] = numbers.slice(4 * index);
      return { row, col, columns, value };
    });
    picture.values(chosen?.isRight ? [total] : []);
    picture.pieces(pieces);
    const terms = pieces.map(({ columns, value }) => mark(columns > 0 ? "G" : "loose", value)).join(" ⊕ ");
    const reasons: Record<string, string> = own.pieces.wrong;
    return {
      prompt: own.pieces.prompt,
      sketch,
      description: `${describeBoard(rows, [], words)} ${words.describeRuns(runs.join(", "))}`,
      labels: replies.map(String),
      explanation: reasons[chosen?.reason ?? ""] ?? own.pieces.right(`${terms} = ${mark("value", total)}`),
    };
  };
}
