// The game that a widget's attributes hold.

import { callCore } from "../../../core/api.js";
import type { MatchState } from "../../../core/generated/all.js";
import type { Fields, Input } from "../../../core/types.js";

export function matchOf(input: Input, seed: number, { moves, opponent = "", starter = "" }: Fields): MatchState {
  return callCore("little-squares", (core) => core.playMatch(input, seed, moves, opponent, starter));
}

/** The same game with its undone moves made again. */
export function withRedone(attributes: Fields): Fields {
  return { ...attributes, moves: [attributes.moves, attributes.redo].filter(Boolean).join(".") };
}
