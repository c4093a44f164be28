// A Vite plugin for the example that "Your code" opens on, which the real recorders run when the site is built.
//
// "lcs.in?recordings" gives a recording of lcs.cpp, lcs.py and lcs.js on that input. "lcs.in?still" gives one step as SVG.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { root } from "./run.js";

const cache = join(root, "node_modules/.cache/upsolve-examples");
const SCRIPT = join(root, "tools/record-example.js");
const RECORDERS = ["package-lock.json", "tools/lib/clang.js", "www/src/judge/run", "www/src/replay/recording.ts"];
/** What each depends on, beside the example itself. */
const SOURCES = {
  recordings: RECORDERS,
  still: [...RECORDERS, "www/src/replay", "www/src/draw", "www/src/language", "www/src/judge/recorder/opening.ts"],
};

function filesAt(path) {
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

async function made(input, kind) {
  const example = ["in", "cpp", "py", "js"].map((ending) => input.replace(/in$/, ending));
  const files = [SCRIPT, ...example, ...SOURCES[kind].map((path) => join(root, path))].flatMap(filesAt);
  const hash = files.reduce((sum, file) => sum.update(readFileSync(file)), createHash("sha256"));
  const kept = join(cache, `${kind}-${hash.digest("hex").slice(0, 16)}.json`);
  if (!existsSync(kept)) {
    // The recorders are workers' code, and take over the globals of their process.
    const { stdout } = await promisify(execFile)(process.execPath, [SCRIPT, input, kind]);
    mkdirSync(cache, { recursive: true });
    writeFileSync(kept, stdout);
  }
  return readFileSync(kept, "utf8");
}

export const examples = {
  name: "examples",
  enforce: "pre",
  async load(id) {
    const [, input, kind] = /^(.*)\?(recordings|still)$/.exec(id) ?? [];
    return input && `export default ${await made(input, kind)}`;
  },
};
