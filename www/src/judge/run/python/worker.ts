// Starts Pyodide from the downloaded archive, and serves the page's requests.

import { type Bytes, unpack } from "../inside/archive.js";
import { serve } from "../inside/serve.js";
import { MAX_MEMORY_BYTES } from "../limits.js";
import { check, connect, install, type Pyodide, recordRun, run } from "./interpreter.js";

/** What the interpreter takes before any program runs. */
const OWN_BYTES = 32 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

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
  if (!snapshot) install(pyodide);
  const taken = snapshot ? undefined : pyodide.makeMemorySnapshot();
  connect(pyodide);
  return taken;
}

const service = { load, check, run, record: recordRun };

export type PythonService = typeof service;
serve(service);
