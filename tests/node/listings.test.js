// The listings are whole programs, and give the core's answers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { init, solve } from "../../dist/index.js";
import { find, root } from "../../tools/lib/run.js";
import { accepted, METHODS, seeded } from "../support/data.js";

await init();
const folder = mkdtempSync(join(tmpdir(), "upsolve-"));
after(() => rmSync(folder, { recursive: true }));

const { below, pick } = seeded(389);
const some = (count, make) => Array.from({ length: count }, make);
const NOTES = "C C# D D# E F F# G G# A A# B".split(" ");

/** Inputs as the listings read them, which the core reads too. */
const INPUTS = {
  "perfect-memory": ["1 2", "2 2", "20 20", ...some(4, () => `${1 + below(9)} ${2 + 2 * below(6)}`)],
  "approximate-division": [
    "7 8 5",
    "1 1 1",
    "1 10000 20",
    ...some(5, () => `${below(9999)} ${1 + below(9999)} ${1 + below(20)}`),
  ],
  "guitar-chords": [
    "E F\nF# D#",
    "D A D G A D\nD G A",
    "E A D G B E\nA C# E G B",
    ...some(6, () => `${some(4, () => pick(NOTES)).join(" ")}\n${[...new Set(some(4, () => pick(NOTES)))].join(" ")}`),
  ],
  "little-squares": [
    "..\n..",
    "...\n...\n...",
    "#",
    ...some(8, () => some(2 + below(4), () => some(5, () => pick("...#")).join("")).join("\n")),
  ],
};
const LARGE = {
  "perfect-memory": ["50 50", "1000 1000"],
  "little-squares": [some(2, () => ".".repeat(205)).join("\n")],
};

function check(id, method, program, args) {
  for (const input of [...INPUTS[id], ...((method === "fast" && LARGE[id]) || [])]) {
    const { answer } = solve(id, input);
    const printed = execFileSync(program, args, { input: `${input}\n`, encoding: "utf8" }).trim();
    assert.ok(
      accepted(typeof answer === "string" ? printed : Number(printed), answer),
      `${input}: ${printed}, not ${answer}`,
    );
  }
}

const needing = (program) => ({ skip: find(program) || process.env.CI ? false : `${program} is not installed` });

for (const id of Object.keys(INPUTS)) {
  for (const method of METHODS) {
    const listing = join(root, "www/src/problems", id, "listings", method);
    test(`${id} by ${method} in Python`, needing("python3"), () => check(id, method, "python3", [`${listing}.py`]));
    test(`${id} by ${method} in C++`, needing("g++"), () => {
      const program = join(folder, `${id}-${method}`);
      execFileSync("g++", ["-std=c++17", "-Wall", "-Werror", "-D_GLIBCXX_ASSERTIONS", "-o", program, `${listing}.cpp`]);
      check(id, method, program, []);
    });
  }
}
