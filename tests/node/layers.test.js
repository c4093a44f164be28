// Imports run one way.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/lib/run.js";
import { IDS } from "../support/data.js";

function sources(folder, ending) {
  const files = readdirSync(join(root, folder), { recursive: true }).filter((file) => file.endsWith(ending));
  return files.map((file) => [file.replaceAll("\\", "/"), readFileSync(join(root, folder, file), "utf8")]);
}

test("a folder of the page imports only from those below it, and no problem from another", () => {
  const layers = ["core", "language", "draw", "app", "player", "replay", "share", "judge", "problems", "site"];
  for (const [file, text] of sources("www/src", ".ts").filter(([file]) => file.includes("/"))) {
    const [layer, folder] = file.split("/");
    for (const [, path] of text.matchAll(/(?:from |import\()"(\.[^"]*)"/g)) {
      const [toLayer, toFolder] = posix.join(posix.dirname(file), path).split("/");
      const allowed = toFolder === undefined ? layer === "site" : layers.indexOf(toLayer) <= layers.indexOf(layer);
      const intoProblem = toLayer === "problems" && toFolder !== "registry.js";
      assert.ok(allowed && (!intoProblem || toFolder === folder), `${file} imports ${path}`);
    }
  }
});

test("only src/wasm names JavaScript, and no problem is named outside its own folder", () => {
  const problems = IDS.map((id) => id.replace("-", "_"));
  const lists = ["lib.rs", "problems/mod.rs", "wasm/solvers/mod.rs"];
  for (const [file, text] of sources("src", ".rs")) {
    if (!file.startsWith("wasm/")) assert.doesNotMatch(text, /wasm_bindgen|js_sys|web_sys/, file);
    const named = problems.filter((problem) => text.includes(problem) && !file.includes(problem));
    assert.deepEqual(lists.includes(file) ? [] : named, [], file);
  }
});

test("the page's shared code names no problem", () => {
  const shared = sources("www/src", ".ts").filter(([file]) => /^(?!problems\/|core\/generated\/).*\//.test(file));
  for (const [file, text] of shared)
    assert.deepEqual(
      IDS.filter((id) => text.includes(id)),
      [],
      file,
    );
});
