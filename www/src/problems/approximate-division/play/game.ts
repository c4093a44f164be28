// The state and actions of the two challenges. They are typed, and share one seed, so they are not questions.

import { type Attempt, attempt } from "../../../core/errors.js";
import type { Guess } from "../../../core/generated/all.js";
import { instanceFor } from "../../../core/instance.js";
import type { Position, UpsolveError } from "../../../core/types.js";
import type { Controller, Panel } from "../../../player/controller/controller.js";

type Id = "approximate-division";

/** What stands in a challenge's field, and what is known about exactly that text. */
interface Entry {
  text: string;
  guess?: Guess | null | undefined;
  error?: UpsolveError | undefined;
}

export class DivisionGame implements Panel {
  position: Attempt<Position<Id>> | undefined;
  /** Text that has been typed since the last check, by seed and challenge. Undo may lead back to any seed. */
  readonly #drafts = new Map<string, Entry>();

  constructor(readonly controller: Controller<Id>) {}

  update(): void {
    const { game, input } = this.controller;
    this.position = game.positionOn(input.start.value);
  }

  entry(challenge: number): Entry {
    const position = this.position?.value;
    const guess = [position?.fewestTerms, position?.slowest][challenge]?.guess;
    return this.#drafts.get(this.#keyOf(challenge)) ?? { text: String(guess?.value ?? ""), guess };
  }

  type(challenge: number, text: string): void {
    this.controller.act(() => this.#drafts.set(this.#keyOf(challenge), { text }));
  }

  check(challenge: number): void {
    const { controller } = this;
    const { text } = this.entry(challenge);
    const { value, error } = attempt(() => instanceFor("approximate-division").call((core) => core.readGuess(text)));
    controller.act(() => {
      if (error) this.#drafts.set(this.#keyOf(challenge), { text, error });
      else {
        this.#drafts.delete(this.#keyOf(challenge));
        controller.game.setMoves(
          [0, 1].map((index) => (index === challenge ? value : (controller.game.moves[index] ?? 0))),
        );
      }
    });
  }

  newGame(): void {
    this.controller.game.newGame([0, 1].every((challenge) => this.entry(challenge).guess?.right));
  }

  #keyOf(challenge: number): string {
    return `${this.controller.settings.seed} ${challenge}`;
  }
}
