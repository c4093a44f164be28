// A game in progress, in which the reader presses the next card.

import { Sketch } from "../../../draw/sketch.js";
import { real } from "../../../language/numbers.js";
import type { QuestionKind } from "../../../player/question.js";
import type { QuestionWords } from "../en.js";
import { cardIn, drawRemembered, gridOf } from "../figures/board.js";
import { drawFace, faceName } from "../figures/faces.js";
import { TALL } from "../figures/symbols.js";
import { TONES } from "../tones.js";

const ACROSS = 6;

export function flip(words: QuestionWords): QuestionKind<"perfect-memory", "flip"> {
  return ({ facts: { raised, faces }, replies, chosen, choose }, width) => {
    const sketch = new Sketch(width, Math.ceil((Math.min(64, width / ACROSS) * TALL * faces.length) / ACROSS) + 4);
    const names = faces.map((face, card) => {
      const name = face === null ? words.unseen : faceName(face, words.play);
      return words.play.card(card + 1, card === raised ? words.flip.faceUp(name) : name);
    });
    for (const [card, room] of gridOf(sketch.area, faces.length, ACROSS).entries()) {
      const [key, at, face = null] = [`card${card}`, cardIn(room), faces[card]];
      if (card === raised && face !== null) {
        sketch.box(key, at, { fill: TONES.E }, at.w / 7);
        drawFace(sketch, key, at, face, "paper");
        continue;
      }
      drawRemembered(sketch, key, at, face);
      const index = replies.findIndex((flip) => flip.card === card);
      const pressed = index === chosen?.index;
      if (pressed) sketch.box("ring", room, { stroke: chosen.isRight ? "green" : "red", weight: 3 }, room.w / 6);
      sketch.target(key, room, { label: names[card] ?? "", pressed, action: choose(index) });
    }
    const hasPartner = raised !== null && faces.some((face, card) => card !== raised && face === faces[raised]);
    const moment = raised === null ? "opening" : hasPartner ? "matching" : "exploring";
    return {
      sketch,
      prompt: raised === null ? words.flip.first : words.flip.second,
      description: names.join("; "),
      explanation:
        chosen &&
        (chosen.reason === "right"
          ? words.flip.right[moment]
          : `${words.flip.reasons[chosen.reason]} ${words.play.cost(real(chosen.value.cost, 2))}`),
    };
  };
}
