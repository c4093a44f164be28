import { ko } from "../../../language/korean.js";
import { mark } from "../../../language/marks.js";
import { raised, whole } from "../../../language/numbers.js";
import type { Words } from "./en.js";

const r = mark("r", "r");
const gap = mark("gap", "오차");
const first = mark("term", "첫 항");

const words: Words = {
  labels: { a: "a", b: "b", terms: "항의 수" },
  answerLabel: "a/b의 근삿값",
  chapters: { idea: "아이디어", power: "t 찾기", terms: "항 더하기", doubling: "두 배씩 늘리기", answer: "답" },
  brief: (fraction, terms) => `${fraction}, 항 ${whole(terms)}개`,
  understood: (fraction, terms) => `${fraction}, 항 ${whole(terms)}개`,

  term: (number) => `제${whole(number)}항`,
  terms: (count) => `항 ${whole(count)}개`,
  magnified: "확대",
  gap: "오차",
  noGap: "남은 오차 없음",
  relativeError: "상대 오차",
  inBinary: "이진수",
  settled: (digits) => `${whole(digits)}자리 확정`,
  shown: (digits) => `, ${digits}자리만 표시`,
  allSettled: "모든 자리 확정",
  endless: "0.999… = 1처럼 달리 쓰면:",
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
    gap: (terms) => `항이 ${terms}개로 두 배가 되면서 ${mark("power", "상대 오차")}는 제곱이 됩니다.`,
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

export default words;
