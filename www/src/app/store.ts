// State that changes only through actions: action → update → listener.

import { Effects } from "./effects.js";

export abstract class Store {
  readonly effects = new Effects((change) => this.act(change));
  #depth = 0;

  /** Runs `change` as one action. Actions inside it join it, so there is one update and one notice. */
  act(change?: () => void): void {
    this.#depth += 1;
    try {
      change?.();
      if (this.#depth === 1) this.effects.reconcile(() => this.update());
    } finally {
      this.#depth -= 1;
    }
    if (this.#depth === 0) this.notify();
  }

  /** Works out all that follows from the state, and asks `effects` for what should be running. */
  protected abstract update(): void;
  protected abstract notify(): void;
}
