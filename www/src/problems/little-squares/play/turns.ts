// Where a person was to move, in a game that came in a link.

import { callCore, readMoves } from "../../../core/api.js";
import { attempt } from "../../../core/errors.js";
import type { Input } from "../../../core/types.js";
import { upTo } from "../../../draw/sketch.js";
import type { Turns } from "../../../player/controller/history.js";

export function turns(input: Input): Turns {
  return ({ moves, redo, opponent = "", starter = "" }) => {
    const read = (text?: string): number[] => attempt(() => readMoves("little-squares", text)).value ?? [];
    const played = read(moves);
    const all = [...played, ...read(redo)];
    const isTurn = (count: number): boolean => {
      const match = attempt(() =>
        callCore("little-squares", (core) => core.playMatch(input, 0, all.slice(0, count), opponent, starter)),
      ).value;
      return match !== undefined && (match.toMove !== "computer" || count === all.length);
    };
    const textsOf = (counts: number[]): string[] => counts.filter(isTurn).map((count) => all.slice(0, count).join("."));
    const counts = upTo(all.length + 1);
    return { past: textsOf(counts.slice(0, played.length)), future: textsOf(counts.slice(played.length + 1)) };
  };
}
