import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { root, start } from "./run.js";
import { installPackages, installRust } from "./setup.js";
import { buildWasm } from "./wasm.js";

const timeOf = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs;

/** Changes whenever a file that the build reads does. */
function sourceTimes() {
  const inFolder = (folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file));
  const files = ["Cargo.toml", "Cargo.lock", "package-lock.json", "LICENSE", "NOTICES.md"];
  const paths = [...["src", "www", "tools", "docs"].flatMap(inFolder), ...files];
  const times = paths
    .filter((path) => /\.\w+$/.test(path) && !path.includes("generated"))
    .map((path) => [path, timeOf(path)]);
  return createHash("sha256").update(String(times)).digest("hex");
}

/** Sets up whatever is missing, and writes the site into `folder`, unless no source has changed since it last did. */
export async function build({ folder = "dist", quick = false } = {}) {
  installPackages();
  installRust();
  const stamp = join(root, "node_modules/.cache", `upsolve-built-${basename(folder)}`);
  const sources = `${sourceTimes()} ${quick} ${process.env.UPSOLVE_SITE}`;
  const state = () => `${sources} ${timeOf(join(folder, "index.html"))}`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === state()) return;

  await Promise.all([start(process.execPath, ["tools/toolchain.js"]), buildWasm({ quick })]);
  // This imports packages, which may only just have been installed.
  const { buildSite } = await import("./bundle.js");
  await buildSite(join(root, folder));
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, state());
}
