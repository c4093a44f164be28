// Beside a walk-through that was opened from a game: that the board is not the one it started on.

import { html } from "lit-html";
import { counted } from "../../../language/numbers.js";
import { positionPanel } from "../../../player/views/panel.js";
import { button } from "../../../player/views/parts.js";

const en = {
  after: (moves: number): string =>
    `This is your game after ${counted(moves, "move")}. “First” means whoever moves next.`,
  start: "Explain the starting board",
};

const ko: typeof en = {
  after: (moves) => `하던 게임에서 ${moves}번 둔 뒤의 판입니다. 여기서 선공은 다음에 둘 사람입니다.`,
  start: "처음 판의 풀이 보기",
};

export default positionPanel(
  "little-squares",
  (core, { input, attributes }) => core.play("little-squares", input.start.value, 0, attributes.moves).played.length,
  (controller, moves: number) => {
    const words = { en, ko }[controller.language];
    return html`<p>${words.after(moves)}</p>${button(words.start, () => controller.explainStart())}`;
  },
);
