// The problem's Korean.

import { ko } from "../../language/korean.js";
import { mark } from "../../language/marks.js";
import { raised, whole } from "../../language/numbers.js";
import type { ExerciseWords } from "../../player/exercise.js";
import type { Article } from "../../player/problem.js";
import type { Words } from "./en.js";

const r = mark("r", "r");
const gap = mark("gap", "오차");
const first = mark("term", "첫 항");

const steps: Words["steps"] = {
  labels: { a: "a", b: "b", terms: "항의 수" },
  answerLabel: "a/b의 근삿값",
  chapters: { idea: "아이디어", power: "t 찾기", terms: "항 더하기", doubling: "두 배씩 늘리기", answer: "답" },
  exactly: (fraction) => `정확히는 ${fraction}`,
  brief: (fraction, terms) => `${fraction}, 항 ${whole(terms)}개`,
  understood: (fraction, terms) => `${fraction}, 항 ${whole(terms)}개`,

  term: (number) => `제${whole(number)}항`,
  terms: (count) => `항 ${whole(count)}개`,
  magnified: "확대",
  gap: "오차",
  sum: "합",
  noGap: "남은 오차 없음",
  relativeError: "상대 오차",
  inBinary: "이진수",
  inBinaryExplained: "이진수. 상자 안의 자리는 항을 더 더해도 그대로입니다.",
  settled: (digits) => `${whole(digits)}자리 확정`,
  fromFirstOne: (settled) => `첫 1부터 ${settled}`,
  shown: (digits) => `, ${digits}자리만 표시`,
  allSettled: "모든 자리 확정",
  endless: "0.999… = 1처럼 달리 쓰면:",
  termCount: "항의 수",
  termsInBinary: (terms) => ko`항의 수 ${whole(terms)}을 이진수로`,

  idea: `2의 거듭제곱으로 나눌 때는 이진수의 자리만 옮기면 됩니다(시프트). 그래서 ${mark("b", "b")} 이상인 가장 작은 2의 거듭제곱 ${mark("t", "t")}로 나눕니다.`,
  afterIdea: {
    gap: `모자라는 비율을 ${r}이라 하고, 그 ${gap}도 같은 방법으로 채웁니다.`,
    power: "여기서는 t와 b가 같아서 한 번에 정확한 값이 나옵니다.",
    zero: "여기서는 a가 0이라 모든 항이 0입니다.",
  },
  tooSmall: (power, b) => ko`${power}은 b = ${b}보다 작으므로 두 배로 늘립니다.`,
  enough: (power, b) => ko`${b} 이상인 가장 작은 2의 거듭제곱을 찾았습니다. t는 ${power}입니다.`,
  ratio: `t가 b보다 ${mark("c", "c")}만큼 크므로 a/t는 a/b보다 작습니다. ${gap}는 a/b에 공비 ${r} = c/t를 곱한 값입니다. t는 b의 두 배보다 작으므로 r은 항상 1/2 미만입니다.`,
  noRatio: `b가 이미 2의 거듭제곱이라 ${mark("c", "c")}도 공비 ${r} = c/t도 0입니다. 첫 항이 정확한 값이고 나머지 항은 모두 0입니다.`,
  idleRatio: `t는 b보다 ${mark("c", "c")}만큼 큽니다. 각 항은 앞 항에 공비 ${r} = c/t를 곱한 값이지만, a가 0이라 모두 0입니다.`,
  firstTerm: {
    gap: `${first} a/t는 시프트 한 번으로 구합니다. a/b × ${r}만큼이 ${gap}로 남습니다.`,
    power: `${first} a/t는 시프트 한 번으로 구합니다. t와 b가 같으므로 이 값이 그대로 a/b입니다.`,
    zero: `${first}은 a/t인데 a가 0이므로 0입니다. a/b도 0입니다.`,
  },
  nextTerm: (number) =>
    ko`${mark("term", `제${whole(number)}항`)}은 제${whole(number - 1)}항에 ${r}을 곱한 값입니다. 이 항을 더하면 ${gap}가 a/b × ${r + raised(number)}으로 줄어듭니다.`,
  zeroTerm: (number) => `채울 오차가 남아 있지 않으므로 제${whole(number)}항은 0입니다.`,
  firstRound: `${mark("S", "S(k)")} = 1 + r + … + rᵏ⁻¹이라 하면 항 k개의 합은 a/t × S(k)입니다. 항의 수를 이진수로 쓰고, 둘째 자리부터 k를 두 배로 늘린 뒤 그 자리가 1이면 1을 더합니다.`,
  onlyRound: `${mark("S", "S(k)")} = 1 + r + … + rᵏ⁻¹이라 하면 항 k개의 합은 a/t × S(k)입니다. 항이 하나뿐이라 두 배로 늘릴 필요가 없습니다.`,
  doubled: (terms) =>
    `${mark("term", terms === 1 ? "둘째 항" : `뒤의 ${terms}개 항`)}은 ${mark("S", terms === 1 ? "첫째 항" : `앞의 ${terms}개 항`)}에 ${mark("power", `r${terms === 1 ? "" : raised(terms)}`)}을 곱한 것입니다.`,
  afterDoubling: {
    gap: (terms) =>
      `항이 ${terms}개로 두 배가 되면서 a/b에 대한 오차의 비율인 ${mark("power", "상대 오차")}는 제곱이 됩니다.`,
    power: (terms) => `여기서는 r이 0이라 항을 ${terms}개로 늘려도 합은 그대로입니다.`,
    zero: (terms) => `항은 ${terms}개가 되지만, a가 0이라 답은 계속 0입니다.`,
  },
  oneMore: `이진수의 이 자리가 1이므로 항을 하나 더 늘립니다. ${mark("S", "지금까지의 항")}에 모두 ${r}을 곱하고 맨 앞에 ${mark("term", "1")}을 붙입니다.`,
  answer: (terms, answer, error) =>
    `항 ${whole(terms)}개의 합은 ${mark("total", answer)}입니다. a/b와의 차이(절대 오차)는 ${mark("gap", error)}입니다.`,
  exactAnswer: `남은 오차가 없으므로 ${mark("total", "합")}은 a/b와 정확히 같습니다.`,

  describePowers: (power, b) => ko`${power}까지 채운 2의 거듭제곱 막대를 b = ${b}와 비교하는 그림.`,
  describeExact: {
    power: "첫 항이 a/b의 막대를 모두 채우고, 나머지 항의 막대는 비어 있는 그림.",
    zero: "모든 항이 0이라 막대가 모두 비어 있는 그림.",
  },
  describeRatio: (t, b, c) => ko`길이 ${t}의 막대를 ${b}와 ${c}로 나눈 그림.`,
  describeTerms: "위 막대가 남긴 오차를 아래 막대가 확대해 보여 주고, 항 하나가 그 대부분을 채우는 그림.",
  describeRounds: (terms) => `단계별로 항이 몇 개가 되었는지 나타낸 막대: ${terms}.`,
};

const figures: Words["figures"] = {
  powers: (b, t, c) =>
    `${b} 이상인 가장 작은 2의 거듭제곱은 ${mark("t", "t")}\u00a0=\u00a0${t}입니다. b보다 ${mark("c", "c")}\u00a0=\u00a0${c}만큼 큽니다.`,
  powersExact: (b) =>
    ko`${b}은 이미 2의 거듭제곱이므로 ${mark("t", "t")}는 b와 같고, 둘의 차 ${mark("c", "c")}는 0입니다.`,
  pieces: (terms, ratio, gap) =>
    `${mark("term", "항")}을 하나 더할 때마다 a/b까지 남은 오차가 ${mark("r", ratio.replaceAll(" ", "\u00a0"))}배로 줄어듭니다. 항 ${whole(terms)}개를 더하면 ${mark("gap", `오차는 ${gap}`)}입니다.`,
  bits: (terms, settled) =>
    `항 ${whole(terms)}개의 합은 ${
      settled === 0
        ? "아직 a/b의 첫 1에 못 미쳐, 확정된 자리가 없습니다."
        : `첫 1부터 세어 ${mark("total", `${whole(settled)}자리`)}가 a/b와 같습니다. 항을 아무리 늘려도 이 자리는 바뀌지 않습니다.`
    }`,
  endless: "합은 늘 a/b보다 조금 작으므로, 1이 끝없이 이어지는 표기와 비교합니다.",
  error: (ratio) =>
    `${mark("power", "상대 오차")}는 a/b와의 차이를 a/b로 나눈 값입니다. 항을 하나 더할 때마다 ${mark("r", ratio.replaceAll(" ", "\u00a0"))}배가 되므로 10의 거듭제곱 눈금에서는 직선으로 보입니다.`,
  exact: "b가 2의 거듭제곱이라 첫 항이 정확히 a/b입니다. 오차가 없고 나머지 항은 모두 0입니다.",
  zero: "a가 0이라 a/b도 모든 항도 0입니다. 오차가 없습니다.",
  needsA: "a = 0이면 모든 항이 0입니다. a를 1 이상으로 바꿔 보세요.",
  shift: (a, t, places) =>
    places === 0
      ? ko`${a}을 이진수로 쓴 모습입니다. 1이 있는 자리의 자릿값을 모두 더하면 ${a}이 됩니다.`
      : ko`${a}을 ${t}로 나누려면 이진수의 숫자를 모두 오른쪽으로 ${places}칸 옮기면 됩니다. 한 칸마다 자릿값이 절반이 되기 때문입니다.`,
  shares: (rounds, b, c) =>
    `${rounds === 1 ? "전체를" : `${whole(rounds - 1)}라운드에서 남은 것을 다시`} ${mark("t", `${b + c}조각`)}으로 자릅니다. ${mark("b", `${b}명`)}이 한 조각씩 가져가면 ${c === 0 ? mark("c", "남는 조각이 없습니다") : `${mark("c", `${c}조각`)}이 남습니다`}.`,
  fits: (power) => `${mark("t", `t${raised(power)}`)}은 하나뿐인 1이 32비트 안에 들어오므로 제대로 저장됩니다.`,
  overflows: (power) =>
    `${mark("t", `t${raised(power)}`)}은 32비트 정수에 담을 수 없습니다. 하나뿐인 1이 ${mark("gap", "밖으로 밀려나고")} 0만 남습니다.`,
  turnsNegative: (power) =>
    `${mark("t", `t${raised(power)}`)}은 32비트 정수에 담을 수 없습니다. 하나뿐인 1이 ${mark("gap", "부호 비트")}에 놓여 음수가 됩니다.`,
  shiftLimit: (a, b) => `이 그림은 a가 1 이상 ${a} 이하, b가 ${b} 이하일 때만 그릴 수 있습니다.`,
  sharesLimit: (b) => `이 그림은 b가 ${b} 이하일 때만 그릴 수 있습니다.`,
  overflowLimit: (b) => `이 그림은 b가 2 이상 ${whole(b)} 이하일 때만 그릴 수 있습니다.`,

  places: "옮긴 칸 수",
  placeValues: "자릿값",
  cutInto: (a, t) => ko`${a}을 ${t}조각으로`,
  eachGets: (slice) => `${slice}씩`,
  leftOver: (amount) => `${amount} 남음`,
  integer: "32비트 정수",
  stored: (value) => `저장된 값 ${value}`,
  describeShift: (digits, places) => ko`이진수 ${digits}과, 그 숫자들을 오른쪽으로 ${places}칸 옮긴 모습.`,
  describeShares: (t, b) => `${t}조각 중 ${b}조각을 나누어 주는 막대. 위 막대에서 남은 부분이 아래 막대 전체가 됩니다.`,
  describeOverflow: "t의 거듭제곱을 이진수로 써서 32칸짜리 상자와 비교한 그림. 모두 1 하나 뒤에 0이 이어집니다.",
  termsAxis: "항의 수",
  relativeAxis: "상대 오차",
  absoluteAxis: "절대 오차",
  describeBits: "a/b와, 항을 하나씩 늘려 가며 구한 합을 이진수로 쓴 표. 확정된 자리는 상자로 표시했습니다.",
  describeError: (terms, error) =>
    `10의 거듭제곱 눈금에 그린 상대 오차. 내려가는 직선이며, 항 ${whole(terms)}개에서 ${error}입니다.`,
  describeNoError: "항의 수에 따른 오차. 0에 놓인 수평선입니다.",
};

const play: Words["play"] = {
  ratio: "r = c/t",
  absolute: "절대 오차",
  relative: "상대 오차",
  bits: "정밀도(비트)",
  all: "오차 없음",
  meaning:
    "상대 오차가 절반이 될 때마다 정밀도가 1비트 늘어납니다. 그래프는 항의 수가 지금과 같을 때 b마다의 정밀도입니다.",
  plot: "정밀도(비트)",
  exact: "정확",
  describe: "b에 따른 정밀도. 2의 거듭제곱에 다가갈수록 오르고 그 직후에 떨어지는 톱니 모양입니다.",
  challenges: "도전 과제",
  again: "새 과제",
  check: "확인",
  fewest: (b, digits) => `1/${b}의 상대 오차를 10${raised(-digits)} 아래로 줄이려면 항이 최소 몇 개 필요할까요?`,
  tooFew: (terms, error) => `아직 부족합니다. 항 ${terms}개로는 상대 오차가 ${error}입니다.`,
  tooMany: (error) => `상대 오차는 ${error}입니다. 충분하지만 항을 더 줄일 수 있습니다.`,
  fewestRight: (error) => `정답입니다. 상대 오차는 ${error}이고, 항을 하나라도 줄이면 조건을 만족하지 못합니다.`,
  slowest: (low, high) => `${low}부터 ${high}까지 중에서 오차가 가장 느리게 줄어드는 b는 무엇일까요?`,
  outside: "범위를 벗어난 b입니다.",
  notSlowest: (ratio) => `항을 하나 더할 때마다 오차가 ${ratio}배가 됩니다. r이 더 큰 b가 있습니다.`,
  slowestRight: (ratio) => `정답입니다(${ratio}). b가 2의 거듭제곱을 갓 넘으면 t가 b의 거의 두 배가 됩니다.`,
};

const details: Words["details"] = {
  exact: "정확한 값",
  quotient: "a/b",
  error: "절대 오차",
  relative: "상대 오차",
  bits: "정밀도(비트)",
  meaning: "상대 오차가 절반이 될 때마다 정밀도가 1비트 늘어납니다. 확정된 자릿수와는 다를 수 있습니다.",
  all: "오차 없음",
  growth: "항을 더할 때마다 정밀도가 일정하게 늘어납니다",
  terms: "항의 수",
  double: "double의 정밀도",
  noError: "첫 항부터 합이 a/b와 정확히 같습니다.",
  describe: (terms, bits) => `항 ${terms}개에서 정밀도가 ${bits}비트에 이르는 직선.`,
};

const t = mark("t", "t");

const questions: Words["questions"] = {
  power: {
    prompt: (b) => `${mark("b", `b가 ${b}`)}입니다. b 이상인 가장 작은 2의 거듭제곱 ${t}는 얼마일까요?`,
    description: (b) => `길이가 ${b}인 막대와, 2의 거듭제곱마다 눈금을 그은 수직선.`,
    reasons: (b, reply) => ({
      right:
        reply === b
          ? `t는 ${b}입니다. b가 이미 2의 거듭제곱이고, ‘이상’에는 같은 경우도 포함됩니다.`
          : ko`t는 ${reply}입니다. 바로 앞의 2의 거듭제곱인 ${reply / 2}은 ${b}보다 작습니다.`,
      "too-small": ko`${reply}은 2의 거듭제곱이지만 ${b}보다 작습니다. t는 b 이상이어야 합니다.`,
      "too-large": `${reply}도 b 이상이지만, 조건에 맞는 더 작은 2의 거듭제곱이 있습니다.`,
      "passed-over": ko`${reply}은 ${b} 다음에 오는 2의 거듭제곱입니다. t는 b와 같아도 됩니다.`,
      even: ko`${reply}은 짝수일 뿐 2의 거듭제곱은 아닙니다. 1에서 두 배씩 해서는 나오지 않는 수입니다.`,
    }),
  },
  shift: {
    prompt: (a, digits, b) => ko`${a}은 이진수로 ${digits}입니다. ${a} ÷ ${b}을 이진수로 쓰면 어떻게 될까요?`,
    description: (digits) => `자릿값에 맞춰 쓴 이진수 ${digits}.`,
    worth: (value) => `이 수의 값은 ${value}`,
    reasons: (b, places, digits, value) => ({
      right: `답은 ${digits}이고, 그 값은 ${value}입니다. 모든 숫자가 오른쪽으로 ${places}칸 옮겨 갑니다.`,
      left: ko`왼쪽으로 옮기면 자릿값이 커집니다. ${b}로 나눈 것이 아니라 ${b}을 곱한 값입니다.`,
      "too-far": ko`오른쪽으로 한 칸 갈 때마다 절반이 됩니다. ${places}칸을 옮기면 ${b}이 아니라 ${2 ** places}로 나눈 값이 됩니다.`,
      dropped: "소수 부분을 버린 값입니다. 소수점을 넘어간 숫자도 그대로 남겨야 합니다.",
    }),
  },
  slice: {
    prompt: (a, b, t, slice, c) =>
      `이번에는 케이크 ${a} g을 ${b}명이 나눕니다. 1라운드에서 ${slice} g짜리 ${t}조각으로 잘랐더니 ${c}조각이 남았습니다. 2라운드의 한 조각은 몇 그램일까요?`,
    reasons: ({ left, weight, slices, t, c }) => ({
      right: `남은 ${left} g을 처음과 똑같이 ${t}조각으로 자르므로, 한 조각은 ${weight} g입니다.`,
      "by-b": `그러려면 남은 케이크를 ${slices}등분해야 하는데, 반으로만 잘라서는 할 수 없습니다.`,
      "one-slice": `남은 조각을 하나하나 ${t}등분해서 ${slices}조각을 만든 셈입니다. ${c}조각을 먼저 합쳐서 케이크 하나로 보세요.`,
      halved: `남은 조각을 반씩만 잘라 ${slices}조각을 만든 셈입니다. 2라운드에서도 1라운드처럼 ${t}조각으로 자릅니다.`,
    }),
  },
  plate: {
    prompt: (b, r, rounds) =>
      `${b}명이 나눌 때 공비 ${mark("r", `r은 ${r}`)}입니다. ${rounds}라운드가 끝나면 접시에는 처음 케이크의 몇 분의 몇이 남을까요?`,
    description: "처음과 각 라운드가 끝난 뒤에 접시에 남은 케이크를 나타낸 막대.",
    after: (round) => (round === 0 ? "처음" : `${round}라운드 후`),
    reasons: (r, product, c) => ({
      right: ko`라운드마다 직전 양의 ${r}이 남으므로 비율을 계속 곱하면 됩니다. ${product}입니다.`,
      same: `1라운드가 끝났을 때의 양입니다. 다음 라운드에서는 그중 ${r}만 남습니다.`,
      divided: ko`${r}을 라운드 수로 나눈 값입니다. 실제로는 라운드마다 남은 양에 ${r}이 곱해집니다.`,
      "one-slice": `다음 라운드로 한 조각만 넘겼을 때의 양입니다. 실제로는 남은 ${c}조각이 모두 넘어갑니다.`,
    }),
  },
  slowest: {
    prompt: "다음 중 상대 오차가 가장 느리게 줄어드는 b는 무엇일까요?",
    description: "b마다 막대가 하나씩 있고, 고른 b의 막대에는 한 라운드에 남는 비율이 표시됩니다.",
    reasons: (b, t, c, r) => ({
      right: ko`${b}은 2의 거듭제곱을 갓 넘은 수입니다. ${t}조각 중 ${c}조각이 남아, r이 약 ${r}로 가장 큽니다.`,
      below: ko`${b}은 2의 거듭제곱보다 조금 작습니다. ${t}조각 중 ${c}조각만 남으므로 오차가 빨리 줄어듭니다.`,
      exact: ko`${b}은 2의 거듭제곱입니다. 남는 조각이 없으므로 오차도 없습니다.`,
      largest: `남는 조각은 ${c}개로 가장 많지만 전체가 ${t}조각이라 r은 약 ${r}입니다. r이 더 큰 b가 있습니다.`,
    }),
  },
  overflow: {
    prompt: (b, value) =>
      `b가 ${b}이면 ${t}는 ${value}입니다. t의 거듭제곱 중 처음으로 32비트 정수의 범위를 넘는 것은 무엇일까요?`,
    reasons: (power, value, exponent) => ({
      right: `${power}은 ${value}입니다. 여기서 처음으로 2³¹ 이상이 되어 범위를 넘습니다.`,
      fits: `${power}은 ${value}입니다. 2³¹보다 작으므로 아직 담을 수 있습니다.`,
      late: `${power}은 ${value}이라 범위를 넘지만, 바로 앞의 거듭제곱에서 이미 오버플로우가 납니다.`,
      bits: `t가 2일 때의 답입니다. 지금은 t를 한 번 곱할 때마다 이진수가 ${exponent}자리씩 길어집니다.`,
    }),
  },
  doubling: {
    prompt: (k) => ko`${mark("S", `S(${k})`)}에 무엇을 곱하면 ${`S(${2 * k})`}이 될까요?`,
    description: (k) => `S(${2 * k})의 항 ${2 * k}개와 S(${k})의 항 ${k}개를 나란히 놓은 그림.`,
    reasons: (k, power) => ({
      right: `1 + ${power}을 곱하면 됩니다. 1을 곱한 쪽이 앞의 ${k}개 항, ${power}을 곱한 쪽이 뒤의 ${k}개 항이 됩니다.`,
      twice: `앞의 ${k}개 항을 두 번 더한 값입니다. 새로 더할 항은 그보다 작아야 합니다.`,
      overlap: "r을 곱하면 항이 한 칸씩만 밀리므로, 원래의 항들과 겹칩니다.",
      "second-half": `뒤의 ${k}개 항만 나오고, 앞의 ${k}개 항이 빠집니다.`,
    }),
  },
};

const article: Article<"approximate-division"> = {
  topic: "등비급수",
  titles: {
    figures: {
      powers: "2의 거듭제곱",
      pieces: "오차를 메우는 항",
      bits: "굳어 가는 이진수 자리",
      error: "오차 그래프",
      shift: "시프트로 나누기",
      shares: "여러 번에 걸쳐 나눠 주기",
      overflow: "오버플로우",
      doubling: "항 수 두 배로 늘리기",
    },
    questions: {
      power: "t 구하기",
      shift: "이진수로 나누기",
      slice: "둘째 항",
      plate: "남은 케이크",
      slowest: "가장 느린 b",
      overflow: "처음 넘치는 곳",
      doubling: "S(k)에서 S(2k)로",
    },
  },
  tagline: "시프트와 곱셈, 덧셈만으로 나눗셈을 근사합니다.",
  statement: [
    "세 정수 a, b, terms가 주어집니다. b 이상인 가장 작은 2의 거듭제곱(1, 2, 4, 8, …)을 t라 하고, c\u00a0=\u00a0t\u00a0−\u00a0b라고 합시다. 그러면 1/b은 끝없이 이어지는 합 1/t + c/t² + c²/t³ + …과 같습니다. 이 식에는 2의 거듭제곱으로 나누는 계산만 있습니다.",
    "이 식의 분수 하나하나를 항이라고 합니다. 앞에서부터 항 terms개를 더한 뒤 a를 곱한 값을 구하세요. 이 값이 a/b의 근삿값입니다.",
  ],
  methods: {
    editorial: { how: "항을 하나씩 차례로 더합니다.", work: (count) => `항 ${whole(count)}개` },
    fast: {
      how: "단계마다 항의 수를 두 배로 늘립니다.",
      work: (count) => `${whole(count)}단계`,
    },
  },
  pitfall: (kind) =>
    ({
      "power-below": {
        title: "b 이하인 가장 큰 2의 거듭제곱 쓰기",
        why: "그렇게 만든 식도 a/b에 가까워지기는 하지만 항이 다릅니다. 그래서 앞의 몇 항만 더한 값은 정답과 다릅니다.",
      },
      overflow: {
        title: "c와 t의 거듭제곱을 32비트 정수에 저장하기",
        why: "b = 10,000이면 t³이 벌써 2⁴²이라 오버플로우가 나서 0이 됩니다. 직전 항을 double 변수에 저장해 두고 c/t를 곱해 나가세요.",
      },
    })[kind],
};

const sample: Words["sample"] = {
  caption: (terms) => `정답: 항 ${terms}개에 a를 곱해 더한 길이`,
  term: (number) => `제${number}항`,
  whole: (quotient) => `막대 전체는 ${quotient}`,
};

const exercise: ExerciseWords = {
  task: "급수의 처음 `terms`개의 항을 더하고, 그 합에 `a`를 곱한 값을 반환하세요.",
  stdin: "테스트 케이스는 한 줄이며 `a`, `b`, `terms`가 주어집니다.",
  constraints: ["1 ≤ `a` ≤ `b` ≤ 10,000", "1 ≤ `terms` ≤ 20"],
  notes: [
    "t = 8, c = 3이므로 답은 2 × (1/8 + 3/64)입니다. 2/5 = 0.4에 조금 못 미칩니다.",
    "8은 그 자체가 2의 거듭제곱이므로 t = 8, c = 0입니다. 둘째 항부터는 모두 0입니다.",
    "t = 4, c = 1이므로 답은 1/4 + 1/16 + 1/64입니다.",
  ],
  hints: [
    "첫 예제를 손으로 풀어 보세요. 가장 먼저 구해야 하는 수는 무엇이고, 반복문으로는 어떻게 찾을까요?",
    "t를 1에서 시작해 `b`보다 작은 동안 두 배씩 키우세요. 이제 `b` = 10,000이고 항이 20개인 경우를 생각해 보세요. 마지막 항의 분모는 얼마나 커질까요? 정수형에 담을 수 있을까요?",
    "c나 t의 거듭제곱을 따로 구할 필요는 없습니다. 아무 항이나 바로 앞의 항으로 나누면 무엇이 남는지 보세요.",
    "각 항은 앞의 항에 c/t를 곱한 것입니다. 지금의 항을 실수형 변수에 두고 `a`/t에서 시작하세요. 그 값을 합에 더한 뒤 c/t를 곱하는 일을 `terms`번 되풀이하면 됩니다. c/t가 정수 나눗셈이 되지 않도록 주의하세요.",
  ],
};

export default { steps, figures, play, details, questions, article, sample, exercise } satisfies Words;
