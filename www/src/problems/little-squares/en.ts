// The problem's English. Its type says what ko.ts must have.

import type { Move, Winner } from "../../core/generated/all.js";
import type { ChapterName } from "../../core/types.js";
import { mark } from "../../language/marks.js";
import { counted, whole } from "../../language/numbers.js";
import type { ExerciseWords } from "../../player/exercise.js";
import type { Article, ErrorWords } from "../../player/problem.js";

const value = (text: string | number): string => mark("value", text);
const grundy = value("Grundy value");
const oneAway = mark("seen", "Grundy values one move away");
const xor = mark("total", "XOR");

const moves = {
  move: ({ row, col, size }: Move): string => `${size}×${size} at row ${whole(row + 1)}, column ${whole(col + 1)}`,
  cell: (row: number, col: number): string => `Row ${row + 1}, column ${col + 1}`,
};

const steps = {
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
  ...moves,

  anywhere: "anywhere",
  onRows: (top: number): string => `on rows ${top}–${top + 1}`,
  yourBoard: "Your board",
  smallStrip: "First, a small strip",
  runNamed: (columns: number): string => `A run of ${counted(columns, "column")}`,
  oneMoveAway: "One move away, by Grundy value",
  unlikeMoves: "One move away, without mirror images",
  noMoves: "No moves",
  lost: "the player to move has lost",
  grundy: "Grundy value",
  mex: "mex: the smallest one missing",
  strip: (index: number): string => `strip ${index + 1}`,
  strips: "strips",
  allStrips: (count: number): string => `${whole(count)} strips in the table`,
  tableKey: "Below: in binary. Beside: Grundy value.",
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
    `Write a strip in binary: 1 for an empty cell, with the top left cell last. Every move lowers that number, so a table of all ${whole(count)} strips is filled from 0 up.`,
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
    `The XOR was ${from ^ to}. To cancel it, strip ${strip + 1} must go from ${value(from)} to ${from}\u00a0⊕\u00a0${from ^ to}\u00a0=\u00a0${mark("move", to)}. That is smaller, so some ${mark("move", "move")} leads there, and the XOR is now 0.`,
  firstWins: (move: string): string =>
    `The first player wins: fill the ${mark("move", move)}, then make the XOR 0 again after every reply, until the board is full.`,
  secondWins: `The second player wins. Any move by the first player makes the ${xor} non-zero, and the second can always make it 0 again, until the board is full.`,

  describeBoard: (rows: string, values: string): string =>
    `The board, row by row: ${rows}.${values && ` The strips’ Grundy values: ${values}.`}`,
  describeRow: (row: string): string =>
    row.replace(/\.+|#+/g, (cells) => `${cells.length} ${cells[0] === "." ? "empty" : "filled"} `).trim(),
  describeRuns: (values: string): string => `The Grundy values of runs, from length 0: ${values}.`,
};

const figures = {
  strips: (count: number): string =>
    `${
      count === 1
        ? "A pair of rows is a strip. Beside it is"
        : `No move touches two strips, so these ${count} are separate games. Beside each is`
    } its ${mark("value", "Grundy value")}.`,
  stripAlone: (strip: number): string => `Strip ${strip + 1}`,
  period: "The period",
  mexIs: (result: number): string =>
    `The smallest number missing from the ${mark("seen", "Grundy values one move away")} is ${mark("value", result)}.`,

  maskTooWide: "A bitmask is drawn for strips of up to 10 columns.",
  mask: `Each cell shows the number of its bit, which is ${mark("value", 1)} while the cell is empty.`,
  pressCell: "Press a cell to fill or empty it.",
  bit: "bit",

  tooLarge: "This picture is drawn for boards of up to 12 rows and 20 columns.",
  graphTooLarge: "This graph is drawn for boards of up to 4 × 4 with at most 5 empty cells, such as an empty 2 × 2.",
  wonOrLost: "Win or lose",
  grundy: "Grundy values",
  badges: { won: "W", lost: "L" },
  positions: (positions: number, moves: number): string =>
    `This game has ${counted(positions, "position")} and ${counted(moves, "move")}. Each line is a move, from a position to one below it.`,
  end: `On the full board there is no move, so the position is ${mark("loose", "losing (L)")}. Work upwards from there.`,
  endValue: `The full board has no move, so its ${mark("value", "Grundy value")} is 0. Work upwards from there.`,
  won: (empty: number): string =>
    `The outlined position, with ${counted(empty, "empty cell")}, is ${mark("G", "winning (W)")}: a thick green line leads to a ${mark("loose", "losing (L)")} one.`,
  lost: (empty: number): string =>
    `The outlined position, with ${counted(empty, "empty cell")}, is ${mark("loose", "losing (L)")}: every move leads to a ${mark("G", "winning (W)")} one.`,
  valued: (empty: number, result: number): string =>
    `The outlined position, with ${counted(empty, "empty cell")}, has Grundy value ${mark("value", result)}: the smallest number that none of its moves leads to.`,
  position: (cells: string, mark: string): string => `Position ${cells} ${mark}`.trim(),

  heap: (heap: number): string => `heap ${heap + 1}`,
  take: (heap: number, taken: number): string => `Take ${taken} from heap ${heap + 1}`,
  noStones: "Every heap is empty, so there are no stones to take. Try another board, or other heaps.",
  tooManyStones: "Nim is drawn for up to 6 heaps of up to 15 stones.",
  nimRules: "A move takes any number of stones from one heap. Whoever takes the last stone wins.",
  pressStone: "Press a stone to take it and all those to its right.",
  took: (isYou: boolean, taken: number, heap: number): string =>
    `${isYou ? "You" : "The opponent"} took ${taken} from heap ${heap + 1}.`,
  balanced: `The ${mark("total", "XOR")} is 0, so the player to move loses against optimal play.`,
  unbalanced: `The ${mark("total", "XOR")} is not 0, so the player to move can make it 0 and win.`,
  lastStone: (isYou: boolean): string =>
    isYou ? "You took the last stone. You win!" : "The opponent took the last stone, and wins.",
  describeHeaps: (sizes: string): string => `Heaps of stones, of sizes ${sizes}.`,
};

const play = {
  opponent: "Opponent",
  opponents: { perfect: "Optimal opponent", fallible: "Opponent who makes mistakes", friend: "Two players" },
  starter: "Who starts",
  starters: { you: "You start", opponent: "Opponent starts" },
  marks: "Mark wins and losses",
  values: "Grundy values",
  legend: "A move marked ✓ makes the XOR 0, so it wins. One marked × loses. The marks are for the size that is chosen.",
  key: (size: number): string => `A ${size}×${size} here: ✓ wins, × loses`,
  onlyWins: (size: number): string => `Only a ${size}×${size} wins here.`,
  place: (size: number): string => `Fill ${size}×${size}`,
  keys: "Arrows move, Enter places, and 1 and 2 choose the size.",
  taken: "That cell is already filled. Choose an empty one.",
  noRoom: "A 2×2 block has no room here. It needs four empty cells in rows 1–2, 3–4 and so on.",
  cramped: "No room for a 2×2 here",
  empty: "empty",
  filled: "filled",
  outcome: (size: number, wins: boolean): string => `${size}×${size} ${wins ? "wins" : "loses"}`,
  again: "New game",
  players: { you: "You", computer: "Opponent", first: "Player 1", second: "Player 2" },
  played: (who: string, move: string): string => `${who} filled the ${move}.`,
  goal: "Whoever fills the last cell wins.",
  yourTurn: "Your turn.",
  turnOf: (who: string): string => `${who} to move.`,
  thinking: "The opponent is thinking…",
  full: "The board is full, so there is no move to make.",
  youWin: `You filled the last cell. ${mark("G", "You win!")}`,
  wins: (who: string): string => `${who} filled the last cell, and wins.`,
  blunder: (number: number, move: string): string =>
    `${mark("loose", `Move ${number}`)}, the ${move}, gave the win away.`,
  undoneBlunder: (number: number, move: string): string =>
    `Last time, ${mark("loose", `move ${number}`)} was the ${move}, which gave the win away.`,
  goBack: (number: number): string => `Go back to move ${number}`,
  flawless: "The other player never had a winning move.",
  hopeless: "You had no winning move at any point: with optimal play, the other side wins this board.",
};

const position = {
  after: (moves: number): string =>
    `This is your game after ${counted(moves, "move")}. “First” means whoever moves next.`,
  start: "Explain the starting board",
};

const editor = {
  board: "The board. Click or drag to fill and empty cells.",
  hint: "Press or drag to fill and empty cells. The number beside each pair of rows is its Grundy value, which Explain works out.",
  tooLarge: "This board is too large to draw on. Edit it as text.",
  rows: "Rows",
  columns: "Columns",
  fewerRows: "Remove a row",
  moreRows: "Add a row",
  fewerColumns: "Remove a column",
  moreColumns: "Add a column",
  clear: "Clear",
};

const details = {
  title: (wins: number, moves: number): string => `${counted(wins, "winning move")}, out of ${whole(moves)}`,
  legend: "A tick in a cell is a winning 1×1. A tick where four cells meet is a winning 2×2.",
  more: (count: number): string => `and ${whole(count)} more`,
};

const cells = (count: number): string => counted(count, "empty cell");

const questions = {
  move: {
    prompt: "It is your turn, and whoever fills the last cell wins. Which of these moves wins?",
    even: (left: number): string =>
      `${mark("value", "Your move")} leaves ${cells(left)} and no room for a block. That is an even number, so you will fill the last one.`,
    odd: (left: number): string =>
      `${mark("value", "Your move")} leaves ${cells(left)} and no room for a block. That is an odd number, so your opponent will fill the last one.`,
    open: (reply: string, left: number): string =>
      `A block still fits after ${mark("value", "your move")}. Your opponent fills the ${mark("move", reply)}, which leaves you ${cells(left)} and no room for a block. That is even, so you lose.`,
  },
  pair: {
    prompt: "Each of these strips is winning (W) when played alone. Who wins when they are played together?",
    players: { first: "First player", second: "Second player" },
    first: (left: number): string =>
      `The first player fills ${mark("value", "one cell of the 2×2")}. That leaves ${cells(left)} and no room for a block, which is losing for the second player.`,
    second: `The strips are alike, so the second player can ${mark("move", "copy")} every ${mark("value", "move")} in the other strip, and is never stuck.`,
    cancel: "Two winning strips do not always cancel.",
    "both-win": "The first player can move first in only one of the strips.",
  },
  twoHeaps: {
    prompt: "Whoever takes the last stone wins. Which move wins? A stone is taken with all those to its right.",
    right: (heap: number, taken: number, sizes: string): string =>
      `Taking ${taken} from heap ${heap + 1} leaves ${sizes}. Whatever your opponent takes from one heap, you can take from the other.`,
    wrong: (sizes: string, after: string, _xor: number): string =>
      `That leaves ${sizes}. Your opponent makes it ${after}, and ${after === "0, 0" ? "has won" : "can then copy your every move"}.`,
    heap: "Try the larger heap.",
    amount: "Try taking a different number from that heap.",
  },
  threeHeaps: {
    prompt: `Which move makes the ${mark("total", "XOR")} 0? A stone is taken with all those to its right.`,
    right: (heap: number, taken: number, sizes: string): string =>
      `Taking ${taken} from heap ${heap + 1} leaves ${sizes}. Every group has a partner, so the ${mark("total", "XOR")} is 0.`,
    wrong: (sizes: string, after: string, xor: number): string =>
      `That leaves ${sizes}, whose XOR is ${mark("total", xor)}. Your opponent makes it ${after}, whose XOR is 0.`,
    heap: "To pair up every group, that heap would have to grow, so try another heap.",
    amount: "That heap can win, though. Leave in it just the groups that the other heaps need as partners.",
  },
  mex: {
    prompt: (list: string): string =>
      `This strip’s moves lead to the Grundy values ${list}. What is its own Grundy value?`,
    right: (number: number, _mex: number): string =>
      `No move leads to ${mark("value", number)}, and ${number === 0 ? "there is no smaller number" : "there is a move to every smaller number"}.`,
    listed: (number: number, _mex: number): string =>
      `A move leads to ${mark("seen", number)}. A move must always change the Grundy value, so the strip cannot have ${number} too.`,
    skips: (number: number, mex: number): string =>
      `A heap of ${number} can be taken down to any smaller number, but this strip has no move to ${mex}.`,
  },
  pieces: {
    prompt: "G(k) is the Grundy value of a run of k wholly empty columns. What is the Grundy value of this strip?",
    right: (sum: string): string => `The XOR of the pieces is ${sum}.`,
    wrong: {
      sum: "That is the sum of the pieces’ Grundy values. Games side by side combine by XOR, which drops the carries.",
      loose: `That counts only the ${mark("G", "runs")}. Each ${mark("loose", "loose cell")} is a game too, with Grundy value 1.`,
      wall: `That counts all the empty columns as one run. No block can cross a column with a filled cell, so the ${mark("G", "runs")} are separate games.`,
    },
  },
};

const article: Article<"little-squares"> = {
  openerRules: "Take turns filling one empty cell or an empty 2×2 block.",
  topic: "Game theory: Nim and Grundy values",
  titles: {
    figures: {
      board: "A game to play",
      strips: "The board in strips",
      rules: "Allowed moves",
      graph: "Every position",
      heaps: "Nim to play",
      nim: "Nim in binary",
      mex: "A strip’s mex",
      xor: "XOR of the strips",
      mask: "A strip as a bitmask",
      pieces: "Runs and loose cells",
      runs: "Values of runs",
    },
    questions: {
      move: "Find the winning move",
      pair: "Who wins two strips?",
      "two-heaps": "Nim with two heaps",
      "three-heaps": "Nim with three heaps",
      mex: "Find the mex",
      pieces: "Add up the pieces",
    },
  },
  tagline: "A game of filling squares that turns out to be Nim in disguise.",
  statement: [
    "Two players take turns on a board of empty (.) and filled (#) cells. A move fills one empty cell, or a 2×2 block of empty cells whose top row is row 1, 3, 5, … counting from the top. A player who cannot move loses, so whoever fills the last cell wins. If both play optimally, does the first player win, or the second?",
  ],
  methods: {
    editorial: {
      how: "Fills a table with the Grundy value of every possible strip.",
      work: (count) => counted(count, "strip"),
    },
    fast: {
      how: "Splits each strip into runs and loose cells, in one pass.",
      work: (count) => counted(count, "column"),
    },
  },
  pitfall: (kind) =>
    ({
      "xor-is-one": {
        title: "Testing for XOR = 1",
        why: "The first player wins whenever the XOR is not 0, and not only when it is 1. The empty 10×10 board has an XOR of 2.",
      },
      "win-or-loss": {
        title: "Combining strips by win or loss",
        why: "Two winning strips cancel only if their Grundy values are equal. If they differ, the first player makes them equal, and makes them equal again after every reply.",
      },
      parity: {
        title: "Counting whether the empty cells are odd or even",
        why: "That would work if every move filled one cell. A block fills four cells in one turn, which changes who fills the last cell.",
      },
    })[kind],
};

const exercise: ExerciseWords = {
  task: '`state` has the board’s rows from the top, with `.` for an empty cell and `#` for a filled one. Return `"first"` if the player who moves first wins, and otherwise `"second"`. On a full board the first player cannot move, and loses.',
  stdin: "A test is the board’s rows, one on each line.",
  constraints: [
    "The number of rows is even, from 2 to 10.",
    "All the rows have the same length, which is even, from 2 to 10.",
  ],
  notes: [
    "Each player fills one cell, so the second player fills the last.",
    "The first player fills the whole board with one 2×2 block.",
    "The first player fills the top left cell. No block fits in the four cells that are left, so they go one at a time, and the first player gets the last.",
    "Whatever the first player does in one half of the board, the second does in the other.",
  ],
  hints: [
    "Draw every place where a 2×2 block may go on an empty 4×4 board. Can any move fill cells in both the second row and the third?",
    "Each pair of rows is a small game of its own, and a turn is a move in one of them. Knowing who wins each is not enough to tell who wins the whole. You need a number for each, as each heap in the game of Nim has a size.",
    "That number is the Grundy value: the smallest of 0, 1, 2, … that is not the value of a position one move away. A full pair of rows has the value 0. How does Nim combine the sizes of its heaps?",
    "A pair of rows has at most 20 cells, so keep it as the bits of an integer. Find its Grundy value by trying every move, and store each value so that it is found only once. The first player wins exactly when the XOR of the values of all the pairs is not 0.",
  ],
};

const words = { moves, steps, figures, play, position, editor, details, questions, article, exercise };

/** The English errors are the core's own. */
export type Words = typeof words & { errors?: ErrorWords };
export type StepWords = typeof steps;
export type FigureWords = typeof figures;
export type PlayWords = typeof play;
export type QuestionWords = typeof questions;
export default words;
