// The state and actions of the game's toolbar. Moves are made on the figure.

import { attempt } from "../../../core/errors.js";
import type { MatchState, Opponent } from "../../../core/generated/all.js";
import type { Controller, Panel } from "../../../player/controller/controller.js";
import type { Changes } from "../../../player/controller/store.js";
import { matchOf } from "./match.js";

export class SquaresGame implements Panel {
  match: MatchState | undefined;

  constructor(readonly controller: Controller<"little-squares">) {}

  update(): void {
    const { effects, input, settings, attributes } = this.controller;
    const read = (): MatchState | undefined =>
      attempt(() => matchOf(input.start.value, settings.seed, attributes)).value;
    this.match = effects.keep("match", [input.start.value, attributes], read);
  }

  explain(): Changes | undefined {
    return this.match?.toMove && this.controller.game.moves.length > 0 ? {} : undefined;
  }

  setOpponent(opponent: Opponent): void {
    this.controller.setOption("opponent", opponent);
  }

  setStarter(starter: "you" | "opponent"): void {
    this.controller.game.newGame(!this.match?.toMove, { starter });
  }

  newGame(): void {
    this.controller.game.newGame(!this.match?.toMove);
  }

  /** Keeps only `count` moves. It goes by Undo, so that Redo plays the rest again. */
  goBack(count: number): void {
    const { controller } = this;
    const { game, history } = controller;
    const kept = game.moves.slice(0, count);
    controller.act(() => {
      while (history.canUndo && (controller.attributes.moves?.split(".").length ?? 0) > count) history.undo();
      game.setMoves(kept);
    });
  }
}
