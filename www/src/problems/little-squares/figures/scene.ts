// Both walk-throughs. They open and close alike, and differ in how a strip gets its value.

import type { Piece } from "../../../core/generated/all.js";
import type { Trace } from "../../../core/trace.js";
import type { Step } from "../../../core/types.js";
import { type Area, CAPTION, type Sketch, upTo } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { raised, whole } from "../../../language/numbers.js";
import { chapterSteps, type Narration } from "../../../player/figure.js";
import type { StepWords } from "../en.js";
import { BoardPicture, boardHeight } from "./board.js";
import { drawShelves } from "./mex.js";
import { describeBoard, valuesSeen, xorOf } from "./narration.js";
import { drawPieceKinds, drawRules, pieceKindsHeight } from "./rules.js";
import { drawCounting, drawPeriod, drawRunValues, drawXor } from "./tables.js";

type AnyStep = Step<"little-squares">;
type StepOf<Kind> = Extract<AnyStep, { kind: Kind }>;
type BoardStep = Exclude<AnyStep, { kind: "sample" | "run" | "period" }>;

/** The reader's board, while a step is about something else. Its `pieces` are those that the step bears on. */
interface Aside {
  rows: readonly string[];
  pieces: readonly Piece[];
}

/** The heights of a caption, and of the row of G(k). */
const [TITLE, RUN_VALUES] = [20, 54];
const TALLEST_BITS = 66;
/** A phone has no room for the row of G(k) above the many shelves of a longer run. */
const LONGEST_WITH_VALUES = 6;

/** A board under its caption, in the middle of `area`. */
function drawTitled(
  sketch: Sketch,
  area: Area,
  title: string,
  rows: readonly string[],
  isAside: boolean,
): BoardPicture {
  const [name, spacing] = isAside ? (["", "plain"] as const) : (["example.", "apart"] as const);
  const h = boardHeight(rows, area.w, area.h - TITLE, isAside ? 34 : 72, spacing);
  const y = area.y + (area.h - h + TITLE) / 2;
  sketch.text(`${name}title`, [area.x + area.w / 2, y - 9], title, { ...CAPTION, anchor: "middle" });
  return new BoardPicture(sketch, { ...area, y, h }, rows, spacing, undefined, name);
}

function drawAside(sketch: Sketch, area: Area, { rows, pieces }: Aside, words: StepWords): void {
  drawTitled(sketch, area, words.yourBoard, rows, true).pieces(pieces, "nothing");
}

/** Draws any `aside`, and gives the room for an example (`height` on a phone), for `below` under it, and for its shelves. */
function layOutExample(
  sketch: Sketch,
  aside: Aside | undefined,
  [height, below]: readonly [number, number],
  words: StepWords,
): [Area, Area, Area] {
  const [first, shelves] = sketch.panes(0.42, (height + below) / sketch.height);
  const h = first.h - below;
  const under = { ...first, y: h, h: below };
  if (!aside)
    return sketch.narrow
      ? [{ ...first, h }, under, shelves]
      : [{ ...first, y: 20, h: h - 50 }, { ...under, y: h - 30 }, shelves];
  const [w, top] = [Math.round(first.w * 0.4), Math.round(h * 0.46)];
  drawAside(sketch, sketch.narrow ? { ...first, w, h } : { ...first, h: top }, aside, words);
  return [
    sketch.narrow ? { x: w + 12, y: 0, w: first.w - w - 12, h } : { ...first, y: top, h: h - top },
    under,
    shelves,
  ];
}

function sampleScene(step: StepOf<"sample">, sketch: Sketch, words: StepWords, aside: Aside): Narration {
  const { input, replies, value } = step;
  const [example, , shelves] = layOutExample(sketch, aside, [120, 0], words);
  drawTitled(sketch, example, words.smallStrip, input.board, false).values([value]);
  // The full strip comes before the mex is defined.
  const isFull = replies.length === 0;
  drawShelves(sketch, shelves, input.board, replies, value, isFull ? { ...words, mex: words.lost } : words);
  const empty = input.board.join("").replaceAll("#", "").length;
  return {
    why: isFull ? words.noMove : words.sample(empty),
    formula: `${isFull ? words.grundy : `mex${valuesSeen(replies)}`} = ${mark("value", value)}`,
    description: describeBoard(input.board, [value], words),
    line: "mex",
  };
}

export function runScene(step: StepOf<"run" | "period">, sketch: Sketch, words: StepWords, aside?: Aside): Narration {
  const { runs } = step;
  const description = words.describeRuns(runs.join(", "));
  if (step.kind === "period") {
    const { from, period } = step;
    const [first, second] = sketch.panes(0.3, 0.27);
    if (aside) drawAside(sketch, first, aside, words);
    drawPeriod(sketch, aside ? second : sketch.area, runs, from, period, words);
    const formula = `${mark("G", `G(${from + period})`)} = ${mark("G", `G(${from})`)} = ${runs[from]}`;
    return { why: words.period(from, period), formula, description, line: "period" };
  }
  const { columns, splits } = step;
  const below = sketch.narrow && columns > LONGEST_WITH_VALUES ? 0 : RUN_VALUES;
  const alike = aside && { ...aside, pieces: aside.pieces.filter((piece) => piece.columns === columns) };
  const [example, under, shelves] = layOutExample(sketch, alike, [92, below], words);
  const strip = Array(2).fill(".".repeat(columns));
  const value = runs[columns] ?? 0;
  drawTitled(sketch, example, words.runNamed(columns), strip, false).values([value]);
  if (below > 0) drawRunValues(sketch, { ...under, y: under.y + 4 }, runs);
  // The core lists one of each set of mirror images. A single column has room for both of its moves.
  const rows = columns === 1 ? [0, 1] : [0];
  const options = splits.flatMap(({ size, left, right, value }) =>
    rows.map((row) => ({
      played: { row, col: left, size },
      value,
      note: `G(${left}) ⊕ G(${right})${size === 1 ? " ⊕ 1" : ""}`,
    })),
  );
  drawShelves(
    sketch,
    shelves,
    strip,
    options,
    value,
    columns === 1 ? words : { ...words, oneMoveAway: words.unlikeMoves },
  );
  const formula = `${mark("G", `G(${columns})`)} = mex${valuesSeen(splits)} = ${mark("value", value)}`;
  return { why: words.runOf(columns, value), formula, description, line: "run" };
}

function boardScene(step: BoardStep, sketch: Sketch, words: StepWords): Narration {
  const rows = step.input.board;
  const [width, strips] = [rows[0]?.length ?? 0, Math.ceil(rows.length / 2)];
  const [left, side] = sketch.panes(0.48, rows.length > 6 ? 0.5 : rows.length > 2 ? 0.42 : 0.32);
  const alone = { ...sketch.area, h: sketch.height - ("pieces" in step ? pieceKindsHeight(sketch.width) : 0) };
  const board = new BoardPicture(
    sketch,
    step.kind === "apart" || "pieces" in step ? alone : left,
    rows,
    step.kind === "idea" ? "cut" : "apart",
    "strip" in step ? step.strip : undefined,
  );
  const before = "values" in step ? step.values : [];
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
      board.pieces(step.pieces, "names");
      drawPieceKinds(sketch, words);
      const first = step.pieces
        .filter(({ row }) => row < 2)
        .map(({ columns }) => (columns > 0 ? mark("G", `G(${columns})`) : mark("loose", 1)));
      return narrate(words.pieces, `${mark("value", words.strip(0))} = ${first.join(" ⊕ ") || 0}`, "pieces");
    }
    case "sum": {
      const own = step.pieces.filter(({ row }) => Math.floor(row / 2) === step.strip);
      board.pieces(step.pieces);
      drawPieceKinds(sketch, words);
      const terms = own.map(({ columns, value }) => mark(columns > 0 ? "G" : "loose", value));
      const sum = own.length > 1 ? terms.join(" ⊕ ") : words.strip(step.strip);
      return narrate(words.sum(step.strip, own.length), `${sum} = ${mark("value", values[step.strip] ?? 0)}`, "pieces");
    }
    case "xor":
      drawXor(sketch, side, values, step.xor, words.strip, { most: TALLEST_BITS });
      return narrate(words.xor(step.xor), xorOf(values, step.xor), "xor");
    case "move":
      board.move(step.played);
      drawXor(sketch, side, values, 0, words.strip, { most: TALLEST_BITS, changed: step.strip });
      return narrate(
        words.winningMove(step.strip, before[step.strip] ?? 0, step.after),
        xorOf(values, 0, step.strip),
        "xor",
      );
    case "answer": {
      const { winningMove } = step;
      if (winningMove) board.move(winningMove, true);
      drawXor(sketch, side, values, step.xor, words.strip, { most: TALLEST_BITS });
      const why = winningMove ? words.firstWins(words.move(winningMove)) : words.secondWins;
      return narrate(
        why,
        `${xorOf(values, step.xor)}${winningMove ? " > 0" : ""} → ${words.winners[step.answer]}`,
        "answer",
      );
    }
  }
}

/** The last of the opening steps has the reader's board, and in the fast method its pieces. */
function asideOf(trace: Trace<"little-squares">): Aside {
  const step = trace.step(chapterSteps(trace, "idea", "idea").last);
  const pieces = "pieces" in step ? step.pieces.filter(({ columns }) => columns > 0) : [];
  return { rows: "input" in step ? step.input.board : [], pieces };
}

export function scene(step: AnyStep, sketch: Sketch, trace: Trace<"little-squares">, words: StepWords): Narration {
  if (step.kind === "sample") return sampleScene(step, sketch, words, asideOf(trace));
  if (step.kind === "run" || step.kind === "period") return runScene(step, sketch, words, asideOf(trace));
  return boardScene(step, sketch, words);
}
