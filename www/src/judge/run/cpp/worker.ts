// Runs a compiled solution. Each call gets a new instance, and so fresh globals.

import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Recording } from "../../../replay/recording.js";
import type { Argument, Call, Fault, FaultKind, Outcome } from "../../program.js";
import { fault, isStackOverflow, Stop } from "../faults.js";
import type { Bytes } from "../inside/archive.js";
import { Output } from "../inside/output.js";
import { serve } from "../inside/serve.js";
import { excused } from "../known-limits.js";
import { KEPT_TEXT } from "../limits.js";
import { record } from "../record/record.js";
import type { Tape } from "../record/tape.js";
import type { Plan } from "./record/plan.js";
import { Probes } from "./record/probes.js";

/** A class has `_initialize` and `call`, and a `main` has `_start`. */
interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  flush(): void;
  _initialize?(): void;
  call?(): void;
  _start?(): void;
  /** In a recorded build, it tells the probes where they are. */
  globals?(): void;
}

/** Memory begins with a stretch that nothing should touch, since on Linux a null pointer leads nowhere. */
const GUARD = { bytes: 2 ** 20, pattern: 0xa5a5a5a5 };

let module: WebAssembly.Module;
let catches: boolean;
let plan: Plan | undefined;

const guardOf = ({ memory }: Exports): Uint32Array => new Uint32Array(memory.buffer, 0, GUARD.bytes / 4);

function checkGuard(exports: Exports): void {
  for (let at = 0, guard = guardOf(exports); at < guard.length; at += 1) {
    if (guard[at] !== GUARD.pattern) throw new Error("Segmentation fault: a write through a null pointer");
  }
}

/** Where a browser can suspend WebAssembly, it runs it on a stack of its own, which is deeper than a worker's. */
const { promising } = WebAssembly as { promising?(start: () => void): () => Promise<void> };

/** A throw cannot be caught here. With no `catch` in the code, it would not be on Linux either. */
const thrownKind = (): FaultKind => (catches ? "cpp-exceptions" : "exception");

/** As runtime.cpp reads them: a string or a list is its length, and then its items. */
function flatten(argument: Argument): number[] {
  if (typeof argument === "number") return [argument];
  const items = typeof argument === "string" ? [...new TextEncoder().encode(argument)] : argument;
  return [items.length, ...items.flatMap(flatten)];
}

/** The library says why on standard error, and then aborts. */
const LAST_WORDS = /(Assertion failed: .*|\w+ was thrown in -fno-exceptions mode.*)\s*$/;

function faultOf(thrown: unknown, stderr: string, stackPointer: number): Fault {
  if (thrown instanceof Stop) return thrown.fault;
  if (thrown instanceof WASIProcExit) return fault("exit", `exit(${thrown.code})`);
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  if (message === "bad index") return fault("bad-index");
  if (message.startsWith("terminate"))
    return fault(/bad_a(lloc|rray)/.test(message) ? "memory" : thrownKind(), message);
  if (isStackOverflow(message)) return fault("deep-recursion", message);
  // The stack comes first in memory and grows down, so a full one reaches the guard.
  if (stackPointer < GUARD.bytes) return fault("memory", message);
  const [, lastWords] = LAST_WORDS.exec(stderr) ?? [];
  if (!lastWords) return fault("crash", message);
  const isAssertion = lastWords.startsWith("Assertion");
  const kind = /^bad_(alloc|array_new)/.test(lastWords) ? "memory" : isAssertion ? "exception" : thrownKind();
  return fault(
    kind,
    lastWords.replace(" in -fno-exceptions mode", ""),
    Number(/solution\.cpp: .*: (\d+)\)/.exec(lastWords)?.[1]),
  );
}

interface Findings {
  /** The places in the module that were running when it failed, innermost first. */
  offsets?: number[];
  /** In a checked build, the first lines at which a size_t went below zero, and past 32 bits. */
  wraps?: { difference?: number; product?: number };
}

async function attempt({ args, stdin }: Call, onDeepStack = false, tape?: Tape): Promise<Outcome & Findings> {
  let exports: Exports | undefined;
  let printed = 0;
  const buffer = (): ArrayBuffer => exports?.memory.buffer ?? new ArrayBuffer(0);
  // Output that is not kept can wait in the library's buffer, so that a flood is soon over.
  const probes = tape && plan && new Probes(tape, plan, buffer, () => printed < KEPT_TEXT && exports?.flush());
  const output = new Output((text) => {
    printed += text.length;
    probes?.print(text);
  });
  let stderr = "";
  const streams = [
    new OpenFile(new File(new TextEncoder().encode(stdin))),
    new ConsoleStdout((bytes) => output.write("stdout", bytes)),
    new ConsoleStdout((bytes) => {
      stderr = (stderr + String.fromCharCode(...bytes.subarray(-500))).slice(-500);
      output.write("stderr", bytes);
    }),
  ];
  const wasi = new WASI(["solution"], [], streams, { debug: false });
  const numbers = args.flatMap(flatten);
  let answer: unknown;
  const text = (at: number, length: number): string =>
    new TextDecoder().decode(new Uint8Array(buffer()).subarray(at, at + length));
  // What the standard library's own code does is not the reader's concern.
  const isSolution = (file: number): boolean => text(file, 13) === "solution.cpp\0";
  const stopAt = (kind: FaultKind) => (file: number, line: number) => {
    if (isSolution(file)) throw new Stop(fault(kind, "", line));
  };
  const wraps: Findings["wraps"] = {};
  const upsolve = {
    nextNumber: () => numbers.shift(),
    answerNumber: (value: number) => (answer = value),
    answerBool: (value: number) => (answer = value !== 0),
    answerString: (at: number, length: number) => (answer = text(at, Math.min(length, KEPT_TEXT))),
    overflowAt: stopAt("integer-overflow"),
    badIndexAt: stopAt("bad-index"),
    noReturnAt: stopAt("no-return"),
    sizeWrappedAt(file: number, line: number, isProduct: number) {
      if (isSolution(file)) wraps[isProduct ? "product" : "difference"] ??= line;
    },
    thrown(at: number, length: number) {
      const type = text(at, length)
        .replace(/^(N?St(3__2)?)?\d+(\w+?)E?$/, "$3")
        .replace(/^i$/, "int");
      throw new Error(`terminate called after throwing an instance of '${type}'`);
    },
    badIndex() {
      throw new Error("bad index");
    },
    outOfMemory() {
      throw new Stop(fault("memory"));
    },
  };

  try {
    const imports = { wasi_snapshot_preview1: wasi.wasiImport, upsolve, record: probes?.imports ?? {} };
    const instance = await WebAssembly.instantiate(module, imports);
    exports = instance.exports as unknown as Exports;
    guardOf(exports).fill(GUARD.pattern);
    exports.globals?.();
    wasi.initialize({ exports });
    try {
      const start = exports.call ?? exports._start;
      if (start) await (onDeepStack && promising ? promising(start) : start)();
      exports.flush();
    } catch (thrown) {
      if (exports.call || !(thrown instanceof WASIProcExit) || thrown.code !== 0) throw thrown;
    }
    checkGuard(exports);
    return { ...(exports.call ? output.returned(answer) : output.wrote()), wraps };
  } catch (thrown) {
    if (!exports) return output.failed(fault("memory", String(thrown)));
    const frames = thrown instanceof Error ? (thrown.stack ?? "").matchAll(/wasm-function\[\d+\]:(0x\w+)/g) : [];
    const offsets = [...frames].map(([, offset]) => Number(offset));
    const outcome = output.failed(excused("cpp", faultOf(thrown, stderr, exports.__stack_pointer.value)));
    if (probes && outcome.kind === "failed") outcome.fault = probes.placed(outcome.fault);
    return { ...outcome, offsets, wraps };
  }
}

async function run(call: Call): Promise<Outcome & Findings> {
  const outcome = await attempt(call);
  return promising && outcome.kind === "failed" && outcome.fault.kind === "deep-recursion"
    ? attempt(call, true)
    : outcome;
}

const service = {
  async load(program: { wasm: Bytes; catches: boolean; plan: Plan | undefined }): Promise<void> {
    ({ catches, plan } = program);
    // A failure deep in the library must still be traced back to the solution.
    Object.assign(Error, { stackTraceLimit: 40 });
    module = await WebAssembly.compile(program.wasm);
  },
  run,
  async record({ code, call }: { code: string; call: Call }): Promise<Recording> {
    const head = { language: "cpp", code, input: call.stdin } as const;
    const recording = await record(head, (tape) => attempt(call, false, tape));
    const isTooDeep = promising && recording.ending.kind === "recursion";
    return isTooDeep ? record(head, (tape) => attempt(call, true, tape)) : recording;
  },
};

export type WasmService = typeof service;
serve(service);
