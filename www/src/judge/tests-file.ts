// An author's tests, as a file. It may hold anything, so nothing else reads one.

import { isNestedPast } from "../app/json.js";
import { MAX_OUTPUT } from "./run/limits.js";

/** As Competitive Companion writes one. */
export interface TestsFile {
  /** 1 when absent. */
  version?: number;
  name: string;
  tests: { input: string; output: string }[];
  /** The absolute or relative error that a real number may have. Without it, tokens must be the same text. */
  tolerance?: number;
}

/** `size` is in bytes. An output has half of what a program may print, which leaves room for spaces and digits. */
export const TESTS_LIMITS = {
  size: 16 * 2 ** 20,
  nesting: 16,
  tests: 1_000,
  outputSize: MAX_OUTPUT.characters / 2,
  outputLines: MAX_OUTPUT.lines,
};

const VERSION = 1;
const LONGEST_NAME = 200;

/** What is wrong with a tests file. `test` is the number of the one to mend, from 1. */
export const TESTS_FLAWS = {
  missing: () => "The tests file was not found. Check the address in the tests attribute.",
  unreachable: () =>
    "The tests file could not be downloaded. Check the connection. A file on another site needs that site to allow it (CORS).",
  "not-json": () => "The tests file is damaged: it is not JSON in UTF-8, or it is cut short.",
  "later-version": () => "The tests file is of a later version. It needs a newer Upsolve.",
  "bad-version": () => "The version in the tests file must be 1, or left out.",
  "no-tests": () => "The tests file has no tests. It needs a list named “tests”.",
  "bad-test": (test: number) => `Test ${test} in the tests file needs an “input” and an “output”, both as text.`,
  "bad-tolerance": () => "The tolerance in the tests file must be a number from 0 to 1, such as 1e-6.",
  "too-large": () => "The tests file is over 16 MB, which is more than the judge takes.",
  "too-deep": () => "The tests file is nested over 16 levels deep, which is more than the judge takes.",
  "too-many": () => "The tests file has over 1,000 tests, which is more than the judge takes.",
  "long-output": (test: number) =>
    `The output of test ${test} in the tests file is over 4 MB or 200,000 lines, which is more than the judge takes.`,
};

export type TestsError = Error & { code: "bad-tests"; flaw: keyof typeof TESTS_FLAWS; test: number };

export function testsError(flaw: TestsError["flaw"], test = 0): TestsError {
  return Object.assign(new Error(TESTS_FLAWS[flaw](test)), { code: "bad-tests" as const, flaw, test });
}

/** `text` with no byte-order mark and no space at the end of a line, and with "\n" ending every line. */
export function cleanText(text: string): string {
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const clean = lines.map((line) => line.trimEnd()).join("\n");
  return clean === "" || clean.endsWith("\n") ? clean : `${clean}\n`;
}

function parsed(json: string): Record<string, unknown> {
  if (json.length > TESTS_LIMITS.size || new Blob([json]).size > TESTS_LIMITS.size) throw testsError("too-large");
  if (isNestedPast(json, TESTS_LIMITS.nesting)) throw testsError("too-deep");
  try {
    return Object(JSON.parse(json.replace(/^\ufeff/, "")));
  } catch {
    throw testsError("not-json");
  }
}

function testOf(given: unknown, index: number): TestsFile["tests"][number] {
  const { input, output }: Record<string, unknown> = Object(given);
  if (typeof input !== "string" || typeof output !== "string") throw testsError("bad-test", index + 1);
  const clean = cleanText(output);
  const { outputSize, outputLines } = TESTS_LIMITS;
  if (clean.length > outputSize || clean.trimEnd().split("\n", outputLines + 1).length > outputLines)
    throw testsError("long-output", index + 1);
  return { input: cleanText(input), output: clean };
}

/** Reads the text of a tests file, and cleans each test. It throws an error with the `code` "bad-tests". */
export function readTests(json: string): TestsFile {
  const { version = VERSION, name, tests, tolerance = null } = parsed(json);
  if (version !== VERSION)
    throw testsError(typeof version === "number" && version > VERSION ? "later-version" : "bad-version");
  if (!Array.isArray(tests) || tests.length === 0) throw testsError("no-tests");
  if (tests.length > TESTS_LIMITS.tests) throw testsError("too-many");
  const isTolerance = typeof tolerance === "number" && tolerance >= 0 && tolerance <= 1;
  if (tolerance !== null && !isTolerance) throw testsError("bad-tolerance");
  return {
    version,
    name: typeof name === "string" ? name.trim().slice(0, LONGEST_NAME) : "",
    tests: tests.map(testOf),
    ...(isTolerance && { tolerance }),
  };
}
