// A game in progress, in which the reader presses the next card.

import { Sketch } from "../../../draw/sketch.js";
import { real } from "../../../language/numbers.js";
import type { QuestionKind } from "../../../player/question.js";
import { cardIn, drawRemembered, gridOf } from "../figures/board.js";
import { drawFace, faceName } from "../figures/faces.js";
import { TALL } from "../figures/symbols.js";
import { TONES } from "../tones.js";
import type { QuestionWords } from "./words.js";

const ACROSS = 6;

export function flip(words: QuestionWords): QuestionKind {
  return ({ facts: [raised = -1, ...faces], replies, chosen, choose }, width) => {
    const sketch = new Sketch(width, Math.ceil((Math.min(64, width / ACROSS) * TALL * faces.length) / ACROSS) + 4);
    const names = faces.map((face, card) => {
      const name = face < 0 ? words.unseen : faceName(face, words.play);
      return words.play.card(card + 1, card === raised ? words.flip.faceUp(name) : name);
    });
    for (const [card, room] of gridOf(sketch.area, faces.length, ACROSS).entries()) {
      const [key, at, face = -1] = [`card${card}`, cardIn(room), faces[card]];
      if (card === raised) {
        sketch.box(key, at, { fill: TONES.E }, at.w / 7);
        drawFace(sketch, key, at, face, "paper");
        continue;
      }
      drawRemembered(sketch, key, at, face < 0 ? null : face);
      const index = replies.findIndex(([place]) => place === card);
      const pressed = index === chosen?.index;
      if (pressed) sketch.box("ring", room, { stroke: chosen.isRight ? "green" : "red", weight: 3 }, room.w / 6);
      sketch.target(key, room, { label: names[card] ?? "", pressed, action: choose(index) });
    }
    const hasPartner = faces.some((face, card) => card !== raised && face === faces[raised]);
    const moment = raised < 0 ? "opening" : hasPartner ? "matching" : "exploring";
    const [cost = 0] = chosen?.evidence ?? [];
    return {
      sketch,
      prompt: raised < 0 ? words.flip.first : words.flip.second,
      description: names.join("; "),
      explanation:
        chosen &&
        (chosen.isRight
          ? words.flip.right[moment]
          : `${words.flip.reasons[chosen.reason]} ${words.play.cost(real(cost, 2))}`),
    };
  };
}
