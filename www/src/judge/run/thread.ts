// A worker as the page sees it. It takes one request at a time, and is replaced once it has had to be ended.

import type { Fault, Outcome } from "../program.js";
import { fault } from "./faults.js";
import type { Host } from "./host.js";
import { KEPT_TEXT } from "./limits.js";
import type { Message, Service, WorkerCall } from "./messages.js";

/** The outcome of a request that the worker never answered. */
type Interrupted = Extract<Outcome, { kind: "failed" }>;
type Reply<Handler> = Handler extends (request: never) => infer Result ? Awaited<Result> : never;
type Load<Api extends Service> = (request: Parameters<Api["load"]>[0]) => Promise<Reply<Api["load"]>>;

function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

export class Thread<Api extends Service> {
  #host: Promise<Host> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** `setUp` is run for each new worker, and counts against no time limit. */
  constructor(
    readonly open: () => Promise<Host>,
    readonly setUp?: (load: Load<Api>) => Promise<unknown>,
  ) {}

  /** Resolves when a worker is ready. If `signal` ends the wait, the worker still gets ready for next time. */
  async start(signal: AbortSignal): Promise<Host> {
    signal.throwIfAborted();
    this.#host ??= this.#create().catch((error) => {
      this.end();
      throw error;
    });
    return unlessAborted(this.#host, signal);
  }

  async #create(): Promise<Host> {
    const host = await this.open();
    try {
      await this.setUp?.((request) => this.#exchange(host, { name: "load", request }) as Promise<Reply<Api["load"]>>);
      return host;
    } catch (error) {
      host.end();
      throw error;
    }
  }

  ask<Name extends keyof Api & string>(
    name: Name,
    request: Parameters<Api[Name]>[0],
    limitMs: number,
    signal: AbortSignal,
  ): Promise<Reply<Api[Name]> | Interrupted> {
    const answer = this.#queue.then(async () => {
      const host = await this.start(signal);
      return (await this.#exchange(host, { name, request }, limitMs, signal)) as Reply<Api[Name]> | Interrupted;
    });
    this.#queue = answer.catch(() => {});
    return unlessAborted(answer, signal);
  }

  #exchange(host: Host, request: WorkerCall, limitMs?: number, signal?: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const began = performance.now();
      let printed = "";
      const finish = (isLast: boolean): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", abort);
        host.port.onmessage = null;
        host.onDeath = () => this.end();
        if (isLast) this.end();
      };
      const interrupt = (fault: Fault): void => {
        finish(true);
        resolve({ kind: "failed", fault, printed, ms: performance.now() - began } satisfies Interrupted);
      };
      const abort = (): void => {
        finish(true);
        reject(signal?.reason);
      };
      const timer = limitMs === undefined ? undefined : setTimeout(() => interrupt(fault("time")), limitMs);
      signal?.addEventListener("abort", abort);
      host.onDeath = () => interrupt(fault("memory"));
      host.port.onmessage = ({ data }: MessageEvent<Message>) => {
        if (data.type === "printed") printed = (printed + data.text).slice(0, KEPT_TEXT);
        else if (data.type === "flood") interrupt(fault("output"));
        else if (data.type === "reply") {
          finish(data.isLast);
          resolve(data.reply);
        } else {
          finish(true);
          reject(new Error(data.message));
        }
      };
      host.port.postMessage(request);
    });
  }

  end(): void {
    this.#host?.then(
      (host) => host.end(),
      () => {},
    );
    this.#host = undefined;
  }
}

/** A program's lifetime: until `signal` is aborted, or until it is closed. */
export function lifetime(signal: AbortSignal, onEnd?: () => void): { signal: AbortSignal; close(): void } {
  const life = new AbortController();
  const close = (): void => {
    signal.removeEventListener("abort", close);
    life.abort(signal.reason);
    onEnd?.();
  };
  if (signal.aborted) close();
  else signal.addEventListener("abort", close);
  return { signal: life.signal, close };
}
