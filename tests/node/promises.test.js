// What every later release of the package must keep. promises.spec.js has what its pages must.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as api from "upsolve";
import * as pictures from "upsolve/pictures";
import { root } from "../../tools/lib/run.js";

const read = (...path) => readFileSync(join(root, ...path), "utf8");
const names = JSON.parse(read("tests/promises/names.json"));
await api.init();

function assertHas(found, promised) {
  assert.deepEqual(
    promised.filter((name) => !found.includes(name)),
    [],
  );
}

test("exports, files, commands and error codes", async () => {
  assertHas(Object.keys(api), names.exports);
  for (const [id, { input, result }] of Object.entries(names.problems)) {
    assertHas(Object.keys(api.solve(id, input)), result);
  }
  assertHas(Object.keys(pictures), names.pictures);
  for (const [option, code] of Object.entries(names.pictureCodes)) {
    await assert.rejects(pictures.picture("perfect-memory", "2x2", { [option]: "?" }), { code });
  }
  for (const [id, named] of Object.entries(names.figures)) assertHas(pictures.figures(id), named);
  for (const file of names.files) assert.ok(read("dist", file).length > 0, file);
  assertHas(Object.keys(JSON.parse(read("package.json")).scripts), names.commands);
  const types = readdirSync(join(root, "dist/types"), { recursive: true })
    .filter((file) => file.endsWith(".d.ts"))
    .map((file) => read("dist/types", file))
    .join();
  const manual = read("docs/interface.md");
  assert.deepEqual(
    names.codes.filter((code) => !types.includes(`"${code}"`) || !manual.includes(`\`${code}\``)),
    [],
  );
});

test("a recording and a tests file of version 1", () => {
  const steps = api.replay(JSON.parse(read("tests/promises/recording.json")));
  assert.equal(steps.length, 25);
  assertHas(Object.keys(steps.step(0)), names.replay.snapshot);
  const { line, calls, variables, tables } = steps.step(12);
  assert.deepEqual([line, calls.map(({ args }) => args.n), variables], [4, [4, 3, 2], { n: 2 }]);
  assert.deepEqual(tables[0].cells[2], { indices: [2], value: 1 });
  assert.equal(steps.step(24).output, "3\n");
  const { version: _, ...file } = JSON.parse(read("tests/promises/tests.json"));
  const { name, tests, tolerance } = api.readTests(read("tests/promises/tests.json"));
  assert.deepEqual({ name, tests, tolerance }, file);
});

test("chapters, pitfalls, and the judge's tests and reports", async () => {
  const { judge, pitfalls, tests, trace } = api;
  for (const [id, { input, ...methods }] of Object.entries(names.chapters)) {
    for (const [method, chapters] of Object.entries(methods)) {
      assert.deepEqual(
        trace(id, input, { method }).chapters.map(({ name }) => name),
        chapters.split(" "),
      );
    }
    assertHas(
      pitfalls(id, input).map(({ mistake }) => mistake),
      names.pitfalls[id],
    );
  }
  const report = await judge("approximate-division", () => 0);
  const found = { test: tests("approximate-division")[0], report, failure: report.failure };
  for (const [what, value] of Object.entries(found)) assertHas(Object.keys(value), names.judge[what]);
});
