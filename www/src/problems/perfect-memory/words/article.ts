import type { Language } from "../../../language/language.js";
import { counted, whole } from "../../../language/numbers.js";
import type { Article } from "../../../player/problem.js";

const shared = {
  source: { round: "SRM 513", number: 11500 },
  difficulty: 2,
  poster: { figure: "blocks", rows: "2", cols: "4", seed: "7" },
};

const articles: Record<Language, Article<"perfect-memory">> = {
  en: {
    ...shared,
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
  },
  ko: {
    ...shared,
    topic: "기댓값, DP",
    titles: {
      figures: {
        outcomes: "네 가지 경우",
        tree: "경우의 트리",
        table: "DP 테이블",
        blocks: "블록으로 자른 배치",
        growth: "쌍의 수와 턴 수",
        distribution: "턴 수의 분포",
        cards: "직접 하는 게임",
        deals: "모든 배치",
        state: "아는 카드와 안 본 카드",
      },
      questions: {
        average: "기댓값 구하기",
        flip: "뒤집을 카드 고르기",
        chance: "짝이 나올 확률",
        after: "다음 상태",
        order: "채울 칸 고르기",
        turns: "턴 수 세기",
      },
    },
    tagline: "한 번 본 카드를 절대 잊지 않는다면, 짝 맞추기는 몇 턴 만에 끝날까요?",
    statement: [
      "N행 M열의 판에 카드가 뒷면이 보이도록 무작위로 놓여 있습니다. 같은 그림의 카드는 정확히 두 장씩이며, N × M은 짝수입니다.",
      "한 턴에는 카드 한 장을 뒤집어 그림을 확인한 뒤 한 장을 더 뒤집습니다. 두 그림이 같으면 두 장을 가져가고, 다르면 다시 덮어 놓습니다.",
      "한 번 본 카드는 모두 기억하고, 평균 턴 수가 가장 적도록 플레이합니다. 카드를 모두 가져갈 때까지 걸리는 턴 수의 기댓값, 즉 가능한 모든 배치에 대한 평균을 구하세요.",
    ],
    methods: {
      editorial: {
        how: "남은 카드 수와 아는 카드 수로 DP 테이블을 채웁니다.",
        work: (count) => `칸 ${whole(count)}개`,
      },
      fast: {
        how: "n쌍의 답을 바로 앞의 두 답으로 구합니다. 32쌍부터는 항이 여덟 개인 공식으로 한 번에 구합니다.",
        work: (count) => `값 ${whole(count)}개`,
      },
    },
    pitfall: (kind) =>
      ({
        "both-at-once": {
          title: "두 장을 한꺼번에 고르기",
          why: "둘째 장은 첫 장을 본 뒤에 고릅니다. 첫 장의 짝이 어디 있는지 기억한다면 그 턴에 바로 가져갈 수 있습니다.",
        },
        "free-collection": {
          title: "‘다음 턴에 짝’을 1턴으로 세기",
          why: "둘째 장이 전에 본 카드의 짝이어도 그 턴은 이미 끝났습니다. 그 쌍을 가져가려면 1턴이 더 필요합니다.",
        },
      })[kind],
  },
};

export default articles;
