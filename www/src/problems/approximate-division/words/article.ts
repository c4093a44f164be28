import type { Language } from "../../../language/language.js";
import { counted, whole } from "../../../language/numbers.js";
import type { Article } from "../../../player/problem.js";

const shared = {
  source: { round: "SRM 389", number: 6125 },
  difficulty: 1,
  poster: { figure: "pieces", a: "2", b: "5", terms: "3" },
};

const articles: Record<Language, Article<"approximate-division">> = {
  en: {
    ...shared,
    topic: "Geometric series",
    titles: {
      figures: {
        powers: "Powers of two",
        pieces: "Terms closing the gap",
        bits: "Binary digits settling",
        error: "The error’s plot",
        shift: "Dividing by a shift",
        shares: "Sharing in rounds",
        overflow: "Overflow",
        doubling: "Doubling the terms",
      },
      questions: {
        power: "Find t",
        shift: "Divide in binary",
        slice: "The second term",
        plate: "The cake that is left",
        slowest: "The slowest b",
        overflow: "The first overflow",
        doubling: "From S(k) to S(2k)",
      },
    },
    tagline: "Divide using only shifts, multiplication and addition.",
    statement: [
      "You are given three whole numbers: a, b and terms. Let t be the smallest power of two (1, 2, 4, 8, …) that is at least b, and let c\u00a0=\u00a0t\u00a0−\u00a0b. Then 1/b is equal to the endless sum 1/t + c/t² + c²/t³ + …, which divides only by powers of two.",
      "Each fraction in that sum is called a term, and the third number says how many to use. Add that many terms from the start, multiply the result by a, and return it. It is an approximation of a/b.",
    ],
    methods: {
      editorial: {
        how: "Adds the terms one at a time.",
        work: (count) => counted(count, "term"),
      },
      fast: {
        how: "Doubles the number of terms in each round.",
        work: (count) => counted(count, "round"),
      },
    },
    pitfall: (kind) =>
      ({
        "power-below": {
          title: "Taking the largest power of two that is at most b",
          why: "That series also approaches a/b, but its terms are different. So its first few do not add up to the answer.",
        },
        overflow: {
          title: "Keeping the powers of c and t in 32-bit integers",
          why: "For b = 10,000, t³ is already 2⁴², which overflows and becomes 0. Keep the previous term in a double, and multiply it by c/t.",
        },
      })[kind],
  },
  ko: {
    ...shared,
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
  },
};

export default articles;
