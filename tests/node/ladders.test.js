// The lessons' exercises: their tests take a solution that owes nothing to the core, and refuse the usual slips.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { readExercise } from "../../tools/lib/ladders.js";
import { readLessons } from "../../tools/lib/lessons.js";
import { compile, withCompiler } from "../support/cpp.js";
import { python, withPython } from "../support/python.js";

const folder = mkdtempSync(join(tmpdir(), "upsolve-"));
after(() => rmSync(folder, { recursive: true }));

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const winner = (wins) => (wins ? "first" : "second");
const mex = (seen, value = 0) => (seen.includes(value) ? mex(seen, value + 1) : value);

function remembered(work) {
  const known = new Map();
  return (...state) => {
    if (!known.has(String(state))) known.set(String(state), work(...state));
    return known.get(String(state));
  };
}

/** Values a strip by trying every move. A block may start on every `stride`th column. */
function strips(stride, combine = mex) {
  const fill = (row, at, count) => row.slice(0, at) + "#".repeat(count) + row.slice(at + count);
  const value = remembered((top, bottom) => {
    const after = [...top].flatMap((_, at) => [
      top[at] === "." && [fill(top, at, 1), bottom],
      bottom[at] === "." && [top, fill(bottom, at, 1)],
      at % stride === 0 &&
        [top, bottom].every((row) => row.startsWith("..", at)) && [fill(top, at, 2), fill(bottom, at, 2)],
    ]);
    return combine(after.filter(Boolean).map((rows) => value(...rows)));
  });
  return value;
}

/** The mean of `score(outcome)` over every two unseen cards that could be flipped. Known symbols are below `k`. */
function overFlips(c, k, score) {
  const unseen = Array.from({ length: c - k }, (_, card) => (card < k ? card : k + ((card - k) >> 1)));
  const mean = (numbers) => sum(numbers) / numbers.length;
  const second = (first) => (symbol) => score(symbol === first ? "lucky" : symbol < k ? "late" : "new");
  return mean(
    unseen.map((first, at) => (first < k ? score("known") : mean(unseen.toSpliced(at, 1).map(second(first))))),
  );
}

const cell = (late) => (c, k, x, y, z) =>
  overFlips(c, k, (outcome) => ({ known: 1 + x, lucky: 1 + y, late: late + y, new: 1 + z })[outcome]);

function states(late) {
  const value = remembered((c, k) =>
    c === 0 || k < 0 || 2 * k > c ? 0 : cell(late)(c, k, value(c - 2, k - 1), value(c - 2, k), value(c, k + 2)),
  );
  return value;
}

const isOddAt = (heaps, bit) => heaps.filter((heap) => Math.floor(heap / 2 ** bit) % 2).length % 2 === 1;

/** For each exercise, a right solution and then wrong ones. Each takes the words of the input. */
const SOLUTIONS = {
  nim: [
    (_, ...heaps) => winner([0, 1, 2, 3, 4, 5, 6].some((bit) => isOddAt(heaps, bit))),
    (_, ...heaps) => winner(sum(heaps) % 2),
    (_, ...heaps) => winner(heaps.reduce((total, heap) => total ^ heap) === 1),
    (count) => winner(count % 2),
  ],
  mex: [
    (_, ...seen) => mex(seen),
    (_, ...seen) => Math.max(...seen) + 1,
    (_, ...seen) => mex(seen, 1),
    (_, ...seen) => seen.reduce((value, next) => value + (next === value), 0),
    (_, ...seen) => Math.min(mex(seen), seen.length - 1),
  ],
  strip: [
    strips(1),
    strips(2),
    strips(1, (seen) => Number(seen.includes(0))),
    strips(1, (seen) => Math.min(3, mex(seen))),
  ],
  chance: [
    (c, k) => overFlips(c, k, (outcome) => Number(outcome === "known" || outcome === "lucky")),
    (c, k) => k / (c - k),
    (c, k) => overFlips(c, k, (outcome) => Number(outcome !== "new")),
    (c, k) => k / (c - k) + (c - 2 * k) / (c - k) / (c - k - 1),
  ],
  cell: [cell(2), cell(1)],
  state: [states(2), states(1)],
};

function passes(solve, { tests, tolerance = 0 }) {
  return tests.every(({ input, output }) => {
    const words = input.trim().split(/\s+/);
    const found = solve(...words.map((word) => (/^\d/.test(word) ? Number(word) : word)));
    return String(found) === output.trim() || Math.abs(found - Number(output)) <= tolerance;
  });
}

const STARTS = {
  cpp: [withCompiler, "cpp", (file) => [compile(file), []]],
  python: [withPython, "py", (file) => [python, ["-S", file]]],
  javascript: [{}, "cjs", (file) => [process.execPath, [file]]],
};

const lessons = readLessons().filter(({ language }) => language === "en");
for (const [id, name] of lessons.flatMap(({ id, exercises }) => exercises.map((one) => [id, one.attributes.tests]))) {
  describe(`${id}: ${name}`, () => {
    const { file, starters } = readExercise(id, name);

    test("only the right solution passes", () => {
      const verdicts = SOLUTIONS[name].map((solve) => passes(solve, file));
      assert.deepEqual(verdicts, [true, ...verdicts.slice(1).fill(false)]);
    });

    for (const [language, [needs, extension, commandFor]] of Object.entries(STARTS)) {
      test(`the starter in ${language} reads the sample, and prints an answer`, needs, () => {
        const path = join(folder, `${name}.${extension}`);
        writeFileSync(path, starters[language]);
        const printed = execFileSync(...commandFor(path), { input: file.tests[0].input, encoding: "utf8" });
        assert.match(printed, /^(0[.0]*|first)\r?\n$/);
      });
    }
  });
}
