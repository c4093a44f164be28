// The tests that an author has gathered so far, and the file that they make.

import { readTests, type TestsError, type TestsFile } from "../../tests-file.js";

/** A test, of which one half may still be missing. Its texts are clean. */
export interface Entry {
  /** Its files' name, without the ending. */
  name: string;
  input?: string;
  output?: string;
  /** Whether the output is what the author's solution printed, so that another run may replace it. */
  isPrinted?: boolean;
}

/** One file's text. */
export interface Half {
  file: string;
  name: string;
  side: "input" | "output";
  text: string;
}

/** What there is to say about one file that was given. */
export interface Notice {
  kind:
    | "other-kind"
    | "unreadable"
    | "not-text"
    | "too-large"
    | "long-output"
    | "no-room"
    | "empty"
    | "replaced"
    | "same-name";
  file: string;
}

/** Why these tests make no file, and the names of those to blame. */
export interface Flaw {
  kind: "no-input" | "no-output" | "two-outputs" | "long-output" | "too-large" | "too-many";
  names: string[];
}

export const LONGEST_NAME = 200;

const NATURAL = new Intl.Collator("en", { numeric: true, sensitivity: "accent" });
const keyOf = (name: string): string => name.normalize().toLowerCase();

function ordered(entries: Entry[]): Entry[] {
  return entries.sort((one, other) => NATURAL.compare(one.name, other.name));
}

function unusedName(entries: readonly Entry[], nameOf: (number: number) => string, first: number): string {
  const used = new Set(entries.map(({ name }) => keyOf(name)));
  let number = first;
  while (used.has(keyOf(nameOf(number)))) number += 1;
  return nameOf(number);
}

/** A half joins the test of its name. Another input of that name is another test, as from a second folder. */
export function withHalves(before: readonly Entry[], halves: readonly Half[]): { entries: Entry[]; notices: Notice[] } {
  const entries = [...before];
  const notices: Notice[] = [];
  const places = new Map(entries.map(({ name }, at) => [keyOf(name), at]));
  const place = (name: string, entry: Entry, at = entries.length): void => {
    entries[at] = entry;
    places.set(keyOf(name), at);
  };
  for (const { file, name, text } of halves.filter(({ side }) => side === "input")) {
    const at = places.get(keyOf(name));
    const known = entries[at ?? -1];
    if (known?.input === undefined || known.input === text) {
      place(name, { name, ...known, input: text }, at);
      continue;
    }
    const twin = entries.findIndex((entry) => entry.input === text && keyOf(entry.name).startsWith(`${keyOf(name)} (`));
    if (twin >= 0) places.set(keyOf(name), twin);
    else {
      place(name, { name: unusedName(entries, (number) => `${name} (${number})`, 2), input: text });
      notices.push({ kind: "same-name", file });
    }
  }
  // Where there are both, .ans is the jury's and .out is some solution's, so .ans comes last.
  const isAnswer = ({ file }: Half): number => Number(/\.ans$/i.test(file));
  const outputs = halves.filter(({ side }) => side === "output").sort((one, other) => isAnswer(one) - isAnswer(other));
  for (const { file, name, text } of outputs) {
    const at = places.get(keyOf(name));
    const known = entries[at ?? -1];
    if (known?.output !== undefined && known.output !== text) notices.push({ kind: "replaced", file });
    place(name, { name, ...known, output: text, isPrinted: false }, at);
  }
  return { entries: ordered(entries), notices };
}

/** A typed input is numbered after the rest. */
export function withInput(entries: readonly Entry[], input: string): Entry[] {
  return ordered([...entries, { name: unusedName(entries, String, entries.length + 1), input }]);
}

export function fileOf(entries: readonly Entry[], name: string, tolerance: number | undefined): string {
  const tests = entries.map(({ input = "", output = "" }) => ({ input, output }));
  const file: TestsFile = { version: 1, name, ...(tolerance !== undefined && { tolerance }), tests };
  return `${JSON.stringify(file, null, 1)}\n`;
}

/** Asks the judge's own reader, leaving room for any name and tolerance. */
export function refusalOf(entries: readonly Entry[]): Flaw | undefined {
  try {
    readTests(fileOf(entries, "\0".repeat(LONGEST_NAME), Number.EPSILON));
    return undefined;
  } catch (error) {
    const { flaw, test } = error as TestsError;
    if (flaw !== "long-output" && flaw !== "too-large" && flaw !== "too-many") throw error;
    return { kind: flaw, names: entries.slice(test - 1, test).map(({ name }) => name) };
  }
}

/** The tests whose input is also another's, with an output that no program could print too. */
function contradicting(entries: readonly Entry[]): Entry[] {
  const tokens = ({ output = "" }: Entry): string => output.trim().replace(/\s+/g, " ");
  const firsts = new Map<string, Entry>();
  return entries.flatMap((entry) => {
    if (entry.input === undefined || entry.output === undefined) return [];
    const first = firsts.get(entry.input) ?? entry;
    firsts.set(entry.input, first);
    return first === entry || tokens(first) === tokens(entry) ? [] : [first, entry];
  });
}

export function flawsOf(entries: readonly Entry[]): Flaw[] {
  if (entries.length === 0) return [];
  const blame = (kind: Flaw["kind"], blamed: Entry[]): Flaw[] =>
    blamed.length > 0 ? [{ kind, names: [...new Set(blamed)].map(({ name }) => name) }] : [];
  const lacking = (side: Half["side"]): Entry[] => entries.filter((entry) => entry[side] === undefined);
  return [
    ...blame("no-input", lacking("input")),
    ...blame("no-output", lacking("output")),
    ...blame("two-outputs", contradicting(entries)),
    ...[refusalOf(entries) ?? []].flat(),
  ];
}
