// A language's files from dist/toolchain/: downloaded once, and then kept in IndexedDB, which plain http has too.

import { createStore, del, get, keys, set, type UseStore } from "idb-keyval";
import type { Preparation } from "../program.js";
import { runnerError } from "./faults.js";
import type { Bytes } from "./inside/archive.js";

const CACHE = "upsolve-toolchain";

export interface ToolchainFile {
  /** Relative to dist/. It changes whenever the contents do. */
  path: string;
  bytes: number;
}

let store: UseStore | undefined;

/** A browser may refuse it. */
async function inCache<T>(work: (cache: UseStore) => Promise<T>): Promise<T | undefined> {
  try {
    store ??= createStore(CACHE, "files");
    return await work(store);
  } catch {
    return undefined;
  }
}

/** Many hosts answer for a missing file with a page. */
function isMissing({ ok, status, headers }: Response): boolean {
  return [403, 404, 410].includes(status) || (ok && /html/.test(headers.get("content-type") ?? ""));
}

export class Download {
  readonly #blobs = new Map<ToolchainFile, Blob>();

  constructor(
    readonly base: string,
    readonly files: readonly ToolchainFile[],
  ) {}

  /** The files, once `fetch` has finished. WebKit lets no worker of another origin read a Blob. */
  read(): Promise<Bytes[]> {
    return Promise.all([...this.#blobs.values()].map(async (blob) => new Uint8Array(await blob.arrayBuffer())));
  }

  #url({ path }: ToolchainFile): string {
    return new URL(path, this.base).href;
  }

  async #missing(): Promise<ToolchainFile[]> {
    for (const file of this.files.filter((file) => !this.#blobs.has(file))) {
      const blob = await inCache((cache) => get<Blob>(this.#url(file), cache));
      if (blob?.size === file.bytes) this.#blobs.set(file, blob);
    }
    return this.files.filter((file) => !this.#blobs.has(file));
  }

  async size(): Promise<number | undefined> {
    const missing = await this.#missing();
    if (!missing[0]) return 0;
    const url = this.#url(missing[0]);
    const lacks = async (method: string): Promise<boolean> => {
      const response = await fetch(url, { method, cache: "no-store" });
      await response.body?.cancel();
      return isMissing(response);
    };
    // Some hosts refuse HEAD for a file that they have. Being offline for now does not mean that it is absent.
    const isAbsent = await lacks("HEAD")
      .then((seemsAbsent) => seemsAbsent && lacks("GET"))
      .catch(() => false);
    return isAbsent ? undefined : missing.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  async fetch(signal: AbortSignal, onProgress: (preparation: Preparation) => void): Promise<void> {
    const missing = await this.#missing();
    const total = missing.reduce((sum, { bytes }) => sum + bytes, 0);
    let loaded = 0;
    const count = (bytes: number): void => {
      loaded += bytes;
      onProgress({ stage: "downloading", loaded: Math.min(loaded, total), total });
    };
    for (const file of missing) {
      count(0);
      const blob = await this.#receive(file, signal, count).catch((cause) => {
        signal.throwIfAborted();
        throw runnerError("download-failed", cause);
      });
      if (!blob) throw runnerError("not-hosted");
      this.#blobs.set(file, blob);
      await inCache(async (cache) => {
        await this.#dropOutdated(cache);
        await set(this.#url(file), blob, cache);
      });
    }
  }

  async #receive(file: ToolchainFile, signal: AbortSignal, count: (bytes: number) => void): Promise<Blob | undefined> {
    // The browser's own cache would hold a second copy, or a damaged one.
    const response = await fetch(this.#url(file), { signal, cache: "no-store" });
    if (isMissing(response)) return undefined;
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const chunks: BlobPart[] = [];
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      count(read.value.length);
    }
    const blob = new Blob(chunks);
    if (blob.size !== file.bytes) throw new Error(`${blob.size} of ${file.bytes} bytes`);
    return blob;
  }

  /** Another copy of Upsolve on the same origin keeps its files. */
  async #dropOutdated(cache: UseStore): Promise<void> {
    const current = Object.values(TOOLCHAIN).flatMap((files) => files.map((file) => this.#url(file)));
    const folder = new URL("toolchain/", this.base).href;
    for (const url of await keys<string>(cache)) {
      if (url.startsWith(folder) && !current.includes(url)) await del(url, cache);
    }
    // Earlier releases kept them here.
    await globalThis.caches?.delete(CACHE).catch(() => {});
  }

  /** Waits for a worker to load the files. If they prove to be damaged, the next try downloads them afresh. */
  async verify(loading: Promise<unknown>): Promise<void> {
    try {
      await loading;
    } catch (error) {
      if (!(error instanceof Error && error.message.includes("damaged archive"))) throw error;
      this.#blobs.clear();
      await inCache((cache) => Promise.all(this.files.map((file) => del(this.#url(file), cache))));
      throw runnerError("download-failed", error);
    }
  }
}
