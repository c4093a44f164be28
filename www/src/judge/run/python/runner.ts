// Python runs in Pyodide. It takes seconds to start, so one worker serves program after program.

import type { Runner } from "../../program.js";
import { Download } from "../download.js";
import { inWorker } from "../host.js";
import type { Bytes } from "../inside/archive.js";
import { COMPILE_LIMIT_MS, TIME_LIMIT_MS } from "../limits.js";
import { patienceFor, recordingFrom } from "../record/record.js";
import { cleanSource } from "../source.js";
import { lifetime, Thread } from "../thread.js";
import type { PythonService } from "./worker.js";
import script from "./worker.ts?script";

export function createRunner(base: string): Runner {
  const download = new Download(base, TOOLCHAIN.python);
  let snapshot: Bytes | undefined;
  const thread = new Thread<PythonService>(
    () => inWorker(script),
    async (load) => {
      snapshot = (await load({ archives: await download.read(), snapshot })) ?? snapshot;
    },
  );
  return {
    downloadSize: () => download.size(),
    async prepare(code, signature, { signal, onProgress }) {
      const source = cleanSource(code);
      if (typeof source !== "string") return source;
      await download.fetch(signal, onProgress);
      onProgress({ stage: "compiling" });
      await download.verify(thread.start(signal));
      const checked = await thread.ask("check", { source, signature }, COMPILE_LIMIT_MS, signal);
      if (checked.kind === "failed") return checked.fault;
      const form = checked.kind === "checked" ? checked.form : "method";
      const life = lifetime(signal);
      return {
        form,
        run: (call, limitMs = Infinity) =>
          thread.ask("run", { source, signature, form, call }, Math.min(limitMs, TIME_LIMIT_MS.python), life.signal),
        async record(call) {
          const reply = await thread.ask(
            "record",
            { source, signature, form, call },
            patienceFor("python"),
            life.signal,
          );
          return recordingFrom({ language: "python", code: source, input: call.stdin }, reply);
        },
        close: life.close,
      };
    },
  };
}
