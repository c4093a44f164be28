// upsolve.js, which a post includes. It imports nothing up front, so every download starts at once.

import type { defineElements } from "./define.js";

const STARTED = Symbol.for("upsolve.started");
const page = globalThis as { [STARTED]?: Promise<void> };

async function start(): Promise<void> {
  const address = (file: string): string => new URL(file, import.meta.url).href;
  const fetchScript = (file: string): Promise<{ defineElements: typeof defineElements }> =>
    import(/* @vite-ignore */ address(file));

  const [only, another] = Object.keys(FILES.modules).filter((id) => document.querySelector(`upsolve-${id}`));
  const name = another ? "all" : only;
  const module = name && !customElements.get(`upsolve-${only}`) ? FILES.modules[name] : undefined;
  const early = name && module ? { name, response: fetch(address(module.wasm)) } : undefined;
  // Whatever fails here fails again where it is needed, and is reported there.
  const ahead = [...FILES.shared, ...(module ? [module.glue] : [])].map(fetchScript);
  Promise.allSettled([early?.response, ...ahead]);
  (await fetchScript(FILES.define)).defineElements(early);
}

// A server may import this while rendering, and a page may include it twice.
if (typeof document === "object" && typeof customElements === "object") {
  page[STARTED] ??= start();
  await page[STARTED];
}
