import { ko as fitted } from "../../../language/korean.js";
import type { PlayWords } from "./words-en.js";

const ko: PlayWords = {
  opponent: "상대",
  opponents: { perfect: "최적으로 두는 상대", fallible: "실수하는 상대", friend: "둘이서" },
  starter: "선공",
  starters: { you: "내가 선공", opponent: "상대가 선공" },
  marks: "승패 표시",
  values: "띠의 그런디 수",
  slipped: "이길 수 있었는데 방금 기회를 놓쳤습니다.",
  legend: "✓는 XOR을 0으로 만드는 이기는 수입니다. 칸 안의 표시는 1×1, 네 칸이 만나는 곳의 표시는 2×2입니다.",
  size: "놓을 크기",
  board: "게임 판. 화살표 키로 이동하고 엔터 키로 놓으며, 1과 2로 크기를 고릅니다.",
  empty: "빈칸",
  filled: "채운 칸",
  outcome: (size, wins) => `${size}×${size} ${wins ? "승" : "패"}`,
  undo: "무르기",
  redo: "다시 두기",
  again: "새 게임",
  players: { you: "나", computer: "상대", first: "선공", second: "후공" },
  played: (who, move) => fitted`${who}: ${move}을 놓았습니다.`,
  goal: "마지막 칸을 채우는 사람이 이깁니다.",
  yourTurn: "이제 내 차례입니다.",
  turnOf: (who) => `${who} 차례입니다.`,
  thinking: "상대가 생각하고 있습니다…",
  full: "판이 꽉 차 있어 둘 곳이 없습니다.",
  youWin: "마지막 칸을 채웠습니다. 이겼습니다!",
  wins: (who) => fitted`${who}가 마지막 칸을 채워 이겼습니다.`,
  blunder: (number) => `${number}번째 수에서 승리를 놓쳤습니다.`,
  goBack: (number) => `${number}번째 수로 돌아가기`,
  flawless: "진 쪽에는 처음부터 끝까지 이기는 수가 없었습니다.",
  hopeless: "처음부터 끝까지 이기는 수가 없었습니다. 상대가 최적으로 플레이하면 이길 수 없는 판입니다.",
};

export default ko;
