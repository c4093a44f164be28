// What the scripts decide before they build anything.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { satisfies } from "../../tools/check-node.cjs";
import { choose, testFiles } from "../../tools/lib/parts.js";
import { npm, root } from "../../tools/lib/run.js";
import { needsInstall } from "../../tools/lib/setup.js";

const read = (file) => readFileSync(join(root, file), "utf8");
const { engines, scripts } = JSON.parse(read("package.json"));

test("the Node that we ask for is the one that Vite asks for", () => {
  assert.equal(engines.node, JSON.parse(read("node_modules/vite/package.json")).engines.node);
  const taken = ["v20.19.0", "v20.20.2", "v22.12.0", "v22.100.1", "v23.0.0", "v26.1.0-nightly20260101"];
  const refused = ["v8.17.0", "v18.20.8", "v20.9.0", "v20.18.3", "v21.0.0", "v21.19.0", "v22.0.0", "v22.11.9"];
  assert.deepEqual(
    [...taken, ...refused].filter((version) => satisfies(version, engines.node)),
    taken,
  );
});

test("every script first says that Node is too old", () => {
  for (const script of Object.values(scripts)) assert.match(script, /^node tools\/check-node\.cjs && /);
  const pretend = "data:text/javascript,Object.defineProperty(process,'version',{value:'v22.11.0'})";
  const { status, stderr } = spawnSync(process.execPath, ["--import", pretend, "tools/check-node.cjs"], { cwd: root });
  assert.equal(status, 1);
  assert.match(String(stderr), /needs Node \^20\.19\.0 \|\| >=22\.12\.0, and this is v22\.11\.0/);
});

test("packages are installed again when the lock file or Node has changed", () => {
  const node = "v22.12.0 linux x64";
  for (const [state, expected] of [
    [{ installedBy: node }, false],
    [{ installedBy: node, isBehindLock: true }, true],
    [{ installedBy: "v21.7.3 linux x64" }, true],
    [{ installedBy: "v22.12.0 darwin arm64" }, true],
    [{}, true],
    [{ isPreparing: true, isBehindLock: true }, false],
    [{ isPreparing: true, installedBy: "v20.19.0 linux x64" }, true],
  ]) {
    assert.equal(needsInstall({ node, ...state }), expected, JSON.stringify(state));
  }
});

test("npm starts without a shell", () => {
  assert.match(String(execFileSync(...npm("--version"))), /^\d+\.\d+/);
});

test("words choose files of tests, however a system writes their paths", () => {
  const files = ["tests/core/guitar_chords.rs", "tests/node/guitar-words.test.js", "tests/browser/share.spec.js"];
  const [rust, node, browser] = files;
  const none = { core: [], node: [], browser: [], unknown: [] };
  for (const [words, expected] of [
    [[], { core: [rust], node: [node], browser: [browser] }],
    [["guitar"], { core: [rust], node: [node] }],
    [["guitar-chords", "browser"], { core: [rust], browser: [browser] }],
    [[".\\tests\\browser\\share.spec.js"], { browser: [browser] }],
    [["node/", "sudoku"], { node: [node], unknown: ["sudoku"] }],
  ]) {
    assert.deepEqual(choose(files, words), { ...none, ...expected }, String(words));
  }
});

test("the slow files run with --all, or when they are named", () => {
  const files = ["tests/browser/share.spec.js", "tests/browser/firefox.spec.js"];
  assert.deepEqual(choose(files, []).browser, [files[0]]);
  assert.deepEqual(choose(files, [], true).browser, files);
  assert.deepEqual(choose(files, ["firefox"]).browser, [files[1]]);
});

test("every file of Rust tests is compiled", () => {
  const modules = [...read("tests/core/main.rs").matchAll(/^mod (\w+);/gm)].map(([, name]) => `tests/core/${name}.rs`);
  assert.deepEqual(choose(testFiles(), []).core.sort(), modules.sort());
});
