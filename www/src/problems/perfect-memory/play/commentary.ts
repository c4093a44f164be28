// What has just happened in a game, in words.

import type { Position } from "../../../core/types.js";
import { mark } from "../../../language/marks.js";
import { real } from "../../../language/numbers.js";
import type { PlayWords } from "../en.js";
import { faceName } from "../figures/faces.js";

export function pairsLeft({ cards }: Position<"perfect-memory">): number {
  return cards.filter(({ matched }) => !matched).length / 2;
}

function newsOf({ cards, raised, lastTurn }: Position<"perfect-memory">, words: PlayWords): string {
  const [one, other] = (raised === null ? lastTurn : [raised]).map((card) => faceName(cards[card]?.face ?? 0, words));
  if (!one) return words.opening;
  if (!other) return words.first(one);
  return one === other ? words.match(one) : words.miss(one, other);
}

/** `mean` is the turns that optimal play averages on this board. */
export function commentary(
  position: Position<"perfect-memory">,
  mean: number,
  isCoached: boolean,
  words: PlayWords,
): string {
  const { turns, waste, wasted, best } = position;
  if (best === null)
    return `${words.done(turns, real(mean, 4))} ${wasted > 0 ? words.wasted(real(wasted, 3)) : words.flawless}`;
  const news = newsOf(position, words);
  return isCoached && waste
    ? `${news} ${mark("slip", `${words.slips[waste.slip]} ${words.cost(real(waste.cost, 3))}`)}`
    : news;
}
