// The game, in Play and alone. It shows no face that the player cannot see, unless it is the coach.

import { play, readMoves } from "../../../core/api.js";
import { type Area, inset, Sketch } from "../../../draw/sketch.js";
import { isOn, readSettings } from "../../../player/controller/settings.js";
import type { Figure } from "../../../player/figure.js";
import type { FigureWords, PlayWords } from "../en.js";
import { commentary, pairsLeft } from "../play/commentary.js";
import { faceDown } from "./cards.js";
import { drawFace, faceName, toneOf } from "./faces.js";
import { shuffle } from "./options.js";
import { TALL } from "./symbols.js";

/** The least and the most room across for a card, and the height that the board keeps to if it can. */
interface Limits {
  least: number;
  most: number;
  tallest: number;
}

const FINGERTIP = 44;
const ALONE: Limits = { least: 22, most: 96, tallest: 320 };
const ON_PHONE: Limits = { least: FINGERTIP, most: 96, tallest: 244 };
const ON_DESK: Limits = { least: FINGERTIP, most: 140, tallest: 480 };

/** The board keeps its shape unless that would make its cards too small. */
function layOut(rows: number, cols: number, width: number, { least, most, tallest }: Limits): [number, number] {
  const count = rows * cols;
  const pitchFor = (across: number): number =>
    Math.min(most, width / across, tallest / TALL / Math.ceil(count / across));
  const longest = Math.floor(width / least);
  const keepsShape = cols <= longest && (rows <= cols || pitchFor(cols) >= least);
  const across = keepsShape ? cols : Math.min(longest, Math.ceil(Math.sqrt((count * width * TALL) / tallest)));
  return [across, Math.max(least, pitchFor(across))];
}

/** Both sides of a card. `face` is on whichever side is up. */
function drawSides(sketch: Sketch, key: string, at: Area, face: number | null, isUp: boolean, isTaken: boolean): void {
  sketch.side(at, !isUp, () => {
    faceDown(sketch, key, at);
    if (face !== null && !isUp) drawFace(sketch, `${key}.seen`, inset(at, at.w / 7), face, "paper", 0.85);
  });
  sketch.side(at, isUp, () => {
    const opacity = isTaken ? 0.4 : 1;
    sketch.box(`${key}.front`, at, { fill: "paper", stroke: "muted", weight: 1.5, dashed: isTaken, opacity }, at.w / 7);
    if (face !== null && isUp) drawFace(sketch, key, at, face, toneOf(face), opacity);
  });
}

export function cardsFigure(own: FigureWords, words: PlayWords): Figure<"perfect-memory"> {
  return {
    draw({ input, seed, attributes, solution }, width) {
      const position = play("perfect-memory", input, { seed, moves: attributes.moves });
      const { cards, raised, lastTurn, turns } = position;
      const played = readMoves("perfect-memory", attributes.moves);
      const { view, figure } = readSettings(attributes);
      const [isPlay, isCoached] = [view === "play" && !figure, isOn(attributes.coach)];
      const limits = !isPlay ? ALONE : Sketch.isNarrow(width) ? ON_PHONE : ON_DESK;
      const [across, pitch] = layOut(solution.input.rows, solution.input.cols, width, limits);
      const sketch = new Sketch(width, Math.ceil(Math.ceil(cards.length / across) * pitch * TALL));
      for (const [card, { face, matched }] of cards.entries()) {
        const [x, y] = [width / 2 + pitch * ((card % across) - across / 2), pitch * TALL * Math.floor(card / across)];
        const isUp = matched || card === raised || lastTurn.includes(card);
        const shown = isUp || isCoached ? face : null;
        const name = shown === null ? undefined : faceName(shown, words);
        const state = name === undefined ? words.down : matched ? words.taken(name) : isUp ? name : words.seen(name);
        // A card that cannot be flipped stays a button, so that it keeps the focus.
        const action = matched || card === raised ? {} : { set: { moves: [...played, card].join(".") } };
        const key = `card${card}`;
        sketch.target(key, { x, y, w: pitch, h: pitch * TALL }, { label: words.card(card + 1, state), action });
        const at = { x: x + 0.05 * pitch, y: y + 0.05 * pitch, w: 0.9 * pitch, h: pitch * (TALL - 0.1) };
        drawSides(sketch, key, at, shown, isUp, matched);
      }
      const description = own.describeBoard(cards.length);
      if (!isPlay) {
        const controls = [{ label: words.again, action: shuffle(seed) }];
        return { sketch, why: own.position(turns, pairsLeft(position)), description, controls, isEditable: true };
      }
      return {
        sketch,
        why: commentary(position, solution.answer, isCoached, words),
        description,
        keys: words.keys,
        controls: [{ label: words.coach, pressed: isCoached, action: { set: { coach: isCoached ? null : "" } } }],
      };
    },
  };
}
