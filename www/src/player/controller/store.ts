// State that changes only through actions: action → update → listener.

import type { Fields } from "../../core/types.js";
import { Effects } from "./effects.js";
import { readSettings, type Settings } from "./settings.js";

/** Attributes to set, or with null to remove. */
export type Changes = Readonly<Record<string, string | null>>;

export abstract class Store {
  readonly effects = new Effects((change) => this.act(change));
  /** While it is paused, actions change the state, and the update waits. */
  isPaused = false;
  #depth = 0;

  /** Runs `change` as one action. Actions inside it join it, so there is one update and one notice. */
  act(change?: () => void): void {
    this.#depth += 1;
    try {
      change?.();
      if (this.#depth === 1 && !this.isPaused) this.effects.reconcile(() => this.update());
    } finally {
      this.#depth -= 1;
    }
    if (this.#depth === 0) this.notify();
  }

  /** Works out all that follows from the state, and asks `effects` for what should be running. */
  protected abstract update(): void;
  protected abstract notify(): void;
}

/** A store whose lasting state is a widget's attributes. */
export abstract class AttributeStore extends Store {
  attributes: Fields = {};
  settings: Settings = readSettings({});
  #changes: Changes = {};

  /** `listener` is told after each action, with the attributes that the reader changed by it. */
  constructor(private readonly listener: (changes: Changes) => void) {
    super();
  }

  /** Whether the walk-through is on its answer. */
  abstract readonly isAtLastStep: boolean;

  /** Changes attributes on the reader's behalf. */
  set(changes: Changes): void {
    this.act(() => {
      this.#changes = { ...this.#changes, ...this.apply(changes) };
    });
  }

  /** Returns those of `changes` that made a difference. */
  protected apply(changes: Changes): Changes {
    const real = Object.entries(changes).filter(([name, value]) => value !== (this.attributes[name] ?? null));
    const all = Object.entries({ ...this.attributes, ...changes });
    this.attributes = Object.fromEntries(all.filter((entry): entry is [string, string] => entry[1] !== null));
    this.settings = readSettings(this.attributes);
    return Object.fromEntries(real);
  }

  protected notify(): void {
    const changes = this.#changes;
    this.#changes = {};
    this.listener(changes);
  }
}
