// Keeping the address in step with the widget, without flooding Back or the browser.

/** Safari throws after 100 calls in 30 seconds. */
const GAP_MS = 350;
/** Changes this close together, such as the keys of one number, share an entry. */
const BURST_MS = 1500;

export class AddressBar {
  #pending: { hash: string; isNew: boolean } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastNew = -Infinity;

  /** `isNew` asks for an entry of its own, which Back will undo. */
  write(hash: string, isNew: boolean): void {
    const now = performance.now();
    this.#pending = { hash, isNew: (this.#pending?.isNew ?? false) || (isNew && now - this.#lastNew > BURST_MS) };
    if (isNew) this.#lastNew = now;
    if (this.#timer === undefined) this.flush();
  }

  /** Forgets what is waiting, since the reader has gone elsewhere. */
  cancel(): void {
    this.#pending = undefined;
    this.#lastNew = -Infinity;
  }

  flush(): void {
    const pending = this.#pending;
    clearTimeout(this.#timer);
    this.#pending = this.#timer = undefined;
    if (!pending || pending.hash === location.hash) return;
    this.#timer = setTimeout(() => this.flush(), GAP_MS);
    try {
      history[pending.isNew ? "pushState" : "replaceState"](null, "", pending.hash);
    } catch {
      // A sandboxed frame has no history of its own.
    }
  }
}
