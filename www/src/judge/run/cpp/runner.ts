// C++ is compiled by Clang in one worker, which stays, and run in another, which the page can end.

import type { Call, Fault, Runner } from "../../program.js";
import { Download } from "../download.js";
import { fault } from "../faults.js";
import { formOf } from "../form.js";
import { inWorker } from "../host.js";
import type { Bytes } from "../inside/archive.js";
import { COMPILE_LIMIT_MS, TIME_LIMIT_MS } from "../limits.js";
import { cleanSource } from "../source.js";
import { lifetime, Thread } from "../thread.js";
import type { CompilerService } from "./compiler.js";
import compilerScript from "./compiler.ts?script";
import { catchesIn, outlineOf, type Unit } from "./source.js";
import type { WasmService } from "./worker.js";
import workerScript from "./worker.ts?script";

/** A second look is a courtesy, so it gets less time than a test. */
const INSPECT_LIMIT_MS = 3_000;

function threadFor(wasm: Bytes, { source }: Unit): Thread<WasmService> {
  return new Thread<WasmService>(
    () => inWorker(workerScript),
    (load) => load({ wasm, catches: catchesIn(source) }),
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

export function createRunner(base: string): Runner {
  const download = new Download(base, TOOLCHAIN.cpp);
  const compiler = new Thread<CompilerService>(
    () => inWorker(compilerScript),
    async (load) => load(await download.read()),
  );
  /** Submit after Run compiles nothing. */
  let last: { key: string; wasm: Bytes } | undefined;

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
      const thread = threadFor(last.wasm, unit);
      const life = lifetime(signal, () => thread.end());
      await thread.start(life.signal);
      return {
        form,
        run: (call, limitMs = Infinity) => thread.ask("run", call, Math.min(limitMs, TIME_LIMIT_MS.cpp), life.signal),
        inspect: (call) => inspect(compiler, unit, call, life.signal),
        close: life.close,
      };
    },
  };
}
