// JavaScript runs as it is, in a new worker for each program.

import type { Runner } from "../../program.js";
import { runnerError } from "../faults.js";
import { inFrame } from "../host.js";
import { COMPILE_LIMIT_MS, TIME_LIMIT_MS } from "../limits.js";
import { patienceFor, recordingFrom } from "../record/record.js";
import { cleanSource } from "../source.js";
import { lifetime, Thread } from "../thread.js";
import type { JavaScriptService } from "./worker.js";
import script from "./worker.ts?script";

/** For the code's top level, when it is run only to see what it declares. If it takes longer, the tests will tell. */
const CHECK_LIMIT_MS = 2_000;

export function createRunner(): Runner {
  return {
    downloadSize: () => Promise.resolve(0),
    async prepare(code, signature, { signal, onProgress }) {
      const source = cleanSource(code);
      if (typeof source !== "string") return source;
      onProgress({ stage: "compiling" });
      const thread = new Thread<JavaScriptService>(() => inFrame(script));
      const life = lifetime(signal, () => thread.end());
      const read = await thread.ask("read", { source, signature }, COMPILE_LIMIT_MS, life.signal).catch((error) => {
        life.close();
        // A page's policy may allow the worker, and yet forbid it to evaluate code.
        throw String(error).includes("EvalError") ? runnerError("worker-refused", error) : error;
      });
      const form = read.kind === "read" ? read.form : undefined;
      const checked =
        form === "method" ? await thread.ask("run", { source, signature }, CHECK_LIMIT_MS, life.signal) : read;
      if (checked.kind === "failed" && checked.fault.verdict === "compile-error") {
        life.close();
        return checked.fault;
      }
      return {
        form,
        run: (call, limitMs = Infinity) =>
          thread.ask("run", { source, signature, call }, Math.min(limitMs, TIME_LIMIT_MS.javascript), life.signal),
        async record(call) {
          const reply = await thread.ask("record", { source, signature, call }, patienceFor("javascript"), life.signal);
          return recordingFrom({ language: "javascript", code: source, input: call.stdin }, reply);
        },
        close: life.close,
      };
    },
  };
}
