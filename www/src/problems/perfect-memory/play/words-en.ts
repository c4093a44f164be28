import type { Slip } from "../../../core/generated/all.js";
import { counted } from "../../../language/numbers.js";
import { turnsOf } from "../words/turns.js";

const en = {
  symbols: ["star", "circle", "triangle", "square", "heart", "diamond", "cross", "moon", "bolt", "drop"],
  face: (symbol: string, style: number): string => ["", "hollow ", "double ", "framed ", "triple "][style] + symbol,
  board: "The cards. Arrows move, and Enter flips.",
  card: (number: number, state: string): string => `Card ${number}: ${state}`,
  down: "face down",
  seen: (face: string): string => `face down, seen to be ${face}`,
  taken: (face: string): string => `${face}, matched`,
  again: "New game",
  watch: "Watch optimal play",
  takeOver: "Take over",
  coach: "Coach",
  turns: "Turns",
  pairsLeft: "Pairs left",
  expected: "Expected turns left",
  opening: "Flip two cards. A matching pair leaves the board.",
  first: (face: string): string => `First card: ${face}. Where is its partner?`,
  match: (face: string): string => `A match: ${face}.`,
  miss: (one: string, other: string): string => `No match: ${one} and ${other}. Flip any card to go on.`,
  slips: {
    "known-first": "You had already seen that card. Unless you know where its partner is, flip an unseen card first.",
    "known-second": "You already knew that this card was not the partner.",
    "missed-match": "You had already seen the partner.",
  } satisfies Record<Slip, string>,
  cost: (turns: string): string => `On average, that costs ${turnsOf(turns)}.`,
  done: (turns: number, mean: string): string => `Cleared in ${counted(turns, "turn")}. Optimal play averages ${mean}.`,
  flawless: "Every flip was optimal. The rest was luck.",
  wasted: (turns: string): string => `Flips that were not optimal cost you ${turnsOf(turns)} on average.`,
  axes: ["turns", "probability with optimal play"] as [string, string],
  you: "this game",
};

export type PlayWords = typeof en;
export default en;
