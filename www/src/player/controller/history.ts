// All that the reader has made, as one list of states with one Undo and one Redo.
//
// No action needs to know of it: each update compares the attributes with the current state.

import { sameKey } from "../../app/effects.js";
import type { Fields } from "../../core/types.js";
import type { Problem } from "../problem.js";
import { fieldNames } from "./settings.js";
import type { AttributeStore } from "./store.js";

/** Where the reader was looking. A state brings these back, but a change to them makes no new one. */
const OUTLOOK = ["position", "step", "steps"];
const NOTICE_MS = 8000;

interface State {
  attributes: Fields;
}

/** A history as plain data. */
export interface Snapshot {
  states: readonly Fields[];
  index: number;
}

/** The `moves` attribute at each turn of the game in `attributes`, from its start to the end of `redo`. */
export type Turns = (attributes: Fields) => { past: string[]; future: string[] };

export class History {
  /** Whether to say that a game was set aside, and offer it back. */
  showsNotice = false;

  readonly #fields: readonly string[];
  readonly #made: readonly string[];
  #states: State[] = [];
  #index = 0;
  /** What made the current state, and what is making the change under way. */
  #lastGroup: unknown;
  #group: unknown;
  #isAmending = false;
  #hasTurns = false;
  #setAside: State | undefined;

  constructor(
    private readonly store: AttributeStore,
    private readonly problem: Problem,
  ) {
    this.#fields = fieldNames(problem);
    this.#made = [...this.#fields, "seed", "moves", "reply", ...(problem.remembered ?? [])];
  }

  get canUndo(): boolean {
    return this.#index > 0;
  }

  get canRedo(): boolean {
    return this.#index < this.#states.length - 1;
  }

  get canUndoInput(): boolean {
    return this.#otherInput(-1) !== undefined;
  }

  get canRedoInput(): boolean {
    return this.#otherInput(1) !== undefined;
  }

  get snapshot(): Snapshot {
    return { states: this.#states.map(({ attributes }) => attributes), index: this.#index };
  }

  /** Goes on with an earlier history, if the widget has been opened on one of its states. */
  resume({ states, index }: Snapshot): void {
    const all = states.map((attributes) => ({ attributes }));
    const isHere = (state?: State): boolean =>
      state !== undefined && this.#same(this.#made, state, { attributes: this.store.attributes });
    const here = isHere(all[index]) ? index : all.findLastIndex(isHere);
    if (here < 0 || all.length === 1) return;
    this.store.act(() => {
      [this.#states, this.#index] = [all, here];
    });
  }

  undo(): void {
    this.#goTo(this.#index - 1);
  }

  redo(): void {
    this.#goTo(this.#index + 1);
  }

  /** Goes back past any moves, to the input before this one as the reader left it. */
  undoInput(): void {
    this.#goTo(this.#otherInput(-1));
  }

  redoInput(): void {
    const first = this.#otherInput(1);
    if (first !== undefined) this.#goTo((this.#otherInput(1, first) ?? this.#states.length) - 1);
  }

  restoreGame(): void {
    if (this.#setAside) this.#goTo(this.#states.indexOf(this.#setAside));
  }

  // These say more about the action that they are called in.

  /** Changes in a row with the same `group`, such as the keys of one number, are undone together. */
  group(group: unknown): void {
    this.#group = group;
  }

  endGroup(): void {
    this.#lastGroup = undefined;
  }

  /** The change is no step of the reader's own, as an opponent's reply is not. */
  amend(): void {
    this.#isAmending = true;
  }

  /** The change ends a game that is not over. */
  offerBack(): void {
    if (this.store.attributes.moves) this.#setAside = this.#states[this.#index];
  }

  /** Undo must not lead from what the page has set to what the reader had before. */
  followPage(changed: readonly string[]): void {
    if (!changed.some((name) => name === "redo" || this.#made.includes(name))) return;
    [this.#states, this.#index, this.#hasTurns, this.#setAside] = [[], 0, false, undefined];
    this.endGroup();
  }

  /** Call it in an update. With `turns`, a game that came in a link can be undone too. */
  update(turns: Turns | undefined): void {
    this.#record();
    if (turns && !this.#hasTurns) this.#addTurns(turns);
    const game = this.#setAside;
    const dismiss = (): void => {
      this.#setAside = undefined;
    };
    this.showsNotice = game !== undefined && !this.store.effects.timer("notice", [game], NOTICE_MS, dismiss);
  }

  #record(): void {
    const state = { attributes: this.store.attributes };
    const current = this.#states[this.#index];
    const group = this.#group;
    const isJoined = this.#isAmending || (group !== undefined && group === this.#lastGroup);
    [this.#group, this.#isAmending] = [undefined, false];
    if (!current) {
      this.#states = [state];
      return;
    }
    const isSame = this.#same(this.#made, state, current);
    if (isSame || isJoined) current.attributes = state.attributes;
    else this.#arrive(current, this.#placeFor(state));
    if (isSame) return;
    this.#lastGroup = group;
    this.store.set({ redo: this.#redoMoves() });
  }

  /** Adds `state`, unless it is what Redo leads to, and gives its index. */
  #placeFor(state: State): number {
    const next = this.#states[this.#index + 1];
    if (next && this.#same(this.#made, state, next)) return this.#index + 1;
    // What was undone is not thrown away. It goes before the start, where Undo still reaches it.
    const undone = this.#states.splice(this.#index + 1);
    this.#states = [...undone, ...this.#states, state];
    return this.#states.length - 1;
  }

  #addTurns(turns: Turns): void {
    this.#hasTurns = true;
    const [only, ...others] = this.#states;
    if (!only || others.length > 0) return;
    const { moves: _, ...start } = only.attributes;
    const stateAt = (moves: string): State => ({ attributes: moves ? { ...start, moves } : start });
    const { past, future } = turns(only.attributes);
    [this.#states, this.#index] = [[...past.map(stateAt), only, ...future.map(stateAt)], past.length];
  }

  #goTo(index = -1): void {
    const state = this.#states[index];
    if (!state) return;
    this.#arrive(this.#states[this.#index], index);
    this.endGroup();
    const changes = [...this.#made, ...OUTLOOK].map((name) => [name, state.attributes[name] ?? null]);
    this.store.set({ ...Object.fromEntries(changes), redo: this.#redoMoves() });
  }

  /** A game that goes with its input is offered back, since the reader may not have meant to leave it. */
  #arrive(from: State | undefined, index: number): void {
    const to = this.#states[index];
    this.#index = index;
    if (to === this.#setAside) this.#setAside = undefined;
    if (from?.attributes.moves && !this.#same(this.#fields, from, to) && !this.#same(["moves"], from, to))
      this.#setAside = from;
  }

  /** The moves that Redo would make, which a link keeps as `redo`. */
  #redoMoves(): string | null {
    const [current, ...later] = this.#states.slice(this.#index);
    const game = this.#made.filter((name) => name !== "moves");
    const dotted = (state?: State): string => (state?.attributes.moves ? `${state.attributes.moves}.` : "");
    let last = current;
    for (const state of this.#hasTurns ? later : []) {
      if (!this.#same(game, state, last) || !dotted(state).startsWith(dotted(last))) break;
      last = state;
    }
    return dotted(last).slice(dotted(current).length, -1) || null;
  }

  /** The nearest state in this `direction` whose input is not that of the one at `from`. */
  #otherInput(direction: 1 | -1, from = this.#index): number | undefined {
    let index = from;
    while (this.#states[index] && this.#same(this.#fields, this.#states[index], this.#states[from])) index += direction;
    return this.#states[index] && index;
  }

  #same(names: readonly string[], one: State | undefined, other: State | undefined): boolean {
    // A missing field stands for the opening example's.
    const valuesOf = (state?: State): unknown[] =>
      names.map((name) => state?.attributes[name] ?? this.problem.examples[0][name]);
    return sameKey(valuesOf(one), valuesOf(other));
  }
}
