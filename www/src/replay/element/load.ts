// Gets an element's recording: from its `src`, or else from a script inside it.

import { parsed, refused, within } from "../check.js";
import { Replay } from "../replay.js";

/** It stops as soon as the file is too large. */
async function download(address: string, signal: AbortSignal): Promise<string> {
  const missing = (): never => {
    throw refused({ code: "recording-missing" });
  };
  const response = await fetch(address, { signal }).catch(missing);
  const reader = (response.ok && response.body?.getReader()) || missing();
  const decoder = new TextDecoder();
  let [text, bytes] = ["", 0];
  for (;;) {
    const { value } = await reader.read().catch(missing);
    if (!value) return text + decoder.decode();
    bytes += value.length;
    within("bytes", bytes);
    text += decoder.decode(value, { stream: true });
  }
}

async function inlineText(element: Element): Promise<string> {
  // The parser may not have reached the end of the script.
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve, { once: true }));
  }
  return element.querySelector('script[type="application/json"]')?.textContent ?? "";
}

export async function loadReplay(element: Element, src: string | undefined): Promise<Replay> {
  const request = new AbortController();
  try {
    return new Replay(parsed(await (src ? download(src, request.signal) : inlineText(element))));
  } finally {
    request.abort();
  }
}
