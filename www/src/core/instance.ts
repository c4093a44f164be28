// Loading the core, and getting it back after a trap.

import { diagnose } from "./diagnose.js";
import { coded, coreFailure } from "./errors.js";
import type * as Glue from "./generated/all.js";
import { glueOf, moduleOf, sourceOf } from "./modules.js";
import type { ProblemId, Source } from "./types.js";

export type Exports = typeof Glue;

/** One running module. */
export class Instance<E extends Pick<Exports, "__wbg_reset_state"> = Exports> {
  /** Goes up with each restart, after which nothing from before may be touched. */
  generation = 0;

  constructor(private readonly exports: E) {}

  /** Runs `work`. A trap is a bug and leaves memory in doubt, so it restarts the module and tries once more. */
  call<T>(work: (exports: E) => T, retries = 1): T {
    try {
      return work(this.exports);
    } catch (thrown) {
      const error = coded(thrown);
      if (error.code !== "crashed") throw error;
      this.generation += 1;
      this.exports.__wbg_reset_state();
      if (retries === 0) throw error;
      return this.call(work, retries - 1);
    }
  }
}

interface Node {
  getBuiltinModule?(name: "node:fs"): { readFileSync(url: URL): Uint8Array<ArrayBuffer> };
}

const loading = new Map<string, Promise<void>>();
const running = new Map<string, Instance>();
let cache: RequestCache = "default";

function open(source: Source): Source {
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  // Node's `fetch` reads no files.
  const node = String(source).startsWith("file:") ? (globalThis as { process?: Node }).process : undefined;
  return node?.getBuiltinModule?.("node:fs").readFileSync(new URL(source)) ?? fetch(source, { cache });
}

/** Loads the module called `name`: a problem's id, "all" or "judge". After a failure it can be asked again. */
export function load(name: string, source?: Source): Promise<void> {
  const start = async (): Promise<void> => {
    const [glue, wasm] = await Promise.all([glueOf(name), open(source ?? sourceOf(name))]);
    await glue.default({ module_or_path: wasm });
    running.set(name, new Instance(glue));
  };
  const failed = (cause: unknown): never => {
    loading.delete(name);
    // A cut-off file may have been cached.
    cache = "reload";
    throw coreFailure(diagnose(), cause);
  };
  const started = loading.get(name) ?? start().catch(failed);
  loading.set(name, started);
  return started;
}

/** Loads a problem's own module, unless the page has asked for the one with them all. */
export function loadFor(id: ProblemId): Promise<void> {
  return load(loading.has("all") ? "all" : moduleOf(id));
}

export function isLoaded(id: ProblemId): boolean {
  return running.has("all") || running.has(id);
}

/** The module called `name`, if it has loaded. */
export function instanceOf(name: string): Instance | undefined {
  return running.get(name);
}

export function instanceFor(id: ProblemId): Instance {
  const instance = running.get("all") ?? running.get(id);
  if (!instance) throw coreFailure("not-ready");
  return instance;
}
