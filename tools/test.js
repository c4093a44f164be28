// Sets up, builds, and runs every test: the crate's, the package's in Node, and the pages' in browsers.

import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "./lib/build.js";
import { root, run, runPackage } from "./lib/run.js";
import { installChromium, installOptional } from "./lib/setup.js";

if (process.env.UPSOLVE_CASES) process.env.UPSOLVE_CASES = resolve(process.env.UPSOLVE_CASES);
await build();
await installChromium();
if (process.env.CI) installOptional();

run("cargo", ["test", "--quiet", "--locked"]);
const nodeTests = readdirSync(join(root, "tests/node")).filter((file) => file.endsWith(".test.js"));
run(process.execPath, ["--test", "--test-reporter=spec", ...nodeTests.map((file) => join("tests/node", file))]);
runPackage("@playwright/test/cli.js", ["test"]);
