import type { Language } from "../../../language/language.js";
import type { Exercise } from "../../../player/exercise.js";
import { termsFigure } from "./figure.js";

const exercises: Record<Language, Exercise<"approximate-division">> = {
  en: {
    figure: termsFigure({
      caption: (terms) =>
        terms === 1 ? "The answer: the first term, times a" : `The answer: ${terms} terms, each times a`,
      term: (number) => `term ${number}`,
      whole: (quotient) => `The whole bar is a/b = ${quotient}`,
    }),
    task: "`terms` says how many terms of the series to add up. Return `a` times their sum.",
    stdin: "A test is one line, with `a`, `b` and `terms`.",
    constraints: ["1 ≤ `a` ≤ `b` ≤ 10,000.", "1 ≤ `terms` ≤ 20."],
    notes: [
      "Here t = 8 and c = 3, so the answer is 2 × (1/8 + 3/64). That is a little short of 2/5 = 0.4.",
      "8 is itself a power of two, so t = 8 and c = 0. Every term after the first is 0.",
      "Here t = 4 and c = 1, so the answer is 1/4 + 1/16 + 1/64.",
    ],
    hints: [
      "Work the first sample by hand. Which number do you need before all the others, and how would a loop find it?",
      "Start t at 1, and double it while it is less than `b`. Now think of `b` = 10,000 with 20 terms: how large does the last denominator get, and can your integer type hold it?",
      "You never need a power of c or of t by itself. Divide any term by the one before it, and see what is left.",
      "Each term is the one before it times c/t. Keep the current term in a real number, starting at `a`/t. Then, `terms` times, add it to the sum and multiply it by c/t. Take care that c/t is not a division of integers.",
    ],
  },
  ko: {
    figure: termsFigure({
      caption: (terms) => `정답: 항 ${terms}개에 a를 곱해 더한 길이`,
      term: (number) => `제${number}항`,
      whole: (quotient) => `막대 전체는 a/b = ${quotient}`,
    }),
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
  },
};

export default exercises;
