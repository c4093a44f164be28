// Where the wasm modules are. The one-file build swaps this for modules-inline.ts.

import type * as Glue from "./generated/all.js";

const glues = import.meta.glob<typeof Glue>("./generated/*.js");
const urls = import.meta.glob<string>("./generated/*.wasm", { query: "?url", import: "default", eager: true });

/** The name of the smallest module that has this problem. */
export function moduleOf(id: string): string {
  return id;
}

export function glueOf(name: string): Promise<typeof Glue> {
  return glues[`./generated/${name}.js`]?.() ?? Promise.reject(new Error(name));
}

export function sourceOf(name: string): string | Uint8Array<ArrayBuffer> {
  return urls[`./generated/${name}_bg.wasm`] ?? "";
}
