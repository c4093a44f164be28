// The page's TypeScript in Node, straight from its source, with the real core and no DOM.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "vite";
import { CONSTANTS } from "./constants.js";
import { listings } from "./listings.js";
import { root } from "./run.js";
import { generated } from "./wasm.js";

/** `source(file)` imports a file under www/src. `close` lets the process end. `modules` are the wasm that it has. */
export async function openSource(modules = ["all"]) {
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
  for (const name of modules) await load(name, readFileSync(join(generated, `${name}_bg.wasm`)));
  return { source, close: () => server.close() };
}
