// Nim against the computer, with the author's heaps or a heap for each strip.

import { callCore } from "../../../core/api.js";
import type { NimState } from "../../../core/generated/all.js";
import { upTo } from "../../../draw/sketch.js";
import type { Figure } from "../../../player/figure.js";
import type { FigureWords, PlayWords } from "../en.js";
import { withMoves } from "./game.js";
import { heapsSketch } from "./heaps.js";
import { xorOf } from "./narration.js";

function newsOf({ played, choices, xor }: NimState, showsXor: boolean, own: FigureWords, play: PlayWords): string {
  const last = played.at(-1);
  const wasYou = played.length % 2 === 1;
  if (!last) return own.nimRules;
  if (choices.length === 0) return own.lastStone(wasYou);
  const outlook = showsXor ? (xor === 0 ? own.balanced : own.unbalanced) : wasYou ? play.thinking : play.yourTurn;
  return `${own.took(wasYou, last.taken, last.heap)} ${outlook}`;
}

/** Without `showsXor` it gives nothing away, for a reader who has yet to find the rule. */
export function nimFigure(showsXor: boolean, own: FigureWords, play: PlayWords): Figure<"little-squares"> {
  return {
    draw({ input, attributes }, width) {
      const game = callCore("little-squares", (core) => core.playNim(input, attributes.heaps, attributes.moves));
      if (!game) return own.tooManyStones;
      const { heaps, xor, played, choices, reply } = game;
      const start = heaps.map((size, heap) =>
        played.reduce((sum, take) => sum + (take.heap === heap ? take.taken : 0), size),
      );
      if (Math.max(...start) === 0) return own.noStones;

      const shown = { start, sizes: heaps, recent: played.slice(-1), xor: showsXor ? xor : undefined };
      const { sketch, stoneAt } = heapsSketch(shown, width, own);
      const numbers = played.map(({ number }) => number);
      for (const [heap, size] of heaps.entries()) {
        for (const stone of upTo(start[heap] ?? 0)) {
          const take = reply === null ? choices.find((take) => take.heap === heap && take.left === stone) : undefined;
          // A stone that is gone stays a button, so that the focus is not lost with it.
          sketch.target(`stone${heap}.${stone}`, stoneAt(heap, stone), {
            action: take ? withMoves([...numbers, take.number]) : {},
            label: stone < size ? own.take(heap, size - stone) : `${own.heap(heap)}, ${play.empty}`,
          });
        }
      }

      return {
        sketch,
        why: newsOf(game, showsXor, own, play),
        hint: played.length > 0 ? undefined : own.pressStone,
        formula: showsXor ? xorOf(heaps, xor) : undefined,
        description: own.describeHeaps(heaps.join(", ")),
        controls: [{ label: play.again, action: played.length > 0 ? withMoves([]) : undefined }],
        isEditable: true,
        reply: reply === null ? undefined : withMoves([...numbers, reply]),
      };
    },
  };
}
