// The state and actions of a game against the computer or a friend.

import { type Attempt, attempt } from "../../../core/errors.js";
import type { Choice, MatchState, Move, Opponent } from "../../../core/generated/all.js";
import { instanceFor } from "../../../core/instance.js";
import type { UpsolveError } from "../../../core/types.js";
import type { Controller, Panel } from "../../../player/controller/controller.js";
import type { Changes } from "../../../player/controller/store.js";

const THINKING_MS = 600;

export class SquaresGame implements Panel {
  match: Attempt<MatchState> | undefined;
  /** The move that a click would make. */
  preview: Move | undefined;
  /** Why the last click made no move. */
  refusal: UpsolveError | undefined;

  /** The cell under the pointer or the focus, with a size if it is on a block's own mark. */
  #pointed: { row: number; col: number; size?: number | undefined } | undefined;

  constructor(readonly controller: Controller<"little-squares">) {}

  get size(): number {
    return this.controller.attributes.square === "2" ? 2 : 1;
  }

  /** Whether a person is to move. */
  get isOpen(): boolean {
    const toMove = this.match?.value?.toMove;
    return Boolean(toMove) && toMove !== "computer";
  }

  update(): void {
    const { effects, game, input, settings, attributes } = this.controller;
    const { moves, opponent = "", starter = "" } = attributes;
    const key = [input.start.value, settings.seed, moves, opponent, starter] as const;
    const match = effects.keep("match", key, () =>
      attempt(() => instanceFor("little-squares").call((core) => core.playMatch(...key))),
    );
    if (match !== this.match) [this.match, this.refusal] = [match, undefined];
    const reply = match.value?.reply;
    if (typeof reply === "number" && this.controller.isWatched) {
      effects.timer("reply", [match], THINKING_MS, () => {
        this.controller.history.amend();
        game.move(reply);
      });
    }
    this.preview = this.#aim()?.value?.played;
  }

  explain(): Changes | undefined {
    return this.match?.value?.toMove && this.controller.game.moves.length > 0 ? {} : undefined;
  }

  point(cell: readonly [row: number, col: number] | undefined, size?: number): void {
    this.controller.act(() => {
      this.#pointed = cell && { row: cell[0], col: cell[1], size };
    });
  }

  place(cell: readonly [row: number, col: number], size?: number): void {
    const { game } = this.controller;
    this.controller.act(() => {
      this.point(cell, size);
      const aim = this.#aim();
      // The second tap of a double tap finds its own square there, which is no mistake.
      if (!game.isDoubleTap(String(cell))) this.refusal = aim?.error;
      if (aim?.value) game.move(aim.value.number);
    });
  }

  setSize(size: number): void {
    this.refusal = undefined;
    this.controller.setOption("square", size === 2 && "2");
  }

  setOpponent(opponent: Opponent): void {
    this.controller.setOption("opponent", opponent);
  }

  setStarter(starter: "you" | "opponent"): void {
    this.controller.game.newGame(!this.match?.value?.toMove, { starter });
  }

  newGame(): void {
    this.controller.game.newGame(!this.match?.value?.toMove);
  }

  #aim(): Attempt<Choice> | undefined {
    const board = this.match?.value?.position.board;
    if (!this.#pointed || !this.isOpen || board === undefined) return undefined;
    const { row, col, size = this.size } = this.#pointed;
    return attempt(() => instanceFor("little-squares").call((core) => core.aimSquare(board, row, col, size)));
  }
}
