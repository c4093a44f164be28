import { join } from "node:path";
import { build } from "./lib/build.js";
import { SERVICE_WORKER } from "./lib/constants.js";
import { root } from "./lib/run.js";
import { fileIn, serve } from "./lib/serve.js";

// An unoptimized core is ready minutes sooner. It stays out of dist/, which is for publishing.
const folder = "target/site";
await build({ folder, quick: true });
// A service worker would go on showing this build, so the one that is served here only removes itself.
const noWorker = {
  headers: { "content-type": "text/javascript" },
  body: "skipWaiting(); onactivate = () => registration.unregister();",
};
const reply = (path) => (path === `/${SERVICE_WORKER}` ? noWorker : fileIn(join(root, folder), path));
// If the usual port is taken, any will do.
const { address } = await serve(reply, { port: Number(process.env.PORT ?? 4173) }).catch(() => serve(reply));
console.log(`Upsolve is at ${address}`);
