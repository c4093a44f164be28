// The memory game's state and actions.

import { keepJob } from "../../../app/job.js";
import type { Attempt } from "../../../core/errors.js";
import type { Distribution } from "../../../core/generated/all.js";
import type { Details, Position } from "../../../core/types.js";
import type { Controller, Panel } from "../../../player/controller/controller.js";
import type { Changes } from "../../../player/controller/store.js";

type Id = "perfect-memory";
const WATCH_MS = 750;

export class MemoryGame implements Panel {
  position: Attempt<Position<Id>> | undefined;
  /** How long games take, once this one is over. */
  distribution: Distribution | undefined;
  /** While perfect play makes the moves: those that it has come to. Any other change to them ends it. */
  #watchedMoves: string | undefined;

  constructor(readonly controller: Controller<Id>) {}

  get isOver(): boolean {
    return this.position?.value?.best === null;
  }

  get isWatching(): boolean {
    return this.#watchedMoves !== undefined;
  }

  get #moves(): string {
    return this.controller.attributes.moves ?? "";
  }

  update(): void {
    const { effects, game, input } = this.controller;
    const { value } = input.start;
    const position = game.positionOn(value);
    const best = position.value?.best ?? undefined;
    this.position = position;
    if (best === undefined || this.#watchedMoves !== this.#moves) this.#watchedMoves = undefined;
    if (this.isWatching && best !== undefined && this.controller.isWatched) {
      effects.timer("perfect play", [position], WATCH_MS, () => {
        game.move(best);
        this.#watchedMoves = this.#moves;
      });
    }
    const request = { id: "perfect-memory", goal: "Details", input: value } as const;
    this.distribution =
      (this.isOver && keepJob<Details<Id>>(effects, "scores", request).value?.distribution) || undefined;
  }

  explain(): Changes | undefined {
    const step = this.position?.value?.step;
    this.#watchedMoves = undefined;
    const isUnderWay = step !== undefined && !this.isOver && this.controller.game.moves.length > 0;
    return isUnderWay ? { method: "editorial", step: String(step) } : undefined;
  }

  newGame(): void {
    this.controller.game.newGame(this.isOver);
  }

  toggleWatching(): void {
    this.controller.act(() => {
      if (this.isOver) this.newGame();
      this.#watchedMoves = this.isWatching ? undefined : this.#moves;
    });
  }
}
