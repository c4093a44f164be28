// C++ is compiled by Clang in one worker, which stays, and run in another, which the page can end.

import type { Recording } from "../../../replay/recording.js";
import type { Call, Fault, Runner } from "../../program.js";
import { Download } from "../download.js";
import { fault } from "../faults.js";
import { formOf } from "../form.js";
import { inWorker } from "../host.js";
import type { Bytes } from "../inside/archive.js";
import { COMPILE_LIMIT_MS, TIME_LIMIT_MS } from "../limits.js";
import { patienceFor, recordingFrom } from "../record/record.js";
import { cleanSource } from "../source.js";
import { lifetime, Thread } from "../thread.js";
import type { CompilerService } from "./compiler.js";
import compilerScript from "./compiler.ts?script";
import type { Plan } from "./record/plan.js";
import { catchesIn, outlineOf, type Unit } from "./source.js";
import type { WasmService } from "./worker.js";
import workerScript from "./worker.ts?script";

/** A second look is a courtesy, so it gets less time than a test. */
const INSPECT_LIMIT_MS = 3_000;

function threadFor(wasm: Bytes, { source }: Unit, plan?: Plan): Thread<WasmService> {
  return new Thread<WasmService>(
    () => inWorker(workerScript),
    (load) => load({ wasm, catches: catchesIn(source), plan }),
  );
}

async function inspect(
  compiler: Thread<CompilerService>,
  unit: Unit,
  call: Call,
  signal: AbortSignal,
): Promise<Fault | undefined> {
  const built = await compiler.ask("build", { ...unit, isChecked: true }, COMPILE_LIMIT_MS, signal);
  if (built.kind === "failed") return undefined;
  const thread = threadFor(built.wasm, unit);
  const outcome = await thread.ask("run", call, INSPECT_LIMIT_MS, signal).finally(() => thread.end());
  const { difference, product } = ("wraps" in outcome && outcome.wraps) || {};
  if (built.isNarrow) return fault("long-width");
  if (/\b(SIZE_MAX|numeric_limits\s*<\s*(std::)?size_t)\b/.test(built.file)) return fault("size-width");
  if (product) return fault("size-width", "", product);
  // Another pass of the compiler is only worth it where the code could depend on the width.
  if (difference || /find|npos|size_t/.test(unit.source)) {
    const use = await compiler.ask("sizeUse", built.file, COMPILE_LIMIT_MS, signal);
    if (use.kind === "use" && difference && use.widens) return fault("size-width", "", difference);
    if (use.kind === "use" && use.needsWidth) return fault("size-width");
  }
  if (outcome.kind !== "failed" || outcome.fault.verdict !== "runtime-error") return built.suspicion;
  const offsets = ("offsets" in outcome && outcome.offsets) || [];
  if (outcome.fault.line || offsets.length === 0) return outcome.fault;
  const found = await compiler.ask("lineAt", { wasm: built.wasm, offsets }, COMPILE_LIMIT_MS, signal);
  return found.kind === "line" && found.line ? { ...outcome.fault, line: found.line } : outcome.fault;
}

/** An ordinary build, and the one for recording once it has been asked for. */
interface Builds {
  key: string;
  wasm: Bytes;
  recorded?: { wasm: Bytes; plan?: Plan };
}

async function record(
  compiler: Thread<CompilerService>,
  builds: Builds,
  unit: Unit,
  call: Call,
  signal: AbortSignal,
): Promise<Recording> {
  const head = { language: "cpp", code: unit.source, input: call.stdin } as const;
  if (!builds.recorded) {
    const built = await compiler.ask("build", { ...unit, isRecorded: true }, COMPILE_LIMIT_MS, signal);
    // The code has compiled once already, so the fault is not its own.
    if (built.kind === "failed")
      return recordingFrom(head, { kind: "failed", fault: fault("compiler", built.fault.message), printed: "", ms: 0 });
    builds.recorded = built;
  }
  const thread = threadFor(builds.recorded.wasm, unit, builds.recorded.plan);
  const reply = thread.ask("record", { code: unit.source, call }, patienceFor("cpp"), signal);
  return recordingFrom(head, await reply.finally(() => thread.end()));
}

export function createRunner(base: string): Runner {
  const download = new Download(base, TOOLCHAIN.cpp);
  const compiler = new Thread<CompilerService>(
    () => inWorker(compilerScript),
    async (load) => load(await download.read()),
  );
  /** Submit after Run compiles nothing. */
  let last: Builds | undefined;

  return {
    downloadSize: () => download.size(),
    async prepare(code, signature, { signal, onProgress }) {
      const source = cleanSource(code);
      if (typeof source !== "string") return source;
      const form = signature ? formOf(outlineOf(source, signature)) : "program";
      if (typeof form !== "string") return form;
      const unit = { source, signature, form, isChecked: false };
      const key = JSON.stringify(unit);
      if (last?.key !== key) {
        await download.fetch(signal, onProgress);
        onProgress({ stage: "compiling" });
        await download.verify(compiler.start(signal));
        const built = await compiler.ask("build", unit, COMPILE_LIMIT_MS, signal);
        if (built.kind === "failed") return built.fault.kind === "time" ? fault("compiler") : built.fault;
        last = { key, wasm: built.wasm };
      }
      const builds = last;
      const thread = threadFor(builds.wasm, unit);
      const life = lifetime(signal, () => thread.end());
      await thread.start(life.signal);
      return {
        form,
        run: (call, limitMs = Infinity) => thread.ask("run", call, Math.min(limitMs, TIME_LIMIT_MS.cpp), life.signal),
        inspect: (call) => inspect(compiler, unit, call, life.signal),
        record: (call) => record(compiler, builds, unit, call, life.signal),
        close: life.close,
      };
    },
  };
}
