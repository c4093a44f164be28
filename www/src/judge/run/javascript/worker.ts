// Calls the reader's JavaScript.

import { inspect } from "node-inspect-extracted";
import type { Recording } from "../../../replay/recording.js";
import type { Call, Fault, Form, Outcome, Signature } from "../../program.js";
import { fault, isStackOverflow, Stop } from "../faults.js";
import { formOf } from "../form.js";
import { Output } from "../inside/output.js";
import { retire, serve } from "../inside/serve.js";
import { excused } from "../known-limits.js";
import { KEPT_TEXT } from "../limits.js";
import { record } from "../record/record.js";
import type { Tape } from "../record/tape.js";
import { rememberGlobals } from "./globals.js";
import { instrument, PROBES } from "./instrument.js";
import { Loop } from "./loop.js";
import { watchMemory } from "./memory.js";
import { Exit, imitateNode } from "./node.js";
import { Probes } from "./probes.js";
import { read } from "./syntax.js";

interface Code {
  source: string;
  signature: Signature | undefined;
}

type Callable = (...args: unknown[]) => unknown;

const FILE = "solution.js";
/** The Function constructor puts two lines above the body. */
const HEADER_LINES = 2;

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;
const resetMemory = watchMemory();
for (const name of ["close", "postMessage", "fetch", "XMLHttpRequest", "WebSocket", "EventSource", "Worker"]) {
  Object.defineProperty(globalThis, name, { value: undefined, writable: true, enumerable: false });
}
const restoreGlobals = rememberGlobals();

interface Compiled {
  form: Form;
  /** Runs the code's top level afresh, and gives the class and the plain function, if it has them. */
  start: Callable;
}

let compiled: Compiled | undefined;

function compile({ source, signature }: Code, isRecorded = false): Compiled {
  const { outline, body, isModule } = read(source, signature);
  const form = outline ? formOf(outline) : "program";
  if (typeof form !== "string") throw new Stop(form);
  const names = signature ? [signature.className, signature.method] : [];
  const declared = names.map((name) => `typeof ${name} === "undefined" ? globalThis.module.exports?.${name} : ${name}`);
  const text = `${isRecorded ? instrument(body, isModule) : body}\n;return [${declared}];\n//# sourceURL=${FILE}`;
  try {
    return { form, start: new (isModule ? AsyncFunction : Function)("__upsolve_import", PROBES, text) as Callable };
  } catch (error) {
    // Anything else is the page's policy refusing to evaluate code.
    throw error instanceof EvalError ? error : new Stop(fault("syntax", String(error)));
  }
}

function faultOf(thrown: unknown): Fault {
  const { stack } = thrown instanceof Error ? thrown : { stack: "" };
  const line = Number(/solution\.js:(\d+)/.exec(String(stack))?.[1]) - HEADER_LINES;
  if (thrown instanceof Stop) return thrown.fault;
  if (thrown instanceof Exit) return fault("exit", thrown.message, line);
  const message = thrown instanceof Error || typeof thrown === "string" ? String(thrown) : inspect(thrown);
  if (isStackOverflow(message)) return fault("deep-recursion", message, line);
  const isMemory = /out of memory|allocation (failed|size overflow)|Invalid string length|maximum size exceeded/i;
  return excused("javascript", fault(isMemory.test(message) ? "memory" : "exception", message, line));
}

/** What can be posted to the page, and is small. A value of the wrong type stays of a wrong type. */
function portable(value: unknown): unknown {
  if (typeof value === "string") return value.slice(0, KEPT_TEXT);
  if (value === null || !["object", "function", "symbol"].includes(typeof value)) return value;
  try {
    const json = JSON.stringify(value);
    const copy: unknown = json.length <= KEPT_TEXT ? JSON.parse(json) : undefined;
    if (typeof copy === "object") return copy;
  } catch {}
  return Array.isArray(value) ? [] : {};
}

function methodIn([type, plain]: unknown[], { method }: Signature): Callable {
  if (typeof type !== "function") {
    if (typeof plain === "function") return plain as Callable;
    throw new Stop(fault("no-function"));
  }
  for (const owner of [Reflect.construct(type, []), type]) {
    if (typeof owner[method] === "function") return owner[method].bind(owner);
  }
  throw new Stop(fault("no-method"));
}

/** Without a `call`, it only looks for the method. */
async function attempt({ form, start }: Compiled, { signature }: Code, call?: Call, tape?: Tape): Promise<Outcome> {
  resetMemory();
  const [output, loop] = [new Output((text) => tape?.print(text)), new Loop()];
  const probes = tape && new Probes(tape);
  const { importer, finish } = imitateNode(output, call?.stdin ?? "", loop, form === "program");
  try {
    if (form === "method" && signature) {
      const method = methodIn((await start(importer, probes)) as unknown[], signature);
      return output.returned(call && portable(await method(...call.args)));
    }
    // A module that waits for ever ends all the same.
    Promise.resolve(start(importer, probes)).catch((thrown) => loop.fail(thrown));
    await loop.drain();
    return finish();
  } catch (thrown) {
    const hasEndedWell = form === "program" && thrown instanceof Exit && !thrown.status;
    return hasEndedWell ? output.wrote() : output.failed(faultOf(thrown));
  } finally {
    loop.end();
    if (!restoreGlobals()) retire();
  }
}

const service = {
  /** Runs none of the code. */
  read(code: Code): Outcome | { kind: "read"; form: Form } {
    try {
      compiled = compile(code);
      return { kind: "read", form: compiled.form };
    } catch (thrown) {
      if (thrown instanceof Stop) return new Output().failed(thrown.fault);
      throw thrown;
    }
  },
  run({ call, ...code }: Code & { call?: Call }): Promise<Outcome> {
    compiled ??= compile(code);
    return attempt(compiled, code, call);
  },
  async record({ call, ...code }: Code & { call: Call }): Promise<Recording | Outcome> {
    try {
      const probed = compile(code, true);
      const head = { language: "javascript", code: code.source, input: call.stdin } as const;
      return await record(head, (tape) => attempt(probed, code, call, tape));
    } catch (thrown) {
      if (thrown instanceof Stop) return new Output().failed(thrown.fault);
      throw thrown;
    }
  },
};

export type JavaScriptService = typeof service;
serve(service);
