import type { CoreFailure } from "./types.js";

const HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
/** A function type that returns two externrefs, the newest features that the core needs. */
const FEATURES = [1, 6, 1, 96, 0, 2, 111, 111];

/** Why a module failed to load. */
export function diagnose(): CoreFailure {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array([...HEADER, ...FEATURES]))) {
    return "wasm-unsupported";
  }
  try {
    new WebAssembly.Module(new Uint8Array(HEADER));
    return "download-failed";
  } catch {
    return "wasm-blocked";
  }
}
