// Sets up, builds, and runs the tests: the crate's, the package's in Node, and the pages' in browsers.
//
//   npm test -- [word…] [-g title] [--quick] [--all]
//
// Words choose the files whose path has one, and -g the tests in them. --quick is the build's.
// --all adds the lint and the slow files of tools/lib/parts.js.

import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "./lib/build.js";
import { choose, testFiles } from "./lib/parts.js";
import { attemptBeside, fail, root, start } from "./lib/run.js";
import { installChromium, installPackages, installRust } from "./lib/setup.js";

function readArguments() {
  const options = { grep: { type: "string", short: "g" }, all: { type: "boolean" }, quick: { type: "boolean" } };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    return { ...values, words: positionals };
  } catch {
    return fail("Usage: npm test -- [word…] [-g title] [--quick] [--all]");
  }
}

const { words, grep, all, quick } = readArguments();
const { core, node, browser, unknown } = choose(testFiles(), words, all);
if (unknown.length > 0) fail(`No test file has “${unknown[0]}” in its path. They are:\n${testFiles().join("\n")}`);
const isWhole = words.length === 0 && !grep;
if (process.env.UPSOLVE_CASES) process.env.UPSOLVE_CASES = resolve(process.env.UPSOLVE_CASES);

function cargoArguments() {
  const outside = process.env.UPSOLVE_CASES ? ["--include-ignored"] : [];
  if (isWhole) return ["--quiet", "--", ...outside];
  const modules = core.map((file) => `${/(\w+)\.rs$/.exec(file)[1]}::`);
  return ["--test", "core", "--", ...outside, ...(grep ? [grep] : modules)];
}

async function setUp() {
  installRust();
  if (node.length + browser.length === 0) return;
  // Installing and building both block this script, so whatever runs beside them starts first.
  const rustTests = isWhole && start("cargo", ["test", "--quiet", "--locked", "--no-run"], { whenIdle: true });
  installPackages();
  const browsers = isWhole && start(process.execPath, ["tools/browsers.js"]);
  await build({ quick });
  await Promise.all([rustTests, browsers]);
  if (browser.length > 0) await installChromium();
}

/** The browsers often wait, for a frame or a timer. All else runs in that time, one program after another. */
async function runAll() {
  const failed = [];
  const attempt = async (name, program, args, options) => {
    if (!(await attemptBeside(program, args, options))) failed.push(name);
  };
  const inBrowsers = async () => {
    if (browser.length === 0) return;
    const args = ["test", ...browser, ...(grep ? ["--grep", grep] : [])];
    await attempt("the browser tests", process.execPath, [join(root, "node_modules/@playwright/test/cli.js"), ...args]);
  };
  const theRest = async () => {
    const options = { inBackground: browser.length > 0 };
    const flags = ["--test", "--test-reporter=spec", ...(grep ? [`--test-name-pattern=${grep}`] : [])];
    if (core.length > 0) await attempt("the Rust tests", "cargo", ["test", "--locked", ...cargoArguments()], options);
    if (node.length > 0) await attempt("the Node tests", process.execPath, [...flags, ...node], options);
    if (all) await attempt("the lint", process.execPath, ["tools/lint.js", ...(quick ? ["--quick"] : [])], options);
  };
  await Promise.all([inBrowsers(), theRest()]);
  return failed;
}

await setUp();
const failed = await runAll();
if (failed.length > 0) fail(`Failed: ${failed.join(", ")}. The output is above.`);
