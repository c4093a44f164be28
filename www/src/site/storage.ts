// JSON in the browser's storage. Where that is refused or full, a value lasts as long as the page.

export class Stored<Value> {
  #unsaved: Value | undefined;

  /** `read` makes a value of whatever is there, which may be nothing. It may throw. */
  constructor(
    private readonly area: "localStorage" | "sessionStorage",
    readonly key: string,
    private readonly read: (stored: Value | undefined) => Value,
  ) {}

  /** Another page or tab may write at any time, so no copy is kept. */
  load(): Value {
    try {
      return this.#unsaved ?? this.read(JSON.parse(window[this.area].getItem(this.key) ?? "null") ?? undefined);
    } catch {
      return this.read(undefined);
    }
  }

  /** Returns whether other pages will see it. */
  save(value: Value): boolean {
    try {
      window[this.area].setItem(this.key, JSON.stringify(value));
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = value;
    }
    return this.#unsaved === undefined;
  }
}

/** Calls `resume` when Back or Forward wakes this page from the browser's cache. Other pages have run since. */
export function onResume(resume: () => void, signal?: AbortSignal): void {
  addEventListener("pageshow", ({ persisted }) => persisted && resume(), signal && { signal });
}
