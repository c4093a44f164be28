// The problem's Korean.

import { ko } from "../../language/korean.js";
import { mark } from "../../language/marks.js";
import { whole } from "../../language/numbers.js";
import type { ExerciseWords } from "../../player/exercise.js";
import type { Article, ErrorWords } from "../../player/problem.js";
import type { Words } from "./en.js";

const known = mark("known", "아는 카드");
const knownCard = mark("known", "아는 카드");

const steps: Words["steps"] = {
  labels: { rows: "행", cols: "열" },
  answerLabel: "턴 수의 기댓값",
  chapters: {
    idea: "아이디어",
    outcomes: "네 가지 경우",
    table: "DP 테이블 채우기",
    recurrence: "점화식",
    line: "직선",
    answer: "답",
    games: "경우별로 보기",
    blocks: "블록별로 보기",
    turns: "턴별로 보기",
  },
  understood: (size, cards) => `${size} = 카드 ${whole(cards)}장 (${whole(cards / 2)}쌍)`,
  exactly: (fraction) => `정확히 ${fraction}`,
  perPair: (turns) => `한 쌍에 ${turns}턴`,

  gone: "가져감",
  known: "아는 카드",
  unseen: "안 본 카드",
  cardsLeft: "카드",
  left: (cards) => `남은 카드 ${whole(cards)}장`,
  turnsLeft: "남은 턴 수의 평균",
  now: "지금",
  afterwards: "그다음",
  sum: "p × (턴 + 다음 E)의 합",
  constant: "상수",
  theLine: "직선",
  pairs: "쌍의 수 n",
  expected: "기댓값 E(n)",
  gap: "E(n) − 직선",
  emptyBoard: "카드가 없으면 0턴",
  heatMap: ["테이블 전체", "(색은 E의 크기)"],
  fewerCards: "카드가 줄어든 칸",
  moreKnown: "더 많이 아는 칸",
  luck: "음영: 최소~최대 턴 수",
  turn: (number) => `${number}턴째`,
  term: "확률 × 턴",
  total: (turns) => `합: ${turns}턴`,
  wanted: "필요한 값",
  notNeeded: "계산하지 않음",
  turns: (count) => `${count}턴`,
  outcomes: { remembered: "기억한 짝", lucky: "운 좋은 짝", deferred: "다음 턴에 짝", fresh: "둘 다 처음" },

  idea: (isLarger) =>
    `${isLarger ? "더 큰 판에서 " : ""}남은 6장 중 1장이 ‘${known}’(봤지만 짝은 못 본 카드)라고 합시다. 남은 턴 수의 평균 ${mark("E", "E(카드, 아는 카드)")}는 이 두 개수만으로 정해집니다.`,
  outcome: {
    remembered: `안 본 카드를 먼저 뒤집어야 그림을 보고 둘째 장을 고를 수 있습니다. 첫 장이 ${known}의 짝이면 위치를 ${mark("remembered", "기억")}하고 있으니 바로 가져갑니다.`,
    lucky: `첫 장이 처음 보는 그림이면 안 본 카드를 한 장 더 뒤집습니다. ${mark("lucky", "운이 좋으면")} 그 짝이 나와 바로 가져갑니다.`,
    deferred: `둘째 장이 ${known}의 짝일 수도 있습니다. 이번 턴은 끝났으니 그 쌍은 ${mark("deferred", "다음 턴에 가져가고")}, 모두 2턴이 듭니다. 첫 장은 아는 카드가 됩니다.`,
    fresh: `${mark("fresh", "두 장 모두 처음")} 보는 그림일 수도 있습니다. 가져가는 카드는 없지만 ${known}가 두 장 늘어납니다.`,
  },
  base: `어느 경우든 카드가 줄거나 ${known}가 늘어납니다. 그러니 빈 판에서 시작해 각 행을 오른쪽부터 채우면, 필요한 칸은 늘 먼저 채워져 있습니다.`,
  allKnown: (rest) =>
    `남은 ${whole(rest)}장은 쌍마다 한 장씩이 ${known}입니다. 안 본 카드 중 어느 것을 뒤집어도 ${mark("remembered", "짝의 위치를 압니다")}.`,
  noneKnown: (rest) =>
    `카드 ${whole(rest)}장에 ${known}가 없으니 이 크기의 새 게임과 같습니다. ${rest === 2 ? "두 장은 반드시 짝입니다." : "첫 장은 반드시 처음 보는 그림입니다."}`,
  cell: (rest, count) =>
    `카드 ${whole(rest)}장 중 ${mark("known", `아는 카드가 ${whole(count)}장`)}인 칸은 경우마다 확률 × (드는 턴 수 + 다음 칸의 값)을 구해 더합니다.`,
  tableAnswer: (rest, answer) =>
    `게임은 카드 ${whole(rest)}장을 하나도 모르는 채 시작합니다. 마지막으로 채운 칸이 그 상태이고, 기댓값은 ${mark("E", answer)}턴입니다.`,

  fastIdea: `n쌍일 때의 답을 ${mark("E", "E(n)")}이라고 합시다. 기본 풀이의 DP 테이블에서 첫 열에 있는 값입니다. 앞의 두 값만으로 구할 수 있어서 다른 열은 필요 없습니다.`,
  start: (pairs) =>
    pairs === 1
      ? "한 쌍이면 두 장이 반드시 짝이므로 1턴입니다."
      : "한 쌍이면 1턴입니다. 두 쌍이면 1/3의 확률로 첫 턴에 짝을 맞춰 2턴이 걸리고, 아니면 3턴이 걸립니다.",
  firstTerm: `${mark("last", "직전 값")}과 ${mark("before", "그 앞의 값")}에 계수를 곱하고 상수를 더한 뒤 나눕니다. 이 네 수는 해설에 나오는 정해진 다항식에 n = 3을 넣은 값입니다.`,
  nextTerm: (pairs, rise) =>
    ko`같은 다항식에 n = ${whole(pairs)}을 넣어 ${mark("last", "직전 값")}, ${mark("before", "그 앞의 값")}과 함께 계산하면, ${whole(pairs - 1)}쌍일 때보다 약 ${rise}턴 늘어납니다.`,
  line: `Velleman과 Warrington은 E(n)이 ${mark("line", "직선")} (3 − 2 ln 2)·n + 7/8 − 2 ln 2에 다가감을 증명했습니다. 한 쌍에 약 1.614턴이고, n이 크면 E(n)이 직선보다 약 0.039/n 작습니다.`,
  byRecurrence: (pairs, answer) =>
    `${whole(pairs)}쌍의 기댓값은 ${mark("E", answer)}턴입니다. 테이블 없이 값 ${whole(pairs)}개만 계산했습니다.`,
  bySeries: (pairs, answer, from, count) =>
    `점화식을 ${whole(pairs)}쌍까지 따라가면 ${mark("E", answer)}턴입니다. 빠른 풀이는 ${from}쌍부터 지름길을 씁니다. ${mark("line", "직선")}에 차이를 메우는 값 ${count}개만 더해도 같은 답이 나옵니다.`,
  byLine: (pairs, answer, count) =>
    `${whole(pairs)}쌍이면 ${mark("line", "직선")}만으로도 허용 오차 안에 듭니다. 빠른 풀이는 차이를 메우는 값 ${count}개까지 더해 ${mark("E", answer)}턴을 얻습니다.`,

  describeState: (rest, count, branches) =>
    `카드 ${whole(rest)}장 중 ${whole(count)}장을 아는 상태에서 갈라지는 경우: ${branches}.`,
  describeColumn: (pairs) => `기본 풀이의 DP 테이블. E(${pairs})까지 첫 열만 필요하다고 표시되어 있습니다.`,
  describeCurve: (pairs, value) => `기댓값이 거의 직선으로 늘어 ${whole(pairs)}쌍에서 ${value}에 이르는 그래프.`,
};

const figures: Words["figures"] = {
  known: "아는 카드",
  cards: "카드",
  pairs: "쌍",
  games: "게임 수",
  shuffle: "섞기",

  state: (cards, count, outcomes) =>
    `카드 ${whole(cards)}장 중 ${knownCard}가 ${whole(count)}장입니다. 안 본 카드를 뒤집으면 경우는 ${outcomes}가지입니다. ${mark("E", "E(카드, 아는 카드)")}는 남은 턴 수의 기댓값입니다.`,
  outcome: {
    remembered: `첫 장이 ${knownCard}의 짝입니다. 위치를 ${mark("remembered", "기억")}하고 있으니 바로 가져갑니다.`,
    lucky: `첫 장이 처음 보는 그림이라 안 본 카드를 한 장 더 뒤집었는데, ${mark("lucky", "운 좋게")} 그 짝이 나왔습니다.`,
    deferred: `첫 장은 처음 보는 그림이고 둘째 장이 ${knownCard}의 짝입니다. 그 쌍은 ${mark("deferred", "다음 턴에 가져가므로")} 모두 2턴이 듭니다.`,
    fresh: `${mark("fresh", "두 장 모두 처음")} 보는 그림입니다. 가져가는 카드는 없지만 ${knownCard}가 두 장 늘어납니다.`,
  },
  impossible: {
    remembered: `${knownCard}가 없으므로 이 경우는 생기지 않습니다.`,
    lucky: `안 본 카드가 모두 ${knownCard}의 짝이므로 이 경우는 생기지 않습니다.`,
    deferred: `처음 보는 그림과 ${knownCard}가 둘 다 있어야 하므로 지금은 생기지 않는 경우입니다.`,
    fresh: "처음 보는 그림이 두 가지 남아 있어야 하므로 지금은 생기지 않는 경우입니다.",
  },

  noDeals: "모든 배치는 카드 6장까지 그립니다. 2 × 2나 2 × 3으로 해 보세요.",
  average: (turns) => `평균: ${turns}턴`,
  deals: (count) =>
    count === 1
      ? "두 장은 반드시 짝이므로 배치는 한 가지뿐입니다."
      : `짝이 놓이는 방법은 ${count}가지이고 모두 똑같이 자주 나옵니다. 왼쪽부터 뒤집을 때 걸리는 턴 수를 모두 더해 배치의 수로 나누면 ${mark("E", "평균")}입니다.`,
  describeDeals: "모든 배치를 앞면이 보이게 늘어놓고 걸리는 턴 수를 적은 그림.",

  noState: (cards) => `게임은 카드 ${cards}장까지 그립니다. 4 × 4로 해 보세요.`,
  groups: ["아는 카드", "안 본 카드: 그 짝", "안 본 카드: 새 그림"],
  stateName: (cards, count) => `상태 (${cards}, ${count})`,
  sorted: (turns, cards, count) =>
    turns === 0
      ? `처음에는 ${cards}장이 모두 안 본 카드이고 ${knownCard}는 없습니다.`
      : `${turns}턴이 지나 ${cards}장이 남았고, 그중 봤지만 짝은 아직 못 본 ${knownCard}가 ${count}장입니다.`,
  describeSorted: "진행 중인 게임과, 같은 카드를 종류별로 모아 놓은 그림.",

  noTree: "트리는 카드 6장까지 그립니다. 2 × 2나 2 × 3으로 해 보세요.",
  tree: (games) =>
    games === 1
      ? `두 장은 반드시 짝이므로 경우는 한 가지뿐이고, ${mark("E", "기댓값")}은 1턴입니다.`
      : `게임이 흘러가는 경우는 ${games}가지입니다. 경우마다 확률과 턴 수를 곱해 더하면 ${mark("E", "기댓값")}, 곧 모든 배치에 대한 평균이 나옵니다.`,
  game: (turns, chance) =>
    chance === "1"
      ? "두 장이 짝이므로 반드시 1턴에 끝납니다."
      : `이렇게 진행되면 ${turns}턴이 걸립니다. 확률은 경로에 적힌 분수를 모두 곱한 ${chance}입니다.`,
  describeTree: "게임이 흘러가는 모든 경우를 나타낸 나무 모양의 그림.",

  noBlocks: "배치는 카드 100장까지 그립니다. 4 × 4로 해 보세요.",
  kinds: { odd: "홀수", even: "짝수", lucky: "행운" },
  blockName: (number, cards) => `${number}번 블록: 카드 ${cards}장`,
  deal: "안 본 카드끼리는 차이가 없으니 왼쪽부터 차례로 뒤집어도 됩니다. 각 쌍의 둘째 카드 뒤를 잘라 블록으로 나눠 봅시다.",
  block: {
    odd: `길이가 ${mark("remembered", "홀수")}인 블록입니다. 한 턴에 두 장씩 뒤집으면 마지막 카드가 턴의 첫 장이 되므로, 기억해 둔 짝과 바로 가져갑니다.`,
    even: `길이가 ${mark("deferred", "짝수")}인 블록입니다. 한 턴에 두 장씩 뒤집으면 마지막 카드에서 턴이 끝나므로, 그 쌍을 가져가는 데 1턴이 더 듭니다.`,
    lucky: `${mark("lucky", "행운")} 블록입니다. 길이는 짝수지만 마지막 두 장이 서로 짝이라 턴이 더 들지 않습니다.`,
  },
  blocks: (mean) =>
    `각 쌍의 둘째 카드에서 블록이 끝납니다. 한 쌍을 1.5턴으로 센 뒤, ${mark("deferred", "짝수")} 블록마다 0.5턴을 더하고 ${mark("lucky", "행운")} 블록마다 0.5턴을 뺍니다. 모든 배치의 평균은 ${mean}턴입니다.`,
  describeDeal: "섞은 카드를 앞면이 보이게 늘어놓고 각 쌍의 둘째 카드 뒤를 자른 그림.",

  noGrowth: (cards) => `그래프는 카드 ${whole(cards)}장까지 그립니다. 50 × 50으로 해 보세요.`,
  line: "직선",
  growth: (pairs, value, gap, isAbove) =>
    `${whole(pairs)}쌍이면 평균 ${mark("E", `${value}턴`)}이 걸립니다. 한 쌍에 약 1.61턴씩 오르는 ${mark("line", "직선")}보다 ${gap}만큼 ${isAbove ? "큽니다" : "작습니다"}.`,

  noDistribution: "분포는 카드 400장까지 계산합니다. 4 × 13으로 해 보세요.",
  axes: ["턴", "확률"],
  mean: (turns) => `평균 ${turns}`,
  distribution: (mean) =>
    `막대는 최적으로 플레이할 때 그 턴 수로 끝날 확률입니다. 평균은 ${mark("E", `${mean}턴`)}입니다.`,
  atMost: (turns, chance) =>
    `속이 찬 막대를 모두 더해 봅시다. 최적으로 플레이할 때 ${turns}턴 안에 끝날 확률은 ${chance}입니다.`,
  sample: (games, mean) =>
    `${mark("sample", "점")}은 카드를 섞어 ${whole(games)}판 해 본 결과로, 평균 ${mean}턴입니다.`,

  position: (turns, pairs) =>
    pairs === 0 ? `${turns}턴 만에 끝냈습니다.` : `${turns > 0 ? `${turns}턴이 지났고 ` : ""}${pairs}쌍이 남았습니다.`,
  describeBoard: (cards) => `카드 ${cards}장으로 하는 짝 맞추기 게임.`,
};

const play: Words["play"] = {
  symbols: ["별", "동그라미", "세모", "네모", "하트", "마름모", "십자", "달", "번개", "물방울"],
  face: (symbol, style) =>
    [symbol, `속이 빈 ${symbol}`, `${symbol} 두 개`, `테 두른 ${symbol}`, `${symbol} 세 개`][style] ?? symbol,
  keys: "화살표 키로 이동하고 엔터 키로 뒤집습니다.",
  card: (number, state) => `${number}번 카드: ${state}`,
  down: "뒷면",
  seen: (face) => `뒷면, 본 그림은 ${face}`,
  taken: (face) => `${face}, 가져감`,
  again: "새 게임",
  watch: "최적의 플레이 보기",
  takeOver: "직접 하기",
  coach: "코치",
  turns: "턴",
  pairsLeft: "남은 쌍",
  expected: "남은 턴 수의 기댓값",
  opening: "한 턴에 카드 두 장을 뒤집습니다. 짝이 맞으면 가져갑니다.",
  first: (face) => `첫 장은 ${face}입니다. 짝은 어디 있을까요?`,
  match: (face) => `짝을 맞췄습니다: ${face}.`,
  miss: (one, other) => ko`${one}과 ${other}, 짝이 아닙니다. 다음 카드를 뒤집으면 다시 덮입니다.`,
  slips: {
    "known-first": "짝의 위치를 모를 때는 안 본 카드부터 뒤집으세요. 이미 본 카드에는 새 정보가 없습니다.",
    "known-second": "짝이 아니라는 것을 이미 알고 있던 카드입니다.",
    "missed-match": "짝이 어디 있는지 이미 알고 있었습니다.",
  },
  cost: (turns) => `방금 고른 카드로는 평균 약 ${turns}턴을 손해 봅니다.`,
  done: (turns, mean) => `${turns}턴 만에 끝냈습니다. 최적으로 플레이하면 평균 ${mean}턴입니다.`,
  flawless: "모두 최적으로 뒤집었습니다. 나머지는 운입니다.",
  wasted: (turns) => `최적이 아닌 선택으로 평균 ${turns}턴을 손해 봤습니다.`,
  axes: ["턴", "최적의 플레이일 때의 확률"],
  you: "이번 게임",
};

const position: Words["position"] = {
  state: (cards, known) => `하던 게임은 카드 ${cards}장 중 ${known}장을 아는 칸에 해당합니다.`,
  located: (pairs) => `두 장의 위치를 모두 아는 ${pairs}쌍은 한 쌍에 꼭 1턴이 들므로 따로 빼 두었습니다.`,
  midTurn:
    "지금은 카드 한 장을 뒤집은 상태지만 테이블은 턴 단위로만 셉니다. 이 칸은 지금까지 본 카드를 기억한 채 새 턴을 시작할 때의 값입니다.",
  go: "그 칸으로 가기",
};

const details: Words["details"] = {
  exact: "정확한 값",
  noFraction: "정확한 분수는 카드 200장까지 계산합니다.",
  spread: "턴 수의 분포",
  noSpread: "분포는 카드 400장까지 계산합니다.",
  axes: ["턴", "확률"],
  simulation: "시뮬레이션",
  games: "게임 수",
  again: "다시 섞기",
  sample: (games, mean, exact) =>
    `막대는 정확한 확률이고, 점은 카드를 섞어 최적으로 ${games}판 플레이한 결과입니다. 평균은 ${mean}턴, 기댓값은 ${exact}턴입니다.`,
};

const questions: Words["questions"] = {
  play,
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
    first: `${knownCard}는 기억하고 있으므로 그림을 표시했습니다. 새 턴이 시작됩니다. 첫 장으로 어느 카드를 뒤집을까요?`,
    second: `${knownCard}는 그림을 표시했고, 방금 ${mark("E", "색이 칠해진 카드")}를 뒤집었습니다. 둘째 장으로 어느 카드를 뒤집을까요?`,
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
      "✓ 표시는 이미 채운 칸입니다. 채운 칸만 가지고 지금 바로 계산할 수 있는 빈칸은 어디일까요? 정답이 여럿일 수도 있습니다.",
    cards: "카드",
    description: (cells) => `테이블의 빈칸: ${cells}.`,
    reasons: (cell, read) => ({
      right: `${cell}에 필요한 칸은 ${read.join(", ")}뿐이고, 이미 채워져 있습니다.`,
      "row-above": ko`${cell}에서 한 쌍을 가져가면 윗행의 ${read[0] ?? ""}로 갑니다. 그 칸이 아직 비어 있습니다.`,
      "same-row": ko`${cell}에서 두 장 모두 새 그림이면 같은 행 오른쪽의 ${read[0] ?? ""}로 갑니다. 그 칸이 아직 비어 있습니다.`,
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

const article: Article<"perfect-memory"> = {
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
};

const sample: Words["sample"] = {
  describe: (rows, cols) => `카드가 모두 엎어져 있는 ${rows} × ${cols} 판입니다.`,
};

const exercise: ExerciseWords = {
  task: "`N`행 `M`열 판에서 걸리는 턴 수의 기댓값을 반환하세요.",
  stdin: "테스트 케이스는 한 줄이며 `N`과 `M`이 주어집니다.",
  constraints: ["1 ≤ `N` ≤ 50, 1 ≤ `M` ≤ 50", "`N` × `M`은 짝수입니다."],
  notes: [
    "두 장뿐인 카드가 서로 짝이므로 1턴이면 됩니다.",
    "1/3의 확률로 처음 두 장이 짝이어서 2턴에 끝납니다. 아니라면 두 무늬를 모두 본 셈이라 그 뒤로는 턴마다 한 쌍씩 가져가므로 3턴이 걸립니다. 평균은 1/3 × 2 + 2/3 × 3 = 8/3입니다.",
    "3턴, 4턴, 5턴에 끝날 확률이 각각 1/15, 8/15, 6/15입니다.",
  ],
  hints: [
    "하던 게임을 친구에게 넘긴다고 생각해 보세요. 앞으로 몇 턴이 걸릴지 가늠하려면 최소한 무엇을 알려 줘야 할까요? 카드의 위치나 어떤 무늬를 봤는지가 중요할까요?",
    "판에 남은 카드 수와 그중 이미 본 카드 수, 이 둘이면 충분합니다. 그 상태에서 남은 턴 수의 기댓값을 `E(rest, known)`으로 놓고, 다음 상태들의 값으로 나타내 보세요.",
    "매 턴 아직 보지 않은 카드부터 뒤집습니다. 아는 카드의 짝이면 바로 가져가고, 새 무늬라면 안 본 카드를 한 장 더 뒤집습니다. 둘째 장은 첫 장의 짝이거나, 아는 카드의 짝이거나, 또 새 무늬입니다. 이 네 경우의 확률과 드는 턴 수를 구하세요. 한 경우는 1턴으로 끝나지 않습니다.",
    "안 본 카드가 `u = rest − known`장이면 첫 장이 아는 카드의 짝일 확률은 `known / u`입니다. 새 무늬라면 나머지 `u − 1`장 중 한 장은 그 짝이고, `known`장은 아는 카드의 짝입니다. 뒤의 경우는 다음 턴에 그 쌍을 가져가므로 2턴이 듭니다. 확률 × (드는 턴 수 + 다음 상태의 `E`)를 모두 더하는 식으로, `E(0, 0) = 0`부터 반복문으로 테이블을 채우세요.",
  ],
};

const errors: ErrorWords = {
  causes: {
    "odd-cards": ({ cards }) =>
      `카드가 홀수(${whole(cards)}장)라서 짝을 지을 수 없습니다. 행이나 열의 수를 짝수로 바꾸세요.`,
  },
  units: { cards: (count) => `카드 ${count}장` },
};

export default {
  steps,
  figures,
  play,
  position,
  details,
  questions,
  article,
  sample,
  exercise,
  errors,
} satisfies Words;
