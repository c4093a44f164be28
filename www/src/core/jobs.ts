// Long work, done in slices between frames.
//
// Not in a worker: a strict CSP, a script from another origin and file:// each refuse one.

import { finish, type Goal, type Options } from "./api.js";
import { coded } from "./errors.js";
import type { Task } from "./generated/all.js";
import { type Instance, instanceFor } from "./instance.js";
import { Trace } from "./trace.js";
import type { Input, ProblemId, UpsolveError } from "./types.js";

const SLICE_MS = 8;
/** The first slice shares a frame with a keystroke and its answer. */
const FIRST_SLICE_MS = 1;
/** Operations between two looks at the clock: at most about a millisecond. */
const BUDGET = 10_000;

export interface JobSpec extends Options {
  id: ProblemId;
  goal: Goal;
  input: Input;
}

/** Work in progress, or its outcome. Its first slice runs at once, so small work never waits. */
export class Job<T> {
  value: T | undefined;
  error: UpsolveError | undefined;
  /** From 0 to 1. */
  progress = 0;
  /** The milliseconds of work so far. */
  spent = 0;

  readonly #instance: Instance;
  #task: Task | undefined;
  #generation = -1;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `changed` is called after each later slice. */
  constructor(
    private readonly spec: JobSpec,
    private readonly changed: () => void,
  ) {
    this.#instance = instanceFor(spec.id);
    this.work(FIRST_SLICE_MS);
  }

  get isDone(): boolean {
    return this.value !== undefined || this.error !== undefined;
  }

  /** Works for up to `milliseconds` now, and goes on later if that is not enough. */
  work(milliseconds: number): void {
    const start = performance.now();
    const end = start + milliseconds;
    clearTimeout(this.#timer);
    try {
      for (let first = true; !this.isDone && (first || performance.now() < end); first = false) this.#advance();
    } catch (thrown) {
      this.error = coded(thrown);
    }
    this.spent += performance.now() - start;
    if (this.isDone) this.#release();
    else this.#goOnLater();
  }

  /** Abandons the work, and frees what it made. */
  drop(): void {
    clearTimeout(this.#timer);
    this.#release();
    if (this.value instanceof Trace) this.value.free();
  }

  #goOnLater(): void {
    this.#timer = setTimeout(() => {
      this.work(SLICE_MS);
      this.changed();
    });
  }

  #advance(): void {
    const { spec } = this;
    const { id, goal, input } = spec;
    const instance = this.#instance;
    this.value = instance.call((core) => {
      if (!this.#task || this.#generation !== instance.generation) {
        this.#task = core.start(id, core.Goal[goal], input, spec.method, spec.seed);
        this.#generation = instance.generation;
      }
      const result = this.#task.advance(BUDGET);
      this.progress = this.#task.progress();
      if (goal !== "Trace" || !result) return result;
      return new Trace(instance, result, (core) => finish(core, id, goal, input, spec));
    });
  }

  #release(): void {
    if (this.#generation === this.#instance.generation) this.#task?.free();
    this.#task = undefined;
  }
}
