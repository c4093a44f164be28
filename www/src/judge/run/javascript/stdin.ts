// Standard input, in each of the ways that Node offers it.

import { Buffer } from "buffer/index.js";
import EventEmitter from "events";
import type { Loop } from "./loop.js";

export type Encoding = string | { encoding?: string } | undefined;

/** `process.stdin`. Once anything listens, it gives all that is left as one chunk. */
export class Stdin extends EventEmitter {
  readonly fd = 0;
  #rest: Buffer;
  #encoding: Encoding;

  constructor(text: string, loop: Loop) {
    super();
    this.#rest = Buffer.from(text);
    const flow = (): void => {
      this.emit("readable");
      if (this.#rest.length > 0) this.emit("data", this.read());
      loop.timers.setImmediate(() => ["end", "close"].map((event) => this.emit(event)));
    };
    this.once("newListener", () => loop.timers.setImmediate(flow));
  }

  take(count = Infinity, encoding?: Encoding): Buffer | string {
    const bytes = Buffer.from(this.#rest.subarray(0, count));
    // A view, since a copy for each small read would take minutes on a long input.
    this.#rest = this.#rest.slice(bytes.length);
    const name = typeof encoding === "object" ? encoding?.encoding : encoding;
    return name ? bytes.toString(name) : bytes;
  }

  read(count?: number): Buffer | string | null {
    return this.#rest.length > 0 ? this.take(count, this.#encoding) : null;
  }

  setEncoding(encoding: string): this {
    this.#encoding = encoding;
    return this;
  }

  resume = (): this => this;
  pause = (): this => this;
  destroy = (): this => this;

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer | string> {
    yield this.take(Infinity, this.#encoding);
  }
}

interface Streams {
  input: Stdin;
  output?: { write(text: string): unknown };
}

/** What `readline.createInterface` gives. As in Node, a line that nothing is waiting for is lost. */
export class Lines extends EventEmitter {
  #answer: ((line: string) => void) | undefined;
  #isClosed = false;
  readonly #output: Streams["output"];

  constructor({ input, output }: Streams) {
    super();
    this.#output = output;
    input.on("end", () => this.close());
    input.on("data", (chunk: Buffer | string) => {
      for (const line of String(chunk).replace(/\n$/, "").split("\n")) {
        const answer = this.#answer;
        this.#answer = undefined;
        if (answer) answer(line);
        else this.emit("line", line);
      }
    });
  }

  question(prompt: string, answer?: (line: string) => void): Promise<string> | undefined {
    if (!answer) return new Promise((resolve) => this.question(prompt, resolve));
    this.#output?.write(prompt);
    this.#answer = answer;
    return undefined;
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  pause = (): this => this;
  resume = (): this => this;

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    const lines: string[] = [];
    this.on("line", (line: string) => lines.push(line));
    const closed = this.#isClosed || EventEmitter.once(this, "close");
    return (async function* () {
      await closed;
      yield* lines;
    })();
  }
}
