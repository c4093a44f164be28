// The small wasm modules, against the one that has everything.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, tests } from "../../dist/index.js";
import { IDS, METHODS, sampled } from "../support/data.js";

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

/** Fields in spellings that only a walk-through's module reads, and some that no module accepts. */
const UNUSUAL = {
  "perfect-memory": [[{ rows: "４", cols: "1e1" }, "N = 2, M = 3\nReturns: 4.33"], [{ rows: "3", cols: "3" }]],
  "approximate-division": [[{ a: "1,000", b: " 7 ", terms: "2^2" }, "2/5, 3 terms"], [{ a: "1", b: "0", terms: "x" }]],
  "guitar-chords": [[{ strings: "drop D", chord: "F♯m7" }], [{ strings: "E A", chord: "Cmaj7" }]],
  "little-squares": [['{"..", "#."}', "0 1\r\n0 0"], ["../."]],
};

/** The method whose steps each problem's figures draw. */
const DRAWN = {
  "perfect-memory": "editorial",
  "approximate-division": "fast",
  "guitar-chords": "editorial",
  "little-squares": "fast",
};

const all = await open("all");
for (const id of IDS) {
  const [valid, faulty] = UNUSUAL[id];
  const plain = sampled(tests(id).slice(0, 30), 3).map(({ input }) => Object.fromEntries(all.fields(id, input)));

  for (const use of ["steps", "figures"]) {
    test(`${id}-${use} gives what the full module does, or else traps`, async () => {
      const core = await open(`${id}-${use}`);
      for (const input of [...plain, ...(use === "steps" ? valid : [])]) {
        for (const method of use === "steps" ? METHODS : [DRAWN[id]])
          assert.deepEqual(workOf(core, id, input, method), workOf(all, id, input, method));
      }
      for (const input of [...faulty, ...(use === "figures" ? valid : [])]) {
        assert.throws(() => core.finish(id, core.Goal.Solution, input), WebAssembly.RuntimeError);
        core.__wbg_reset_state();
      }
    });
  }
}
