// The one-file build's stand-in for modules.ts: the whole core, with nothing to request.

import * as glue from "./generated/all.js";
import dataUrl from "./generated/all_bg.wasm?url&inline";
import * as judgeGlue from "./generated/judge.js";
import judgeDataUrl from "./generated/judge_bg.wasm?url&inline";

export function moduleOf(): string {
  return "all";
}

export function glueOf(name: string): Promise<typeof glue | typeof judgeGlue> {
  return Promise.resolve(name === "judge" ? judgeGlue : glue);
}

export function sourceOf(name: string): Uint8Array<ArrayBuffer> {
  const url = name === "judge" ? judgeDataUrl : dataUrl;
  return Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
}
