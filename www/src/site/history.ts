// Keeping the address in step with the widget, without flooding Back or the browser.

/** Safari throws after 100 calls in 30 seconds. */
const GAP_MS = 350;
/** Changes this close together, such as the keys of one number, share an entry. */
const BURST_MS = 1500;

export class AddressBar {
  #pending: { hash: string; isNew: boolean } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastNew = -Infinity;
  /** The address that the page is showing. `location` moves on a moment before `hashchange` says so. */
  #shown = location.hash;

  /** `isNew` asks for an entry of its own, which Back will undo. */
  write(hash: string, isNew: boolean): void {
    const now = performance.now();
    this.#pending = { hash, isNew: (this.#pending?.isNew ?? false) || (isNew && now - this.#lastNew > BURST_MS) };
    if (isNew) this.#lastNew = now;
    if (this.#timer === undefined) this.flush();
  }

  /** Gives the address that the reader has gone to, and forgets what was waiting. */
  follow(): string {
    this.#pending = undefined;
    this.#lastNew = -Infinity;
    this.#shown = location.hash;
    return this.#shown;
  }

  flush(): void {
    const pending = this.#pending;
    clearTimeout(this.#timer);
    this.#pending = this.#timer = undefined;
    const readerHasLeft = location.hash !== this.#shown;
    if (!pending || readerHasLeft || pending.hash === this.#shown) return;
    this.#timer = setTimeout(() => this.flush(), GAP_MS);
    try {
      history[pending.isNew ? "pushState" : "replaceState"](null, "", pending.hash);
      this.#shown = location.hash;
    } catch {
      // A sandboxed frame has no history of its own.
    }
  }
}
