// Beside a walk-through that was opened from a game: which cell of the table the game is in.

import { html } from "lit-html";
import { counted } from "../../../language/numbers.js";
import { positionPanel } from "../../../player/views/panel.js";
import { button } from "../../../player/views/parts.js";

const en = {
  state: (cards: number, known: number): string =>
    `Your game is in the cell for ${counted(cards, "card")} with ${known} known.`,
  located: (pairs: number): string =>
    `You have seen both cards of ${counted(pairs, "more pair")}. Such a pair takes exactly one turn, so it is set aside.`,
  midTurn:
    "One card is face up, but the table counts only whole turns. That cell is for starting a new turn with what you know now.",
  go: "Go to that cell",
};

const ko: typeof en = {
  state: (cards, known) => `하던 게임은 카드 ${cards}장 중 ${known}장을 아는 칸에 해당합니다.`,
  located: (pairs) => `두 장의 위치를 모두 아는 ${pairs}쌍은 한 쌍에 꼭 1턴이 들므로 따로 빼 두었습니다.`,
  midTurn:
    "지금은 카드 한 장을 뒤집은 상태지만 테이블은 턴 단위로만 셉니다. 이 칸은 지금까지 본 카드를 기억한 채 새 턴을 시작할 때의 값입니다.",
  go: "그 칸으로 가기",
};

export default positionPanel(
  "perfect-memory",
  (core, { input, settings, attributes }) => {
    const game = [input.start.value, settings.seed, attributes.moves] as const;
    return { ...core.tablePlace(...game), isMidTurn: core.play("perfect-memory", ...game).raised !== null };
  },
  (controller, { located, pairs, known, step, isMidTurn }) => {
    const words = { en, ko }[controller.language];
    const { walkthrough } = controller;
    const isThere = walkthrough.method === "editorial" && walkthrough.step === step;
    return html`<p>${words.state(2 * pairs, known)} ${located > 0 ? words.located(located) : ""} ${isMidTurn ? words.midTurn : ""}</p>
      ${button(words.go, !isThere && (() => controller.explainStep({ method: "editorial", step })))}`;
  },
);
