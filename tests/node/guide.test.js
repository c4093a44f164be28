// Following docs/adding-a-problem.md, in a scratch copy, gives a problem that solves, type-checks, bundles and draws its lesson.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { attempt, root } from "../../tools/lib/run.js";
import { installRust } from "../../tools/lib/setup.js";

test("the guide's Nim", async (t) => {
  const copy = mkdtempSync(join(tmpdir(), "upsolve-"));
  t.after(() => rmSync(copy, { recursive: true }));
  const manifests = ["Cargo.toml", "Cargo.lock", "package.json", "package-lock.json", "tsconfig.json"];
  for (const part of [...manifests, "src", "benches", "tools", "www"]) {
    cpSync(join(root, part), join(copy, part), { recursive: true });
  }
  symlinkSync(join(root, "node_modules"), join(copy, "node_modules"), "junction");

  const guide = readFileSync(join(root, "docs/adding-a-problem.md"), "utf8");
  for (const [, file, code] of guide.matchAll(/^`([\w/.-]+)`:\n\n```\w+\n(.*?)^```/gms)) {
    mkdirSync(dirname(join(copy, file)), { recursive: true });
    writeFileSync(join(copy, file), code);
  }
  const registry = join(copy, "src/problems/mod.rs");
  const [[, declaration], [entry]] = [/`(pub mod \w+;)`/.exec(guide), /"nim" => .*/.exec(guide)];
  writeFileSync(
    registry,
    readFileSync(registry, "utf8").replace("$register! {", `$register! { ${entry}`) + declaration,
  );

  installRust();
  process.env.CARGO_TARGET_DIR ??= join(root, "target");
  const tool = (file) => import(pathToFileURL(join(copy, "tools/lib", file)));
  const { compile, generated } = await tool("wasm.js");
  const module = readFileSync(compile("nim", generated));
  const nim = await import(pathToFileURL(join(generated, "nim.js")));
  nim.initSync({ module });
  assert.deepEqual(
    ["3 4 5", "1 2 3"].map((heaps) => nim.finish("nim", nim.Goal.Solution, heaps).answer),
    ["first", "second"],
  );

  // Adding Nim's types to the full module's saves compiling that too.
  const types = join(generated, "all.d.ts");
  const members = /"nim": \{.*?\};/s.exec(readFileSync(join(generated, "nim.d.ts"), "utf8"))[0];
  writeFileSync(
    types,
    `${readFileSync(types, "utf8")}\nexport interface Problems {\n${members.replace(/Nim\w+/g, 'import("./nim.js").$&')}\n}`,
  );
  assert.ok(attempt(process.execPath, [join(root, "node_modules/typescript/bin/tsc")], { cwd: copy }));

  const { files } = await (await tool("bundle.js")).buildShared({ cpp: [], python: [] });
  assert.ok(files.ids.includes("nim"));
  assert.match(readFileSync(join(copy, "dist/index.html"), "utf8"), /nim:\{en:\[/);

  // The build draws with the full module, for which Nim's stands in here.
  for (const end of [".js", "_bg.wasm"]) cpSync(join(generated, `nim${end}`), join(generated, `all${end}`));
  const { source, close } = await (await tool("source.js")).openSource();
  t.after(close);
  const { stillsOf, posterOf } = await source("site/lesson/still.ts");
  const { readLessons } = await tool("lessons.js");
  const lessons = readLessons().filter(({ id }) => id === "nim");
  assert.deepEqual(lessons.map(({ language }) => language).sort(), ["en", "ko"]);
  for (const { language, widgets, render } of lessons) {
    const stills = await stillsOf(widgets[0], language);
    const caption = { en: "Each row is a heap", ko: "한 줄이 한 더미입니다" }[language];
    assert.match(
      render(() => stills, ""),
      new RegExp(`<h2 id="equal">.*<math.*<svg.*${caption}`, "s"),
    );
  }
  assert.match((await posterOf("nim")).svg, /3, 4, 5/);

  const { roomsOf } = await source("site/rooms.ts");
  const { default: definition } = await source("problems/nim/definition.ts");
  assert.deepEqual(roomsOf(definition), ["lesson", "playground", "solve"]);
  assert.deepEqual(roomsOf({ id: "unwritten" }), ["playground"]);
  const { figure } = (await definition.exercise()).default.en;
  assert.ok(definition.figures.names.includes(figure));

  rmSync(join(copy, "www/lessons/nim.ko.md"));
  assert.throws(readLessons, /nim\.ko\.md is missing/);
});
