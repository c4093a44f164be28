// The known cards before a turn whose second card matches one of them, and after its pair is taken.

import type { QuestionKind } from "../../../player/question.js";
import type { QuestionWords } from "../en.js";
import { drawRemembered } from "../figures/board.js";
import { drawCard } from "../figures/faces.js";
import { TONES } from "../tones.js";
import { rowsOf } from "./rows.js";

export function after(words: QuestionWords): QuestionKind<"perfect-memory", "after"> {
  return ({ facts: { cards, known }, replies, chosen }, width) => {
    const { sketch, row } = rowsOf(width, 3, 8);
    const own = words.after;
    for (const [face, at] of row(0, own.before, TONES.known, known).entries())
      drawRemembered(sketch, `before${face}`, at, face);
    for (const [card, at] of row(1, own.flipped, TONES.deferred, 2).entries())
      drawCard(sketch, `flipped${card}`, at, card === 0 ? known : 0, TONES.deferred);
    for (const [card, at] of row(2, own.afterwards, TONES.known, chosen ? known : 1).entries()) {
      if (!chosen) sketch.text("unknown", [at.x + at.w / 2, at.y + at.h / 2], "?", { size: 24, fill: "muted" });
      else drawCard(sketch, `after${card}`, at, card + 1, card + 1 === known ? TONES.deferred : TONES.known);
    }
    return {
      sketch,
      prompt: own.prompt(cards, known),
      description: own.description,
      labels: replies.map(({ turns, next }) => `${words.turnsOf(`${turns}`)} → (${next.cards}, ${next.known})`),
      explanation: chosen && own.reasons(cards - 2, known)[chosen.reason],
    };
  };
}
