// The problem's Korean.

import { ko } from "../../language/korean.js";
import { mark } from "../../language/marks.js";
import { whole } from "../../language/numbers.js";
import type { ExerciseWords } from "../../player/exercise.js";
import type { Article, ErrorWords } from "../../player/problem.js";
import type { Words } from "./en.js";

const value = (text: string | number): string => mark("value", text);
const grundy = value("그런디 수");
const xor = mark("total", "XOR");

const moves: Words["moves"] = {
  move: ({ row, col, size }) => `${whole(row + 1)}행 ${whole(col + 1)}열에 ${size}×${size}`,
  cell: (row, col) => `${row + 1}행 ${col + 1}열`,
};

const steps: Words["steps"] = {
  labels: { board: "판" },
  answerLabel: "이기는 쪽",
  answerLabelInPlay: "처음 판에서 이기는 쪽",
  chapters: { idea: "아이디어", table: "그런디 수", runs: "빈 구간", strips: "이 판의 띠", xor: "XOR", answer: "답" },
  winners: { first: "선공 (first)", second: "후공 (second)" },
  brief: (rows, cols) => `${whole(rows)} × ${whole(cols)} 판`,
  understood: (rows, cols, strips) => `${whole(rows)}행 × ${whole(cols)}열, 띠 ${whole(strips)}개`,
  ...moves,

  anywhere: "어디에나",
  onRows: (top) => `${top}–${top + 1}행에`,
  yourBoard: "입력한 판",
  smallStrip: "작은 띠부터",
  runNamed: (columns) => `길이 ${columns}인 빈 구간`,
  oneMoveAway: "다음 상태의 그런디 수",
  unlikeMoves: "다음 상태 (대칭인 것은 생략)",
  noMoves: "둘 곳이 없음",
  lost: "차례인 사람이 짐",
  grundy: "그런디 수",
  mex: "mex: 빠진 수 중 가장 작은 수",
  strip: (index) => `${index + 1}번 띠`,
  strips: "띠의 개수",
  allStrips: (count) => `테이블에 담긴 띠 ${whole(count)}가지`,
  tableKey: "아래는 이진수, 옆은 그런디 수",
  run: "길이 k인 빈 구간: G(k)",
  loose: "고립된 칸: 1",
  repeats: (from) => `한 줄에 12개씩 쓴 G(k): k = ${from}부터 반복`,

  idea: "2×2 블록은 홀수 번째 행에서만 시작할 수 있습니다. 판을 위에서부터 두 행씩 자른 것을 ‘띠’라고 하면, 블록이 두 띠에 걸치는 일은 없습니다.",
  apart: (strips) =>
    strips === 1
      ? `이 판은 띠 하나로 되어 있습니다. 이 띠의 ${grundy}를 구해서 0이면 후공이, 0이 아니면 선공이 이깁니다.`
      : `따라서 띠 ${strips}개는 서로 독립된 게임입니다. 띠마다 ${grundy}를 구한 뒤, 받아올림 없는 이진수 덧셈인 XOR(⊕)로 합칩니다.`,
  noMove: `꽉 찬 띠에는 둘 곳이 없어 차례인 사람이 집니다. 이때 ${grundy}는 0입니다.`,
  sample: (empty) =>
    [
      `다른 띠는 ${mark("seen", "다음 상태의 그런디 수")}를 모두 적은 뒤, 0, 1, 2, … 중 거기에 없는 가장 작은 수(mex)를 고릅니다. 여기서는 1입니다.`,
      `빈칸이 두 개면 어디에 두어도 그런디 수가 1이 됩니다. 0이 빠져 있으므로 mex는 ${value(0)}이고, 차례인 사람이 집니다.`,
      `빈칸이 세 개면 어디에 두어도 그런디 수가 0이 됩니다. 0은 있고 1은 없으므로 mex는 ${value(1)}입니다.`,
      `이제 블록이 들어갑니다. 블록을 놓으면 0, 한 칸만 채우면 1이 되므로 mex는 ${value(2)}입니다.`,
    ][empty - 1] ?? "",
  table: (count) =>
    `빈칸을 1로, 왼쪽 위 칸을 끝자리로 해서 띠를 이진수로 쓰면 둘 때마다 수가 작아집니다. 그래서 띠 ${whole(count)}가지의 그런디 수를 0번부터 차례로 채울 수 있습니다.`,
  replies: (strip, moves) =>
    moves === 0
      ? `${strip + 1}번 띠는 꽉 차서 둘 곳이 없습니다.`
      : `${strip + 1}번 띠에서 할 수 있는 ${mark("move", `행동은 ${moves}가지`)}입니다. 두고 난 뒤의 ${mark("seen", "그런디 수")}를 테이블에서 찾습니다.`,
  mexOf: (strip, result) =>
    result === 0
      ? `${strip + 1}번 띠는 다음 상태 중에 0이 없으므로 그런디 수가 ${value(0)}입니다. 이 띠만 있다면 차례인 사람이 집니다.`
      : ko`${strip + 1}번 띠의 다음 상태에는 ${result === 1 ? "0은" : `0부터 ${result - 1}까지는`} 있지만 ${result}는 없습니다. 따라서 그런디 수는 ${value(result)}입니다.`,
  pieces: `블록은 위아래가 다 빈 열 두 개에만 들어갑니다. 그래서 띠는 그런 열이 이어진 ${mark("G", "빈 구간")}과, 블록으로 덮을 수 없는 ${mark("loose", "고립된 칸")}으로 다시 나뉩니다.`,
  runOf: (columns, result) =>
    [
      `길이 k인 ${mark("G", "빈 구간")}의 그런디 수 G(k)는 다음 상태의 그런디 수에 없는 가장 작은 수(mex)입니다. 여기서는 어디에 두어도 그런디 수가 1인 ${mark("loose", "고립된 칸")}이 남습니다.`,
      `한 번 두면 좌우에 더 짧은 ${mark("G", "빈 구간")}이 남고, 1×1을 놓았다면 ${mark("loose", "고립된 칸")}도 하나 생깁니다. 경우마다 조각의 그런디 수를 XOR한 뒤 mex를 구합니다.`,
    ][columns - 1] ??
    `${mark("G", `길이 ${columns}인 빈 구간`)}에서 다음 상태의 그런디 수를 모아 보면, 빠진 수 중 가장 작은 것은 ${value(result)}입니다.`,
  period: (from, period) =>
    ko`G(k)는 k = ${from}부터 주기 ${period}로 반복됩니다. 가이-스미스 정리에 따라, G(${2 * (from + period) + 1})까지만 확인하면 더 긴 ${mark("G", "빈 구간")}에서도 성립합니다.`,
  sum: (strip, pieces) =>
    pieces === 0
      ? `${strip + 1}번 띠는 꽉 찼으므로 그런디 수가 ${value(0)}입니다.`
      : pieces === 1
        ? `${strip + 1}번 띠는 조각이 하나뿐이므로 그 조각과 ${grundy}가 같습니다.`
        : `${strip + 1}번 띠의 ${grundy}는 조각 ${pieces}개의 그런디 수를 XOR한 것입니다.`,
  xor: (total) =>
    `${grundy}를 이진수로 씁니다. ${
      total === 0
        ? `자리마다 1이 짝수 개이므로 ${xor}은 0입니다. 한 번 두어서 XOR을 0으로 유지할 방법은 없습니다.`
        : `1이 홀수 개인 자리만 1로 적은 것이 ${xor}입니다. XOR이 0이 아니므로, 한 번 두어 0으로 만들 수 있습니다.`
    }`,
  winningMove: (strip, from, to) =>
    ko`XOR ${from ^ to}을 없애려면 ${strip + 1}번 띠를 ${value(from)}에서 ${from}\u00a0⊕\u00a0${from ^ to}\u00a0=\u00a0${mark("move", to)}로 바꿔야 합니다. 더 작은 수이므로 ${mark("move", "그림처럼 두어")} 만들 수 있고, 이제 XOR은 0입니다.`,
  firstWins: (move) =>
    ko`선공이 이깁니다. ${mark("move", move)}을 놓고, 판이 꽉 찰 때까지 상대가 둘 때마다 XOR을 다시 0으로 만들면 됩니다.`,
  secondWins: `후공이 이깁니다. 선공이 어디에 두든 ${xor}은 0이 아니게 되고, 후공은 판이 꽉 찰 때까지 매번 다시 0으로 만들 수 있습니다.`,

  describeBoard: (rows, values) => `판(행 순서): ${rows}.${values && ` 띠의 그런디 수: ${values}.`}`,
  describeRow: (row) =>
    row.replace(/\.+|#+/g, (cells) => `${cells[0] === "." ? "빈칸" : "채운 칸"} ${cells.length}개 `).trim(),
  describeRuns: (values) => `길이 0부터 빈 구간의 그런디 수: ${values}.`,
};

const figures: Words["figures"] = {
  strips: (count) =>
    `${
      count === 1
        ? "두 행을 묶은 것이 띠입니다."
        : `블록이 두 띠에 걸치지 않으므로 띠 ${count}개는 서로 독립된 게임입니다.`
    } 띠 옆의 숫자가 ${mark("value", "그런디 수")}입니다.`,
  stripAlone: (strip) => `${strip + 1}번 띠`,
  period: "주기",
  mexIs: (result) => `${mark("seen", "다음 상태의 그런디 수")}에 없는 가장 작은 수는 ${mark("value", result)}입니다.`,

  maskTooWide: "비트마스크는 10열 이하인 띠에만 그립니다.",
  mask: `칸에 적힌 숫자는 비트 번호이고, 빈칸의 비트가 ${mark("value", 1)}입니다.`,
  pressCell: "칸을 눌러 채우거나 비워 보세요.",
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
  nimRules: "한 더미에서 돌을 원하는 만큼 가져갑니다. 마지막 돌을 가져가는 사람이 이깁니다.",
  pressStone: "돌을 누르면 그 돌부터 오른쪽 끝까지 가져갑니다.",
  took: (isYou, taken, heap) => `${isYou ? "나" : "상대"}: ${heap + 1}번 더미에서 ${taken}개를 가져갔습니다.`,
  balanced: `${mark("total", "XOR")}이 0이므로 차례인 사람이 지는 상태입니다.`,
  unbalanced: `${mark("total", "XOR")}이 0이 아니므로, 차례인 사람이 0으로 만들어 이길 수 있습니다.`,
  lastStone: (isYou) => (isYou ? "마지막 돌을 가져갔습니다. 이겼습니다!" : "상대가 마지막 돌을 가져가 이겼습니다."),
  describeHeaps: (sizes) => `돌 더미의 크기: ${sizes}.`,
};

const play: Words["play"] = {
  opponent: "상대",
  opponents: { perfect: "최적으로 두는 상대", fallible: "실수하는 상대", friend: "둘이서" },
  starter: "선공",
  starters: { you: "내가 선공", opponent: "상대가 선공" },
  marks: "승패 표시",
  values: "띠의 그런디 수",
  legend: "✓는 XOR을 0으로 만드는 이기는 수이고, ×는 지는 수입니다. 지금 고른 크기만 표시합니다.",
  key: (size) => `${size}×${size} 놓기: ✓는 이기는 수, ×는 지는 수`,
  onlyWins: (size) => ko`지금은 ${size}×${size}을 놓아야만 이깁니다.`,
  place: (size) => `${size}×${size} 채우기`,
  keys: "화살표 키로 이동하고 엔터 키로 놓으며, 1과 2로 크기를 고릅니다.",
  taken: "이미 채운 칸입니다. 빈칸을 고르세요.",
  noRoom: "여기에는 2×2 블록이 들어갈 자리가 없습니다. 1–2행, 3–4행, … 안에 빈칸 네 개가 모여 있어야 합니다.",
  cramped: "2×2 블록을 놓을 자리가 없음",
  empty: "빈칸",
  filled: "채운 칸",
  outcome: (size, wins) => `${size}×${size} ${wins ? "승" : "패"}`,
  again: "새 게임",
  players: { you: "나", computer: "상대", first: "선공", second: "후공" },
  played: (who, move) => ko`${who}: ${move}을 놓았습니다.`,
  goal: "마지막 칸을 채우는 사람이 이깁니다.",
  yourTurn: "이제 내 차례입니다.",
  turnOf: (who) => `${who} 차례입니다.`,
  thinking: "상대가 생각하고 있습니다…",
  full: "판이 꽉 차 있어 둘 곳이 없습니다.",
  youWin: `마지막 칸을 채웠습니다. ${mark("G", "이겼습니다!")}`,
  wins: (who) => ko`${who}가 마지막 칸을 채워 이겼습니다.`,
  blunder: (number, move) => ko`${mark("loose", `${number}번째 수`)}로 ${move}을 놓아 승리를 놓쳤습니다.`,
  undoneBlunder: (number, move) => ko`아까는 ${mark("loose", `${number}번째 수`)}로 ${move}을 놓아 승리를 놓쳤습니다.`,
  goBack: (number) => `${number}번째 수로 돌아가기`,
  flawless: "진 쪽에는 처음부터 끝까지 이기는 수가 없었습니다.",
  hopeless: "처음부터 끝까지 이기는 수가 없었습니다. 상대가 최적으로 플레이하면 이길 수 없는 판입니다.",
};

const position: Words["position"] = {
  after: (moves) => `하던 게임에서 ${moves}번 둔 뒤의 판입니다. 여기서 선공은 다음에 둘 사람입니다.`,
  start: "처음 판의 풀이 보기",
};

const editor: Words["editor"] = {
  board: "판. 누르거나 끌어서 칸을 채우고 비웁니다.",
  hint: "누르거나 끌어서 칸을 채우고 비웁니다. 두 행마다 옆에 적힌 숫자는 그런디 수입니다. 구하는 방법은 풀이에 나옵니다.",
  tooLarge: "그리기에는 너무 큰 판입니다. 텍스트로 고쳐 주세요.",
  rows: "행",
  columns: "열",
  fewerRows: "행 줄이기",
  moreRows: "행 늘리기",
  fewerColumns: "열 줄이기",
  moreColumns: "열 늘리기",
  clear: "모두 비우기",
};

const details: Words["details"] = {
  title: (wins, moves) => `가능한 행동 ${whole(moves)}가지 중 이기는 수는 ${whole(wins)}가지`,
  legend: "칸 안의 체크는 이기는 1×1, 네 칸이 만나는 곳의 체크는 이기는 2×2입니다.",
  more: (count) => `외 ${whole(count)}가지`,
};

const questions: Words["questions"] = {
  move: {
    prompt: "내 차례이고, 마지막 칸을 채우면 이깁니다. 다음 중 이기는 수는 무엇일까요?",
    even: (left) =>
      `${mark("value", "이렇게 두면")} 블록을 놓을 자리 없이 빈칸 ${left}개가 남습니다. 짝수 개이므로 마지막 칸은 내가 채웁니다.`,
    odd: (left) =>
      `${mark("value", "이렇게 두면")} 블록을 놓을 자리 없이 빈칸 ${left}개가 남습니다. 홀수 개이므로 마지막 칸은 상대가 채웁니다.`,
    open: (reply, left) =>
      ko`${mark("value", "이렇게 두면")} 블록을 놓을 자리가 아직 남습니다. 상대가 ${mark("move", reply)}을 놓으면 그 자리가 없어지고 빈칸 ${left}개가 남습니다. 짝수 개이므로 내가 집니다.`,
  },
  pair: {
    prompt: "두 띠는 따로 보면 모두 이기는 상태(승)입니다. 둘을 합친 판에서는 누가 이길까요?",
    players: { first: "선공", second: "후공" },
    first: (left) =>
      `선공이 ${mark("value", "2×2에서 한 칸")}을 채우면 블록을 놓을 자리 없이 빈칸 ${left}개가 남아 후공이 집니다.`,
    second: `두 띠의 모양이 같으므로, ${mark("value", "선공이 어디에 두든")} 후공은 다른 띠에 ${mark("move", "똑같이 따라 두면")} 됩니다.`,
    cancel: "이기는 띠 두 개가 항상 상쇄되지는 않습니다.",
    "both-win": "선공이 두 띠에서 모두 먼저 둘 수는 없습니다.",
  },
  twoHeaps: {
    prompt: "마지막 돌을 가져가면 이깁니다. 이기는 수를 찾아보세요. 고른 돌부터 오른쪽 끝까지 가져갑니다.",
    right: (heap, taken, sizes) =>
      ko`${heap + 1}번 더미에서 ${taken}개를 가져가면 ${sizes}이 남습니다. 이제 상대가 한 더미에서 가져가는 만큼 다른 더미에서 가져가면 됩니다.`,
    wrong: (sizes, after) =>
      ko`그러면 ${sizes}이 남습니다. 상대는 이를 ${after}로 만들어 ${after === "0, 0" ? "바로 이깁니다" : "놓고 나를 따라 하기만 하면 됩니다"}.`,
    heap: "더 큰 더미에서 가져가 보세요.",
    amount: "같은 더미에서 개수를 바꿔 보세요.",
  },
  threeHeaps: {
    prompt: `${mark("total", "XOR")}을 0으로 만들어 보세요. 고른 돌부터 오른쪽 끝까지 가져갑니다.`,
    right: (heap, taken, sizes) =>
      ko`${heap + 1}번 더미에서 ${taken}개를 가져가면 ${sizes}이 남습니다. 묶음이 모두 짝을 이루므로 ${mark("total", "XOR")}은 0입니다.`,
    wrong: (sizes, after, xor) =>
      ko`그러면 ${sizes}이 남아 XOR이 ${mark("total", xor)}입니다. 상대가 이를 ${after}로 바꿔 XOR을 0으로 만듭니다.`,
    heap: "그 더미로 짝을 모두 맞추려면 돌을 보태야 합니다. 다른 더미를 골라 보세요.",
    amount: "더미는 잘 골랐습니다. 나머지 더미에서 짝이 없는 묶음만큼만 남겨 보세요.",
  },
  mex: {
    prompt: (list) => `이 띠에서 다음 상태의 그런디 수는 ${list}입니다. 이 띠의 그런디 수는 얼마일까요?`,
    right: (number) =>
      ko`${mark("value", number)}로는 갈 수 없고, ${number === 0 ? "그보다 작은 수는 없습니다" : "그보다 작은 수로는 모두 갈 수 있습니다"}.`,
    listed: (number) =>
      ko`다음 상태 중에 ${mark("seen", number)}이 있습니다. 한 번 두면 그런디 수가 반드시 바뀌어야 하므로 ${number}일 수는 없습니다.`,
    skips: (number, mex) =>
      ko`돌 ${number}개짜리 더미는 더 작은 어떤 수로든 갈 수 있지만, 이 띠는 ${mex}로 갈 수 없습니다.`,
  },
  pieces: {
    prompt: "G(k)는 완전히 빈 열 k개가 이어진 빈 구간의 그런디 수입니다. 이 띠의 그런디 수는 얼마일까요?",
    right: (sum) => `조각들의 그런디 수를 XOR하면 ${sum}입니다.`,
    wrong: {
      sum: "조각들의 그런디 수를 더한 값입니다. 독립된 게임은 덧셈이 아니라 XOR로 합칩니다.",
      loose: `${mark("G", "빈 구간")}만 계산한 값입니다. ${mark("loose", "고립된 칸")}도 그런디 수가 1인 게임입니다.`,
      wall: `빈 열을 모두 한 구간으로 본 값입니다. 채운 칸이 있는 열은 블록이 넘을 수 없으므로 ${mark("G", "빈 구간")}마다 따로 계산해야 합니다.`,
    },
  },
};

const article: Article<"little-squares"> = {
  openerRules: "번갈아 빈칸 하나 또는 빈 2×2 블록을 채웁니다.",
  topic: "게임 이론: 님 게임과 그런디 수",
  titles: {
    figures: {
      board: "직접 하는 게임",
      strips: "띠로 나눈 판",
      rules: "놓을 수 있는 자리",
      graph: "모든 상태",
      heaps: "님 게임",
      nim: "이진수로 본 님 게임",
      mex: "띠의 mex",
      xor: "띠들의 XOR",
      mask: "띠의 비트마스크",
      pieces: "빈 구간과 고립된 칸",
      runs: "빈 구간의 그런디 수",
    },
    questions: {
      move: "이기는 수 찾기",
      pair: "두 띠의 승자",
      "two-heaps": "돌 더미 두 개",
      "three-heaps": "돌 더미 세 개",
      mex: "mex 구하기",
      pieces: "조각의 값 합치기",
    },
  },
  answerNames: { first: "선공", second: "후공" },
  tagline: "칸 채우기 게임, 알고 보면 님 게임입니다.",
  statement: [
    "빈칸(.)과 채운 칸(#)으로 된 판에서 두 사람이 번갈아 둡니다. 자기 턴에는 빈칸 하나를 채우거나, 빈칸 네 개에 2×2 블록을 놓습니다. 블록의 윗줄은 위에서부터 1, 3, 5, …번째 행이어야 합니다. 둘 곳이 없는 사람이 지므로, 마지막 칸을 채우는 사람이 이깁니다. 둘 다 최적으로 플레이할 때 선공과 후공 중 누가 이길까요?",
  ],
  methods: {
    editorial: {
      how: "가능한 모든 띠의 그런디 수를 테이블에 채웁니다.",
      work: (count) => `띠 ${whole(count)}가지`,
    },
    fast: {
      how: "판을 한 번 훑으며 빈 구간과 고립된 칸으로 나눕니다.",
      work: (count) => `열 ${whole(count)}개`,
    },
  },
  pitfall: (kind) =>
    ({
      "xor-is-one": {
        title: "XOR이 1인지 확인하기",
        why: "XOR이 1이 아니어도 0만 아니면 선공이 이깁니다. 빈 10×10 판의 XOR은 2입니다.",
      },
      "win-or-loss": {
        title: "띠를 승패로만 합치기",
        why: "이기는 띠 둘은 그런디 수가 같을 때에만 상쇄됩니다. 다르면 선공이 두 값을 같게 만들고, 상대가 둘 때마다 다시 같게 맞추면 됩니다.",
      },
      parity: {
        title: "빈칸 개수의 홀짝으로 판단하기",
        why: "1×1만 놓을 수 있다면 맞습니다. 하지만 2×2는 네 턴 분량을 한 턴에 채우므로 남은 턴 수의 홀짝이 바뀝니다.",
      },
    })[kind],
};

const exercise: ExerciseWords = {
  task: '`state`는 판의 행들을 위에서부터 담고 있으며, `.`은 빈칸, `#`은 채운 칸입니다. 선공이 이기면 `"first"`를, 아니면 `"second"`를 반환하세요. 판이 처음부터 가득 차 있으면 선공이 둘 곳이 없어서 집니다.',
  stdin: "테스트 케이스는 판의 행들이며, 한 줄에 한 행씩 주어집니다.",
  constraints: [
    "행의 수는 2 이상 10 이하의 짝수입니다.",
    "모든 행은 길이가 같고, 그 길이는 2 이상 10 이하의 짝수입니다.",
  ],
  notes: [
    "한 칸씩 채울 수밖에 없으므로 후공이 마지막 칸을 채웁니다.",
    "선공이 2×2 블록 하나로 판 전체를 채웁니다.",
    "선공이 왼쪽 위 칸을 채웁니다. 남은 네 칸에는 블록이 들어가지 않아 한 칸씩 채우게 되고, 마지막 칸은 선공의 몫입니다.",
    "선공이 판의 한쪽 절반에서 무엇을 하든 후공이 다른 절반에서 똑같이 따라 합니다.",
  ],
  hints: [
    "빈 4×4 판에 2×2 블록을 놓을 수 있는 자리를 모두 그려 보세요. 2행과 3행의 칸을 한 번에 채우는 행동이 있을까요?",
    "두 행씩 묶으면 각 묶음이 따로 노는 작은 게임이 되고, 한 턴에는 그중 하나에서만 행동합니다. 묶음마다 누가 이기는지만 알아서는 전체의 승자를 알 수 없습니다. 님 게임의 돌 더미에 크기가 있듯이, 묶음마다 수 하나가 필요합니다.",
    "그 수가 그런디 수입니다. 한 번 행동해서 갈 수 있는 상태들의 그런디 수에 없는, 0 이상의 가장 작은 정수입니다. 가득 찬 묶음은 0입니다. 님 게임에서는 돌 더미의 크기들을 어떻게 합칠까요?",
    "한 묶음은 많아야 20칸이므로 정수 하나의 비트로 나타낼 수 있습니다. 가능한 행동을 모두 해 보며 그런디 수를 구하고, 한 번 구한 값은 저장해 두세요. 모든 묶음의 그런디 수를 XOR한 값이 0이 아닐 때에만 선공이 이깁니다.",
  ],
};

const errors: ErrorWords = {
  causes: {
    "bad-cell": ({ row, col, found }) =>
      `${row}행 ${col}열의 “${found}”: 칸 기호가 아닙니다. 빈칸은 .으로, 채운 칸은 #으로 쓰세요.`,
    "ragged-row": ({ row, found, expected }) =>
      `${row}행이 1행보다 ${found < expected ? "짧습니다" : "깁니다"}(${found}칸, 1행은 ${expected}칸). 길이를 맞추세요.`,
    "size-mismatch": ({ stated, unit, found }, amount) =>
      `입력에 적힌 크기는 ${amount(stated, unit)}인데 실제 판은 ${amount(found, unit)}입니다. 크기를 적은 줄을 고치거나 지우세요.`,
  },
  units: { cells: (count) => `${count}칸`, columns: (count) => `${count}열`, rows: (count) => `${count}행` },
  moves: {
    "across-strips": "2×2 블록은 한 띠(1–2행, 3–4행, …) 안에만 놓을 수 있습니다.",
  },
};

export default {
  moves,
  steps,
  figures,
  play,
  position,
  editor,
  details,
  questions,
  article,
  exercise,
  errors,
} satisfies Words;
