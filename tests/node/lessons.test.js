// The lessons say only what the core says, and the code that they build up is right.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import * as core from "../../dist/index.js";
import { readLessons } from "../../tools/lib/lessons.js";
import { compile, withCompiler } from "../support/cpp.js";
import { accepted, cases, IDS, withCases } from "../support/data.js";
import { python, withPython } from "../support/python.js";

await core.init();
const lessons = readLessons().filter(({ id, name }) => id === name);
const folder = mkdtempSync(join(tmpdir(), "upsolve-"));
after(() => rmSync(folder, { recursive: true }));

/** The numbers that `text` writes in digits. A comma between groups of three is part of its number. */
function numbersIn(text) {
  const found = text.replaceAll("{,}", ",").match(/\d{1,3}(,\d{3})+(?!\d)(\.\d+)?|\d+(\.\d+)?/g) ?? [];
  return found.map((number) => number.replaceAll(",", ""));
}

/** Calls the program's one class, by its one method that takes a whole input, on each list of arguments. */
const CALLER = `
import json, sys
code, method, calls = json.load(sys.stdin)
names = {}
exec(code, names)
[solver] = [one for one in names.values() if isinstance(one, type) and hasattr(one, method)]
print(json.dumps([getattr(solver(), method)(*call) for call in calls]))
`;

/** Reads each argument as its count and its words, or as one number, and prints what the method returns. */
const cppCaller = (className, method, call) => `
#include <iostream>
#include <vector>
int number() { int one; std::cin >> one; return one; }
auto words() { std::vector<std::string> all(number()); for (auto& one : all) std::cin >> one; return all; }
int main() {
  std::cout.precision(17);
  for (int left = number(); left > 0; left--) {
    ${call.map((value, index) => `auto a${index} = ${Array.isArray(value) ? "words" : "number"}();`).join(" ")}
    std::cout << ${className}().${method}(${call.map((_, index) => `a${index}`)}) << "\\n";
  }
}`;

const compiled = new Map();

/** Each gives a program's answers to a list of calls. */
const RUNNERS = {
  python(code, method, calls) {
    const input = JSON.stringify([code, method, calls]);
    return JSON.parse(execFileSync(python, ["-X", "utf8", "-c", CALLER], { input }));
  },
  cpp(code, method, calls) {
    if (!compiled.has(code)) {
      const file = join(folder, `${compiled.size}.cpp`);
      writeFileSync(file, code + cppCaller(/^class (\w+)/m.exec(code)[1], method, calls[0]));
      compiled.set(code, compile(file));
    }
    const values = calls.flat().flatMap((value) => (Array.isArray(value) ? [value.length, ...value] : value));
    const printed = execFileSync(compiled.get(code), { input: [calls.length, ...values].join(" "), encoding: "utf8" });
    return printed.split("\n").map((line) => (/^\d/.test(line) ? Number(line) : line));
  },
};
const NEEDS = { python: withPython, cpp: withCompiler };
const CONTEST = {
  "perfect-memory": { method: "getExpectation", isSmall: ({ rows, cols }) => rows * cols <= 16 },
  "approximate-division": { method: "quotient", isSmall: ({ terms }) => terms <= 3 },
  "guitar-chords": { method: "stretch", isSmall: ({ strings }) => strings.length <= 4 },
  "little-squares": { method: "winner", isSmall: ({ board }) => board[0].length <= 6 },
};

for (const id of IDS) {
  describe(id, () => {
    const versions = ["en", "ko"].map((language) => lessons.find((one) => one.id === id && one.language === language));

    test("both languages have the same sections, figures, questions and code", () => {
      const outline = ({ sections, widgets, exercises, programs }) => ({
        sections: sections.map(({ id }) => id),
        widgets: widgets.map(({ attributes }) => attributes),
        exercises: exercises.map(({ attributes }) => attributes),
        programs,
      });
      const [english, korean] = versions.map(outline);
      assert.deepEqual(korean, english);
      assert.ok(english.widgets.filter(({ figure }) => figure).length >= 6);
      assert.ok(english.widgets.filter(({ question }) => question).length >= 4);
    });

    test("no Markdown is left unread, and every cue has its figure", () => {
      for (const { sections, widgets, render } of versions) {
        for (const { text } of sections) assert.doesNotMatch(text, /\*\*[^ \d]|\$|\]\(|\{#/);
        const cues = [...render(String, String, {}).matchAll(/<upsolve-cue for="(.*?)"/g)].map(([, target]) => target);
        const missing = cues.filter((target) => !widgets.some(({ attributes }) => attributes.id === target));
        assert.deepEqual(missing, []);
        assert.ok(cues.length > 0);
        const ids = [...sections, ...widgets.map(({ attributes }) => attributes)].flatMap(({ id }) => id ?? []);
        assert.deepEqual(ids, [...new Set(ids)]);
      }
    });

    function checkPrograms(language, all) {
      const { method, isSmall } = CONTEST[id];
      assert.ok(versions[0].programs.main);
      for (const [name, codes] of Object.entries(versions[0].programs)) {
        const rows = all.filter((row) => name !== "small" || isSmall(row.input));
        const calls = rows.map(({ input }) => Object.values(input));
        const answers = RUNNERS[language](codes[language], method, calls);
        assert.ok(rows.length > 0);
        assert.deepEqual(
          rows.filter(({ expected }, index) => !accepted(answers[index], expected)),
          [],
          name,
        );
      }
    }

    for (const [language, needs] of Object.entries(NEEDS)) {
      test(`the programs in ${language} pass the judge's tests`, needs, () => checkPrograms(language, core.tests(id)));

      test(`the programs in ${language} pass the contest's cases`, { skip: needs.skip || withCases.skip }, () =>
        checkPrograms(
          language,
          cases("topcoder.json").filter(({ problem }) => problem === id),
        ),
      );
    }

    test("the C++ has the Python's names", () => {
      for (const { python, cpp } of Object.values(versions[0].programs)) {
        const names = [...python.matchAll(/(?:def|class) (\w+)|(\w+) = /g)].map(([, one, other]) => one ?? other);
        // C++ counts a column's empty cells without joining them.
        const missing = names.filter((name) => name !== "column" && !new RegExp(`\\b${name}\\b`).test(cpp));
        assert.deepEqual(missing, []);
      }
    });

    test("every number in the prose is one that the core gives", async () => {
      const values = await (await import(`./lessons/${id}.js`)).default(core);
      const faults = versions[0].sections.flatMap(({ id: section }, index) => {
        const given = new Set(numbersIn([values[section] ?? []].flat(Infinity).join(" ")));
        const written = new Set(versions.flatMap(({ sections }) => numbersIn(sections[index].text)));
        return [
          ...[...written]
            .filter((one) => !given.has(one) && !/^[012]$/.test(one))
            .map((one) => `${section}: ${one} is not checked`),
          ...[...given].filter((one) => !written.has(one)).map((one) => `${section}: the core gives ${one}`),
        ];
      });
      assert.deepEqual(faults, []);
    });
  });
}
