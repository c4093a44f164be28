import type { Quantity } from "../../../core/generated/all.js";
import { ko } from "../../../language/korean.js";
import type { StateWords } from "../../../player/exercise.js";

const COUNTS: Record<Quantity, string> = {
  cards: "남은 카드 수",
  pairs: "남은 쌍의 수",
  unseen: "안 본 카드 수",
  "unseen-pairs": "두 장 다 안 본 쌍의 수",
  "unseen-pair-cards": "두 장 다 안 본 쌍에 속한 카드 수",
  "removed-pairs": "가져간 쌍의 수",
  "removed-cards": "가져간 카드 수",
  known: "본 적 있고 아직 남아 있는 카드 수",
};

const words: StateWords<"perfect-memory"> = {
  explain: ({ cards, known }) =>
    ko`남은 카드 ${cards}장 중 아는 카드(봤지만 짝은 못 본 카드)가 ${known}장인 상태입니다. 값은 남은 턴 수의 기댓값이고, 해설에서는 ${`E(${cards}, ${known})`}으로 씁니다.`,
  meaning: (indexing, names) => indexing.map((quantity, at) => [`\`${names[at]}\`의 뜻`, COUNTS[quantity]]),
  advice: "경우마다 확률과 드는 턴 수를 내 점화식과 비교해 보세요.",
};

export default words;
