// The one reader of recordings. A file may come from anyone, so nothing is used before it has been checked here.

import { isNestedPast } from "../app/json.js";
import { ENDINGS, MAX_CELLS, MAX_DIMENSIONS, MAX_STEPS, RECORDING_VERSION, type Recording } from "./recording.js";
import { describeRefusal, type Refusal } from "./words/refusals.js";

/** The recorder stops a little past its own limits on steps and cells. */
export const LIMITS = {
  bytes: 64_000_000,
  nesting: 16,
  steps: MAX_STEPS + 30_000,
  cells: MAX_CELLS + 100_000,
  dimensions: 2 * MAX_DIMENSIONS,
  names: 10_000,
  variables: 2_000_000,
  code: 1_000_000,
  word: 2_000,
  /** To list one table, each of its cells may have to be compared with each of its blocks. */
  searches: 200_000_000,
};

export type RecordingError = Error & Refusal;

export function refused(refusal: Refusal): RecordingError {
  return Object.assign(new Error(describeRefusal(refusal, "en")), refusal);
}

export function within(limit: keyof typeof LIMITS, count: number): true {
  if (count > LIMITS[limit]) throw refused({ code: "recording-too-large", limit, most: LIMITS[limit] });
  return true;
}

type Test = (value: unknown) => boolean;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === "string";
const isWord: Test = (value) => isText(value) && within("word", value.length);
const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);
const isCount = (value: unknown): value is number => isWhole(value) && value >= 0;
const isIndex: Test = (value) => Number.isFinite(value) || isWord(value);
const isValue: Test = (value) => value === null || typeof value === "boolean" || isIndex(value);
const maybe = (value: unknown, test: Test): boolean => value === undefined || test(value);
const oneOf = (value: unknown, choices: readonly unknown[]): boolean => choices.includes(value);

function isList(value: unknown, test: Test): value is unknown[] {
  if (!Array.isArray(value)) return false;
  // `every` would pass over a hole.
  for (const item of value) if (!test(item)) return false;
  return true;
}

const isBlock: Test = (block) =>
  isObject(block) &&
  isList(block.from, isWhole) &&
  isList(block.size, isCount) &&
  block.from.length === block.size.length &&
  within("dimensions", block.from.length) &&
  isValue(block.value);

const isAuthors: Test = (part) =>
  isObject(part) &&
  maybe(part.show, (show) => isList(show, isWord)) &&
  maybe(part.steps, (steps) => isList(steps, isCount) && steps.length === 2) &&
  maybe(part.axes, (axes) => isList(axes, (one) => isObject(one) && isWord(one.table) && isList(one.labels, isWord))) &&
  maybe(part.sentences, (all) => isList(all, (one) => isObject(one) && isCount(one.step) && isWord(one.text)));

/** A test of each step in turn, which keeps count of their cells and names. */
function stepTest(tableCount: number): Test {
  const names = new Set<string>();
  let [cells, variables] = [0, 0];
  const isTable: Test = (table) => isCount(table) && table < tableCount;
  const isCell: Test = (cell) =>
    isObject(cell) &&
    within("cells", ++cells) &&
    isTable(cell.table) &&
    isList(cell.indices, isIndex) &&
    within("dimensions", cell.indices.length) &&
    isValue(cell.value);
  const areCells: Test = (list) => isList(list, isCell);
  const areVariables: Test = (set) =>
    isObject(set) &&
    Object.keys(set).every(
      (name) =>
        isWord(name) && within("names", names.add(name).size) && within("variables", ++variables) && isValue(set[name]),
    );
  const isAction = (step: Record<string, unknown>): boolean => {
    switch (step.kind) {
      case "call":
        return isWord(step.name);
      case "return":
        return maybe(step.value, isValue);
      case "write":
        return areCells(step.cells);
      case "fill":
        return isTable(step.table) && maybe(step.block, isBlock) && maybe(step.cells, areCells);
      case "print":
        return isText(step.text);
      case "skip":
        return maybe(step.forgets, (tables) => isList(tables, isTable));
      default:
        return oneOf(step.kind, ["assign", "read", "end"]);
    }
  };
  return (step) =>
    isObject(step) &&
    isCount(step.line) &&
    isAction(step) &&
    maybe(step.reads, areCells) &&
    maybe(step.variables, areVariables) &&
    maybe(step.globals, areVariables);
}

/** Fields that this version does not know are ignored. */
export function checked(data: unknown): Recording {
  const need = (isRight: boolean, place: string): void => {
    if (!isRight) throw refused({ code: "recording-damaged", place });
  };
  if (data === undefined || data === null) throw refused({ code: "recording-missing" });
  const { version, language, code, input, output, answer, ending, isCut, tables, steps, author } = Object(data);
  need(isCount(version) && version > 0, "version");
  if (version > RECORDING_VERSION) throw refused({ code: "recording-version", version });
  need(oneOf(language, ["cpp", "python", "javascript"]), "language");
  need(isText(code) && within("code", code.length), "code");
  need(isText(input), "input");
  need(isText(output), "output");
  need(maybe(answer, isValue), "answer");
  need(isObject(ending) && oneOf(ending.kind, ENDINGS) && maybe(ending.message, isText), "ending");
  need(oneOf(isCut, [undefined, true, false]), "isCut");
  need(maybe(author, isAuthors), "author");
  const names = new Set<unknown>();
  const isNamed: Test = (table) => isObject(table) && isWord(table.name) && within("names", names.add(table.name).size);
  need(Array.isArray(tables) && within("cells", tables.length) && isList(tables, isNamed), "tables");
  need(Array.isArray(steps) && steps.length > 0 && within("steps", steps.length), "steps");
  const isStep = stepTest(tables.length);
  const bad = (steps as unknown[]).findIndex((step) => !isStep(step));
  need(bad < 0, `steps[${bad}]`);
  return data as Recording;
}

/** The recording in a file's text. */
export function parsed(file: string): Recording {
  within("bytes", file.length);
  // Trimming drops a byte-order mark too.
  const text = file.trim();
  // Many sites answer for a missing file with a page.
  if (text === "" || text.startsWith("<")) throw refused({ code: "recording-missing" });
  if (isNestedPast(text, LIMITS.nesting))
    throw refused({ code: "recording-too-large", limit: "nesting", most: LIMITS.nesting });
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw refused({ code: "recording-damaged", place: "JSON" });
  }
  return checked(data);
}
