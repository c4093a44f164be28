// Runs and records Python in Node, with the worker's own code and no browser.

import { loadPyodide } from "pyodide";

/** `source` is that of `openSource`. Code is called through its `signature`, or else runs as a program. */
export async function pythonIn(source) {
  const [{ install, connect, run, recordRun }, { serve }] = await Promise.all(
    ["python/interpreter", "inside/serve"].map((file) => source(`judge/run/${file}.ts`)),
  );
  // A worker tells its page what is printed, and here there is none.
  globalThis.addEventListener = (type, listen) => type === "message" && listen({ ports: [{ postMessage() {} }] });
  serve({});
  delete globalThis.addEventListener;
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  const { error } = console;
  install(pyodide);
  connect(pyodide);
  console.error = error;
  const request = (code, { signature, args = [], stdin = "" } = {}) => ({
    source: code,
    signature,
    form: signature ? "method" : "program",
    call: { args, stdin },
  });
  return { run: (...given) => run(request(...given)), record: (...given) => recordRun(request(...given)) };
}
