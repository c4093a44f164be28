import { counted, whole } from "../../../language/numbers.js";
import type { Flaw, Notice } from "../maker/entries.js";

const notices: Record<Notice["kind"], (files: string) => string> = {
  "other-kind": (files) => `Left out, since only files that end in .in, .out or .ans are tests: ${files}`,
  unreadable: (files) => `Left out, since the browser could not read them. Choose them again: ${files}`,
  "not-text": (files) => `Left out, since a test must be plain text. Save them as UTF-8: ${files}`,
  "too-large": (files) => `Left out, since the whole tests file can hold only 16 MB: ${files}`,
  "long-output": (files) => `Left out, since an output can have only 4 MB and 200,000 lines: ${files}`,
  "no-room": (files) => `Left out, since with the other files they pass the 16 MB that a tests file holds: ${files}`,
  empty: (files) => `Kept, but empty. If that is a mistake, remove the test: ${files}`,
  replaced: (files) => `These took the place of a different output for the same test: ${files}`,
  "same-name": (files) => `A test of the same name has a different input, so both are kept: ${files}`,
};

const flaws: Record<Flaw["kind"], (names: string) => string> = {
  "no-input": (files) => `Missing input: ${files}. Add each file, or remove its test.`,
  "no-output": (files) => `Missing output: ${files}. Add each as a .out or .ans file, or run your solution.`,
  "two-outputs": (names) => `Tests with the same input and different outputs: ${names}. Remove the wrong one.`,
  "long-output": (names) => `The output of test ${names} is over 4 MB or 200,000 lines. Remove that test.`,
  "too-large": () => "The file would be over 16 MB, which is more than the judge takes. Remove the largest tests.",
  "too-many": () => "There are over 1,000 tests, which is more than the judge takes. Remove some.",
};

const words = {
  purpose: "What to do with your code",
  modes: { watch: "Replay", tests: "Make tests" },
  examples: "Examples",
  example: {
    lcs: "Longest common subsequence",
    knapsack: "Knapsack",
    sieve: "Sieve of primes",
    sort: "Bubble sort",
    fibonacci: "Memoised recursion",
  },
  idle: "Give your program its input, and press “Watch it run”. You will see its arrays, calls and variables change, step by step.",
  earlierInput: "This replay is of an earlier input.",
  inputNotSaved: "This browser is not keeping your input, so leaving this page may lose it.",
  restoreInput: "Bring my input back",

  lead: "Make a file of tests, and your readers can have their code judged inside your post.",
  drop: "Drop .in files here, with their .out or .ans files if you have them.",
  choose: "Choose files",
  orType: "Or type an input under the editor, and add it. The code in the editor can then give each output.",
  addInput: "Add as a test",
  notices,
  flaws,
  more: (names: string, count: number): string => `${names} and ${whole(count)} more`,
  tests: (count: number): string => counted(count, "test"),
  firstIsSample: "Readers see the first test as the sample.",
  test: "Test",
  output: "Output",
  missing: "missing",
  isEmpty: "empty",
  remove: (name: string): string => `Remove test ${name}`,
  removeAll: "Remove all",
  undo: "Undo",
  redo: "Redo",
  solve: "Get outputs from my code",
  solveAgain: "Redo the outputs that my code gave",
  solved: (count: number): string => `Your code gave the output of ${counted(count, "test")}.`,
  failedOn: (name: string): string => `Your code stopped on test ${name}, so none of its outputs were kept.`,
  name: "Name of the problem",
  tolerance: "Tolerance (optional)",
  aboutTolerance: "The tolerance is how far off a real number may be, such as 1e-6.",
  badTolerance: "Write a tolerance from 0 to 1, such as 1e-6, or leave it empty.",
  save: "Save the tests file",
  notSaved: "This browser is not keeping these tests, so leaving this page may lose them. Save the file to keep them.",
  embed: (file: string): string => `Put ${file} beside your post, and paste this into the post.`,
  snippet: "The judge, as HTML",
  copy: "Copy",
  statement: "Write your statement here.",
};

export type RecorderWords = typeof words;
export default words;
