// Where a person was to move, in a game that came in a link.

import { readMoves } from "../../../core/api.js";
import { attempt } from "../../../core/errors.js";
import type { Fields, Input } from "../../../core/types.js";
import { upTo } from "../../../draw/sketch.js";
import type { Turns } from "../../../player/controller/history.js";
import { matchOf, withRedone } from "./match.js";

export function turns(input: Input): Turns {
  const read = (attributes: Fields) =>
    attempt(() => ({ ...matchOf(input, 0, attributes), moves: readMoves("little-squares", attributes.moves) })).value;
  return (attributes) => {
    const now = read(attributes);
    if (!now) return { past: [], future: [] };
    const { moves, movers } = read(withRedone(attributes)) ?? now;
    const counts = upTo(moves.length + 1).filter((count) => movers[count] !== "computer");
    const textOf = (count: number): string => moves.slice(0, count).join(".");
    return {
      past: counts.filter((count) => count < now.moves.length).map(textOf),
      future: counts.filter((count) => count > now.moves.length).map(textOf),
    };
  };
}
