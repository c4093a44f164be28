// What one call prints, and how long it takes.

import type { Fault, Outcome } from "../../program.js";
import { fault, Stop } from "../faults.js";
import { KEPT_TEXT, MAX_OUTPUT } from "../limits.js";
import { tell } from "./serve.js";

export type Stream = "stdout" | "stderr";

/** The page hears of the first writes at once, and of later ones now and then. */
const PROMPT_WRITES = 100;
const REPORT_MS = 50;
const now = performance.now.bind(performance);

export class Output {
  readonly #began = now();
  readonly #kept = { stdout: "", stderr: "", both: "" };
  readonly #decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  /** All of standard output, since all of it is judged. */
  #answer = "";
  #characters = 0;
  #lines = 0;
  #writes = 0;
  #refusals = 0;
  #reported = { length: 0, at: 0 };

  /** `heard` is given what is kept of standard output, as it is written. */
  constructor(private readonly heard?: (text: string) => void) {}

  /** Throws a `Stop` once the output is a flood. */
  write(stream: Stream, data: string | Uint8Array): void {
    const text = typeof data === "string" ? data : this.#decoders[stream].decode(data, { stream: true });
    if (stream === "stdout") this.heard?.(text.slice(0, KEPT_TEXT - this.#kept.stdout.length));
    for (const name of [stream, "both"] as const)
      this.#kept[name] += text.slice(0, KEPT_TEXT - this.#kept[name].length);
    this.#report();
    this.#characters += text.length;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.#lines += 1;
    if (this.#characters <= MAX_OUTPUT.characters && this.#lines <= MAX_OUTPUT.lines) {
      if (stream === "stdout") this.#answer += text;
      return;
    }
    this.#refusals += 1;
    if (this.#refusals === PROMPT_WRITES) tell({ type: "flood" });
    throw new Stop(fault("output"));
  }

  #report(): void {
    const { both } = this.#kept;
    this.#writes += 1;
    if (both.length === this.#reported.length) return;
    if (this.#writes > PROMPT_WRITES && now() < this.#reported.at + REPORT_MS) return;
    tell({ type: "printed", text: both.slice(this.#reported.length) });
    this.#reported = { length: both.length, at: now() };
  }

  returned(value: unknown): Outcome {
    return this.#unlessFlooded({ kind: "returned", value, printed: this.#kept.both, ms: now() - this.#began });
  }

  wrote(): Outcome {
    const [stdout, stderr] = [this.#answer, this.#kept.stderr];
    return this.#unlessFlooded({ kind: "wrote", stdout, printed: stderr, ms: now() - this.#began });
  }

  failed(fault: Fault): Outcome {
    return this.#unlessFlooded({ kind: "failed", fault, printed: this.#kept.both, ms: now() - this.#began });
  }

  /** A program may catch the `Stop`, or fail in some other way because of it. */
  #unlessFlooded(outcome: Outcome): Outcome {
    if (this.#refusals === 0) return outcome;
    return { kind: "failed", fault: fault("output"), printed: this.#kept.both, ms: outcome.ms };
  }
}
