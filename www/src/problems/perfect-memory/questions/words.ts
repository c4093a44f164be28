// What the questions ask, and the reason for each reply, by the name that Rust gives it.

import { ko as fitted } from "../../../language/korean.js";
import { mark } from "../../../language/marks.js";
import english, { turnsOf } from "../en.js";
import korean from "../ko.js";

type Reasons = Record<string, string>;

const known = mark("known", "known");

const en = {
  play: english.play,
  turnsOf,
  known: "known",
  unseen: "unseen",
  axis: "turns",
  average: {
    prompt:
      "Some other game can take three different numbers of turns, with the probabilities shown. What is its expected number of turns?",
    reasons: (sum: string): Reasons => ({
      right: `${sum}. The beam carries a weight at each result, as heavy as its probability, and balances there.`,
      unweighted:
        "That is the plain average of the three results, as if they were equally likely. The likelier ones must count for more, so the beam tips.",
      likeliest: "That is the most likely result. The other two happen too, and they pull the average towards them.",
      "divided-again":
        "That is the sum of probability × turns, divided by 3. The probabilities already add up to 1, so there is nothing to divide by.",
    }),
  },
  flip: {
    first: `You remember the ${known} cards, so they are drawn with their symbols. A new turn starts. Press the card that you would flip first.`,
    second: `You remember the ${known} cards, and you have just flipped ${mark("E", "the solid one")}. Press the card that you would flip second.`,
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
    } as Reasons,
  },
  chance: {
    prompt: (cards: number, count: number): string =>
      `There are ${cards} cards left, and ${count} are ${known}. You flip an unseen card. What is the probability that it matches a known card?`,
    reasons: (count: number, unseen: number): Reasons => ({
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
    reasons: (cards: number, count: number): Reasons => ({
      right: `One turn misses, and a second takes the pair. One known card leaves and the first card joins the others, so the state is (${cards}, ${count}).`,
      "free-collection":
        "The two cards that you flipped do not match each other, so that turn is over. Taking the pair needs another.",
      "first-forgotten": "One known card does leave. But you have also seen the first card, which is now known.",
      "taken-counted": "The first card does become known. But one known card leaves the board with its partner.",
    }),
  },
  order: {
    prompt:
      "The cells with a ✓ are filled. Press any empty cell that you could work out now, using only filled cells. There may be more than one.",
    cards: "cards",
    description: (cells: string): string => `A table whose empty cells are ${cells}.`,
    reasons: (cell: string, read: string[]): Reasons => ({
      right: `${cell} needs only ${read.join(" and ")}, which you already have.`,
      "row-above": `When a pair leaves, ${cell} leads to ${read[0]} in the row above. That cell is still empty.`,
      "same-row": `When both cards are new, ${cell} leads to ${read[0]}, further right in the same row. That cell is still empty.`,
    }),
  },
  turns: {
    prompt:
      "You can see this deal, but the player cannot. The player follows the plan, and flips unseen cards from left to right. How many turns does the game take?",
    reasons: (turns: number): Reasons => ({
      right: `The game takes ${turns} turns. They are numbered under the cards, and a solid number is a turn that takes a pair.`,
      "free-collection": `When the second card of a turn matches an earlier card, taking that pair costs ${mark("deferred", "one more turn")}.`,
      "no-misses": "That counts only the turns that take a pair. The turns that miss count too.",
      "look-first":
        "That is the cost of looking at every card before taking any pair. A player who takes pairs on the way is quicker.",
    }),
  },
};

const knownCard = mark("known", "아는 카드");

const ko: typeof en = {
  play: korean.play,
  turnsOf: (count) => `${count}턴`,
  known: "아는 카드",
  unseen: "안 본 카드",
  axis: "턴 수",
  average: {
    prompt: "어떤 게임의 턴 수가 세 가지이고, 각각의 확률이 그림과 같습니다. 턴 수의 기댓값은 얼마일까요?",
    reasons: (sum) => ({
      right: `${sum}입니다. 결과마다 확률만큼의 추를 올린 시소는 기댓값에서 균형을 이룹니다.`,
      unweighted:
        "세 결과의 확률이 같을 때의 평균입니다. 자주 나오는 결과를 더 무겁게 쳐야 하므로 그림의 시소가 기웁니다.",
      likeliest: "가장 자주 나오는 결과일 뿐입니다. 나머지 두 결과도 나오기 때문에 평균은 그쪽으로 끌려갑니다.",
      "divided-again":
        "확률 × 턴 수의 합을 다시 3으로 나눈 값입니다. 확률의 합이 이미 1이므로 더 나눌 필요가 없습니다.",
    }),
  },
  flip: {
    first: `${knownCard}는 기억하고 있으므로 그림을 표시했습니다. 새 턴이 시작됩니다. 첫 장으로 뒤집을 카드를 누르세요.`,
    second: `${knownCard}는 그림을 표시했고, 방금 ${mark("E", "색이 칠해진 카드")}를 뒤집었습니다. 둘째 장으로 뒤집을 카드를 누르세요.`,
    faceUp: (name) => `${name}, 방금 뒤집음`,
    right: {
      opening:
        "안 본 카드라면 어느 것이든 최적입니다. 아는 카드 중 어느 것의 짝이 나와도 이번 턴에 가져갈 수 있습니다.",
      exploring: "안 본 카드라면 어느 것이든 최적입니다. 짝이 나올 수도 있고, 아니더라도 한 장을 더 알게 됩니다.",
      matching: "그림이 같은 아는 카드를 뒤집으면 이번 턴에 그 쌍을 가져갑니다.",
    },
    reasons: {
      "known-first":
        "이제 딱 한 장뿐인 짝을 맞혀야 합니다. 안 본 카드부터 뒤집으면 어느 아는 카드의 짝이 나와도 성공입니다.",
      "known-second": "짝이 아니라는 것을 이미 알고 있는 카드라서 뒤집어도 얻는 것이 없습니다.",
      "missed-match": "방금 뒤집은 카드의 짝이 어디 있는지 알고 있습니다. 나중에 가져가려면 턴을 따로 써야 합니다.",
    },
  },
  chance: {
    prompt: (cards, count) =>
      `남은 카드 ${cards}장 중 ${knownCard}가 ${count}장입니다. 안 본 카드 한 장을 뒤집을 때, 아는 카드의 짝이 나올 확률은 얼마일까요?`,
    reasons: (count, unseen) => ({
      right: `안 본 카드 ${unseen}장 속에 아는 카드 ${count}장의 짝이 한 장씩 있으므로 ${count}/${unseen}입니다.`,
      "all-cards": `안 본 카드 ${unseen}장 중에서만 고릅니다. 아는 카드는 분모에 넣지 않습니다.`,
      "one-partner": `특정한 한 장의 짝이 나올 확률입니다. 짝 ${count}장 중 어느 것이 나와도 됩니다.`,
      "whole-pairs": `뒤집지 않을 아는 카드 ${count}장까지 센 값입니다. 안 본 카드만 세어 보세요.`,
    }),
  },
  after: {
    prompt: (cards, count) =>
      `상태 (${cards}, ${count})에서 첫 장은 새 그림이고 둘째 장은 ${knownCard}의 짝이었습니다. 그 쌍을 가져갈 때까지 모두 몇 턴이 들고, 상태는 어떻게 바뀔까요?`,
    before: "원래 알던 카드",
    flipped: "이번에 뒤집은 카드",
    afterwards: "가져간 뒤의 아는 카드",
    description: "아는 카드와, 이번 턴에 뒤집은 두 장.",
    reasons: (cards, count) => ({
      right: `이번 턴은 실패하고 다음 턴에 쌍을 가져갑니다. 아는 카드는 한 장이 빠지고 첫 장이 들어오므로 상태는 (${cards}, ${count})입니다.`,
      "free-collection":
        "뒤집은 두 장은 서로 짝이 아니므로 이번 턴은 그대로 끝납니다. 쌍을 가져가려면 1턴이 더 필요합니다.",
      "first-forgotten":
        "아는 카드 한 장이 빠지는 것은 맞습니다. 하지만 첫 장도 봤으므로 그 카드가 새로 아는 카드가 됩니다.",
      "taken-counted":
        "첫 장이 아는 카드가 되는 것은 맞습니다. 하지만 원래 알던 카드 한 장은 짝과 함께 판에서 빠집니다.",
    }),
  },
  order: {
    prompt:
      "✓ 표시는 이미 채운 칸입니다. 채운 칸만 가지고 지금 바로 계산할 수 있는 빈칸을 하나 누르세요. 정답이 여럿일 수도 있습니다.",
    cards: "카드",
    description: (cells) => `테이블의 빈칸: ${cells}.`,
    reasons: (cell, read) => ({
      right: `${cell}에 필요한 칸은 ${read.join(", ")}뿐이고, 이미 채워져 있습니다.`,
      "row-above": fitted`${cell}에서 한 쌍을 가져가면 윗행의 ${read[0] ?? ""}로 갑니다. 그 칸이 아직 비어 있습니다.`,
      "same-row": fitted`${cell}에서 두 장 모두 새 그림이면 같은 행 오른쪽의 ${read[0] ?? ""}로 갑니다. 그 칸이 아직 비어 있습니다.`,
    }),
  },
  turns: {
    prompt:
      "플레이어에게는 이 배치가 보이지 않습니다. 플레이어가 전략대로 하면서 안 본 카드를 왼쪽부터 뒤집으면 몇 턴이 걸릴까요?",
    reasons: (turns) => ({
      right: `모두 ${turns}턴입니다. 카드 아래의 번호가 턴이고, 색이 칠해진 번호는 쌍을 가져가는 턴입니다.`,
      "free-collection": `턴의 둘째 장이 전에 본 카드의 짝이면, 그 쌍을 가져가는 데 ${mark("deferred", "1턴이 더")} 듭니다.`,
      "no-misses": "쌍을 가져가는 턴만 센 값입니다. 짝이 맞지 않은 턴도 세어야 합니다.",
      "look-first": "카드를 전부 본 다음에 가져가기 시작할 때의 턴 수입니다. 도중에 가져가면 더 빨리 끝납니다.",
    }),
  },
};

export type QuestionWords = typeof en;
export const QUESTION_WORDS = { en, ko };
