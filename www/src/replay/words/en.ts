import { counted, whole } from "../../language/numbers.js";
import type { Ending } from "../recording.js";

const from = (reads: string): string => (reads ? `, from ${reads}` : "");

const words = {
  replay: "A recorded run of a program",
  picture: "Picture",
  overview: "Overview",
  calls: "Calls",
  variables: "Variables",
  output: "Output",
  nothingYet: "Nothing yet",
  repeated: "repeated call",
  missing: "missing",
  extra: "not needed",
  /** For a row that the code makes afresh on each turn of a loop. */
  copy: "copy",
  list: (parts: string[], more: number): string => {
    const all = more > 0 ? [...parts, `${whole(more)} more`] : parts;
    return all.length > 1 ? `${all.slice(0, -1).join(", ")} and ${all.at(-1)}` : all.join("");
  },
  /** What a cell held before the step wrote to it. */
  former: (cell: string): string => `the old ${cell}`,
  call: (call: string, isRepeated: boolean): string =>
    `${call} is called${isRepeated ? " again, with the same arguments as before" : ""}.`,
  return: (call: string, value: string, reads: string): string =>
    value ? `${call} returns ${value}${from(reads)}.` : `${call} ends.`,
  set: (line: number, what: string, reads: string): string => `Line ${line} sets ${what}${from(reads)}.`,
  swap: (line: number, one: string, other: string): string => `Line ${line} swaps ${one} and ${other}.`,
  read: (line: number, reads: string): string => `Line ${line} reads ${reads}.`,
  run: (line: number): string => `Line ${line} runs.`,
  fill: (line: number, table: string, count: number, value: string): string =>
    `Line ${line} fills ${counted(count, "cell")} of ${table} with ${value}.`,
  firstValues: (line: number, table: string): string => `Line ${line} gives ${table} its first values.`,
  print: (line: number, text: string): string =>
    text ? `Line ${line} prints “${text}”.` : `Line ${line} prints a blank.`,
  skip: "Some work is left out here, because the answer does not depend on it.",
  cut: "The run was too long to keep, so the replay stops here.",
  answered: (answer: string): string => `The program finishes, and returns ${answer}.`,
  /** `line` is 0 where it is not known. */
  ending: (kind: Ending["kind"], line: number): string => {
    const at = line > 0 ? ` on line ${line}` : "";
    return {
      finished: "The program finishes.",
      time: `The program was still running${at} when recording ran out of time. A loop may never end, or the input may be too large to record.`,
      memory: `The program ran out of memory${at}.`,
      output: `The program printed too much, and was stopped${at}.`,
      recursion: `The calls went too deep${at}. Check that the recursion reaches a base case.`,
      "bad-index": `The program used an index outside its table${at}.`,
      crash: `The program crashed${at}.`,
      unrecordable: "This program could not be recorded.",
    }[kind];
  },
  description: (names: string): string => `A picture of ${names}.`,
};

export type ReplayWords = typeof words;
export default words;
