import { ko as fitted } from "../../../language/korean.js";
import type { PlayWords } from "./words-en.js";

const ko: PlayWords = {
  symbols: ["별", "동그라미", "세모", "네모", "하트", "마름모", "십자", "달", "번개", "물방울"],
  face: (symbol, style) =>
    [symbol, `속이 빈 ${symbol}`, `${symbol} 두 개`, `테 두른 ${symbol}`, `${symbol} 세 개`][style] ?? symbol,
  board: "카드. 화살표 키로 이동하고 엔터 키로 뒤집습니다.",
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
  opening: "카드 두 장을 뒤집으세요. 짝이 맞으면 가져갑니다.",
  first: (face) => `첫 장은 ${face}입니다. 짝은 어디 있을까요?`,
  match: (face) => `짝을 맞췄습니다: ${face}.`,
  miss: (one, other) => fitted`${one}과 ${other}, 짝이 아닙니다. 아무 카드나 뒤집어 계속하세요.`,
  slips: {
    "known-first": "짝의 위치를 모를 때는 안 본 카드부터 뒤집으세요. 이미 본 카드에는 새 정보가 없습니다.",
    "known-second": "짝이 아니라는 것을 이미 알고 있던 카드입니다.",
    "missed-match": "짝이 어디 있는지 이미 알고 있었습니다.",
  },
  cost: (turns) => `평균 ${turns}턴 손해입니다.`,
  done: (turns, mean) => `${turns}턴 만에 끝냈습니다. 최적으로 플레이하면 평균 ${mean}턴입니다.`,
  flawless: "모두 최적으로 뒤집었습니다. 나머지는 운입니다.",
  wasted: (turns) => `최적이 아닌 선택으로 평균 ${turns}턴을 손해 봤습니다.`,
  axes: ["턴", "최적의 플레이일 때의 확률"],
  you: "이번 게임",
};

export default ko;
