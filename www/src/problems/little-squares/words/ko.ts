import { ko } from "../../../language/korean.js";
import { mark } from "../../../language/marks.js";
import { whole } from "../../../language/numbers.js";
import type { Words } from "./en.js";
import { errors } from "./ko-errors.js";
import { MOVE_WORDS } from "./moves.js";

const value = (text: string | number): string => mark("value", text);
const grundy = value("그런디 수");
const xor = mark("total", "XOR");

const words: Words = {
  errors,
  labels: { board: "판" },
  answerLabel: "이기는 쪽",
  answerLabelInPlay: "처음 판에서 이기는 쪽",
  chapters: { idea: "아이디어", table: "그런디 수", runs: "빈 구간", strips: "이 판의 띠", xor: "XOR", answer: "답" },
  winners: { first: "선공 (first)", second: "후공 (second)" },
  brief: (rows, cols) => `${whole(rows)} × ${whole(cols)} 판`,
  understood: (rows, cols, strips) => `${whole(rows)}행 × ${whole(cols)}열, 띠 ${whole(strips)}개`,
  ...MOVE_WORDS.ko,

  allowed: "1–2행에 놓은 블록",
  forbidden: "2–3행에 놓은 블록",
  single: "아무 빈칸 하나",
  oneMoveAway: "다음 상태의 그런디 수",
  noMoves: "둘 곳이 없음",
  mex: "mex: 빠진 수 중 가장 작은 수",
  strip: (index) => `${index + 1}번 띠`,
  strips: "띠의 개수",
  allStrips: (count) => `테이블에 담긴 띠 ${whole(count)}가지`,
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
    `빈칸을 1로 해서 띠를 이진수로 쓰면, 어디에 두든 그 수가 작아집니다. 그래서 띠 ${whole(count)}가지의 그런디 수를 0번부터 차례로 채울 수 있습니다.`,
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
    ko`XOR의 최상위 비트가 ${strip + 1}번 띠에도 켜져 있었습니다. ${mark("move", "그림처럼 두어")} 이 띠를 ${value(from)}에서 ${mark("move", to)}로 낮추면 XOR이 0이 됩니다.`,
  firstWins: (move) =>
    ko`선공이 이깁니다. ${mark("move", move)}을 놓고, 판이 꽉 찰 때까지 상대가 둘 때마다 XOR을 다시 0으로 만들면 됩니다.`,
  secondWins: `후공이 이깁니다. 선공이 어디에 두든 ${xor}은 0이 아니게 되고, 후공은 판이 꽉 찰 때까지 매번 다시 0으로 만들 수 있습니다.`,

  describeBoard: (rows, values) => `판(행 순서): ${rows}.${values && ` 띠의 그런디 수: ${values}.`}`,
  describeRow: (row) =>
    row.replace(/\.+|#+/g, (cells) => `${cells[0] === "." ? "빈칸" : "채운 칸"} ${cells.length}개 `).trim(),
  describeRuns: (values) => `길이 0부터 빈 구간의 그런디 수: ${values}.`,
};

export default words;
