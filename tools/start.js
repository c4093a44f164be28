import { join } from "node:path";
import { build } from "./lib/build.js";
import { root } from "./lib/run.js";
import { fileIn, serve } from "./lib/serve.js";

// An unoptimized core is ready minutes sooner. It stays out of dist/, which is for publishing.
const folder = "target/site";
await build({ folder, quick: true });
const reply = (path) => fileIn(join(root, folder), path);
// If the usual port is taken, any will do.
const { address } = await serve(reply, { port: Number(process.env.PORT ?? 4173) }).catch(() => serve(reply));
console.log(`Upsolve is at ${address}`);
