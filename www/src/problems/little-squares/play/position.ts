// Beside a walk-through that was opened from a game: that the board is not the one it started on.

import { html } from "lit-html";
import type { PanelKind } from "../../../player/controller/controller.js";
import { positionPanel } from "../../../player/views/panel.js";
import { button } from "../../../player/views/parts.js";
import type { Words } from "../en.js";

export function position({ position: words }: Words): PanelKind<"little-squares"> {
  return positionPanel(
    "little-squares",
    (core, { input, attributes }) => core.play("little-squares", input.start.value, 0, attributes.moves).played.length,
    (controller, moves: number) => {
      return html`<p>${words.after(moves)}</p>${button(words.start, () => controller.explainStart())}`;
    },
  );
}
