// Installs the browsers and compilers that the tests use. `npm test` runs it while the core compiles.

import { installChromium, installOptional } from "./lib/setup.js";

await installChromium();
if (process.env.CI) installOptional();
