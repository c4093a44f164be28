// The known and unseen cards of a state. A reply turns up the unseen cards that match.

import type { QuestionKind } from "../../../player/question.js";
import type { QuestionWords } from "../en.js";
import { drawRemembered } from "../figures/board.js";
import { faceDown } from "../figures/cards.js";
import { drawCard } from "../figures/faces.js";
import { TONES } from "../tones.js";
import { rowsOf } from "./rows.js";

export function chance(words: QuestionWords): QuestionKind<"perfect-memory", "chance"> {
  return ({ facts: { cards, known }, replies, chosen }, width) => {
    const unseen = cards - known;
    const { sketch, row } = rowsOf(width, 2, unseen);
    const labels = [`${words.known} (${known})`, `${words.unseen} (${unseen})`] as const;
    for (const [face, at] of row(0, labels[0], TONES.known, known).entries())
      drawRemembered(sketch, `known${face}`, at, face);
    for (const [card, at] of row(1, labels[1], "muted", unseen).entries()) {
      // The partners are spread along the row, since they could be anywhere.
      const face = Math.floor((card * known) / unseen);
      const isPartner = Math.floor(((card + 1) * known) / unseen) > face;
      if (chosen && isPartner) drawCard(sketch, `unseen${card}`, at, face, TONES.remembered);
      else faceDown(sketch, `unseen${card}`, at);
    }
    return {
      sketch,
      prompt: words.chance.prompt(cards, known),
      description: labels.join(", "),
      labels: replies.map(({ top, bottom }) => `${top}/${bottom}`),
      explanation: chosen && words.chance.reasons(known, unseen)[chosen.reason],
    };
  };
}
