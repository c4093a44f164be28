// The page's TypeScript in Node, straight from its source, with the real core and no DOM.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "vite";
import { CONSTANTS } from "./constants.js";
import { listings } from "./listings.js";
import { root } from "./run.js";
import { generated } from "./wasm.js";

/** `source(file)` imports a file under www/src. `close` lets the process end. */
export async function openSource() {
  const server = await createServer({
    root: join(root, "www"),
    configFile: false,
    logLevel: "error",
    plugins: [listings],
    define: CONSTANTS,
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  const source = (file) => server.ssrLoadModule(`/src/${file}`);
  const { load } = await source("core/instance.ts");
  await load("all", readFileSync(join(generated, "all_bg.wasm")));
  return { source, close: () => server.close() };
}
