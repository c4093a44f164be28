// A game is its input, its seed and its moves. Undone moves wait in `redo`, so a link keeps them too.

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
  undone: readonly number[] = [];

  #lastTap: { target: unknown; time: number } | undefined;

  constructor(
    private readonly store: AttributeStore,
    private readonly id: Id,
    private readonly history: History,
  ) {}

  update(): void {
    const { effects, attributes } = this.store;
    const read = (text: string | undefined): number[] => (text && attempt(() => readMoves(this.id, text)).value) || [];
    const listIn = (name: string): number[] => effects.keep(name, [attributes[name]], () => read(attributes[name]));
    [this.moves, this.undone] = [listIn("moves"), listIn("redo")];
  }

  /** The position after the moves. Call it in an update, which keeps it until they or the input change. */
  positionOn(input: Fields | string): Attempt<Position<Id>> {
    const { effects, settings, attributes } = this.store;
    const options = { seed: settings.seed, moves: attributes.moves };
    return effects.keep("game", [input, options.seed, options.moves], () =>
      attempt(() => play(this.id, input, options)),
    );
  }

  /** Makes one more move. If it is the one that was undone, the others can still be redone. */
  move(move: number): void {
    const [next, ...later] = this.undone;
    this.store.set({ moves: written([...this.moves, move]), redo: written(move === next ? later : []) });
  }

  /** For a game whose moves are a list of choices, any of which can change. */
  setMoves(moves: readonly number[]): void {
    this.store.set({ moves: written(moves) });
  }

  /** Takes back all but the first `count` moves. */
  undo(count: number): void {
    const all = [...this.moves, ...this.undone];
    this.store.set({ moves: written(all.slice(0, count)), redo: written(all.slice(count)) });
  }

  redo(count: number): void {
    this.undo(this.moves.length + count);
  }

  /** Starts again with a new seed, or else with `changes`. A game that `isOver` is set aside without a word. */
  newGame(isOver = false, changes: Changes = { seed: newSeed() }): void {
    this.history.replace({ ...changes, moves: null, redo: null }, { quietly: isOver });
  }

  /** Notes a tap on `target`, and returns whether it only repeats the one before. */
  isDoubleTap(target: unknown): boolean {
    const [last, time] = [this.#lastTap, Date.now()];
    const repeats = last !== undefined && last.target === target && time - last.time < DOUBLE_TAP_MS;
    this.#lastTap = repeats ? undefined : { target, time };
    return repeats;
  }
}
