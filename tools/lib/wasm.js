// From the crate to www/src/core/generated: the modules, their glue and their types.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { flagsOf, MODULES, problemIds } from "./modules.js";
import { output, root, run } from "./run.js";
import { TARGET } from "./setup.js";

export const generated = join(root, "www/src/core/generated");

/** Where Cargo builds, which its settings or the environment may have moved. */
function cargoTarget() {
  return JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"])).target_directory;
}

/** For trying a change to the core: one module, hardly optimized, stands in for them all. */
const isQuick = process.argv.includes("--quick");

function sourceHash() {
  const rustIn = (folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((file) => file.endsWith(".rs"))
      .sort()
      .map((file) => join(folder, file));
  const recipe = [
    "Cargo.toml",
    "Cargo.lock",
    ...["wasm", "modules", "optimizer"].map((file) => `tools/lib/${file}.js`),
  ];
  const hash = createHash("sha256").update(`${output("rustc", ["--version"])} ${problemIds} ${isQuick}`);
  for (const file of [...recipe, ...rustIn("src"), ...rustIn("tools/bindings/src")]) {
    hash.update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** Writes the module called `name`, its glue and its types into `folder`. */
export function compile(name, folder) {
  // Panic messages name source files, which must not give away where this was built.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=cargo` };
  const profile = isQuick ? "quick" : "wasm";
  const target = ["--target", TARGET, "--profile", profile, "--features", "wasm"];
  const flags = ["--", "--cfg", "shipped", ...(isQuick ? ["--cfg", "judge"] : flagsOf(name))];
  run("cargo", ["rustc", "-q", "--locked", "--lib", "--crate-type", "cdylib", ...target, ...flags], { env });
  const compiled = join(cargoTarget(), TARGET, profile, "upsolve.wasm");
  const leftOut = (!isQuick && MODULES[name].without) || [];
  // With a folder of its own, it does not wait for Cargo's lock while the tests compile.
  const tool = ["--package", "bindings", "--target-dir", join(cargoTarget(), "bindings")];
  run("cargo", ["run", "-q", "--locked", ...tool, "--", compiled, folder, name, ...leftOut]);
  const module = join(folder, `${name}_bg.wasm`);
  renumberImports([module, join(folder, `${name}.js`)]);
  return module;
}

/** Each import's name ends in a hash, which does not compress. A count of the same length tells them apart as well. */
function renumberImports(files) {
  const hashes = [];
  const count = (_, name, hash) => {
    if (!hashes.includes(hash)) hashes.push(hash);
    return name + String(hashes.indexOf(hash)).padStart(hash.length, "0");
  };
  for (const file of files) {
    writeFileSync(file, readFileSync(file, "latin1").replace(/(__wbg_\w+?_)([0-9a-f]{16})/g, count), "latin1");
  }
}

async function compileAll(folder) {
  console.error("Compiling the Rust core. The first time takes a few minutes.");
  rmSync(folder, { recursive: true, force: true });
  const optimizer = new Worker(new URL("optimizer.js", import.meta.url));
  const ended = once(optimizer, "exit");
  for (const name of Object.keys(MODULES)) {
    const module = compile(name, folder);
    if (!isQuick) optimizer.postMessage(module);
  }
  optimizer.postMessage(undefined);
  await ended;
}

export async function buildWasm() {
  const hash = sourceHash();
  const stamp = (folder) => join(folder, "source.sha256");
  const isCurrent = (folder) => existsSync(stamp(folder)) && readFileSync(stamp(folder), "utf8") === hash;
  if (isCurrent(generated)) return;
  // Beside Cargo's own output, so that checkouts which share that share this too.
  const built = join(cargoTarget(), "modules");
  if (!isCurrent(built)) {
    await compileAll(built);
    writeFileSync(stamp(built), hash);
  }
  rmSync(generated, { recursive: true, force: true });
  cpSync(built, generated, { recursive: true });
}
