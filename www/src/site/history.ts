// Keeping the address in step with the page, without flooding Back or the browser.
//
// Browsers limit how often the address may change, so it can lag a moment behind. Each history
// entry's true address is therefore also kept here, with its scroll position, and outlasts a reload.

import { onResume, Stored } from "../app/records.js";
import { type Choices, choicesSince, countChoices } from "./choices.js";
import type { Position } from "./scroll.js";

/** Safari throws after 100 calls in 30 seconds. */
const GAP_MS = 400;
/** Edits this close together, such as the keys of one number, share an entry. */
const BURST_MS = 1500;
const MOST_ENTRIES = 100;

interface Entry {
  id: string;
  hash: string;
  scroll: Position;
  /** How many choices had been made when it began. */
  choices: number;
}

/** Whether Back undoes a change: it never does, always does, or undoes a burst of edits at once. */
export type Undo = "never" | "always" | "edit";

const stored = new Stored<Entry[]>("sessionStorage", "upsolve.history", (all = []) =>
  all.filter(({ hash }) => typeof hash === "string"),
);

export class AddressBar {
  #entries = stored.load();
  #entry: Entry | undefined;
  /** The address as this last saw it. `location` moves on a moment before `hashchange` says so. */
  #seen = location.hash;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastEdit = -Infinity;

  /** `scroll` gives the position to remember for the entry that is being left. */
  constructor(private readonly scroll: () => Position) {
    // With no storage, only the browser can bring a position back from another page.
    history.scrollRestoration = stored.save(this.#entries) ? "manual" : "auto";
    // A write while a reload is under way would make Chromium forget which entry this is.
    addEventListener("beforeunload", () => this.#stopTimer());
    addEventListener("pagehide", () => this.#save());
    document.addEventListener("visibilitychange", () => document.hidden && this.#save());
    // The tab's other pages have added entries of their own.
    onResume(() => {
      this.#entries = stored.load().map((entry) => (entry.id === this.#entry?.id ? this.#entry : entry));
    });
  }

  /** The language and theme that were chosen after this entry began, on any page. */
  get choices(): Choices {
    return choicesSince(this.#entry?.choices ?? 0);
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
  follow(): { hash: string; scroll: Position | undefined } {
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

  #enter(to: Entry | string): Entry {
    if (this.#entry) this.#entry.scroll = this.scroll();
    const id = Math.random().toString(36).slice(2);
    const entry = typeof to === "string" ? { id, hash: to, scroll: 0, choices: countChoices() } : to;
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
    if (this.#entry) this.#entry.scroll = this.scroll();
    stored.save(this.#entries);
  }
}
