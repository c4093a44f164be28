import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root, start } from "./run.js";
import { installPackages, installRust } from "./setup.js";
import { buildWasm } from "./wasm.js";

const stamp = join(root, "node_modules/.cache/upsolve-built");
const timeOf = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs;

/** Changes whenever a file that the build reads does. */
function sourceTimes() {
  const inFolder = (folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file));
  const paths = [...["src", "www", "tools", "docs"].flatMap(inFolder), "Cargo.toml", "Cargo.lock", "package-lock.json"];
  const times = paths
    .filter((path) => /\.\w+$/.test(path) && !path.includes("generated"))
    .map((path) => [path, timeOf(path)]);
  return createHash("sha256").update(String(times)).digest("hex");
}

const stampOf = (sources) => `${sources} ${timeOf("dist/index.html")}`;

/** Whether dist/ is of today's sources. */
export function isBuilt() {
  return existsSync(stamp) && readFileSync(stamp, "utf8") === stampOf(sourceTimes());
}

/** Sets up whatever is missing, and writes dist/. */
export async function build() {
  installPackages();
  installRust();
  const sources = sourceTimes();
  const toolchain = start(process.execPath, ["tools/toolchain.js"]);
  await buildWasm();
  await toolchain;
  // This imports packages, which may only just have been installed.
  const { buildDist } = await import("./bundle.js");
  await buildDist();
  // The package's build has no compilers, which the tests need.
  if (process.env.npm_lifecycle_event === "prepare") return;
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, stampOf(sources));
}
