// Clang and Python for the judge, as three archives in dist/toolchain/. Each is made once, and kept in a cache.

import { createHash } from "node:crypto";
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { clangLibrary, SOURCES } from "./clang.js";
import { root } from "./run.js";

const cache = join(root, "node_modules/.cache/upsolve-toolchain");
const installed = (path) => join(root, "node_modules", path);
const CLANG = installed("@yowasp/clang/package.json");

function pythonFiles() {
  const read = (name) => readFileSync(installed(`pyodide/${name}`));
  // No package is shipped, so none is listed.
  const lock = { ...JSON.parse(read("pyodide-lock.json")), packages: {} };
  return [
    ...["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"].map((name) => [name, read(name)]),
    ["pyodide-lock.json", Buffer.from(JSON.stringify(lock))],
  ];
}

/**
 * Packs `files()` as www/src/judge/run/inside/archive.ts reads them, unless `inputs` are as they were.
 * The name does not end in .gz, which some servers take as a reason to unpack a file.
 */
async function archive(name, inputs, files) {
  const hash = inputs.reduce((sum, input) => sum.update(readFileSync(input)), createHash("sha256"));
  const made = () => readdirSync(cache).filter((file) => file.startsWith(`${name}-`));
  const key = join(cache, `${name}.${hash.update(readFileSync(new URL(import.meta.url))).digest("hex")}`);
  if (!existsSync(key)) {
    for (const old of readdirSync(cache).filter((file) => file.startsWith(name))) rmSync(join(cache, old));
    const list = await files();
    const index = `${JSON.stringify(list.map(([path, bytes]) => [path, bytes.length]))}\n`;
    const packed = await promisify(gzip)(Buffer.concat([Buffer.from(index), ...list.map(([, bytes]) => bytes)]));
    const file = `${name}-${createHash("sha256").update(packed).digest("hex").slice(0, 12)}.bin`;
    writeFileSync(join(cache, file), packed);
    writeFileSync(key, "");
  }
  const [file] = made();
  return { path: `toolchain/${file}`, bytes: statSync(join(cache, file)).size };
}

/** Each language's archives, with their paths in dist/ and their sizes. */
export async function buildToolchain() {
  mkdirSync(cache, { recursive: true });
  const [llvm, python, library] = await Promise.all([
    archive("llvm", [CLANG], () => [["llvm.wasm", readFileSync(installed("@yowasp/clang/gen/llvm.core.wasm"))]]),
    archive("python", [installed("pyodide/package.json")], pythonFiles),
    archive("library", [CLANG, new URL("clang.js", import.meta.url), ...SOURCES], clangLibrary),
  ]);
  return { cpp: [llvm, library], python: [python] };
}

/** Where the archive with this path in dist/ is kept. */
export function cachedArchive(path) {
  return join(cache, path.replace("toolchain/", ""));
}

export function copyToolchain(toolchain, dist) {
  cpSync(join(root, "tools/licenses"), join(dist, "toolchain/licenses"), { recursive: true });
  for (const { path } of Object.values(toolchain).flat()) {
    copyFileSync(cachedArchive(path), join(dist, path));
  }
}
