// Loading the core, and getting it back after a trap.

import { moduleFor, type Need, type Use } from "./choice.js";
import { compile, diagnose, type Source } from "./compile.js";
import { coded, coreFailure } from "./errors.js";
import type * as Glue from "./generated/all.js";
import { glueOf, hasModule, sourceOf } from "./modules.js";
import type { ProblemId } from "./types.js";

export type Exports = typeof Glue;

let shortfalls = 0;

/** Returns a test of whether any call since now has needed more than its module has. Its outcome means nothing. */
export function watchShortfalls(): () => boolean {
  const before = shortfalls;
  return () => shortfalls > before;
}

/** One running module. */
export class Instance<E extends Pick<Exports, "__wbg_reset_state"> = Exports> {
  /** Goes up with each restart, after which nothing from before may be touched. */
  generation = 0;

  /** `isPartial` says whether the module traps for want of a part, which another module will bring. */
  constructor(
    private readonly exports: E,
    private readonly isPartial = (): boolean => false,
  ) {}

  /** Runs `work`. A trap leaves memory in doubt, so it restarts the module and tries once more. */
  call<T>(work: (exports: E) => T, retries = 1): T {
    try {
      return work(this.exports);
    } catch (thrown) {
      const error = coded(thrown);
      if (error.code !== "crashed") throw error;
      if (this.isPartial()) shortfalls += 1;
      this.generation += 1;
      this.exports.__wbg_reset_state();
      if (retries === 0 || this.isPartial()) throw error;
      return this.call(work, retries - 1);
    }
  }
}

const loading = new Map<string, Promise<void>>();
const running = new Map<string, Instance>();
let cache: RequestCache = "default";

/** Loads the module called `name`. After a failure it can be asked again. */
export function load(name: string, source?: Source): Promise<void> {
  const start = async (): Promise<void> => {
    try {
      const [glue, module] = await Promise.all([glueOf(name), compile(source ?? sourceOf(name), cache)]);
      await glue.default({ module_or_path: module });
      const id = name.replace(/-(steps|figures)$/, "");
      running.set(name, new Instance(glue, () => id !== name && !isWhollyLoaded(id)));
    } catch (cause) {
      loading.delete(name);
      // A cut-off file may have been cached.
      cache = "reload";
      throw coreFailure(diagnose(), cause);
    }
  };
  const started = loading.get(name) ?? start();
  loading.set(name, started);
  return started;
}

const needs: Need[] = [];

function modulesWith(id: string): string[] {
  return ["all", id, `${id}-steps`, `${id}-figures`];
}

/** Loads enough for `id`: for this `use`, or else for any. */
export async function loadFor(id: ProblemId, use?: Use): Promise<void> {
  needs.push([id, use]);
  // Widgets that arrive together all get their say first.
  await undefined;
  const enough = ["all", id, `${id}-${use}`].find((name) => loading.has(name));
  // A second small module would only lead to a third download.
  if (!enough && modulesWith(id).some((name) => loading.has(name))) needs.push([id, undefined]);
  const name = enough ?? moduleFor(needs);
  return load(hasModule(name) ? name : "all");
}

export function isLoadedFor(id: ProblemId, use: Use | undefined): boolean {
  return isWhollyLoaded(id) || running.has(`${id}-${use}`);
}

export function isWhollyLoaded(id: string): boolean {
  return running.has("all") || running.has(id);
}

export function isLoaded(id: ProblemId): boolean {
  return modulesWith(id).some((name) => running.has(name));
}

/** The module called `name`, if it has loaded. */
export function instanceOf(name: string): Instance | undefined {
  return running.get(name);
}

export function instanceFor(id: ProblemId): Instance {
  const instance = running.get("all") ?? modulesWith(id).map(instanceOf).find(Boolean);
  if (!instance) throw coreFailure("not-ready");
  return instance;
}
