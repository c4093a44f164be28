// From the crate to www/src/core/generated: the modules, their glue and their types.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { problemIds } from "./constants.js";
import { output, root, run, start } from "./run.js";
import { TARGET } from "./setup.js";

export const generated = join(root, "www/src/core/generated");

/** Each module's Cargo features. */
const MODULES = { all: problemIds, judge: ["judge"], ...Object.fromEntries(problemIds.map((id) => [id, [id]])) };

/** Where Cargo builds, which its settings or the environment may have moved. */
function cargoTarget() {
  return JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"])).target_directory;
}

function sourceHash() {
  const rustIn = (folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((file) => file.endsWith(".rs"))
      .sort()
      .map((file) => join(folder, file));
  const recipe = ["Cargo.toml", "Cargo.lock", "package-lock.json", "tools/lib/wasm.js"];
  const hash = createHash("sha256").update(`${output("rustc", ["--version"])} ${problemIds}`);
  for (const file of [...recipe, ...rustIn("src"), ...rustIn("tools/bindings/src")]) {
    hash.update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** Compiles the crate with `features`, and returns the path of the module. */
function compile(features, profile) {
  // Panic messages name source files, which must not give away where this was built.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=cargo` };
  const target = ["--target", TARGET, "--profile", profile, "--features", features.join()];
  run("cargo", ["rustc", "-q", "--locked", "--lib", "--crate-type", "cdylib", ...target], { env });
  return join(cargoTarget(), TARGET, profile, "upsolve.wasm");
}

/** Writes `compiled` into `folder` as the module called `name`, with its glue and its types. */
function bind(compiled, folder, name) {
  // With a folder of its own, it does not wait for Cargo's lock while the tests compile.
  const tool = ["--package", "bindings", "--target-dir", join(cargoTarget(), "bindings")];
  run("cargo", ["run", "-q", "--locked", ...tool, "--", compiled, folder, name]);
}

/** Keeps the tests of the lessons' exercises as ladders.json. The module that makes them is not kept. */
async function writeLadders(compiled, folder) {
  const scratch = join(folder, "ladders");
  bind(compiled, scratch, "ladders");
  renameSync(join(scratch, "ladders.js"), join(scratch, "ladders.mjs"));
  const { initSync, ladders } = await import(pathToFileURL(join(scratch, "ladders.mjs")).href);
  initSync({ module: readFileSync(join(scratch, "ladders_bg.wasm")) });
  writeFileSync(join(folder, "ladders.json"), JSON.stringify(ladders()));
  rmSync(scratch, { recursive: true });
}

/** Each module is shrunk while the next compiles. */
async function compileOptimized(folder) {
  const wasmOpt = join(root, "node_modules/binaryen/bin/wasm-opt");
  const shrinking = Object.entries(MODULES).map(([name, features]) => {
    bind(compile(features, "wasm"), folder, name);
    const file = join(folder, `${name}_bg.wasm`);
    return start(process.execPath, [wasmOpt, "-Oz", "--strip-debug", file, "--output", file]);
  });
  await Promise.all([...shrinking, writeLadders(compile(["ladders"], "wasm"), folder)]);
}

/** One module with every feature stands in for them all. */
async function compileQuickly(folder) {
  const compiled = compile([...problemIds, "ladders"], "quick");
  for (const name of Object.keys(MODULES)) bind(compiled, folder, name);
  await writeLadders(compiled, folder);
}

export async function buildWasm({ quick = false } = {}) {
  const kind = quick ? "quick" : "optimized";
  const hash = `${kind} ${sourceHash()}`;
  const stamp = (folder) => join(folder, "source.sha256");
  const isCurrent = (folder) => existsSync(stamp(folder)) && readFileSync(stamp(folder), "utf8") === hash;
  if (isCurrent(generated)) return;
  const built = join(cargoTarget(), "modules", kind);
  if (!isCurrent(built)) {
    console.error("Compiling the Rust core. The first time takes a few minutes.");
    rmSync(built, { recursive: true, force: true });
    await (quick ? compileQuickly : compileOptimized)(built);
    writeFileSync(stamp(built), hash);
  }
  rmSync(generated, { recursive: true, force: true });
  cpSync(built, generated, { recursive: true });
}
