import { ko as korean } from "../../../language/korean.js";
import { mark } from "../../../language/marks.js";
import { raised, whole } from "../../../language/numbers.js";
import type { FigureWords } from "./figures.js";

const ko: FigureWords = {
  powers: (b, t, c) =>
    `${b} 이상인 가장 작은 2의 거듭제곱은 ${mark("t", "t")}\u00a0=\u00a0${t}입니다. b보다 ${mark("c", "c")}\u00a0=\u00a0${c}만큼 큽니다.`,
  powersExact: (b) =>
    korean`${b}은 이미 2의 거듭제곱이므로 ${mark("t", "t")}는 b와 같고, 둘의 차 ${mark("c", "c")}는 0입니다.`,
  pieces: (terms, ratio, gap) =>
    `${mark("term", "항")}을 하나 더할 때마다 a/b까지 남은 오차가 ${mark("r", `r = ${ratio}`)}배로 줄어듭니다. 항 ${whole(terms)}개를 더하면 ${mark("gap", `오차는 ${gap}`)}입니다.`,
  bits: (terms, settled) =>
    `항 ${whole(terms)}개의 합은 ${
      settled === 0
        ? "아직 a/b의 첫 1에 못 미쳐, 확정된 자리가 없습니다."
        : `첫 1부터 세어 ${mark("total", `${whole(settled)}자리`)}가 a/b와 같습니다. 항을 아무리 늘려도 이 자리는 바뀌지 않습니다.`
    }`,
  endless: "합은 늘 a/b보다 조금 작으므로, 1이 끝없이 이어지는 표기와 비교합니다.",
  error: (ratio) =>
    `${mark("power", "상대 오차")}는 a/b와의 차이를 a/b로 나눈 값입니다. 항을 하나 더할 때마다 ${mark("r", `r = ${ratio}`)}배가 되므로 10의 거듭제곱 눈금에서는 직선으로 보입니다.`,
  exact: "b가 2의 거듭제곱이라 첫 항이 정확히 a/b입니다. 오차가 없고 나머지 항은 모두 0입니다.",
  zero: "a가 0이라 a/b도 모든 항도 0입니다. 오차가 없습니다.",
  needsA: "a = 0이면 모든 항이 0입니다. a를 1 이상으로 바꿔 보세요.",
  shift: (a, t, places) =>
    places === 0
      ? korean`${a}을 이진수로 쓴 모습입니다. 1이 있는 자리의 자릿값을 모두 더하면 ${a}이 됩니다.`
      : korean`${a}을 ${t}로 나누려면 이진수의 숫자를 모두 오른쪽으로 ${places}칸 옮기면 됩니다. 한 칸마다 자릿값이 절반이 되기 때문입니다.`,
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
  cutInto: (a, t) => korean`${a}을 ${t}조각으로`,
  eachGets: (slice) => `${slice}씩`,
  leftOver: (amount) => `${amount} 남음`,
  integer: "32비트 정수",
  stored: (value) => `저장된 값 ${value}`,
  describeShift: (digits, places) => korean`이진수 ${digits}과, 그 숫자들을 오른쪽으로 ${places}칸 옮긴 모습.`,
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

export default ko;
