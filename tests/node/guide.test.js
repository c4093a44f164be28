// Following docs/adding-a-problem.md, in a scratch copy, gives a problem that solves, type-checks and draws its lesson.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/lib/run.js";
import { installRust } from "../../tools/lib/setup.js";

test("the guide's Nim", async (t) => {
  const copy = mkdtempSync(join(tmpdir(), "upsolve-"));
  t.after(() => rmSync(copy, { recursive: true }));
  const manifests = ["Cargo.toml", "Cargo.lock", "package.json", "package-lock.json", "tsconfig.json"];
  for (const part of [...manifests, "LICENSE", "NOTICES.md", "src", "benches", "docs", "tools", "www"]) {
    cpSync(join(root, part), join(copy, part), { recursive: true });
  }
  symlinkSync(join(root, "node_modules"), join(copy, "node_modules"), "junction");

  const guide = readFileSync(join(root, "docs/adding-a-problem.md"), "utf8");
  for (const [, file, code] of guide.matchAll(/^`([\w/.-]+)`:\n\n```\w+\n(.*?)^```/gms)) {
    mkdirSync(dirname(join(copy, file)), { recursive: true });
    writeFileSync(join(copy, file), code);
  }
  const edit = (file, change) => writeFileSync(join(copy, file), change(readFileSync(join(copy, file), "utf8")));
  const [declaration, entry, feature] = [/pub mod nim;/, /"nim" => .*/, /nim = \[.*\]/].map(
    (form) => form.exec(guide)[0],
  );
  edit("src/problems/mod.rs", (text) => text.replace("$register! {", `$register! { ${entry}`) + declaration);
  edit("Cargo.toml", (text) => text.replace("[features]", `[features]\n${feature}`));

  installRust();
  process.env.CARGO_TARGET_DIR ??= join(root, "target");
  const load = (file) => import(pathToFileURL(join(copy, file)));
  await (await load("tools/lib/wasm.js")).buildWasm({ quick: true });
  // This checks the types too, as it writes the package's.
  await (await load("tools/lib/bundle.js")).buildSite(join(copy, "dist"));

  const { init, solve, tests } = await load("dist/index.js");
  await init();
  assert.deepEqual(
    ["3 4 5", "1 2 3"].map((heaps) => solve("nim", heaps).answer),
    ["first", "second"],
  );
  assert.ok(tests("nim").length > 30);
  const { picture } = await load("dist/pictures.js");
  assert.match(await picture("nim", "3 4 5", { step: "last" }), /3, 4, 5/);
  for (const [page, caption] of [
    ["nim.html", "Each row is a heap"],
    ["nim.ko.html", "한 줄이 한 더미입니다"],
  ]) {
    const lesson = readFileSync(join(copy, "dist/lessons", page), "utf8");
    assert.match(lesson, new RegExp(`#/nim/solve.*<h2 id="equal">.*<math.*<svg.*${caption}`, "s"));
  }

  const { readLessons } = await load("tools/lib/lessons.js");
  rmSync(join(copy, "www/lessons/nim.ko.md"));
  assert.throws(readLessons, /nim\.ko\.md is missing/);
});
