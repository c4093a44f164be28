// The words that only figures use.

import type { DealBlockKind, Outcome } from "../../../core/generated/all.js";
import { mark } from "../../../language/marks.js";
import { counted, whole } from "../../../language/numbers.js";
import { turnsOf } from "./turns.js";

const known = mark("known", "known");

const en = {
  known: "Known",
  cards: "Cards",
  pairs: "Pairs",
  games: "Games",
  shuffle: "Shuffle",

  state: (cards: number, count: number, outcomes: number): string =>
    `Of ${whole(cards)} cards, ${mark("known", `${whole(count)} ${count === 1 ? "is" : "are"} known`)}. Flip an unseen card, and ${outcomes === 1 ? "only one thing" : `one of ${outcomes} things`} can happen. ${mark("E", "E(cards, known)")} is the average number of turns left.`,
  outcome: {
    remembered: `The first card matches a ${known} card. You ${mark("remembered", "remember")} where that is, and take the pair.`,
    lucky: `The first card is new, so you try another unseen card. With ${mark("lucky", "luck")} it is the partner.`,
    deferred: `The first card is new, and the second matches a ${known} card. That pair is ${mark("deferred", "taken next turn")}: two turns in all.`,
    fresh: `${mark("fresh", "Both cards are new")}. Nothing leaves the board, but two more cards are ${known}.`,
  } satisfies Record<Outcome, string>,
  impossible: {
    remembered: `This cannot happen here: there is no ${known} card to match.`,
    lucky: `This cannot happen here: every unseen card matches a ${known} one.`,
    deferred: `This cannot happen here: it needs both a new symbol and a ${known} card.`,
    fresh: "This cannot happen here: it needs two symbols that you have never seen.",
  } satisfies Record<Outcome, string>,

  noDeals: "Every deal is drawn for up to 6 cards. Try 2 × 2 or 2 × 3.",
  average: (turns: string): string => `average: ${turnsOf(turns)}`,
  deals: (count: number): string =>
    count === 1
      ? "Two cards must be a pair, so there is only one deal."
      : `The cards can be paired up in ${count} equally likely ways. Each is played from left to right. The ${mark("E", "average")} is their total turns divided by ${count}.`,
  describeDeals: "Every deal, face up, with the turns that it takes.",

  noState: (cards: number): string => `A game is drawn for up to ${cards} cards. Try 4 × 4.`,
  groups: ["known", "unseen: their partners", "unseen: new symbols"],
  stateName: (cards: number, count: number): string => `state (${cards}, ${count})`,
  sorted: (turns: number, cards: number, count: number): string =>
    turns === 0
      ? `At the start all ${cards} cards are unseen, and none is ${known}.`
      : `After ${counted(turns, "turn")}, ${cards} cards are left and ${count} ${count === 1 ? "is" : "are"} ${known}: seen, with a partner that is still unseen.`,
  describeSorted: "A game in progress, and the same cards sorted into groups.",

  noTree: "The tree is drawn for up to 6 cards. Try 2 × 2 or 2 × 3.",
  tree: (games: number): string =>
    games === 1
      ? `Two cards must match, so the game can go only one way. Its ${mark("E", "expected value")} is 1 turn.`
      : `The game can go ${games} ways. Multiply each one’s probability by its turns, and add up. That is the ${mark("E", "expected value")}: the average over all shuffles.`,
  game: (turns: number, chance: string): string =>
    chance === "1"
      ? "The two cards match, so the game is certain to take 1 turn."
      : `This game takes ${counted(turns, "turn")}. Its probability, ${chance}, is the product of the fractions along its path.`,
  describeTree: "A tree of every way that the game can go.",

  noBlocks: "A deal is drawn for up to 100 cards. Try 4 × 4.",
  kinds: { odd: "odd", even: "even", lucky: "lucky" } satisfies Record<DealBlockKind, string>,
  blockName: (number: number, cards: number): string => `Block ${number}: ${counted(cards, "card")}`,
  deal: "Unseen cards are all alike, so you may as well flip them from left to right. Cut the row after the second card of each pair, into blocks.",
  block: {
    odd: `An ${mark("remembered", "odd")} block. Cards are flipped two a turn, so its last card starts a turn. You remember the partner, and take the pair at once.`,
    even: `An ${mark("deferred", "even")} block. Cards are flipped two a turn, so its last card ends a turn. Taking that pair costs one turn more.`,
    lucky: `A ${mark("lucky", "lucky")} block. Its length is even, but its last two cards are a pair, so they leave with no extra turn.`,
  } satisfies Record<DealBlockKind, string>,
  blocks: (mean: string): string =>
    `Each pair’s second card ends a block. Count 1.5 turns per pair, add half a turn for each ${mark("deferred", "even")} block, and subtract half for each ${mark("lucky", "lucky")} one. The average over all deals is ${turnsOf(mean)}.`,
  describeDeal: "Shuffled cards, face up, cut after the second card of each pair.",

  noGrowth: (cards: number): string => `The plot is drawn for up to ${whole(cards)} cards. Try 50 × 50.`,
  line: "line:",
  growth: (pairs: number, value: string, gap: string, isAbove: boolean): string =>
    `${counted(pairs, "pair")} ${pairs === 1 ? "takes" : "take"} ${mark("E", turnsOf(value))} on average. That is ${gap} ${isAbove ? "above" : "below"} the ${mark("line", "line")}, which rises about 1.61 turns per pair.`,

  noDistribution: "The distribution is worked out for up to 400 cards. Try 4 × 13.",
  axes: ["turns", "probability"] as [string, string],
  mean: (turns: string): string => `average ${turns}`,
  distribution: (mean: string): string =>
    `Each bar is the probability that optimal play takes that many turns. The average is ${mark("E", turnsOf(mean))}.`,
  atMost: (turns: number, chance: string): string =>
    `Add up the solid bars. The probability that optimal play takes at most ${counted(turns, "turn")} is ${chance}.`,
  sample: (games: number, mean: string): string =>
    `The ${mark("sample", "dots")} are ${whole(games)} shuffled games, which average ${turnsOf(mean)}.`,

  position: (turns: number, pairs: number): string =>
    pairs === 0
      ? `The board was cleared in ${counted(turns, "turn")}.`
      : `${turns > 0 ? `After ${counted(turns, "turn")}, there` : "There"} ${pairs === 1 ? "is" : "are"} ${counted(pairs, "pair")} to find.`,
  describeBoard: (cards: number): string => `A game of memory with ${cards} cards.`,
};

export type FigureWords = typeof en;
export default en;
