// A deal, face up. A reply numbers its turns.

import { callCore } from "../../../core/api.js";
import type { QuestionKind } from "../../../player/question.js";
import type { QuestionWords } from "../en.js";
import { drawBlocks, layOut } from "../figures/blocks.js";
import { faceName } from "../figures/faces.js";

export function turns(words: QuestionWords): QuestionKind<"perfect-memory", "turns"> {
  return ({ facts: { input, seed }, replies, chosen }, width) => {
    const deal = callCore("perfect-memory", (core) => core.shuffledDeal(input, seed));
    if (!deal) throw new Error("The question's board is too large to deal.");
    const layout = layOut(deal, width, 0);
    drawBlocks(layout, deal, chosen ? deal.blocks.length : 0);
    return {
      sketch: layout.sketch,
      prompt: words.turns.prompt,
      description: deal.faces.map((face) => faceName(face, words.play)).join(", "),
      labels: replies.map((count) => words.turnsOf(`${count}`)),
      explanation: chosen && words.turns.reasons(deal.turns)[chosen.reason],
    };
  };
}
