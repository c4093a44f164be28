// The jobs, timers and downloads that follow from a store's state.
//
// Each update says what should be running. Whatever it no longer asks for is stopped, so nothing
// has to remember to clean up, and a late result can never overwrite a newer one.

import { coreFailure } from "../core/errors.js";
import type { UpsolveError } from "../core/types.js";

/** Values that are compared by identity, since an input may be megabytes long. */
export type Key = readonly unknown[];

interface Running {
  key: Key;
  value: unknown;
  stop(): void;
}

interface Download {
  value?: unknown;
  error?: UpsolveError;
  isRetry: boolean;
}

export function sameKey(one: Key, other: Key): boolean {
  return one.length === other.length && one.every((part, index) => part === other[index]);
}

/** Longer than the gap between one download and the next that it leads to. */
const QUIET_MS = 1000;

/** The whole page's downloads that have not ended. */
const underWay = new Set<Promise<void>>();
/** Each tries one owner's failed downloads again. They share a network, so one press is for them all. */
const retries = new Set<() => void>();

/** Resolves once the page has had nothing to download for a moment. */
export async function downloadsOver(): Promise<void> {
  do {
    await Promise.allSettled(underWay);
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  } while (underWay.size > 0);
}

export class Effects {
  readonly #running = new Map<string, Running>();
  readonly #wanted = new Set<string>();
  readonly #downloads = new Map<string, Download>();
  readonly #wantedDownloads = new Set<string>();
  /** The downloads that have ever failed. */
  readonly #failed = new Set<string>();

  /** `act` runs a change as an action of the owner's. */
  constructor(readonly act: (change?: () => void) => void) {}

  /** Why a download that is still wanted has failed, until it is tried again. */
  get downloadError(): UpsolveError | undefined {
    return [...this.#downloads.values()].find(({ error }) => error)?.error;
  }

  /** Whether trying again has not helped. */
  get hasFailedAgain(): boolean {
    return [...this.#downloads.values()].some(({ error, isRetry }) => error && isRetry);
  }

  /** Runs `update`, and then stops all that it did not ask for. */
  reconcile(update: () => void): void {
    this.#wanted.clear();
    this.#wantedDownloads.clear();
    update();
    // It is tried afresh when it is next wanted.
    this.#forgetFailures((name) => !this.#wantedDownloads.has(name));
    for (const [name, running] of this.#running) {
      if (this.#wanted.has(name)) continue;
      this.#running.delete(name);
      running.stop();
    }
  }

  /** The value that `start` made. It is made again when `key` changes. */
  keep<T>(name: string, key: Key, start: () => T, stop?: (value: T) => void): T {
    this.#wanted.add(name);
    const running = this.#running.get(name);
    if (running && sameKey(running.key, key)) return running.value as T;
    this.#running.delete(name);
    running?.stop();
    const value = start();
    this.#running.set(name, { key, value, stop: () => stop?.(value) });
    return value;
  }

  /** Runs `action` once, after `milliseconds` with the same `key`. Returns whether that time has passed. */
  timer(name: string, key: Key, milliseconds: number, action?: () => void): boolean {
    const start = () => {
      const ring = (): void => {
        timer.isOver = true;
        this.act(action);
      };
      const timer = { isOver: false, id: setTimeout(ring, milliseconds) };
      return timer;
    };
    return this.keep(name, key, start, ({ id }) => clearTimeout(id)).isOver;
  }

  /** The download called `name`, once it is here. It is fetched once, and kept. */
  download<T>(name: string, fetch: () => Promise<T>): T | undefined {
    this.#wantedDownloads.add(name);
    const known = this.#downloads.get(name);
    if (known) return known.value as T | undefined;
    const download: Download = { isRetry: this.#failed.has(name) };
    this.#downloads.set(name, download);
    const failed = (thrown: Error | UpsolveError): void => {
      download.error = "code" in thrown ? thrown : coreFailure("download-failed", thrown);
      this.#failed.add(name);
      retries.add(this.#retry);
    };
    const ended: Promise<void> = fetch()
      .then((value) => Object.assign(download, { value }), failed)
      .then(() => {
        underWay.delete(ended);
        this.act();
      });
    underWay.add(ended);
    return undefined;
  }

  /** Tries again every download that has failed on the page. */
  retryDownloads(): void {
    for (const retry of retries) retry();
    retries.clear();
  }

  readonly #retry = (): void => this.act(() => this.#forgetFailures(() => true));

  #forgetFailures(isChosen: (name: string) => boolean): void {
    for (const [name, { error }] of this.#downloads) if (error && isChosen(name)) this.#downloads.delete(name);
  }
}
