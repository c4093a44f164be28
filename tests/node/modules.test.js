// Each problem's wasm module, against the one that has them all.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, tests } from "../../dist/index.js";
import { IDS, METHODS } from "../support/data.js";

await init();

async function open(name) {
  const file = (ending) => new URL(`../../www/src/core/generated/${name}${ending}`, import.meta.url);
  const core = await import(file(".js"));
  core.initSync({ module: readFileSync(file("_bg.wasm")) });
  return core;
}

/** The solution, and every tenth step. */
function workOf(core, id, input, method) {
  const steps = core.finish(id, core.Goal.Trace, input, method);
  const { length } = steps.outline();
  const some = Array.from({ length: 10 }, (_, tenth) => steps.step(Math.floor((tenth * length) / 10)));
  return [core.finish(id, core.Goal.Solution, input), steps.outline(), some];
}

const all = await open("all");
for (const id of IDS) {
  test(`${id}'s own module gives what the one with every problem does`, async () => {
    const core = await open(id);
    for (const { input } of tests(id).slice(0, 30)) {
      for (const method of METHODS) assert.deepEqual(workOf(core, id, input, method), workOf(all, id, input, method));
    }
    assert.throws(() => core.finish(id, core.Goal.Solution, ""), { code: "missing" });
  });
}
