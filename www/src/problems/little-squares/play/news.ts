// What has just happened in a game, and what comes of it.

import type { MatchState, Move } from "../../../core/generated/all.js";
import type { PlayWords } from "../en.js";

/** A move that gave the win away. It `isUndone` when the reader has gone back to it. */
export interface Blunder {
  /** From 1. */
  number: number;
  played: Move;
  isUndone: boolean;
}

export function newsOf(
  { toMove, movers, position }: MatchState,
  blunder: Blunder | undefined,
  words: PlayWords,
  nameOf: (move: Move) => string,
): string {
  const [last, lastMover] = [position.played.at(-1), movers.at(-1)];
  const fault =
    blunder && words[blunder.isUndone ? "undoneBlunder" : "blunder"](blunder.number, nameOf(blunder.played));
  if (toMove) {
    const event = last && lastMover ? words.played(words.players[lastMover], nameOf(last)) : words.goal;
    const turn =
      toMove === "you" ? words.yourTurn : toMove === "computer" ? words.thinking : words.turnOf(words.players[toMove]);
    // A blunder is told in its place among the moves, so that it is never taken for the reply.
    const isReplied = blunder && blunder.number < movers.length;
    return (fault ? [fault, ...(isReplied ? [event] : []), turn] : [event, turn]).join(" ");
  }
  if (!lastMover) return words.full;
  if (lastMover === "you") return words.youWin;
  return `${words.wins(words.players[lastMover])} ${fault ?? (lastMover === "computer" ? words.hopeless : words.flawless)}`;
}
