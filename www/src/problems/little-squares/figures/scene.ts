// Both walk-throughs. They open and close alike, and differ in how a strip gets its value.

import type { Step } from "../../../core/types.js";
import { type Sketch, upTo } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { raised, whole } from "../../../language/numbers.js";
import type { Narration } from "../../../player/figure.js";
import type { StepWords } from "../en.js";
import { BoardPicture } from "./board.js";
import { drawShelves } from "./mex.js";
import { describeBoard, valuesSeen, xorOf } from "./narration.js";
import { drawCounting, drawPeriod, drawPieceKinds, drawRules, drawRunValues, drawXor } from "./tables.js";

type AnyStep = Step<"little-squares">;
type BoardStep = Extract<AnyStep, { input: unknown }>;

function runScene(step: Exclude<AnyStep, BoardStep>, sketch: Sketch, words: StepWords): Narration {
  const { runs } = step;
  const description = words.describeRuns(runs.join(", "));
  if (step.kind === "period") {
    const { from, period } = step;
    drawPeriod(sketch, runs, from, period, words);
    const formula = `${mark("G", `G(${from + period})`)} = ${mark("G", `G(${from})`)} = ${runs[from]}`;
    return { why: words.period(from, period), formula, description, line: "period" };
  }
  const { columns, splits } = step;
  const [top, side] = sketch.panes(0.46, 0.38);
  const strip = Array(2).fill(".".repeat(columns));
  const value = runs[columns] ?? 0;
  const picture = { ...top, y: sketch.narrow ? 0 : 70, h: sketch.narrow ? top.h - 52 : 140 };
  new BoardPicture(sketch, picture, strip, "apart").values([value]);
  drawRunValues(sketch, { ...top, y: picture.y + picture.h + 4 }, runs);
  const options = splits.map(({ size, left, right, value }) => ({
    played: { row: 0, col: left, size },
    value,
    note: `G(${left}) ⊕ G(${right})${size === 1 ? " ⊕ 1" : ""}`,
  }));
  drawShelves(sketch, side, strip, options, value, words);
  const formula = `${mark("G", `G(${columns})`)} = mex${valuesSeen(splits)} = ${mark("value", value)}`;
  return { why: words.runOf(columns, value), formula, description, line: "run" };
}

function boardScene(step: BoardStep, sketch: Sketch, words: StepWords): Narration {
  const rows = step.input.board;
  const [width, strips] = [rows[0]?.length ?? 0, Math.ceil(rows.length / 2)];
  const [left, side] = sketch.panes(0.48, rows.length > 6 ? 0.5 : 0.44);
  const alone = step.kind === "apart" ? sketch.area : left;
  const board = new BoardPicture(
    sketch,
    alone,
    rows,
    step.kind === "idea" ? "cut" : "apart",
    "strip" in step ? step.strip : undefined,
  );
  const before = "values" in step ? step.values : step.kind === "sample" ? [step.value] : [];
  const values = step.kind === "move" ? before.with(step.strip, step.after) : before;
  if (step.kind !== "idea") board.values(values, step.kind === "move" ? step.strip : undefined);
  const description = describeBoard(rows, values, words);
  const narrate = (why: string, formula: string, line: string): Narration => ({ why, formula, description, line });

  switch (step.kind) {
    case "idea":
      drawRules(sketch, side, words);
      return narrate(words.idea, `${words.strips} = ⌈${rows.length}/2⌉ = ${strips}`, "strips");
    case "apart":
      return narrate(
        words.apart(strips),
        `${words.labels.board} = ${upTo(strips)
          .map((strip) => mark("value", words.strip(strip)))
          .join(" ⊕ ")}`,
        "strips",
      );
    case "sample": {
      drawShelves(sketch, side, rows, step.replies, step.value, words);
      const empty = rows.join("").replaceAll("#", "").length;
      const why = empty === 0 ? words.noMove : words.sample(empty);
      return narrate(why, `mex${valuesSeen(step.replies)} = ${mark("value", step.value)}`, "mex");
    }
    case "table":
      drawCounting(sketch, side, width, step.first, step.strips, words);
      return narrate(words.table(step.strips), `2${raised(2 * width)} = ${whole(step.strips)}`, "table");
    case "replies":
    case "mex": {
      const { strip, replies } = step;
      const options = replies.map(({ played, value }) => ({ played: { ...played, row: played.row % 2 }, value }));
      const value = values[strip];
      drawShelves(sketch, side, rows.slice(2 * strip, 2 * strip + 2), options, value, words);
      return value === undefined
        ? narrate(words.replies(strip, replies.length), valuesSeen(replies), "replies")
        : narrate(words.mexOf(strip, value), `mex${valuesSeen(replies)} = ${mark("value", value)}`, "mex");
    }
    case "pieces": {
      board.pieces(step.pieces);
      drawPieceKinds(sketch, side, words);
      const first = step.pieces
        .filter(({ row }) => row < 2)
        .map(({ columns }) => (columns > 0 ? mark("G", `G(${columns})`) : mark("loose", 1)));
      return narrate(words.pieces, `${mark("value", words.strip(0))} = ${first.join(" ⊕ ") || 0}`, "pieces");
    }
    case "sum": {
      const own = step.pieces.filter(({ row }) => Math.floor(row / 2) === step.strip);
      board.pieces(step.pieces);
      drawPieceKinds(sketch, side, words);
      const terms = own.map(({ columns, value }) => mark(columns > 0 ? "G" : "loose", value));
      const sum = own.length > 1 ? terms.join(" ⊕ ") : words.strip(step.strip);
      return narrate(words.sum(step.strip, own.length), `${sum} = ${mark("value", values[step.strip] ?? 0)}`, "pieces");
    }
    case "xor":
      drawXor(sketch, side, values, step.xor, words.strip);
      return narrate(words.xor(step.xor), xorOf(values, step.xor), "xor");
    case "move":
      board.move(step.played);
      drawXor(sketch, side, values, 0, words.strip, { changed: step.strip });
      return narrate(
        words.winningMove(step.strip, before[step.strip] ?? 0, step.after),
        xorOf(values, 0, step.strip),
        "xor",
      );
    case "answer": {
      const { winningMove } = step;
      if (winningMove) board.move(winningMove, true);
      drawXor(sketch, side, values, step.xor, words.strip);
      const why = winningMove ? words.firstWins(words.move(winningMove)) : words.secondWins;
      return narrate(
        why,
        `${xorOf(values, step.xor)}${winningMove ? " > 0" : ""} → ${words.winners[step.answer]}`,
        "answer",
      );
    }
  }
}

export function scene(step: AnyStep, sketch: Sketch, words: StepWords): Narration {
  return "input" in step ? boardScene(step, sketch, words) : runScene(step, sketch, words);
}
