// The problem's English. Its type says what ko.ts must have.

import type {
  AfterReason,
  AverageReason,
  ChanceReason,
  DealBlockKind,
  OrderReason,
  Outcome,
  Slip,
  TurnsReason,
} from "../../core/generated/all.js";
import type { ChapterName } from "../../core/types.js";
import { mark } from "../../language/marks.js";
import { counted, whole } from "../../language/numbers.js";
import type { ExerciseWords } from "../../player/exercise.js";
import type { Article, ErrorWords } from "../../player/problem.js";
import type { Reasons } from "../../player/question.js";

/** An English number of turns, which need not be whole. */
function turnsOf(count: string): string {
  return count === "1" ? "1 turn" : `${count} turns`;
}

const known = mark("known", "known");

const steps = {
  labels: { rows: "Rows", cols: "Columns" },
  answerLabel: "Expected turns",
  chapters: {
    idea: "The idea",
    outcomes: "Four outcomes",
    table: "Filling the table",
    recurrence: "The recurrence",
    line: "The line",
    answer: "The answer",
    games: "Each game",
    blocks: "Each block",
    turns: "Each turn",
  } satisfies Record<ChapterName<"perfect-memory"> | "games" | "blocks" | "turns", string>,
  understood: (size: string, cards: number): string =>
    `${size} = ${counted(cards, "card")} in ${counted(cards / 2, "pair")}`,
  exactly: (fraction: string): string => `exactly ${fraction}`,
  perPair: (turns: string): string => `${turnsOf(turns)} per pair`,

  gone: "gone",
  known: "known",
  unseen: "unseen",
  cardsLeft: "cards",
  left: (cards: number): string => `${whole(cards)} cards left`,
  turnsLeft: "the average turns left",
  now: "now",
  afterwards: "afterwards",
  sum: "sum of p × (turns + next E)",
  constant: "constant",
  theLine: "the line",
  pairs: "pairs, n",
  expected: "expected turns, E(n)",
  gap: "E(n) − line",
  emptyBoard: "No cards, no turns",
  heatMap: ["The whole table,", "shaded by E"],
  fewerCards: "fewer cards",
  moreKnown: "more known",
  luck: "shaded: best to worst luck",
  turn: (number: number): string => `turn ${number}`,
  term: "p × turns",
  total: (turns: string): string => `sum: ${turnsOf(turns)}`,
  wanted: "needed",
  notNeeded: "never computed",
  turns: (count: number): string => counted(count, "turn"),
  outcomes: {
    remembered: "Remembered",
    lucky: "Lucky match",
    deferred: "Match next turn",
    fresh: "Both new",
  } satisfies Record<Outcome, string>,

  idea: (isLarger: boolean): string =>
    `${isLarger ? "On a larger board, say" : "Say"} 6 cards are left and 1 is ${mark("known", "known")}: you have seen it but not its partner. The average turns left, ${mark("E", "E(cards, known)")}, depend only on these two counts.`,
  outcome: {
    remembered: `Flip an unseen card first, so that you can choose the second to suit it. If it matches a ${mark("known", "known")} card, you ${mark("remembered", "remember")} where that is and take the pair.`,
    lucky: `If the first card has a new symbol, flip another unseen card. With ${mark("lucky", "luck")} it is the partner, and you take the pair at once.`,
    deferred: `The second card may match a ${mark("known", "known")} card instead. This turn is over, so that pair is ${mark("deferred", "taken next turn")}: two turns in all. The first card becomes known.`,
    fresh: `Or ${mark("fresh", "both cards are new")}. Nothing leaves the board, but two more cards are ${mark("known", "known")}.`,
  } satisfies Record<Outcome, string>,
  base: `Every outcome leads to fewer cards or to more ${mark("known", "known")} ones. So start from the empty board and fill each row from the right. Then the cells you need are always ready.`,
  allKnown: (rest: number): string =>
    `${whole(rest)} cards are left, and one card of every pair is ${mark("known", "known")}. Whichever unseen card you flip, you ${mark("remembered", "remember")} where its partner is.`,
  noneKnown: (rest: number): string =>
    `With ${whole(rest)} cards and none ${mark("known", "known")}, this is like a new game. ${rest === 2 ? "The two cards must match." : "The first card cannot match one you have seen."}`,
  cell: (rest: number, known: number): string =>
    `For ${whole(rest)} cards with ${mark("known", `${whole(known)} known`)}, add up over the outcomes: probability × (turns spent + average turns left afterwards).`,
  tableAnswer: (rest: number, answer: string): string =>
    `The game starts with all ${whole(rest)} cards and none known. That is the last cell filled: ${mark("E", turnsOf(answer))} on average.`,

  fastIdea: `Let ${mark("E", "E(n)")} be the answer for n pairs. These values are the first column of the editorial’s table. Each follows from the two before it, so no other column is needed.`,
  start: (pairs: number): string =>
    pairs === 1
      ? "One pair takes one turn: the two cards must match."
      : "One pair takes one turn. With two pairs, the first turn is a match one time in three, and the game takes 2 turns. Otherwise it takes 3.",
  firstTerm: `Multiply the ${mark("last", "last value")} and the ${mark("before", "one before")} by weights, add a constant, and divide. These four numbers are fixed polynomials in n, given in the lesson. Here n is 3.`,
  nextTerm: (pairs: number, rise: string): string =>
    `At n = ${whole(pairs)}, the same polynomials give new numbers to use with the ${mark("last", "last value")} and the ${mark("before", "one before")}. E(${whole(pairs)}) is about ${rise} turns more than E(${whole(pairs - 1)}).`,
  line: `Velleman and Warrington proved that E(n) approaches the ${mark("line", "line")} (3 − 2 ln 2)·n + 7/8 − 2 ln 2: about 1.614 turns per pair. For large n, E(n) is about 0.039/n below it.`,
  byRecurrence: (pairs: number, answer: string): string =>
    `A game with ${counted(pairs, "pair")} takes ${mark("E", turnsOf(answer))} on average. Finding that took ${counted(pairs, "value")} and no table.`,
  bySeries: (pairs: number, answer: string, from: number, count: number): string =>
    `At ${whole(pairs)} pairs the recurrence reaches ${mark("E", turnsOf(answer))}. From ${from} pairs on, Fast takes a shortcut to it: the ${mark("line", "line")}, plus just ${count} values that make up the gap.`,
  byLine: (pairs: number, answer: string, count: number): string =>
    `With ${whole(pairs)} pairs the ${mark("line", "line")} alone is within the allowed error. Fast still adds ${count} values for the gap, and gets ${mark("E", turnsOf(answer))}.`,

  describeState: (rest: number, known: number, branches: string): string =>
    `With ${whole(rest)} cards and ${whole(known)} known, the outcomes are: ${branches}.`,
  describeColumn: (pairs: number): string =>
    `The editorial’s table, with only its first column marked as needed, down to E(${pairs}).`,
  describeCurve: (pairs: number, value: string): string =>
    `A plot of the expected turns, rising almost straight to ${value} at ${counted(pairs, "pair")}.`,
};

const figures = {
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
  line: "line",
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

const play = {
  symbols: ["star", "circle", "triangle", "square", "heart", "diamond", "cross", "moon", "bolt", "drop"],
  face: (symbol: string, style: number): string => ["", "hollow ", "double ", "framed ", "triple "][style] + symbol,
  keys: "Arrows move, and Enter flips.",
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
  opening: "Each turn flips two cards. A matching pair leaves the board.",
  first: (face: string): string => `First card: ${face}. Where is its partner?`,
  match: (face: string): string => `A match: ${face}.`,
  miss: (one: string, other: string): string => `No match: ${one} and ${other}. The next flip turns them back.`,
  slips: {
    "known-first": "You had already seen that card. Unless you know where its partner is, flip an unseen card first.",
    "known-second": "You already knew that this card was not the partner.",
    "missed-match": "You had already seen the partner.",
  } satisfies Record<Slip, string>,
  cost: (turns: string): string => `The flip that you chose wastes about ${turnsOf(turns)} on average.`,
  done: (turns: number, mean: string): string => `Cleared in ${counted(turns, "turn")}. Optimal play averages ${mean}.`,
  flawless: "Every flip was optimal. The rest was luck.",
  wasted: (turns: string): string => `Flips that were not optimal cost you ${turnsOf(turns)} on average.`,
  axes: ["turns", "probability with optimal play"] as [string, string],
  you: "this game",
};

const position = {
  state: (cards: number, known: number): string =>
    `Your game is in the cell for ${counted(cards, "card")} with ${known} known.`,
  located: (pairs: number): string =>
    `You have seen both cards of ${counted(pairs, "more pair")}. Such a pair takes exactly one turn, so it is set aside.`,
  midTurn:
    "One card is face up, but the table counts only whole turns. That cell is for starting a new turn with what you know now.",
  go: "Go to that cell",
};

const details = {
  exact: "Exactly",
  noFraction: "The exact fraction is worked out for up to 200 cards.",
  spread: "How long a game takes",
  noSpread: "The distribution is worked out for up to 400 cards.",
  axes: ["turns", "probability"] as [string, string],
  simulation: "A simulation",
  games: "Games played",
  again: "Shuffle again",
  sample: (games: string, mean: string, exact: string): string =>
    `The bars are exact. The dots are ${games} shuffled games, played optimally. Their average is ${mean}, and the exact expected value is ${exact}.`,
};

const questions = {
  play,
  turnsOf,
  known: "known",
  unseen: "unseen",
  axis: "turns",
  average: {
    prompt:
      "Some other game can take three different numbers of turns, with the probabilities shown. What is its expected number of turns?",
    reasons: (sum: string): Reasons<AverageReason> => ({
      right: `${sum}. The beam carries a weight at each result, as heavy as its probability, and balances there.`,
      unweighted:
        "That is the plain average of the three results, as if they were equally likely. The likelier ones must count for more, so the beam tips.",
      likeliest: "That is the most likely result. The other two happen too, and they pull the average towards them.",
      "divided-again":
        "That is the sum of probability × turns, divided by 3. The probabilities already add up to 1, so there is nothing to divide by.",
    }),
  },
  flip: {
    first: `You remember the ${known} cards, so they are drawn with their symbols. A new turn starts. Which card would you flip first?`,
    second: `You remember the ${known} cards, and you have just flipped ${mark("E", "the solid one")}. Which card would you flip second?`,
    faceUp: (name: string): string => `${name}, just flipped`,
    right: {
      opening: "Any unseen card is best. If it matches any of the known cards, you can take that pair in this turn.",
      exploring: "Any unseen card is best. It may be the partner, and if not, you have seen one more card.",
      matching: "Flip the known card with the same symbol, and the pair is yours in this turn.",
    },
    reasons: {
      "known-first":
        "Now only one unseen card gives you a match. Flip an unseen card first, and the partner of any known card will do.",
      "known-second": "You already know that this card is not the partner, so flipping it shows you nothing.",
      "missed-match":
        "You have seen the partner of the card that is face up. Taking that pair later needs another turn.",
    } satisfies Record<Slip, string>,
  },
  chance: {
    prompt: (cards: number, count: number): string =>
      `There are ${cards} cards left, and ${count} are ${known}. You flip an unseen card. What is the probability that it matches a known card?`,
    reasons: (count: number, unseen: number): Reasons<ChanceReason> => ({
      right: `Each of the ${count} known cards has one partner among the ${unseen} unseen cards, so it is ${count}/${unseen}.`,
      "all-cards": `You choose only among the ${unseen} unseen cards. The known ones do not belong in the total.`,
      "one-partner": `That is the probability of matching one particular card. Any of the ${count} partners will do.`,
      "whole-pairs": `That counts the ${count} known cards too, but you will not flip them. Count only unseen cards.`,
    }),
  },
  after: {
    prompt: (cards: number, count: number): string =>
      `The state is (${cards}, ${count}). Your first card is new, and your second matches a ${known} card. Once you have taken that pair, how many turns have you spent, and what is the state?`,
    before: "known before",
    flipped: "you flip",
    afterwards: "known afterwards",
    description: "The known cards, and the two cards that were flipped.",
    reasons: (cards: number, count: number): Reasons<AfterReason> => ({
      right: `One turn misses, and a second takes the pair. One known card leaves and the first card joins the others, so the state is (${cards}, ${count}).`,
      "free-collection":
        "The two cards that you flipped do not match each other, so that turn is over. Taking the pair needs another.",
      "first-forgotten": "One known card does leave. But you have also seen the first card, which is now known.",
      "taken-counted": "The first card does become known. But one known card leaves the board with its partner.",
    }),
  },
  order: {
    prompt:
      "The cells with a ✓ are filled. Which empty cell could you work out now, using only filled cells? There may be more than one.",
    cards: "cards",
    description: (cells: string): string => `A table whose empty cells are ${cells}.`,
    reasons: (cell: string, read: string[]): Reasons<OrderReason> => ({
      right: `${cell} needs only ${read.join(" and ")}, which you already have.`,
      "row-above": `When a pair leaves, ${cell} leads to ${read[0]} in the row above. That cell is still empty.`,
      "same-row": `When both cards are new, ${cell} leads to ${read[0]}, further right in the same row. That cell is still empty.`,
    }),
  },
  turns: {
    prompt:
      "You can see this deal, but the player cannot. The player follows the plan, and flips unseen cards from left to right. How many turns does the game take?",
    reasons: (turns: number): Reasons<TurnsReason> => ({
      right: `The game takes ${turns} turns. They are numbered under the cards, and a solid number is a turn that takes a pair.`,
      "free-collection": `When the second card of a turn matches an earlier card, taking that pair costs ${mark("deferred", "one more turn")}.`,
      "no-misses": "That counts only the turns that take a pair. The turns that miss count too.",
      "look-first":
        "That is the cost of looking at every card before taking any pair. A player who takes pairs on the way is quicker.",
    }),
  },
};

const article: Article<"perfect-memory"> = {
  topic: "Expected value, dynamic programming",
  titles: {
    figures: {
      outcomes: "Four outcomes",
      tree: "Tree of games",
      table: "The table",
      blocks: "A deal in blocks",
      growth: "Turns as pairs grow",
      distribution: "Chance of each score",
      cards: "A game to play",
      deals: "Every deal",
      state: "Known and unseen",
    },
    questions: {
      average: "Find an expected value",
      flip: "Choose a card",
      chance: "Chance of a match",
      after: "The next state",
      order: "Which cell is next",
      turns: "Count the turns",
    },
  },
  tagline: "How many turns does a game of Memory take if you never forget a card?",
  statement: [
    "A board of N rows and M columns is covered with shuffled cards, face down. Each symbol is on exactly two cards, so N × M is even.",
    "In one turn you flip a card, look at it, and then flip another. If their symbols match, both cards leave the board. If not, both are turned face down again.",
    "You remember every card that you have seen, and you play to clear the board in as few turns as possible on average. What is the expected number of turns: the average over all shuffles?",
  ],
  methods: {
    editorial: {
      how: "Fills a table with one cell for each number of cards left and known.",
      work: (count) => counted(count, "cell"),
    },
    fast: {
      how: "Gets the answer for n pairs from the two answers before it. From 32 pairs on, a formula of eight terms gives it at once.",
      work: (count) => counted(count, "value"),
    },
  },
  pitfall: (kind) =>
    ({
      "both-at-once": {
        title: "Choosing both cards before seeing either",
        why: "You see the first card before you choose the second. If you remember its partner, you take the pair in the same turn.",
      },
      "free-collection": {
        title: "Counting “Match next turn” as one turn",
        why: "When the second card matches one that you saw earlier, the turn is already over. Taking that pair costs one more turn.",
      },
    })[kind],
};

const sample = {
  describe: (rows: number, cols: number): string => `A ${rows} × ${cols} board of cards, all face down.`,
};

const exercise: ExerciseWords = {
  task: "Return the expected number of turns on a board of `N` rows and `M` columns.",
  stdin: "A test is one line, with `N` and `M`.",
  constraints: ["1 ≤ `N` ≤ 50 and 1 ≤ `M` ≤ 50.", "`N` × `M` is even."],
  notes: [
    "The only two cards are a pair, so one turn is enough.",
    "One time in three the first two cards match, and the game takes 2 turns. Otherwise you have seen both symbols, and each later turn takes a pair: 3 turns in all. The average is 1/3 × 2 + 2/3 × 3 = 8/3.",
    "The game takes 3, 4 or 5 turns, with probabilities 1/15, 8/15 and 6/15.",
  ],
  hints: [
    "Imagine stopping in the middle of a game and handing it to a friend. What is the least that they need to know to tell how long it will last? Does it matter where the cards lie, or which symbols you saw?",
    "Two counts are enough: the cards still on the board, and how many of those you have seen. Call the expected number of turns from there `E(rest, known)`, and write it in terms of later states.",
    "Start each turn with a card that you have not seen. Either it matches a known card, or it is new and you flip another unseen one. That one is its partner, the partner of a known card, or new as well. Find the probability and the cost of these four cases. One of them costs more than one turn.",
    "With `u = rest − known` unseen cards, the first card matches a known one with probability `known / u`. Otherwise, of the other `u − 1` cards, one is its partner and `known` match a known card. That last case costs 2 turns, since you collect the pair in the next one. Add up probability × (cost + `E` of the next state), and fill a table in a loop from `E(0, 0) = 0`.",
  ],
};

const words = { steps, figures, play, position, details, questions, article, sample, exercise };

/** The English errors are the core's own. */
export type Words = typeof words & { errors?: ErrorWords };
export type StepWords = typeof steps;
export type FigureWords = typeof figures;
export type PlayWords = typeof play;
export type QuestionWords = typeof questions;
export default words;
