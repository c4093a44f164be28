// Keeping the address in step with the page, without flooding Back or the browser.
//
// Browsers limit how often the address may change, so it can lag a moment behind. Each history
// entry's true address is therefore also kept here, with its scroll position, and outlasts a reload.

/** Safari throws after 100 calls in 30 seconds. */
const GAP_MS = 400;
/** Edits this close together, such as the keys of one number, share an entry. */
const BURST_MS = 1500;
const MOST_ENTRIES = 100;
const STORAGE_KEY = "upsolve.history";

interface Entry {
  id: string;
  hash: string;
  scroll: number;
}

/** Whether Back undoes a change: it never does, always does, or undoes a burst of edits at once. */
export type Undo = "never" | "always" | "edit";

function loadEntries(): Entry[] {
  try {
    const stored: Entry[] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]");
    return stored.filter(({ hash }) => typeof hash === "string");
  } catch {
    return [];
  }
}

export class AddressBar {
  #entries = loadEntries();
  #entry: Entry | undefined;
  /** The address as this last saw it. `location` moves on a moment before `hashchange` says so. */
  #seen = location.hash;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastEdit = -Infinity;

  /** `scroll` gives the position to remember for the entry that is being left. */
  constructor(private readonly scroll: () => number) {
    history.scrollRestoration = "manual";
    // A write while a reload is under way would make Chromium forget which entry this is.
    addEventListener("beforeunload", () => this.#stopTimer());
    addEventListener("pagehide", () => this.#save());
    document.addEventListener("visibilitychange", () => this.#save());
  }

  /** Whether the reader has gone to another entry with the same address. */
  get hasMovedInPlace(): boolean {
    return location.hash === this.#seen && history.state?.upsolve !== this.#entry?.id;
  }

  /** Whether the reader has gone to any other entry, which has not been followed yet. */
  get #hasMoved(): boolean {
    return location.hash !== this.#seen || this.hasMovedInPlace;
  }

  /** Gives the address that the reader has gone to, and its scroll position if they have been there before. */
  follow(): { hash: string; scroll: number | undefined } {
    const known = this.#entries.findLast(({ id }) => id && id === history.state?.upsolve);
    const { hash } = this.#enter(known ?? location.hash);
    this.#lastEdit = -Infinity;
    this.#show("replaceState");
    return { hash, scroll: known?.scroll };
  }

  write(hash: string, undo: Undo): void {
    if (!this.#entry || this.#hasMoved || hash === this.#entry.hash) return;
    const now = performance.now();
    const isNew = undo === "always" || (undo === "edit" && now - this.#lastEdit > BURST_MS);
    if (undo !== "never") this.#lastEdit = undo === "edit" ? now : -Infinity;
    if (isNew) {
      this.#enter(hash);
      this.#show("pushState");
    } else {
      this.#entry.hash = hash;
      if (this.#timer === undefined) this.#catchUp();
    }
  }

  /** Changes the address of every entry, so that Back does not undo a preference. */
  rewrite(change: (hash: string) => string): void {
    for (const entry of this.#entries) entry.hash = change(entry.hash);
    this.#catchUp();
  }

  #enter(to: Entry | string): Entry {
    if (this.#entry) this.#entry.scroll = this.scroll();
    const entry = typeof to === "string" ? { id: Math.random().toString(36).slice(2), hash: to, scroll: 0 } : to;
    this.#entries = [...this.#entries.filter((other) => other !== entry).slice(1 - MOST_ENTRIES), entry];
    this.#entry = entry;
    return entry;
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #catchUp(): void {
    this.#stopTimer();
    if (this.#hasMoved || this.#entry?.hash === this.#seen) return;
    this.#timer = setTimeout(() => this.#catchUp(), GAP_MS);
    this.#show("replaceState");
  }

  #show(how: "pushState" | "replaceState"): void {
    try {
      const { id, hash } = this.#entry ?? {};
      history[how]({ upsolve: id }, "", hash === location.hash ? undefined : hash);
    } catch {
      // The browser refused, so this entry goes on under the name that the browser has for it.
      if (this.#entry) this.#entry.id = history.state?.upsolve;
    }
    this.#seen = location.hash;
  }

  #save(): void {
    try {
      if (this.#entry) this.#entry.scroll = this.scroll();
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.#entries));
    } catch {
      // Storage may be refused or full. The address alone is then what a reload has.
    }
  }
}
