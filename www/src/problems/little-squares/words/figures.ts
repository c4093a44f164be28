// Words that only the figures use.

import { mark } from "../../../language/marks.js";
import { counted } from "../../../language/numbers.js";

const en = {
  place: (size: number): string => `Fill ${size}×${size}`,
  noBlock: "No room for a 2×2 here",
  strips: (count: number): string =>
    `${
      count === 1
        ? "A pair of rows is a strip. Beside it is"
        : `No move touches two strips, so these ${count} are separate games. Beside each is`
    } its ${mark("value", "Grundy value")}. Press a cell to fill or empty it.`,
  stripAlone: (strip: number): string => `Strip ${strip + 1}`,
  period: "The period",
  mexIs: (result: number): string =>
    `The smallest number missing from the ${mark("seen", "Grundy values one move away")} is ${mark("value", result)}. Press a cell to fill or empty it.`,

  maskTooWide: "A bitmask is drawn for strips of up to 10 columns.",
  mask: `Each cell shows the number of its bit, which is ${mark("value", 1)} while the cell is empty. Press a cell to fill or empty it.`,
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
  nimRules: "Press a stone to take it and all those to its right. Whoever takes the last stone wins.",
  took: (isYou: boolean, taken: number, heap: number): string =>
    `${isYou ? "You" : "The opponent"} took ${taken} from heap ${heap + 1}.`,
  balanced: `The ${mark("total", "XOR")} is 0, so the player to move loses against optimal play.`,
  unbalanced: `The ${mark("total", "XOR")} is not 0, so the player to move can make it 0 and win.`,
  lastStone: (isYou: boolean): string =>
    isYou ? "You took the last stone. You win!" : "The opponent took the last stone, and wins.",
  describeHeaps: (sizes: string): string => `Heaps of stones, of sizes ${sizes}.`,
};

export type FigureWords = typeof en;
export default en;
