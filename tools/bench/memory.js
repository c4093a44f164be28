/**
 * Call it before the wasm loads. Returns a function that gives the size of its memory. It also runs in a page.
 * It watches the solvers' modules alone, and of several it takes the largest.
 */
export function watchMemory() {
  const memories = [];
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const original = WebAssembly[name];
    WebAssembly[name] = async (...given) => {
      const result = await original(...given);
      if (result.instance?.exports.finish) memories.push(result.instance.exports.memory);
      return result;
    };
  }
  globalThis.wasmMemory = () => Math.max(...memories.map(({ buffer }) => buffer.byteLength));
  return globalThis.wasmMemory;
}
