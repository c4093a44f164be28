// The jobs, timers and downloads that follow from a store's state.
//
// Each update says what should be running. Whatever it no longer asks for is stopped, so nothing
// has to remember to clean up, and a late result can never overwrite a newer one.

import { coreFailure } from "../core/errors.js";
import { Job, type JobSpec } from "../core/jobs.js";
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
}

export function sameKey(one: Key, other: Key): boolean {
  return one.length === other.length && one.every((part, index) => part === other[index]);
}

export class Effects {
  readonly #running = new Map<string, Running>();
  readonly #wanted = new Set<string>();
  readonly #downloads = new Map<string, Download>();
  readonly #wantedDownloads = new Set<string>();

  /** `act` runs a change as an action of the owner's. */
  constructor(private readonly act: (change?: () => void) => void) {}

  /** Why a download that is still wanted has failed, until it is tried again. */
  get downloadError(): UpsolveError | undefined {
    return [...this.#downloads.values()].find(({ error }) => error)?.error;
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

  job<T>(name: string, spec: JobSpec): Job<T> {
    const key = [spec.id, spec.goal, spec.input, spec.method, spec.seed];
    const start = (): Job<T> => new Job(spec, () => this.act());
    return this.keep(name, key, start, (job) => job.drop());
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
    const download: Download = {};
    this.#downloads.set(name, download);
    const failed = (thrown: Error | UpsolveError): void => {
      download.error = "code" in thrown ? thrown : coreFailure("download-failed", thrown);
    };
    fetch()
      .then((value) => Object.assign(download, { value }), failed)
      .then(() => this.act());
    return undefined;
  }

  retryDownloads(): void {
    this.act(() => this.#forgetFailures(() => true));
  }

  #forgetFailures(isChosen: (name: string) => boolean): void {
    for (const [name, { error }] of this.#downloads) if (error && isChosen(name)) this.#downloads.delete(name);
  }
}
