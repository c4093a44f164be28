// What has just happened in a game, and what comes of it.

import type { MatchState, Move } from "../../../core/generated/all.js";
import type { PlayWords } from "../en.js";

export function newsOf(
  { toMove, lastMover, losingMove, position }: MatchState,
  words: PlayWords,
  nameOf: (move: Move) => string,
): [event: string, outlook: string] {
  const last = position.played.at(-1);
  if (toMove) {
    return [
      last && lastMover ? words.played(words.players[lastMover], nameOf(last)) : words.goal,
      toMove === "you" ? words.yourTurn : toMove === "computer" ? words.thinking : words.turnOf(words.players[toMove]),
    ];
  }
  if (!lastMover) return [words.full, ""];
  if (lastMover === "you") return [words.youWin, ""];
  const why =
    losingMove !== null ? words.blunder(losingMove + 1) : lastMover === "computer" ? words.hopeless : words.flawless;
  return [words.wins(words.players[lastMover]), why];
}
