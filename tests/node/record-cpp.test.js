// C++'s recorder, with the real compiler. The reference for a table is what the program itself prints of it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { cppRecorderIn } from "../../tools/lib/record-cpp.js";
import { openSource } from "../../tools/lib/source.js";

const { source, close } = await openSource();
after(close);
const compile = await cppRecorderIn(source);
const { replay } = await source("replay/replay.ts");

const program = (name) => readFileSync(new URL(`recorded/${name}.cpp`, import.meta.url), "utf8");
const lineWith = (name, text) =>
  program(name)
    .split("\n")
    .findIndex((line) => line.includes(text)) + 1;
const stepsOf = ({ steps }, kind) => steps.filter((step) => step.kind === kind);

test("every table holds what the program goes on to print of it, and nothing else", async () => {
  const recording = await (await compile(program("tables")))("3 4 5 9 2 hello");
  assert.deepEqual(recording.ending, { kind: "finished" });
  const steps = replay(recording);
  const { tables } = steps.step(recording.steps.findIndex(({ name }) => name === "show"));
  const shown = tables
    .filter(({ name }) => name !== "made")
    .flatMap(({ name, cells }) => cells.map(({ indices, value }) => `${name} ${indices} ${value}`));
  assert.deepEqual(shown.sort(), recording.output.trim().split("\n").sort());
  // A read that surprised the replay would mean that a write had been missed.
  for (const [at, { reads = [] }] of recording.steps.entries()) {
    for (const { table, indices, value } of reads)
      assert.equal(steps.tables[table].contentAt(indices, at - 1)?.value ?? value, value);
  }
  const { reads } = recording.steps.find(({ line }) => line === lineWith("tables", "r = max("));
  assert.deepEqual(
    reads.map(({ indices }) => String(indices)),
    ["0,3", "0,1"],
  );
});

test("calls go by their names in the code, with their arguments, results, variables and output", async () => {
  const signature = { className: "Calls", method: "run", parameters: [{ type: "int" }, { type: "string[]" }] };
  const recording = await (await compile(program("calls"), signature))("", [2, ["Ann"]]);
  const line = (text) => lineWith("calls", text);
  assert.equal(recording.answer, 8);
  assert.equal(
    stepsOf(recording, "call")
      .map(({ name, variables }) => `${name}(${Object.values(variables)})`)
      .join(" "),
    "run(2) fib(2) fib(1) fib(0) fixed(1) fixed(0) down(1) down(0) twice(2) greet(Ann,!,true)",
  );
  const returns = stepsOf(recording, "return");
  assert.deepEqual(
    returns.flatMap(({ value }) => value ?? []),
    [1, 0, 1, 0, 1, "Ann!", 8],
  );
  assert.equal(returns.find(({ value }) => value === "Ann!").line, line("return name + end"));
  assert.deepEqual(
    stepsOf(recording, "print").map(({ line, text }) => [line, text]),
    [
      [line("printf"), "4"],
      [line("cout"), "Ann!"],
    ],
  );
  const { variables } = replay(recording).step(recording.steps.length - 2);
  assert.deepEqual(variables, { n: 2, count: 3, total: 8, y1: 4, low: 4, high: 1 });
});

test("a run that goes wrong keeps its steps, and ends at the line that did it", async () => {
  const record = await compile(program("faults"));
  const endings = "time recursion crash bad-index bad-index bad-index bad-index output memory crash finished finished";
  for (const [at, kind] of endings.split(" ").entries()) {
    const { ending, steps } = await record(String(at + 1));
    assert.equal(ending.kind, kind, `choice ${at + 1}`);
    assert.equal(stepsOf({ steps }, "write")[0].cells[0].value, 5);
    const text = kind === "recursion" ? "int down" : `choice == ${at + 1})`;
    if (kind !== "finished") assert.equal(steps.at(-1).line, lineWith("faults", text));
  }
});

test("of a huge table, it keeps one fill and the cells that the answer depends on", async () => {
  const record = await compile(program("large"));
  const written = (recording) => stepsOf(recording, "write").map(({ cells }) => String(cells[0].indices));
  const memoised = await record("0 2");
  assert.deepEqual(stepsOf(memoised, "fill").at(-1).block, { from: [0, 0], size: [301, 301], value: -1 });
  assert.deepEqual(written(memoised), ["1,0", "1,1", "2,0"]);
  const bottomUp = await record("1 2");
  assert.equal(bottomUp.isCut, undefined);
  assert.deepEqual(written(bottomUp), ["0,0", "0,1", "0,2", "1,0", "2,0"]);
  assert.equal(bottomUp.output, "2.66667");
});
