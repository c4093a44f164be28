// Starts Pyodide from the downloaded archive, and passes each call to harness.py.

import type { Call, FaultKind, Form, Outcome, Signature } from "../../program.js";
import { fault, isStackOverflow } from "../faults.js";
import { formOf, type Outline } from "../form.js";
import { type Bytes, unpack } from "../inside/archive.js";
import { Output, type Stream } from "../inside/output.js";
import { retire, serve } from "../inside/serve.js";
import { excused } from "../known-limits.js";
import { MAX_MEMORY_BYTES } from "../limits.js";
import harness from "./harness.py?raw";
import linux from "./linux.py?raw";

/** The part that is used here. Pyodide's own declarations need Node's. */
interface Pyodide {
  setStdout(writer: { write(bytes: Uint8Array): number }): void;
  setStderr(writer: { write(bytes: Uint8Array): number }): void;
  runPython(code: string, options?: { filename: string }): typeof handle;
  makeMemorySnapshot(): Bytes;
}

/** What harness.py answers. A float comes as its text, since JSON has no NaN. */
type Result =
  | { kind: "returned"; value: unknown; float?: string }
  | { kind: "wrote"; isLost?: boolean }
  | { kind: "outline"; outline: Outline }
  | { kind: "failed"; fault: FaultKind; message: string; line: number | null };

/** What the interpreter takes before any program runs. */
const OWN_BYTES = 32 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

let handle: (request: string) => string;
let output = new Output();
/** After a fatal error Pyodide prints Python's stack, which is not the program's output. It may have no line. */
let isDying = false;
let lastStack = "";

/** When memory cannot grow, Python raises MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > OWN_BYTES + MAX_MEMORY_BYTES)
      throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

function importModule<Module>(code: Bytes | undefined, name: string): Promise<Module> {
  // The name keeps a megabyte of URL out of every stack trace.
  const text = `${new TextDecoder().decode(code)}\n//# sourceURL=${name}`;
  return import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(text)}`);
}

/** The first worker gives a snapshot of its memory, from which its replacements start several times faster. */
async function load({
  archives,
  snapshot,
}: {
  archives: Bytes[];
  snapshot: Bytes | undefined;
}): Promise<Bytes | undefined> {
  const files = await unpack(archives);
  // Pyodide fetches its wasm and its library. From here on, nothing reaches the network that way.
  globalThis.fetch = async (url) => {
    const file = files.get(String(url).replace(/.*\//, ""));
    return new Response(file, { status: file ? 200 : 404, headers: { "content-type": "application/wasm" } });
  };
  limitMemory();
  const [loader, runtime] = await Promise.all([
    importModule<{ loadPyodide(options: object): Promise<Pyodide> }>(files.get("pyodide.mjs"), "pyodide.mjs"),
    importModule<{ default: unknown }>(files.get("pyodide.asm.mjs"), "pyodide.asm.mjs"),
  ]);
  const pyodide = await loader.loadPyodide({
    indexURL: "file:///pyodide/",
    createPyodideModule: runtime.default,
    jsglobals: {},
    // The same order of a set in every run, so that a failure can be repeated.
    env: { PYTHONHASHSEED: "0" },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  if (!snapshot) {
    const asModule = `import sys, types
sys.modules["upsolve_linux"] = types.ModuleType("upsolve_linux")
exec(compile(${JSON.stringify(linux)}, "linux.py", "exec"), vars(sys.modules["upsolve_linux"]))`;
    pyodide.runPython(asModule);
    pyodide.runPython(harness, { filename: "harness.py" });
  }
  const taken = snapshot ? undefined : pyodide.makeMemorySnapshot();
  console.error = (text) => (isDying ||= /fatal error/.test(String(text)));
  const writer = (stream: Stream) => ({
    write(bytes: Uint8Array): number {
      if (isDying) lastStack += new TextDecoder().decode(bytes);
      else output.write(stream, bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer("stdout"));
  pyodide.setStderr(writer("stderr"));
  handle = pyodide.runPython("start()");
  return taken;
}

interface Code {
  source: string;
  signature: Signature | undefined;
}

function check(code: Code): Outcome | { kind: "checked"; form: Form } {
  const result = ask(code);
  if (result.kind !== "outline") return result;
  const form = code.signature ? formOf(result.outline) : "program";
  return typeof form === "string" ? { kind: "checked", form } : output.failed(form);
}

function run(request: Code & { form: Form; call: Call }): Outcome {
  const result = ask(request);
  if (result.kind === "outline") throw new Error("The call was not made.");
  return result;
}

/** Without a `call`, harness.py only compiles the code and outlines it. */
function ask(request: Code): Outcome | { kind: "outline"; outline: Outline } {
  output = new Output();
  try {
    const result: Result = JSON.parse(handle(JSON.stringify(request)));
    if (result.kind === "outline") return result;
    if (result.kind === "wrote") return { ...output.wrote(), ...(result.isLost && { stdout: "" }) };
    if (result.kind === "returned") return output.returned(result.float ? Number(result.float) : result.value);
    return output.failed(excused("python", fault(result.fault, result.message, result.line ?? undefined)));
  } catch (error) {
    // The interpreter does not survive an error that it could not catch.
    retire();
    const message = error instanceof Error ? error.message : "";
    const kind = isStackOverflow(message) ? "deep-recursion" : /MemoryError/.test(message) ? "memory" : "crash";
    return output.failed(fault(kind, message, Number(/"solution\.py", line (\d+)/.exec(lastStack)?.[1])));
  }
}

const service = { load, check, run };

export type PythonService = typeof service;
serve(service);
