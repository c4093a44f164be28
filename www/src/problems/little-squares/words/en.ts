import type { Winner } from "../../../core/generated/all.js";
import type { ChapterName } from "../../../core/types.js";
import { mark } from "../../../language/marks.js";
import { counted, whole } from "../../../language/numbers.js";
import type { ErrorWords } from "../../../player/problem.js";
import { MOVE_WORDS } from "./moves.js";

const value = (text: string | number): string => mark("value", text);
const grundy = value("Grundy value");
const oneAway = mark("seen", "Grundy values one move away");
const xor = mark("total", "XOR");

const words = {
  labels: { board: "Board" },
  answerLabel: "Who wins",
  answerLabelInPlay: "Who wins from the start",
  chapters: {
    idea: "The idea",
    table: "Grundy values",
    runs: "Runs",
    strips: "This board’s strips",
    xor: "XOR",
    answer: "The answer",
  } satisfies Record<ChapterName<"little-squares">, string>,
  winners: { first: "first", second: "second" } satisfies Record<Winner, string>,
  brief: (rows: number, cols: number): string => `${whole(rows)} × ${whole(cols)} board`,
  understood: (rows: number, cols: number, strips: number): string =>
    `${counted(rows, "row")} × ${counted(cols, "column")}, ${counted(strips, "strip")}`,
  ...MOVE_WORDS.en,

  allowed: "2×2 on rows 1–2",
  forbidden: "2×2 on rows 2–3",
  single: "any empty cell",
  oneMoveAway: "One move away, by Grundy value",
  noMoves: "No moves",
  mex: "mex: the smallest one missing",
  strip: (index: number): string => `strip ${index + 1}`,
  strips: "strips",
  allStrips: (count: number): string => `${whole(count)} strips in the table`,
  run: "k-column run: G(k)",
  loose: "a loose cell: 1",
  repeats: (from: number): string => `G(k), in rows of 12: repeats from k = ${from}`,

  idea: "A move fills one cell, or a 2×2 block that starts on row 1, 3, 5, … Cut the board into strips of two rows, and no move touches two strips.",
  apart: (strips: number): string =>
    strips === 1
      ? `This board is a single strip. We will give it a number, its ${grundy}, which is 0 exactly when the player to move loses.`
      : `So the board is ${strips} separate games. Each gets a number, its ${grundy}, and we combine those with XOR (⊕), which is binary addition without carries.`,
  noMove: `A full strip has no move, so the player to move has lost. Its ${grundy} is 0.`,
  /** The table's simplest strips, which have from 1 to 4 empty cells. */
  sample: (empty: number): string =>
    [
      `For any other strip, list the ${oneAway}. Its own is the smallest of 0, 1, 2, … that is not listed, called the mex. Here that is 1.`,
      `With two empty cells, both moves lead to Grundy value 1. The list has no 0, so the mex is ${value(0)}, and the player to move loses.`,
      `With three empty cells, every move leads to Grundy value 0. The list has 0 but not 1, so the mex is ${value(1)}.`,
      `Now a block fits. It leads to 0, and a single cell leads to 1, so the mex is ${value(2)}.`,
    ][empty - 1] ?? "",
  table: (count: number): string =>
    `Write a strip in binary, with 1 for an empty cell. Every move makes that number smaller, so a table of all ${whole(count)} strips can be filled from 0 upwards.`,
  replies: (strip: number, moves: number): string =>
    moves === 0
      ? `Strip ${strip + 1} is full, so it has no move.`
      : `Strip ${strip + 1} has ${mark("move", counted(moves, "move"))}. The table gives the ${mark("seen", "Grundy value")} that ${moves === 1 ? "it" : "each one"} leads to.`,
  mexOf: (strip: number, result: number): string =>
    result === 0
      ? `No move in strip ${strip + 1} leads to 0, so its Grundy value is ${value(0)}. If it were the whole board, the player to move would lose.`
      : `Strip ${strip + 1} has ${result === 1 ? "a move to 0" : `moves to every number below ${result}`}, but none to ${result}. So its Grundy value is ${value(result)}.`,
  pieces: `A block needs two empty columns side by side. So a strip splits into separate games again: ${mark("G", "runs")} of empty columns, and ${mark("loose", "loose cells")} that no block can cover.`,
  runOf: (columns: number, result: number): string =>
    [
      `G(k) is the Grundy value of a ${mark("G", "run")} of k columns: the smallest of 0, 1, 2, … that no move leads to, called the mex. Here both moves leave a ${mark("loose", "loose cell")}, which has 1.`,
      `A move leaves a shorter ${mark("G", "run")} on each side, and a 1×1 also leaves a ${mark("loose", "loose cell")}. XOR the Grundy values of those pieces, then take the mex over all moves.`,
    ][columns - 1] ??
    `In a ${mark("G", `run of ${columns} columns`)}, the smallest Grundy value that no move leads to is ${value(result)}.`,
  period: (from: number, period: number): string =>
    `From k = ${from} on, G(k) repeats every ${period} columns. By the Guy–Smith theorem, checking this up to G(${2 * (from + period) + 1}) proves it for ${mark("G", "runs")} of every length.`,
  sum: (strip: number, pieces: number): string =>
    pieces === 0
      ? `Strip ${strip + 1} is full, so its Grundy value is ${value(0)}.`
      : pieces === 1
        ? `Strip ${strip + 1} is a single piece, so it has that piece’s ${grundy}.`
        : `Strip ${strip + 1} has ${pieces} pieces, so its ${grundy} is the XOR of theirs.`,
  xor: (total: number): string =>
    `Every strip has its ${grundy}. Write the values in binary. ${
      total === 0
        ? `Every bit position has an even number of ones, so the ${xor} is 0. No move can keep it at 0.`
        : `The ${xor} has a 1 in each bit position with an odd number of ones. It is not 0, so some move can make it 0.`
    }`,
  winningMove: (strip: number, from: number, to: number): string =>
    `Strip ${strip + 1}’s Grundy value has a 1 where the XOR had its highest 1. This ${mark("move", "move")} lowers it from ${value(from)} to ${mark("move", to)}, which makes the XOR 0.`,
  firstWins: (move: string): string =>
    `The first player wins: fill the ${mark("move", move)}, then make the XOR 0 again after every reply, until the board is full.`,
  secondWins: `The second player wins. Any move by the first player makes the ${xor} non-zero, and the second can always make it 0 again, until the board is full.`,

  describeBoard: (rows: string, values: string): string =>
    `The board, row by row: ${rows}.${values && ` The strips’ Grundy values: ${values}.`}`,
  describeRow: (row: string): string =>
    row.replace(/\.+|#+/g, (cells) => `${cells.length} ${cells[0] === "." ? "empty" : "filled"} `).trim(),
  describeRuns: (values: string): string => `The Grundy values of runs, from length 0: ${values}.`,
};

export type Words = typeof words & { errors?: ErrorWords };
export default words;
