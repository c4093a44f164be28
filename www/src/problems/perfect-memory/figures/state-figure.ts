// A game in progress beside the same cards sorted, which shows that only two counts matter.

import { play } from "../../../core/api.js";
import type { Position } from "../../../core/types.js";
import { type Area, Sketch } from "../../../draw/sketch.js";
import { type Figure, type FigureData, ownSteps } from "../../../player/figure.js";
import type { FigureWords } from "../en.js";
import { TONES } from "../tones.js";
import { cardIn, drawRemembered, gridOf } from "./board.js";
import { shuffle } from "./options.js";
import { TALL } from "./symbols.js";

type Id = "perfect-memory";
const MOST_CARDS = 24;
/** A prime above `MOST_CARDS`, so that stepping by it visits every place. */
const STRIDE = 29;

function knownFaces({ cards }: Position<Id>): number[] {
  return cards.flatMap(({ face, matched }) => (face === null || matched ? [] : [face]));
}

/** The positions between the turns of an optimal game, apart from those with a pair waiting to be taken. */
function positionsOf({ input, seed, solution }: FigureData<Id>): Position<Id>[] {
  const count = solution.input.rows * solution.input.cols;
  const positions: Position<Id>[] = [];
  const moves: number[] = [];
  let explored = 0;
  while (count <= MOST_CARDS) {
    const position = play("perfect-memory", input, { seed, moves });
    const { best, raised, cards } = position;
    if (best === null) break;
    const isUnseen = cards[best]?.face === null;
    if (raised === null && isUnseen) positions.push(position);
    // Any unseen card is as good as another, and scattered ones look like a real game.
    moves.push(isUnseen ? (STRIDE * explored++ + seed) % count : best);
  }
  return positions;
}

function drawGroups(sketch: Sketch, area: Area, known: number[], left: number, own: FigureWords): void {
  const backs = (count: number): null[] => Array.from({ length: count }, () => null);
  const groups = [known, backs(known.length), backs(left - 2 * known.length)];
  const down = (area.h - 28) / groups.length;
  const w = Math.min(40, (down - 26) / TALL);
  for (const [row, faces] of groups.entries()) {
    const y = area.y + down * row;
    const look = row === 0 ? ({ fill: TONES.known, quantity: "known" } as const) : ({ fill: "muted" } as const);
    const label = `${own.groups[row]} (${faces.length})`;
    sketch.text(`group${row}`, [area.x + 1, y + 9], label, { ...look, anchor: "start", bold: true });
    const pitch = Math.min(w + 4, (area.w - w - 2) / Math.max(1, faces.length - 1));
    for (const [index, face] of faces.entries()) {
      const at = { x: area.x + 1 + pitch * index, y: y + 20, w, h: w * TALL };
      drawRemembered(sketch, face === null ? `unseen${row}.${index}` : `known${face}`, at, face);
    }
  }
  const style = { anchor: "start", size: 17, bold: true, fill: TONES.E, quantity: "E" } as const;
  sketch.text("state", [area.x + 1, area.y + area.h - 13], own.stateName(left, known.length), style);
}

export function stateFigure(own: FigureWords): Figure<Id> {
  return {
    steps(data) {
      const positions = positionsOf(data);
      // It opens on the first position that has both a pair gone and a card known.
      const usual = positions.findIndex((each) => each.cards.some(({ matched }) => matched) && knownFaces(each).length);
      return { ...ownSteps(["turns", Math.max(1, positions.length)]), usual: Math.max(0, usual) };
    },
    draw(data, width, step) {
      const position = positionsOf(data)[step];
      if (!position) return own.noState(MOST_CARDS);
      const { cards, turns } = position;
      const sketch = new Sketch(width, Sketch.isNarrow(width) ? 400 : 270);
      const [board, groups] = sketch.panes(0.44, 0.46);
      const { rows, cols } = data.solution.input;
      const across = Math.max(rows, cols) <= 6 ? cols : Math.ceil(Math.sqrt(1.5 * cards.length));
      for (const [card, room] of gridOf(board, cards.length, across).entries()) {
        const { face = null, matched } = cards[card] ?? {};
        if (matched) sketch.box(`card${card}`, cardIn(room), { stroke: "muted", dashed: true }, room.w / 8);
        else drawRemembered(sketch, `card${card}`, cardIn(room), face);
      }
      const [known, left] = [knownFaces(position), cards.filter(({ matched }) => !matched).length];
      drawGroups(sketch, groups, known, left, own);
      return {
        sketch,
        why: own.sorted(turns, left, known.length),
        description: own.describeSorted,
        controls: [{ label: own.shuffle, action: shuffle(data.seed) }],
      };
    },
  };
}
