// What the judge and the runners know of each other.

import type { Recording } from "../replay/recording.js";

export type CodeLanguage = Recording["language"];
export type ValueType = "int" | "double" | "string" | "string[]";
export type Argument = number | string | string[];

/** TopCoder's class and method for a problem. */
export interface Signature {
  className: string;
  method: string;
  parameters: { name: string; type: ValueType }[];
  returns: ValueType;
}

/** One input, both as a method's arguments and as the text that a program with a `main` reads. */
export interface Call {
  args: Argument[];
  stdin: string;
}

export type FailedVerdict =
  "runtime-error" | "time-limit" | "memory-limit" | "output-limit" | "compile-error" | "not-judged";

/** A method is called with arguments. A program reads standard input, and prints. */
export type Form = "method" | "program";

/** What a Linux judge can do and ours cannot. Each gives the verdict "not-judged". */
export type LimitKind =
  | "library"
  | "gcc-only"
  | "constexpr-math"
  | "const-operator"
  | "cpp-exceptions"
  | "size-width"
  | "long-width"
  | "deep-recursion"
  | "many-arrays"
  | "long-output"
  | "compiler";

/** Why a program gave no answer. The page has an explanation for each. */
export type FaultKind =
  | "empty"
  | "too-long"
  | "syntax"
  | "python-2"
  | "no-class"
  | "no-function"
  | "no-method"
  | "exception"
  | "crash"
  | "exit"
  | "stack-overflow"
  | "integer-overflow"
  | "bad-index"
  | "no-return"
  | "time"
  | "slow"
  | "memory"
  | "output"
  | LimitKind;

export interface Fault {
  verdict: FailedVerdict;
  kind: FaultKind;
  /** The compiler's or the program's own words. */
  message: string;
  /** In the reader's code, from 1. */
  line?: number;
}

/** What came of one call. `printed` is capped, and `ms` is the time that the call took. */
export type Outcome = { printed: string; ms: number } & (
  | { kind: "returned"; value: unknown }
  /** A program with a `main` answers on its standard output, all of which is here. */
  | { kind: "wrote"; stdout: string }
  | { kind: "failed"; fault: Fault }
);

/** The reader's code, ready to be called. Each call starts from fresh globals. */
export interface Program {
  form?: Form;
  /** `limitMs` shortens the language's own time limit. */
  run(call: Call, limitMs?: number): Promise<Outcome>;
  /** Runs `call` again with checks on, to find the line of an overflow, a bad index, a missing return or a limit of ours. */
  inspect?(call: Call): Promise<Fault | undefined>;
  /** Runs `call` again, and notes all that it does. */
  record?(call: Call): Promise<Recording>;
  close(): void;
}

/** What is going on while code is made ready. A download counts its bytes. */
export type Preparation = { stage: "downloading"; loaded: number; total: number } | { stage: "compiling" };

export interface Runner {
  /** The bytes that a first run must download: 0 once they are cached, and nothing if the language cannot run here. */
  downloadSize(): Promise<number | undefined>;
  /**
   * Gives the program, or what is wrong with the code. It rejects with the `code` "download-failed", "not-hosted"
   * or "worker-refused" when the code is not to blame. `signal` ends this, and later any run.
   * Without a `signature`, any code is a program.
   */
  prepare(
    code: string,
    signature: Signature | undefined,
    options: { signal: AbortSignal; onProgress(preparation: Preparation): void },
  ): Promise<Program | Fault>;
}
