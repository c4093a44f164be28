import { mark } from "../../../language/marks.js";
import { whole } from "../../../language/numbers.js";
import type { FigureWords } from "./figures.js";

const knownCard = mark("known", "아는 카드");

const ko: FigureWords = {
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
  line: "직선:",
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

export default ko;
