// A game to play. Like the whole game, it shows no face that the player cannot see, unless it is the coach.

import { play, readMoves } from "../../../core/api.js";
import { Sketch } from "../../../draw/sketch.js";
import { isOn } from "../../../player/controller/settings.js";
import type { Figure } from "../../../player/figure.js";
import type { FigureWords, PlayWords } from "../en.js";
import { faceDown } from "./cards.js";
import { drawFace, faceName, toneOf } from "./faces.js";
import { shuffle } from "./options.js";
import { TALL } from "./symbols.js";

const TALLEST = 320;

export function cardsFigure(own: FigureWords, words: PlayWords): Figure<"perfect-memory"> {
  return {
    draw({ input, seed, attributes, solution }, width) {
      const { cards, raised, lastTurn, turns } = play("perfect-memory", input, { seed, moves: attributes.moves });
      const played = readMoves("perfect-memory", attributes.moves);
      const pitchFor = (across: number): number =>
        Math.min(96, width / across, TALLEST / TALL / Math.ceil(cards.length / across));
      // The board keeps its shape unless that would make its cards tiny.
      const { cols } = solution.input;
      const squarer = Math.ceil(Math.sqrt((cards.length * width * TALL) / TALLEST));
      const across = pitchFor(cols) < Math.min(22, pitchFor(squarer)) ? squarer : cols;
      const pitch = pitchFor(across);
      const sketch = new Sketch(width, Math.ceil(Math.ceil(cards.length / across) * pitch * TALL));
      for (const [card, { face, matched }] of cards.entries()) {
        const x = width / 2 + pitch * ((card % across) - across / 2 + 0.05);
        const y = pitch * TALL * (Math.floor(card / across) + 0.04);
        const [key, at] = [`card${card}`, { x, y, w: 0.9 * pitch, h: 0.92 * pitch * TALL }];
        const isUp = matched || card === raised || lastTurn.includes(card);
        const shown = isUp || isOn(attributes.coach) ? face : null;
        const name = shown === null ? undefined : faceName(shown, words);
        const state = name === undefined ? words.down : matched ? words.taken(name) : isUp ? name : words.seen(name);
        const moves = [...played, card].join(".");
        // A card that cannot be flipped stays a button, so that it keeps the focus.
        const action = matched || card === raised ? {} : { set: { moves } };
        const room = { x: x - 0.05 * pitch, y: y - 0.04 * pitch * TALL, w: pitch, h: pitch * TALL };
        sketch.target(key, room, { label: words.card(card + 1, state), action });
        if (face === null || !isUp) {
          faceDown(sketch, key, at);
          if (shown !== null) drawFace(sketch, `${key}.seen`, at, shown, "paper", 0.7);
          continue;
        }
        const opacity = matched ? 0.4 : 1;
        sketch.box(key, at, { fill: "paper", stroke: "muted", weight: 1.5, dashed: matched, opacity }, at.w / 7);
        drawFace(sketch, key, at, face, toneOf(face), opacity);
      }
      const why = own.position(turns, cards.filter(({ matched }) => !matched).length / 2);
      const controls = [{ label: words.again, action: shuffle(seed) }];
      return { sketch, why, controls, description: own.describeBoard(cards.length) };
    },
  };
}
