// The listings give the core's answers, both as whole programs and as TopCoder's classes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { init, solve } from "../../dist/index.js";
import { FORMS, listingText } from "../../tools/lib/listings.js";
import { root } from "../../tools/lib/run.js";
import { compile, withCompiler } from "../support/cpp.js";
import { accepted, METHODS, seeded } from "../support/data.js";
import { python, withPython } from "../support/python.js";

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

/** TopCoder's class and method, and its arguments in each language, from the lines of standard input. */
const NUMBERS = (count) => ({
  py: "*map(int, lines[0])",
  cpp: some(count, (_, index) => `std::stoi(lines[0][${index}])`).join(),
});
const CALLS = {
  "perfect-memory": ["PerfectMemory().getExpectation", NUMBERS(2)],
  "approximate-division": ["ApproximateDivision().quotient", NUMBERS(3)],
  "guitar-chords": ["GuitarChords().stretch", { py: "*lines", cpp: "lines[0], lines[1]" }],
  "little-squares": ["LittleSquares().winner", { py: "sum(lines, ())", cpp: "words" }],
};

/** What TopCoder adds to a class. It comes last, so that the class must bring its own includes. */
const CALLERS = {
  py: (call) => `import sys\nlines = [tuple(line.split()) for line in sys.stdin]\nprint(${call})`,
  cpp: (call) => `#include <iostream>\n#include <sstream>\n#include <vector>
    int main() {
      std::vector<std::vector<std::string>> lines;
      std::vector<std::string> words;
      for (std::string line, word; getline(std::cin, line);) {
        lines.emplace_back();
        for (std::istringstream in(line); in >> word;) lines.back().push_back(word), words.push_back(word);
      }
      std::cout.precision(17);
      std::cout << ${call};
    }`,
};

function write(id, method, form, extension) {
  const source = readFileSync(join(root, "www/src/problems", id, "listings", `${method}.${extension}`), "utf8");
  const text = listingText(source, form);
  assert.doesNotMatch(text, form === "stdin" ? /@|^class /m : /@|main\(|stdin|input\(|Reads/);
  const [name, args] = CALLS[id];
  const file = join(folder, `${id}-${method}-${form}.${extension}`);
  writeFileSync(file, form === "stdin" ? text : text + CALLERS[extension](`${name}(${args[extension]})`));
  return file;
}

for (const id of Object.keys(INPUTS)) {
  for (const method of METHODS) {
    for (const form of FORMS) {
      // Without the site's packages, Python starts several times as fast.
      test(`${id} by ${method} in Python, for ${form}`, withPython, () =>
        check(id, method, python, ["-S", write(id, method, form, "py")]),
      );
      test(`${id} by ${method} in C++, for ${form}`, withCompiler, () => {
        const file = write(id, method, form, "cpp");
        check(id, method, compile(file), []);
      });
    }
  }
}
