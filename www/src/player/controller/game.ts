// A game is its input, its seed and its moves.

import { play, readMoves } from "../../core/api.js";
import { type Attempt, attempt } from "../../core/errors.js";
import type { Fields, Position, ProblemId } from "../../core/types.js";
import type { History } from "./history.js";
import { newSeed } from "./settings.js";
import type { AttributeStore, Changes } from "./store.js";

/** A second tap on the same thing within this time is a slip of the finger. */
const DOUBLE_TAP_MS = 400;

function written(moves: readonly number[]): string | null {
  return moves.join(".") || null;
}

export class Game<Id extends ProblemId = ProblemId> {
  /** Empty where the attribute cannot be read. The game's own position reports that. */
  moves: readonly number[] = [];

  #lastTap: { target: unknown; time: number } | undefined;

  constructor(
    private readonly store: AttributeStore,
    private readonly id: Id,
    private readonly history: History,
  ) {}

  update(): void {
    const { effects, attributes } = this.store;
    const read = (): number[] => attempt(() => readMoves(this.id, attributes.moves)).value ?? [];
    this.moves = effects.keep("moves", [attributes.moves], read);
  }

  /** The position after the moves. Call it in an update, which keeps it until they or the input change. */
  positionOn(input: Fields | string): Attempt<Position<Id>> {
    const { effects, settings, attributes } = this.store;
    const options = { seed: settings.seed, moves: attributes.moves };
    return effects.keep("game", [input, options.seed, options.moves], () =>
      attempt(() => play(this.id, input, options)),
    );
  }

  move(move: number): void {
    this.setMoves([...this.moves, move]);
  }

  setMoves(moves: readonly number[]): void {
    this.store.set({ moves: written(moves) });
  }

  /** Starts again with a new seed, or else with `changes`. A game that `isOver` is set aside without a word. */
  newGame(isOver = false, changes: Changes = { seed: newSeed() }): void {
    if (!isOver) this.history.offerBack();
    this.store.set({ ...changes, moves: null });
  }

  /** Notes a tap on `target`, and returns whether it only repeats the one before. */
  isDoubleTap(target: unknown): boolean {
    const [last, time] = [this.#lastTap, Date.now()];
    const repeats = last !== undefined && last.target === target && time - last.time < DOUBLE_TAP_MS;
    this.#lastTap = repeats ? undefined : { target, time };
    return repeats;
  }
}
