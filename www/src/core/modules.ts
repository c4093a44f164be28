// Where the wasm modules are. The one-file build swaps this for modules-inline.ts.

import type * as Glue from "./generated/all.js";

const glues = import.meta.glob<typeof Glue>("./generated/*.js");
const urls = import.meta.glob<string>("./generated/*.wasm", { query: "?url", import: "default", eager: true });

export function hasModule(name: string): boolean {
  return `./generated/${name}.js` in glues;
}

/** `name` is a problem's id, the same with "-steps" or "-figures", "all" or "judge". */
export function glueOf(name: string): Promise<typeof Glue> {
  return glues[`./generated/${name}.js`]?.() ?? Promise.reject(new Error(name));
}

export function sourceOf(name: string): string | Uint8Array<ArrayBuffer> {
  return urls[`./generated/${name}_bg.wasm`] ?? "";
}
