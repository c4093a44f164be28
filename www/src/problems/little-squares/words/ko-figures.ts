import { mark } from "../../../language/marks.js";
import type { FigureWords } from "./figures.js";

const ko: FigureWords = {
  place: (size) => `${size}×${size} 채우기`,
  noBlock: "2×2 블록을 놓을 자리가 없음",
  strips: (count) =>
    `${
      count === 1
        ? "두 행을 묶은 것이 띠입니다."
        : `블록이 두 띠에 걸치지 않으므로 띠 ${count}개는 서로 독립된 게임입니다.`
    } 띠 옆의 숫자가 ${mark("value", "그런디 수")}입니다. 칸을 눌러 채우거나 비워 보세요.`,
  stripAlone: (strip) => `${strip + 1}번 띠`,
  period: "주기",
  mexIs: (result) =>
    `${mark("seen", "다음 상태의 그런디 수")}에 없는 가장 작은 수는 ${mark("value", result)}입니다. 칸을 눌러 채우거나 비워 보세요.`,

  maskTooWide: "비트마스크는 10열 이하인 띠에만 그립니다.",
  mask: `칸에 적힌 숫자는 비트 번호이고, 빈칸의 비트가 ${mark("value", 1)}입니다. 칸을 눌러 채우거나 비워 보세요.`,
  bit: "비트",

  tooLarge: "이 그림은 12행 20열 이하의 판에만 그립니다.",
  graphTooLarge: "이 그래프는 빈칸이 5개 이하인 4 × 4 이하의 판에만 그립니다. 빈 2 × 2 판으로 해 보세요.",
  wonOrLost: "승패",
  grundy: "그런디 수",
  badges: { won: "승", lost: "패" },
  positions: (positions, moves) =>
    `이 게임에는 상태가 ${positions}가지, 행동이 ${moves}가지 있습니다. 한 번 두면 선을 따라 아래쪽 상태로 내려갑니다.`,
  end: `꽉 찬 판은 둘 곳이 없으므로 ${mark("loose", "지는 상태(패)")}입니다. 여기서부터 거슬러 올라갑니다.`,
  endValue: `꽉 찬 판에는 둘 곳이 없으므로 ${mark("value", "그런디 수")}가 0입니다. 여기서부터 거슬러 올라갑니다.`,
  won: (empty) =>
    `테두리 친 판(빈칸 ${empty}개)은 굵은 초록 선을 따라 ${mark("loose", "지는 상태(패)")}를 넘겨줄 수 있으므로 ${mark("G", "이기는 상태(승)")}입니다.`,
  lost: (empty) =>
    `테두리 친 판(빈칸 ${empty}개)은 어디에 두어도 ${mark("G", "이기는 상태(승)")}를 넘겨주므로 ${mark("loose", "지는 상태(패)")}입니다.`,
  valued: (empty, result) =>
    `테두리 친 판(빈칸 ${empty}개)의 그런디 수는, 다음 상태의 그런디 수에 없는 가장 작은 수인 ${mark("value", result)}입니다.`,
  position: (cells, mark) => `상태 ${cells} ${mark}`.trim(),

  heap: (heap) => `${heap + 1}번 더미`,
  take: (heap, taken) => `${heap + 1}번 더미에서 ${taken}개 가져가기`,
  noStones: "더미가 모두 비어 있어 가져갈 돌이 없습니다. 판이나 더미를 바꿔 보세요.",
  tooManyStones: "님 게임은 더미 6개, 더미마다 돌 15개까지만 그립니다.",
  nimRules: "돌을 누르면 그 돌부터 오른쪽 끝까지 가져갑니다. 마지막 돌을 가져가는 사람이 이깁니다.",
  took: (isYou, taken, heap) => `${isYou ? "나" : "상대"}: ${heap + 1}번 더미에서 ${taken}개를 가져갔습니다.`,
  balanced: `${mark("total", "XOR")}이 0이므로 차례인 사람이 지는 상태입니다.`,
  unbalanced: `${mark("total", "XOR")}이 0이 아니므로, 차례인 사람이 0으로 만들어 이길 수 있습니다.`,
  lastStone: (isYou) => (isYou ? "마지막 돌을 가져갔습니다. 이겼습니다!" : "상대가 마지막 돌을 가져가 이겼습니다."),
  describeHeaps: (sizes) => `돌 더미의 크기: ${sizes}.`,
};

export default ko;
