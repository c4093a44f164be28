// The service worker, with the list of the files that it keeps.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { SERVICE_WORKER } from "./constants.js";
import { root } from "./run.js";

/** What no page of the site asks for, and the compilers, which the judge keeps once they are wanted. */
const LEFT_OUT = [
  /^(toolchain|types)\//,
  /^(index|pictures|elements)\.js$|\/package-[^/]*$/,
  /^(upsolve\.html|embed\.html|upsolve-frame\.js|LICENSE|NOTICES\.md)$/,
  /^lessons\/[^/]*\.png$/,
];

/** With its hash, a file that is cut short, or comes from another build during a deploy, is refused. */
function entryOf(dist, url) {
  const hash = createHash("sha256")
    .update(readFileSync(join(dist, url)))
    .digest("base64");
  // Workbox takes a file that has no revision from the browser's cache, where the page has just put it.
  return { url, revision: url.startsWith("assets/") ? null : hash, integrity: `sha256-${hash}` };
}

/** Call it last, since it lists what is in `dist`. */
export async function buildServiceWorker(dist) {
  const files = readdirSync(dist, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file !== SERVICE_WORKER && !LEFT_OUT.some((pattern) => pattern.test(file)))
    .filter((file) => statSync(join(dist, file)).isFile())
    .sort();
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { FILES: JSON.stringify(files.map((file) => entryOf(dist, file))) },
    build: {
      write: false,
      target: "es2022",
      modulePreload: false,
      rolldownOptions: { input: join(root, "www/offline/worker.ts"), output: { format: "iife" } },
    },
  });
  writeFileSync(join(dist, SERVICE_WORKER), output[0].code);
}
