/** Call it before the wasm loads. Returns a function that gives the size of its memory. It also runs in a page. */
export function watchMemory() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    memory = instance.exports?.memory ?? memory;
    return instance;
  };
  globalThis.wasmMemory = () => memory.buffer.byteLength;
  return globalThis.wasmMemory;
}
