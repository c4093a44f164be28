// Passes each request to harness.py, in a Pyodide that has started.

import type { Recording } from "../../../replay/recording.js";
import type { Call, FaultKind, Form, Outcome, Signature } from "../../program.js";
import { fault, isStackOverflow } from "../faults.js";
import { formOf, type Outline } from "../form.js";
import type { Bytes } from "../inside/archive.js";
import { Output, type Stream } from "../inside/output.js";
import { retire } from "../inside/serve.js";
import { excused } from "../known-limits.js";
import { record } from "../record/record.js";
import harness from "./harness.py?raw";
import linux from "./linux.py?raw";
import { Events } from "./record/events.js";
import { MODULES } from "./record/modules.js";

/** The part that is used here. Pyodide's own declarations need Node's. */
export interface Pyodide {
  FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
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

/** Where the recorder's files are. They are imported when a run is first recorded. */
const RECORDER = "/lib/upsolve_record";

let handle: (request: string, send?: Events["take"]) => string;
let output = new Output();
/** While a run is being recorded. */
let events: Events | undefined;
/** After a fatal error Pyodide prints Python's stack, which is not the program's output. It may have no line. */
let isDying = false;
let lastStack = "";

export function install(pyodide: Pyodide): void {
  const asModule = `import sys, types
sys.modules["upsolve_linux"] = types.ModuleType("upsolve_linux")
exec(compile(${JSON.stringify(linux)}, "linux.py", "exec"), vars(sys.modules["upsolve_linux"]))
sys.modules["upsolve_record"] = types.ModuleType("upsolve_record")
sys.modules["upsolve_record"].__path__ = ["${RECORDER}"]`;
  pyodide.runPython(asModule);
  pyodide.runPython(harness, { filename: "harness.py" });
}

/** Does what a snapshot cannot carry. */
export function connect(pyodide: Pyodide): void {
  pyodide.FS.mkdirTree(RECORDER);
  for (const [name, text] of Object.entries(MODULES)) pyodide.FS.writeFile(`${RECORDER}/${name}.py`, text);
  console.error = (text) => (isDying ||= /fatal error/.test(String(text)));
  const writer = (stream: Stream) => ({
    write(bytes: Uint8Array): number {
      if (isDying) lastStack += new TextDecoder().decode(bytes);
      else if (events) events.guard(() => output.write(stream, bytes));
      else output.write(stream, bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer("stdout"));
  pyodide.setStderr(writer("stderr"));
  handle = pyodide.runPython("start()");
}

interface Code {
  source: string;
  signature: Signature | undefined;
}

type Run = Code & { form: Form; call: Call };

export function check(code: Code): Outcome | { kind: "checked"; form: Form } {
  const result = ask(code);
  if (result.kind !== "outline") return result;
  const form = code.signature ? formOf(result.outline) : "program";
  return typeof form === "string" ? { kind: "checked", form } : output.failed(form);
}

export function run(request: Run): Outcome {
  const result = ask(request);
  if (result.kind === "outline") throw new Error("The call was not made.");
  return result;
}

export function recordRun(request: Run): Promise<Recording> {
  return record({ language: "python", code: request.source, input: request.call.stdin }, (tape) => {
    events = new Events(tape);
    try {
      const outcome = run(request);
      const { fault } = events;
      return fault ? { kind: "failed", fault, printed: output.failed(fault).printed, ms: outcome.ms } : outcome;
    } finally {
      events = undefined;
    }
  });
}

/** Without a `call`, harness.py only compiles the code and outlines it. */
function ask(request: Code): Outcome | { kind: "outline"; outline: Outline } {
  output = new Output();
  try {
    const result: Result = JSON.parse(handle(JSON.stringify(request), events?.take));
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
