import { join } from "node:path";
import { build } from "./lib/build.js";
import { root } from "./lib/run.js";
import { fileIn, serve } from "./lib/serve.js";

await build();
const reply = (path) => fileIn(join(root, "dist"), path);
// If the usual port is taken, any will do.
const { address } = await serve(reply, { port: Number(process.env.PORT ?? 4173) }).catch(() => serve(reply));
console.log(`Upsolve is at ${address}`);
