// Beside a walk-through that was opened from a game: which cell of the table the game is in.

import { html } from "lit-html";
import type { PanelKind } from "../../../player/controller/controller.js";
import { positionPanel } from "../../../player/views/panel.js";
import { button } from "../../../player/views/parts.js";
import type { Words } from "../en.js";

export function position({ position: words }: Words): PanelKind<"perfect-memory"> {
  return positionPanel(
    "perfect-memory",
    (core, { input, settings, attributes }) => {
      const game = [input.start.value, settings.seed, attributes.moves] as const;
      return { ...core.tablePlace(...game), isMidTurn: core.play("perfect-memory", ...game).raised !== null };
    },
    (controller, { located, pairs, known, step, isMidTurn }) => {
      const { walkthrough } = controller;
      const isThere = walkthrough.method === "editorial" && walkthrough.step === step;
      return html`<p>${words.state(2 * pairs, known)} ${located > 0 ? words.located(located) : ""} ${isMidTurn ? words.midTurn : ""}</p>
      ${button(words.go, !isThere && (() => controller.explainStep({ method: "editorial", step })))}`;
    },
  );
}
