// Writes dist/. With --quick, the core is not optimized.

import { build } from "./lib/build.js";

await build({ quick: process.argv.includes("--quick") });
