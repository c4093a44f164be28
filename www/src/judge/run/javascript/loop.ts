// Node's event loop: a program ends when it has nothing left to wait for, or at an error that it did not catch.

const { setTimeout: later, setInterval: repeat, clearTimeout: cancel } = globalThis;
type Callback = (...args: unknown[]) => unknown;

/** The next task, without the delay that a browser gives to nested timers. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

let current: Loop | undefined;
addEventListener("error", ({ error }) => current?.fail(error));
addEventListener("unhandledrejection", ({ reason }) => current?.fail(reason));

export class Loop {
  readonly #timers = new Set<number>();
  #failure: { thrown: unknown } | undefined;

  constructor() {
    current = this;
  }

  readonly timers = {
    setTimeout: (callback: Callback, ms = 0, ...args: unknown[]): number => {
      const timer = later(() => this.#timers.delete(timer) && this.#call(callback, args), ms);
      this.#timers.add(timer);
      return timer;
    },
    setInterval: (callback: Callback, ms = 0, ...args: unknown[]): number => {
      const timer = repeat(() => this.#call(callback, args), ms);
      this.#timers.add(timer);
      return timer;
    },
    setImmediate: (callback: Callback, ...args: unknown[]): number => this.timers.setTimeout(callback, 0, ...args),
    clearTimeout: (timer: number): void => void (this.#timers.delete(timer) && cancel(timer)),
    clearInterval: (timer: number): void => this.timers.clearTimeout(timer),
    clearImmediate: (timer: number): void => this.timers.clearTimeout(timer),
  };

  #call(callback: Callback, args: unknown[]): void {
    try {
      if (!this.#failure) callback(...args);
    } catch (thrown) {
      this.fail(thrown);
    }
  }

  end(): void {
    for (const timer of this.#timers) cancel(timer);
  }

  fail(thrown: unknown): void {
    this.#failure ??= { thrown };
  }

  /** Waits for the end, and throws what the program left uncaught. */
  async drain(): Promise<void> {
    // A browser tells of a rejected promise in a task of its own, so the loop must be idle for a few in a row.
    for (let idle = 0; idle < 3 && !this.#failure; idle = this.#timers.size > 0 ? 0 : idle + 1) {
      await (this.#timers.size > 0 || idle === 1 ? new Promise((resolve) => later(resolve)) : nextTask());
    }
    if (this.#failure) throw this.#failure.thrown;
  }
}
